// Stands in for `more-letters.ts` in the component's script. These letters are over half of the fonts' bytes.

import type { PackedFont } from './font.ts';

/** The same letters, each as the box round it. The build supplies them. */
declare const LETTER_BOXES: readonly string[];

/** Until the outlines are here, the boxes tell how much room a text needs. */
export let MORE_LETTERS = LETTER_BOXES;

let late: ReadonlySet<string> | undefined;

export async function fetchLettersOf(text: string): Promise<void> {
  late ??= new Set(MORE_LETTERS.flatMap((packed) => Object.keys((JSON.parse(packed) as PackedFont).glyphs)));
  if ([...text].some((character) => late?.has(character))) ({ MORE_LETTERS } = await import('./letters.generated.ts'));
}
