import { fail, failOption, quote, underOption } from './errors.ts';
import { mapFrames } from './frames.ts';
import { gapFlags, gapsOf } from './gaps.ts';
import { type Cells, cutGrid, hasLeftover, isEmptyFrame } from './grid.ts';
import { checkPicture } from './limits.ts';
import { sequence } from './math.ts';
import { countSlots, indexExactly, pickFrames, playOrder, selectTag, tagNamed } from './picture.ts';
import { CLEAR, withAlpha } from './rgba.ts';
import type { Art, Color, Grid, Tag } from './types.ts';

export interface CutOptions {
  /** The width and height of a sheet's cells. */
  readonly grid?: readonly [number, number];
  /** With a grid: the border round the sheet, and the gap between its cells. */
  readonly margin?: number;
  readonly spacing?: number;
  /** `rows` or `columns`, perhaps with names as in `rows=idle:2,walk`; `whole`; or names with their frames, as in `idle=0-3,walk=4-9`. */
  readonly tags?: string;
  /** The tags that do not loop, as in `attack,die`. */
  readonly once?: string;
  /** The one tag to play. */
  readonly tag?: string;
  readonly firstFrame?: boolean;
  /** The color that is transparent. */
  readonly key?: Color;
}

function keyOut(art: Art, key: Color): Art {
  if (!Number.isInteger(key)) fail(`expected a color as a number, not ${quote(key)}`);
  const matches = (color: Color): boolean => withAlpha(color, 0) === withAlpha(key, 0);
  if (!art.palette) return mapFrames(art, (frame) => frame.map((color) => (matches(color) ? CLEAR : color)));
  // Unused slots of that color may be padding, which effects can still fill.
  const counts = countSlots(art.frames);
  const palette = art.palette.map((color, slot) => (counts[slot] && matches(color) ? withAlpha(color, 0) : color));
  return { ...art, palette };
}

function withoutEmptyEnd(art: Art, frames: readonly number[]): number[] {
  return frames.slice(0, frames.findLastIndex((frame) => !isEmptyFrame(art, frame)) + 1);
}

/** Some frames of a sheet, each remembering its cell. */
function pickCells(art: Art, { columns, cells }: Grid, order: readonly number[]): Art {
  if (order.length === 0) fail('every cell is empty');
  return { ...pickFrames(art, order), grid: { columns, cells: order.map((frame) => cells[frame]) } };
}

function checkGaps(options: CutOptions): void {
  for (const key of ['margin', 'spacing'] as const) {
    const value = options[key];
    if (value === undefined) continue;
    if (!Number.isInteger(value) || value < 0) failOption(key, `expected a whole number from 0, not ${quote(value)}`);
    if (options.grid === undefined) failOption(key, 'this needs a grid, which gives the size of a cell');
  }
}

function readGrid(sheet: Art, size: readonly [number, number], { margin, spacing }: CutOptions): Art {
  if (!Array.isArray(size) || ![size[0], size[1]].every((side) => Number.isInteger(side) && side > 0))
    fail(`expected a width and a height, such as [16, 16], not ${quote(size)}`);
  const [width, height] = size;
  // A strip or an atlas has been cut already.
  if (sheet.frames.length > 1 && sheet.grid && sheet.width === width && sheet.height === height) return sheet;
  if (sheet.frames.length > 1)
    fail(`it cuts a still sheet, and this picture already has ${sheet.frames.length} frames`);
  const cells: Cells = { width, height, margin: margin ?? 0, spacing: spacing ?? 0 };
  const art = cutGrid(sheet, cells);
  const isLeft = hasLeftover(sheet, cells);
  const gaps = (isLeft || (margin ?? spacing) === undefined) && gapsOf(sheet, cells);
  if (gaps) fail(`the sheet has gaps round its cells of ${width}x${height}; give ${gapFlags(gaps)}`);
  if (isLeft) {
    const where = `the picture, which is ${sheet.width}x${sheet.height}`;
    fail(`cells of ${width}x${height} do not divide ${where}, and what is left over is not empty`);
  }
  const frames = withoutEmptyEnd(art, sequence(art.frames.length));
  return pickCells(art, art.grid as Grid, frames.length ? frames : [0]);
}

/** A name for a row or column, and how many of its frames to keep. */
interface LineName {
  readonly name: string;
  readonly frames?: number;
}

function parseLineNames(text: string): LineName[] {
  const names = text
    .replace(/,\s*$/, '')
    .split(',')
    .map((entry) => {
      const [, name, frames] =
        /^([^:=]+?)(?:\s*:\s*([1-9]\d*))?$/.exec(entry.trim()) ??
        fail(`expected a name such as walk, or walk:4 for its first 4 frames, not ${quote(entry)}`);
      return { name, frames: frames ? Number(frames) : undefined };
    });
  const twice = names.find(({ name }, index) => names.findIndex((other) => other.name === name) < index);
  return twice ? fail(`${quote(twice.name)} is named twice`) : names;
}

