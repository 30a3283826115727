// Every format that can be written without another program. The command and the playground share it, and so write
// the same bytes. Nothing is drawn until a file's chunks are pulled.

import { asepriteChunks } from '../formats/aseprite/encode.ts';
import { encodeBmp } from '../formats/bmp.ts';
import { stripCount } from '../formats/file-names.ts';
import { gifChunks, gifFrameCount } from '../formats/gif/encode.ts';
import { lostIn } from '../formats/losses.ts';
import { encodeAct } from '../formats/palette.ts';
import { writeGimp, writeHex, writeJasc } from '../formats/palette-text.ts';
import { encodePcx } from '../formats/pcx.ts';
import { pngChunks, pngFrameCount } from '../formats/png/encode.ts';
import { type LayoutOptions, layOutSheet, SAFE_TEXTURE_SIDE, stripOptions } from '../formats/sheet/layout.ts';
import { sheetPngChunks } from '../formats/sheet/picture.ts';
import { planSheet, type SheetFormat } from '../formats/sheet.ts';
import { stampedChunks } from '../formats/stamp.ts';
import { capture, drawFrame, oneFrame } from '../pixels/animation.ts';
import { failOption, inFile, quote } from '../pixels/errors.ts';
import { sequence } from '../pixels/math.ts';
import { alpha } from '../pixels/rgba.ts';
import type { Animation, Bitmap, Carried, Palette, Size } from '../pixels/types.ts';
import { type Bundle, bundleOfArt } from './bundle.ts';
import type { ExportSource } from './export-source.ts';
import { baseName, extensionOf, type OutputName, withoutExtension } from './output-name.ts';

export type Chunks = Iterable<Uint8Array | string>;

export interface ExportJob extends ExportSource, OutputName, LayoutOptions {
  /** The number of a sequence's first file. */
  readonly first?: number;
  /** Gives the text of a page that plays a bundle. */
  page(bundle: Bundle): string;
}

/** What the files really hold. A palette has no size or frames. */
export interface Contents {
  readonly size?: Size;
  readonly frames?: number;
  readonly sheet?: Size;
  /** What the user should know of them, such as what the format cannot keep. */
  readonly notices: readonly string[];
}

export interface Export extends Contents {
  readonly files: readonly { readonly name: string; readonly chunks: Chunks }[];
}

export interface Exporter {
  /** What the format is, in a few words. */
  readonly about: string;
  /** A sheet has a picture beside it. */
  readonly kind: 'animation' | 'still' | 'sheet' | 'palette';
  readonly canBeNumbered?: boolean;
  export(job: ExportJob): Pick<Export, 'files'> & Partial<Contents>;
}

function* later(make: () => Uint8Array | string): Chunks {
  yield make();
}

const hasAlpha = ({ palette }: Animation, test: (opacity: number) => boolean): boolean =>
  palette.some((color) => test(alpha(color)));

function sheetContents({ width, height }: Size): Partial<Contents> {
  const tooLarge = `the sheet is ${width}x${height}, and many phones load no texture over 4,096 pixels a side`;
  return { sheet: { width, height }, notices: Math.max(width, height) > SAFE_TEXTURE_SIDE ? [tooLarge] : [] };
}

const gif: Exporter = {
  about: 'GIF',
  kind: 'animation',
  export: ({ name, animation }) => ({
    files: [{ name, chunks: gifChunks(animation) }],
    frames: gifFrameCount(animation),
    notices: hasAlpha(animation, (opacity) => opacity % 255 > 0)
      ? ['GIF has no partial alpha, so it becomes a pattern of holes where a slot can be spared for them']
      : [],
  }),
};

const png: Exporter = {
  about: 'PNG, animated if it moves',
  kind: 'animation',
  export: ({ name, animation }) => ({
    files: [{ name, chunks: pngChunks(animation) }],
    frames: pngFrameCount(animation),
  }),
};

/** A PNG that is named as a strip is read as one, so its frames go side by side. */
const pngOrStrip: Exporter = {
  ...png,
  canBeNumbered: true,
  export(job) {
    const { name, animation } = job;
    if (animation.frames === 1 || stripCount(name) === undefined) return png.export(job);
    const layout = inFile(name, () => layOutSheet(animation, stripOptions(name, animation, {})));
    return { files: [{ name, chunks: sheetPngChunks(animation, layout) }], ...sheetContents(layout) };
  },
};

const aseprite: Exporter = {
  about: 'Aseprite, with a layer for each effect',
  kind: 'animation',
  export: ({ name, animation, layers }) => ({ files: [{ name, chunks: asepriteChunks(animation, layers) }] }),
};

