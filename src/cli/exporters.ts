import { readFileSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { encodeBmp } from '../formats/bmp.ts';
import { gifChunks } from '../formats/gif/encode.ts';
import { encodeAct } from '../formats/palette.ts';
import { writeGimp, writeHex, writeJasc } from '../formats/palette-text.ts';
import { encodePcx } from '../formats/pcx.ts';
import { pngChunks, stillPng } from '../formats/png/encode.ts';
import { encodeSheet } from '../formats/sheet.ts';
import type { Outputs } from '../node/outputs.ts';
import { drawFrame } from '../pixels/animation.ts';
import { failOption, inFile, quote } from '../pixels/errors.ts';
import { sequence } from '../pixels/math.ts';
import { alpha } from '../pixels/rgba.ts';
import type { Animation, Bitmap, Palette } from '../pixels/types.ts';
import { type Bundle, writePage } from '../scene/bundle.ts';
import { packageFile } from './package-file.ts';

export interface ExportJob {
  readonly name: string;
  readonly animation: Animation;
  readonly outputs: Outputs;
  readonly columns?: number;
  readonly padding?: number;
  bundle(): Bundle;
}

type StillEncoder = (bitmap: Bitmap, palette: Palette) => Uint8Array;

export interface Exporter {
  /** How much of an animation the format holds. */
  readonly holds: 'frames' | 'still' | 'palette';
  /** What the format cannot keep of this palette, if anything. */
  loses?(palette: Palette): string | undefined;
  /** The name of a second file that it writes. */
  beside?(name: string): string;
  /** Set for the formats that can be a numbered sequence. */
  readonly encodeStill?: StillEncoder;
  write(job: ExportJob): Promise<void>;
}

/** The `%03d` of a name that stands for one file a frame. */
const COUNTER = /%(\d?\d?)d(?=[^\\/]*$)/;

const streamed = (chunks: (animation: Animation) => Iterable<Uint8Array>): Exporter => ({
  holds: 'frames',
  write: ({ name, animation, outputs }) => outputs.write(name, chunks(animation)),
});

const stillOf = (encode: StillEncoder): Exporter => ({
  holds: 'still',
  encodeStill: encode,
  loses: (palette) =>
    palette.some((color) => alpha(color) < 255)
      ? 'the format has no transparency, so those slots show their colors'
      : undefined,
  write: ({ name, animation, outputs }) => outputs.write(name, [encode(drawFrame(animation, 0), animation.palette)]),
});

const paletteOf = (encode: (palette: Palette) => Uint8Array | string): Exporter => ({
  holds: 'palette',
  write: ({ name, animation, outputs }) => outputs.write(name, [encode(animation.palette)]),
});

const video = (format: 'mp4' | 'webm'): Exporter => ({
  holds: 'frames',
  write: async ({ name, animation, outputs }) =>
    (await import('../node/video.ts')).writeVideo(animation, format, outputs.draft(name)),
});

const sheetPicture = (name: string): string => `${name.slice(0, -'.json'.length)}.png`;

const sheet: Exporter = {
  holds: 'frames',
  beside: sheetPicture,
  async write({ name, animation, outputs, columns, padding }) {
    const picture = sheetPicture(name);
    const drafts = [outputs.draft(picture), outputs.draft(name)];
    const { png, json } = inFile(picture, () =>
      encodeSheet(animation, { name: basename(picture, '.png'), columns, padding }),
    );
    await outputs.fill(drafts[0], [png]);
    await outputs.fill(drafts[1], [json]);
  },
};

const page: Exporter = {
  holds: 'frames',
  write: ({ name, outputs, bundle }) =>
    outputs.write(name, [writePage(bundle(), readFileSync(packageFile('element/ember-glass.js'), 'utf8'))]),
};

const EXPORTERS: Record<string, Exporter> = {
  '.gif': {
    ...streamed(gifChunks),
    loses: (palette) =>
      palette.some((color) => alpha(color) % 255)
        ? 'GIF has no partial alpha, so it becomes a pattern of holes where a slot can be spared for them'
        : undefined,
  },
  '.png': { ...streamed(pngChunks), encodeStill: stillPng },
  '.apng': streamed(pngChunks),
  '.json': sheet,
  '.bmp': stillOf(encodeBmp),
  '.pcx': stillOf(encodePcx),
  '.mp4': video('mp4'),
  '.webm': video('webm'),
  '.html': page,
  '.gpl': paletteOf(writeGimp),
  '.pal': paletteOf(writeJasc),
  '.hex': paletteOf(writeHex),
  '.act': paletteOf(encodeAct),
};

export const EXTENSIONS = Object.keys(EXPORTERS).join(' ');

/** One file a frame. Every name is checked before the first is drawn. */
function sequenceOf(each: Exporter, first: number): Exporter {
  const encode = each.encodeStill ?? failOption('output', 'a numbered sequence must be .png, .bmp or .pcx');
  return {
    ...each,
    holds: 'frames',
    async write({ name, animation, outputs }) {
      const numbered = (frame: number): string =>
        name.replace(COUNTER, (_, digits) => String(first + frame).padStart(Number(digits), '0'));
      const drafts = sequence(animation.frames).map((frame) => outputs.draft(numbered(frame)));
      for (const [frame, draft] of drafts.entries())
        await outputs.fill(draft, [encode(drawFrame(animation, frame), animation.palette)]);
    },
  };
}

/** `first` is the number of a sequence's first file. */
export function exporterFor(name: string, first = 0): Exporter {
  const extension = extname(name).toLowerCase();
  const exporter =
    EXPORTERS[extension] ??
    failOption('output', `${quote(basename(name))} has no extension that can be written; use one of ${EXTENSIONS}`);
  return COUNTER.test(name) ? sequenceOf(exporter, first) : exporter;
}
