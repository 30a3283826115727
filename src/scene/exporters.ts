// Every format that can be written without another program. The command and the playground share it, and so write
// the same bytes. Nothing is drawn until a file's chunks are pulled.

import { encodeBmp } from '../formats/bmp.ts';
import { cadence } from '../formats/cadence.ts';
import { gifChunks } from '../formats/gif/encode.ts';
import { encodeAct } from '../formats/palette.ts';
import { writeGimp, writeHex, writeJasc } from '../formats/palette-text.ts';
import { encodePcx } from '../formats/pcx.ts';
import { pngChunks } from '../formats/png/encode.ts';
import { encodeSheet } from '../formats/sheet.ts';
import { drawFrame, oneFrame } from '../pixels/animation.ts';
import { failOption, inFile } from '../pixels/errors.ts';
import { sequence } from '../pixels/math.ts';
import { alpha } from '../pixels/rgba.ts';
import type { Animation, Bitmap, Palette, Size } from '../pixels/types.ts';
import { baseName, type OutputName, withoutExtension } from './output-name.ts';

export type Chunks = Iterable<Uint8Array | string>;

export interface ExportJob extends OutputName {
  readonly animation: Animation;
  /** The number of a sequence's first file. */
  readonly first?: number;
  readonly columns?: number;
  readonly padding?: number;
  /** The text of a page that plays it. */
  page(): string;
}

/** What the files really hold. A palette has no size or frames. */
export interface Contents {
  readonly size?: Size;
  readonly frames?: number;
  readonly sheet?: Size;
  /** What the format cannot keep, in words for the user. */
  readonly losses: readonly string[];
}

export interface Export extends Contents {
  readonly files: readonly { readonly name: string; readonly chunks: Chunks }[];
}

export interface Exporter {
  /** What the format is, in a few words. */
  readonly about: string;
  /** Set for a sheet, which has a picture beside it: the picture that such a file's text names. */
  pictureNamedIn?(text: string): unknown;
  /** It can be a numbered sequence. */
  readonly canBeNumbered?: boolean;
  export(job: ExportJob): Export;
}

function* later(make: () => Uint8Array | string): Chunks {
  yield make();
}

function animated(
  about: string,
  chunksOf: (animation: Animation) => Chunks,
  count: (animation: Animation) => number,
): Exporter {
  return {
    about,
    export: ({ name, animation }) => ({
      files: [{ name, chunks: chunksOf(animation) }],
      size: animation,
      frames: count(animation),
      losses:
        about === 'Animated GIF' && animation.palette.some((color) => alpha(color) % 255)
          ? ['GIF has no partial alpha, so it becomes a pattern of holes where a slot can be spared for them']
          : [],
    }),
  };
}

function stillOf(about: string, encode: (bitmap: Bitmap, palette: Palette) => Uint8Array): Exporter {
  return {
    about,
    canBeNumbered: true,
    export: ({ name, animation }) => ({
      files: [{ name, chunks: later(() => encode(drawFrame(animation, 0), animation.palette)) }],
      size: animation,
      frames: 1,
      losses: [
        animation.frames > 1 &&
          `the format holds one frame, so this is frame 0 of ${animation.frames}; choose another with --frame`,
        animation.palette.some((color) => alpha(color) < 255) &&
          'the format has no transparency, so those slots show their colors',
      ].filter((loss) => loss !== false),
    }),
  };
}

function paletteOf(about: string, encode: (palette: Palette) => Uint8Array | string): Exporter {
  return {
    about,
    export: ({ name, animation }) => ({ files: [{ name, chunks: [encode(animation.palette)] }], losses: [] }),
  };
}

/** The picture that goes beside a sheet's description. */
export const sheetPicture = (name: string): string => `${withoutExtension(name)}.png`;

const sheet: Exporter = {
  about: 'Sprite sheet with JSON',
  pictureNamedIn: (text) => JSON.parse(text).meta.image,
  export({ name, animation, columns, padding }) {
    const picture = sheetPicture(name);
    const { png, json } = inFile(picture, () =>
      encodeSheet(animation, { name: withoutExtension(baseName(name)), columns, padding }),
    );
    const { w: width, h: height } = JSON.parse(json).meta.size;
    const files = [
      { name, chunks: [json] },
      { name: picture, chunks: [png] },
    ];
    return { files, size: animation, frames: animation.frames, sheet: { width, height }, losses: [] };
  },
};

const page: Exporter = {
  about: 'Web page',
  export: ({ name, animation, page }) => ({
    files: [{ name, chunks: later(page) }],
    size: animation,
    frames: animation.frames,
    losses: [],
  }),
};

const png = animated('PNG, animated if it moves', pngChunks, ({ durations }) => cadence(durations, 1, 11).length);

/** By extension. */
export const EXPORTERS: Readonly<Record<string, Exporter>> = {
  '.gif': animated('Animated GIF', gifChunks, ({ durations }) => cadence(durations, 10, 2).length),
  '.png': { ...png, canBeNumbered: true },
  '.apng': png,
  '.json': sheet,
  '.bmp': stillOf('BMP', encodeBmp),
  '.pcx': stillOf('PCX', encodePcx),
  '.html': page,
  '.gpl': paletteOf('GIMP palette', writeGimp),
  '.pal': paletteOf('JASC palette', writeJasc),
  '.hex': paletteOf('Palette in hex', writeHex),
  '.act': paletteOf('Adobe color table', encodeAct),
};

export function checkNumbering(exporter: Exporter | undefined, { numbering }: OutputName): void {
  if (numbering && !exporter?.canBeNumbered) failOption('output', 'a numbered sequence must be .png, .bmp or .pcx');
}

/** The files of a job: those of its format, or one for each frame if its name has a counter. */
export function exportAs(exporter: Exporter, job: ExportJob): Export {
  const { animation, numbering, first = 0 } = job;
  checkNumbering(exporter, job);
  if (!numbering) return exporter.export(job);
  const parts = sequence(animation.frames).map((frame) =>
    exporter.export({ ...job, name: numbering.nameOf(first + frame), animation: oneFrame(animation, frame) }),
  );
  return { ...parts[0], files: parts.flatMap(({ files }) => files), frames: animation.frames };
}