const html: Exporter = {
  about: 'Web page',
  kind: 'animation',
  export: ({ name, animation, bundle, page }) => ({
    files: [{ name, chunks: later(() => page(bundle?.() ?? bundleOfArt(capture(animation)))) }],
  }),
};

function still(about: string, encode: (bitmap: Bitmap, palette: Palette, carried: Carried) => Uint8Array): Exporter {
  return {
    about,
    kind: 'still',
    canBeNumbered: true,
    export: ({ name, animation }) => ({
      files: [{ name, chunks: later(() => encode(drawFrame(animation, 0), animation.palette, animation)) }],
      frames: 1,
      notices: [
        animation.frames > 1 &&
          `the format holds one frame, so this is frame 0 of ${animation.frames}; choose another with --frame`,
        hasAlpha(animation, (opacity) => opacity < 255) &&
          'the format has no transparency, so those slots show their colors',
      ].filter((notice) => notice !== false),
    }),
  };
}

function palette(about: string, encode: (colors: Palette, name: string) => Uint8Array | string): Exporter {
  return {
    about,
    kind: 'palette',
    export: ({ name, animation }) => ({
      files: [{ name, chunks: [encode(animation.palette, withoutExtension(baseName(name)))] }],
    }),
  };
}

/** The picture that goes beside a sheet's description. */
export const sheetPicture = (name: string): string => `${withoutExtension(name)}.png`;

function sheet(about: string, format: SheetFormat): Exporter {
  return {
    about,
    kind: 'sheet',
    export({ name, animation, columns, padding, extrude }) {
      const options = { name: withoutExtension(baseName(name)), columns, padding, extrude };
      const { layout, text, pngChunks } = inFile(sheetPicture(name), () => planSheet(animation, format, options));
      return {
        files: [
          { name, chunks: [text] },
          { name: sheetPicture(name), chunks: pngChunks },
        ],
        ...sheetContents(layout),
      };
    },
  };
}

/** By extension. */
export const EXPORTERS: Readonly<Record<string, Exporter | undefined>> = {
  '.gif': gif,
  '.png': pngOrStrip,
  '.apng': png,
  '.json': sheet('Sprite sheet with JSON', 'json'),
  '.tres': sheet('Godot SpriteFrames', 'tres'),
  '.tsx': sheet('Tiled tileset', 'tsx'),
  '.aseprite': aseprite,
  '.ase': aseprite,
  '.bmp': still('BMP', encodeBmp),
  '.pcx': still('PCX', encodePcx),
  '.html': html,
  '.gpl': palette('GIMP palette', writeGimp),
  '.pal': palette('JASC palette', writeJasc),
  '.hex': palette('Palette in hex', writeHex),
  '.act': palette('Adobe color table', encodeAct),
};

export const exporterOf = (name: string): Exporter | undefined => EXPORTERS[extensionOf(name)];

/** Says in one notice what a file of this name cannot keep of what the animation carries. */
export function lossesOf({ name, numbering }: OutputName, animation: Animation): string[] {
  const lost = lostIn(extensionOf(name), animation);
  if (numbering && animation.plays && animation.frames > 1) lost.push('the play count');
  return lost.length ? [`the format cannot hold ${[...new Set(lost)].join(' or ')}`] : [];
}

export function checkNumbering({ name, numbering }: OutputName): void {
  if (numbering && !exporterOf(name)?.canBeNumbered)
    failOption('output', 'a numbered sequence must be .png, .bmp or .pcx');
}

/** The files of a job: those of its name's format, or one for each frame if the name has a counter. */
export function exportFiles(job: ExportJob): Export {
  const { name, animation, numbering, first = 0 } = job;
  const exporter =
    exporterOf(name) ?? failOption('output', `${quote(baseName(name))} has no extension that can be written`);
  checkNumbering(job);
  const parts = numbering
    ? sequence(animation.frames).map((frame) =>
        exporter.export({ ...job, name: numbering.nameOf(first + frame), animation: oneFrame(animation, frame) }),
      )
    : [exporter.export(job)];
  // A sheet's picture has its stamp already.
  const files = parts.flatMap(({ files: [file, ...beside] }) => [
    job.isMadeUp ? { ...file, chunks: stampedChunks(extensionOf(name), file.chunks) } : file,
    ...beside,
  ]);
  if (exporter.kind === 'palette') {
    const losesAlpha = extensionOf(name) !== '.gpl' && hasAlpha(animation, (opacity) => opacity % 255 > 0);
    return { files, notices: losesAlpha ? ['the format cannot hold partial alpha, as .gpl can'] : [] };
  }
  const [{ frames = animation.frames, sheet, notices = [] }] = parts;
  return {
    files,
    size: { width: animation.width, height: animation.height },
    frames: frames * parts.length,
    sheet,
    notices: [...notices, ...lossesOf(job, animation)],
  };
}