/** A tag for each row or column, whose frames become a run. The first of them take `names`. */
function tagLines(art: Art, line: 'row' | 'column', names: readonly LineName[]): Art {
  const grid = art.grid ?? fail(`${line}s need a grid, which gives the size of a cell`);
  const lines: number[][] = [];
  for (const frame of sequence(art.frames.length).sort((a, b) => grid.cells[a] - grid.cells[b])) {
    const index = line === 'row' ? Math.floor(grid.cells[frame] / grid.columns) : grid.cells[frame] % grid.columns;
    lines[index] ??= [];
    lines[index].push(frame);
  }
  if (names.length > lines.length) fail(`there are ${names.length} names, and only ${lines.length} ${line}s`);
  const order: number[] = [];
  const tags: Tag[] = [];
  lines.forEach((cells, index) => {
    const from = order.length;
    const { name = `${line}${index}`, frames = cells.length } = names[index] ?? {};
    order.push(...withoutEmptyEnd(art, cells.slice(0, frames)));
    if (order.length > from) tags.push({ name, from, to: order.length - 1, direction: 'forward' });
  });
  return { ...pickCells(art, grid, order), tags };
}

function parseTags(text: string, frames: number): Tag[] {
  const names = new Set<string>();
  return text
    .replace(/,\s*$/, '')
    .split(',')
    .map((entry) => {
      const [, label, first, last = first] =
        /^([^=]+)=\s*(\d+)\s*(?:-\s*(\d+))?$/.exec(entry.trim()) ??
        fail(`expected rows, columns, whole, or names with frames such as idle=0-3,walk=4-9, not ${quote(entry)}`);
      const [name, from, to] = [label.trim(), Math.min(+first, +last), Math.max(+first, +last)];
      if (to >= frames) fail(`${quote(name)} ends at frame ${to}, and the picture has frames 0 to ${frames - 1}`);
      if (names.has(name)) fail(`${quote(name)} is named twice`);
      names.add(name);
      return { name, from, to, direction: +first > +last ? 'reverse' : 'forward' };
    });
}

/** Tags whose cells need not be neighbors, as in `walk=3+7+11,attack=16-19`. Only those cells are kept. */
function tagCells(art: Art, text: string): Art {
  const grid = art.grid ?? fail('a list of cells needs a grid, which gives the size of a cell');
  const entries = text.replace(/,\s*$/, '').split(',');
  const order: number[] = [];
  // Each tag's first part stands for it while the names are checked.
  const tags = parseTags(entries.map((entry) => entry.replace(/(=[^+]*)\+.*/, '$1')).join(), art.frames.length).map(
    ({ name }, index): Tag => {
      const parts = entries[index].slice(entries[index].indexOf('=') + 1).split('+');
      const from = order.length;
      for (const part of parts) order.push(...playOrder(parseTags(`${name}=${part}`, art.frames.length)[0]));
      checkPicture(art.width, art.height, order.length);
      return { name, from, to: order.length - 1, direction: 'forward' };
    },
  );
  return { ...pickCells(art, grid, order), tags };
}

function nameTags(art: Art, text: string): Art {
  const word = text.trim().toLowerCase();
  if (word === 'whole') return { ...art, whole: true };
  const { whole: _whole, ...parted } = art;
  // With frames after it, `rows` is only the name of a tag.
  const [, line, names] = /^(row|column)s(?:\s*=\s*(?!\d+\s*(?:-|,|$))(.+))?$/i.exec(text.trim()) ?? [];
  if (line)
    return tagLines(parted, line.toLowerCase() === 'row' ? 'row' : 'column', names ? parseLineNames(names) : []);
  return /=[^,]*\+/.test(text) ? tagCells(parted, text) : { ...parted, tags: parseTags(text, art.frames.length) };
}

function withTagsOnce(art: Art, list: string): Art {
  const chosen = list
    .split(',')
    .map((name) => tagNamed(art, name.trim()) ?? fail(`the picture has no tag ${quote(name.trim())}`));
  return { ...art, tags: art.tags?.map((tag) => (chosen.includes(tag) ? { ...tag, repeat: 1 } : tag)) };
}

/** Applies the key, the grid, the tags and then the tag. */
export function cutArt(whole: Art, options: CutOptions): Art {
  const { key, grid, tags, once, tag } = options;
  checkGaps(options);
  let art = whole;
  if (key !== undefined) art = underOption(['key'], () => keyOut(art, key));
  if (grid !== undefined) art = underOption(['grid'], () => readGrid(art, grid, options));
  if (tags !== undefined) art = underOption(['tags'], () => nameTags(art, String(tags)));
  if (once !== undefined) art = underOption(['once'], () => withTagsOnce(art, String(once)));
  if (tag !== undefined) art = underOption(['tag'], () => selectTag(art, String(tag)));
  if (options.firstFrame) art = pickFrames(art, [0]);
  // What is left may have few enough colors.
  return art.palette || art.frames === whole.frames ? art : indexExactly(art);
}
