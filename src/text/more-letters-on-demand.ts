// Stands in for `more-letters.ts` in the component's script. These letters are over half of the fonts' bytes.

export let MORE_LETTERS: readonly string[] = [];

export async function fetchMoreLetters(): Promise<void> {
  ({ MORE_LETTERS } = await import('./letters.generated.ts'));
}
