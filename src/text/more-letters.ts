// The built-in fonts' letters beyond ASCII. The component's script has `more-letters-on-demand.ts` in this file's place.

export { MORE_LETTERS } from './letters.generated.ts';

/** Resolves once `MORE_LETTERS` has the outlines that a text needs, which here it always does. */
export async function fetchLettersOf(_text: string): Promise<void> {}
