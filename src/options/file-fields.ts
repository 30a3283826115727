// Options that name a file, and those that say how to read a picture.

import * as v from 'valibot';
import { failOption, quote } from '../pixels/errors.ts';
import { LIMITS } from '../pixels/limits.ts';
import type { Art } from '../pixels/types.ts';
import type { Font } from '../text/font.ts';
import {
  color,
  entriesOf,
  type Field,
  type Fields,
  flag,
  type Given,
  number,
  oneOrMany,
  optionOf,
  type Role,
  text,
} from './fields.ts';
import { numberSchema, pairSchema, wordSchema } from './motion-schema.ts';
import { expected, isRecord, keyed, oneOf, type Schema } from './validate.ts';

export function size(about: string): Field<readonly [width: number, height: number]> {
  const schema = pairSchema(numberSchema(1, LIMITS.side, true), 'a size such as 32x48', ['width', 'height']);
  return { kind: 'text', about, unit: 'size', hint: 'WxH', schema };
}

const layer: Field<string | readonly string[]> = {
  kind: 'list',
  about:
    'Reads only this layer or group of an Aseprite file, an atlas or a map, even a hidden one; give it once for each',
  hint: 'NAME',
  schema: oneOrMany(text('').schema),
};

const cell = size('');
const none = wordSchema(['none']);

const grid: Field<readonly [width: number, height: number] | 'none'> = {
  kind: 'text',
  about:
    'Reads a sheet of cells of this size, in reading order, 100 ms each. With none, a file named as a strip is one picture',
  hint: 'WxH',
  schema: oneOf([cell.schema, none], (input) => (/^\s*none\s*$/i.test(String(input)) ? none : cell.schema)),
};

const gap = (about: string): Field<number> => ({
  ...number(about, 0, LIMITS.side, true),
  hint: 'PX',
  slider: [0, 16, 1],
});

export const IMAGE_FIELDS = {
  grid,
  margin: gap('With a grid, the border round the sheet'),
  spacing: gap('With a grid, the gap between its cells'),
  tags: {
    ...text(
      "Names a sheet's animations: rows, columns, either with names as in rows=idle,walk:4 (which keeps 4 frames), or frames as in idle=0-3,walk=4-9 and right=3+7+11. With whole, the file is timed as one animation",
      'rows|columns|whole|NAME=A-B,...',
    ),
    choices: ['rows', 'columns', 'whole'],
  },
  once: text('These tags play once in an engine, and do not loop', 'TAG,...'),
  tag: text('Plays only the frames of this tag', 'NAME'),
  firstFrame: flag('Takes only its first frame'),
  key: color('Makes this color transparent'),
  layer,
  stillTiles: flag("A Tiled map's animated tiles show only their first frames"),
};

export type ImageOptions = Given<typeof IMAGE_FIELDS>;

/** The size of a cell, if the picture is cut into any. */
export const cellOf = ({ grid }: ImageOptions): readonly [number, number] | undefined =>
  grid === 'none' ? undefined : grid;

/** A picture that a scene names. A bare name stands for `{ file: name }`. */
export interface ImageRef extends ImageOptions {
  readonly file: string;
}

const missing = expected('the name of a file');
const fileName = v.pipe(v.string(missing), v.nonEmpty(missing));

/** A scene file names a file here. A program passes what it has decoded. */
export function fileSchema(isDecoded: (input: Record<string, unknown>) => boolean): Schema {
  return oneOf([fileName], (input) => (isRecord(input) && isDecoded(input) ? v.unknown() : fileName));
}

export function isArt(value: unknown): value is Art {
  return isRecord(value) && Array.isArray(value.frames) && ArrayBuffer.isView(value.frames[0]);
}

const imageRef = keyed({ file: fileName, ...entriesOf(IMAGE_FIELDS) });
const imageSchema = oneOf([fileName, imageRef], (input) =>
  isArt(input) ? v.unknown() : isRecord(input) ? imageRef : fileName,
);

export function picture<const Word extends string = never>(
  about: string,
  role?: Role,
  choices: readonly Word[] = [],
): Field<Art | NoInfer<Word>> {
  return { kind: 'picture', about, role, hint: [...choices, 'FILE'].join('|'), choices, schema: imageSchema };
}

export function font(about: string): Field<Font> {
  return { kind: 'font', about, hint: 'FILE', schema: fileSchema((input) => typeof input.glyph === 'function') };
}

/** A program gives decoded files where a scene gives names. */
export function checkDecoded(options: object, fields: Fields): void {
  for (const [key, { kind, choices = [] }] of Object.entries(fields)) {
    const value = optionOf(options, key);
    const isName = typeof value === 'string' ? !choices.includes(value) : value instanceof Object && 'file' in value;
    if ((kind === 'picture' || kind === 'font') && isName)
      failOption(key, `expected a decoded ${kind}, not ${quote(value)}`);
  }
}
