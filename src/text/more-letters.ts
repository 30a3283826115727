// The built-in fonts' letters beyond ASCII. The component's script has `more-letters-on-demand.ts` in this file's place.

export { MORE_LETTERS } from './letters.generated.ts';

/** Resolves once `MORE_LETTERS` is filled, which here it always is. */
export async function fetchMoreLetters(): Promise<void> {}
