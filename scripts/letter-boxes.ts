import type { PackedFont } from '../src/text/font.ts';
import { MORE_LETTERS } from '../src/text/letters.generated.ts';
import { flatten } from '../src/text/outline.ts';

function boxRound(path: string): string {
  const points = flatten(path).flat();
  if (points.length === 0) return '';
  const [left, bottom] = [0, 1].map((axis) => Math.round(Math.min(...points.map((point) => point[axis]))));
  const [right, top] = [0, 1].map((axis) => Math.round(Math.max(...points.map((point) => point[axis]))));
  return `M${left} ${bottom}L${right - left} 0L0 ${top - bottom}L${left - right} 0`;
}

/** The built-in fonts' letters beyond ASCII, each as the box round it. They take the same room as the real ones. */
export function letterBoxes(): string[] {
  return MORE_LETTERS.map((packed) => {
    const font: PackedFont = JSON.parse(packed);
    for (const glyph of Object.values(font.glyphs)) glyph[1] = boxRound(glyph[1]);
    return JSON.stringify(font);
  });
}
