import { COUNTER, counterText } from '../formats/file-names.ts';
import { failOption } from '../pixels/errors.ts';
import { LIMITS } from '../pixels/limits.ts';

/** A name with a counter in it. */
export interface Numbering {
  nameOf(frame: number): string;
  /** The frame that a file of this name would hold, if any. */
  frameOf(name: string): number | undefined;
}

export interface OutputName {
  readonly name: string;
  readonly numbering?: Numbering;
  /** The user gave a pattern, and not this very name. Such a file gets a stamp. */
  readonly isMadeUp?: boolean;
}

/** `fill` rewrites the text around the counter, so that nothing which it puts in is taken for one. */
export function outputName(pattern: string, fill = (text: string): string => text): OutputName {
  const counter = COUNTER.exec(pattern);
  if (!counter) return { name: fill(pattern), isMadeUp: fill(pattern) !== pattern };
  const rest = pattern.slice(counter.index + counter[0].length);
  if (COUNTER.test(rest)) failOption('output', 'a numbered sequence has only one %d');
  const [before, after] = [fill(pattern.slice(0, counter.index)), fill(rest)];
  const nameOf = (frame: number): string => before + counterText(frame, counter[1]) + after;
  const frameOf = (name: string): number | undefined => {
    const frame = Number.parseInt(name.slice(before.length, name.length - after.length), 10);
    return frame >= 0 && frame <= LIMITS.frames && nameOf(frame) === name ? frame : undefined;
  };
  return { name: before + counter[0] + after, numbering: { nameOf, frameOf }, isMadeUp: true };
}

/** The name without its folders. */
export const baseName = (name: string): string => name.replace(/^.*[\\/]/s, '');

/** With its dot, in small letters. */
export const extensionOf = (name: string): string => /(?<=[^\\/])\.[^.\\/]*$/.exec(name)?.[0].toLowerCase() ?? '';

export const withoutExtension = (name: string): string => name.slice(0, name.length - extensionOf(name).length);
