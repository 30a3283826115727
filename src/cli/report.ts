import { alpha } from '../pixels/rgba.ts';
import type { Color, Palette, Size } from '../pixels/types.ts';
import type { Contents } from '../scene/exporters.ts';
import type { Job } from './job.ts';

export interface Written extends Contents {
  /** As the user knows them: a sequence is one name. */
  readonly names: readonly string[];
  readonly files: readonly string[];
  /** Those that show or, of a palette, all that it lists. */
  readonly colors: readonly Color[];
  readonly bytes: number;
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Files that follow one another, by the first and the last. */
export const listed = (names: readonly string[]): string =>
  names.length > 1 ? `${names[0]} to ${names.at(-1)}` : names[0];

export const sizeText = ({ width, height }: Size): string => `${width}x${height}`;

export const colorCount = (palette: Palette): string => counted(palette.filter(alpha).length, 'color');

export function fileSize(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  return bytes < 999_500 ? `${Math.round(bytes / 1000)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

/** Says what the user should know, and then in one line what was written. */
export function report({ names, size, frames, sheet, colors, bytes, notices }: Written, { say, warn }: Job): void {
  for (const notice of notices) warn(`${names[0]}: ${notice}`);
  const facts = [
    size && sizeText(size),
    frames && counted(frames, 'frame'),
    counted(colors.length, 'color'),
    sheet && `a sheet of ${sizeText(sheet)}`,
    fileSize(bytes),
  ];
  say(`${names.join(' and ')}: ${facts.filter(Boolean).join(', ')}`);
}
