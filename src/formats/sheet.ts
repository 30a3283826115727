import { fail, quote } from '../pixels/errors.ts';
import type { Animation } from '../pixels/types.ts';
import { concat } from './bytes.ts';
import { checked } from './checked.ts';
import { profileIn } from './losses.ts';
import { godotSpriteFrames } from './sheet/godot.ts';
import { sheetJson } from './sheet/json.ts';
import { type Layout, type LayoutOptions, layOutSheet, stripOptions } from './sheet/layout.ts';
import { sheetPngChunks } from './sheet/picture.ts';
import { tiledTileset, withTileForEachClip } from './sheet/tiled.ts';
import { stampedChunks } from './stamp.ts';

export interface SheetOptions extends LayoutOptions {
  /** The picture is `name.png`, and the whole loop is the animation of this name. */
  readonly name: string;
}

const DESCRIBERS = { json: sheetJson, tres: godotSpriteFrames, tsx: tiledTileset };

export type SheetFormat = keyof typeof DESCRIBERS;

/** A sheet of which nothing is drawn until its PNG is read. */
export interface PlannedSheet {
  readonly layout: Layout;
  /** The file that describes it. */
  readonly text: string;
  readonly pngChunks: Generator<Uint8Array>;
}

export function planSheet(given: Animation, format: SheetFormat, options: SheetOptions): PlannedSheet {
  const animation = { ...checked(given), profile: profileIn(format, given.profile) };
  if (typeof options?.name !== 'string' || !options.name)
    fail(`a sheet needs a name for its files, as in { name: 'torch' }, not ${quote(options?.name)}`);
  const ofFrames = layOutSheet(animation, stripOptions(options.name, animation, options));
  const layout = format === 'tsx' ? withTileForEachClip(animation, ofFrames, options.name) : ofFrames;
  const text = DESCRIBERS[format](animation, layout, options.name);
  return { layout, text, pngChunks: stampedChunks('.png', sheetPngChunks(animation, layout)) };
}

type Png = Uint8Array<ArrayBuffer>;

/** A sprite sheet: its picture, and the JSON that describes it. */
export function encodeSheet(animation: Animation, options: SheetOptions): { png: Png; json: string } {
  const { pngChunks, text } = planSheet(animation, 'json', options);
  return { png: concat(pngChunks), json: text };
}

/** A sprite sheet, and Godot 4's SpriteFrames for it. */
export function encodeGodot(animation: Animation, options: SheetOptions): { png: Png; tres: string } {
  const { pngChunks, text } = planSheet(animation, 'tres', options);
  return { png: concat(pngChunks), tres: text };
}

/** A sprite sheet, and a Tiled tileset for it. */
export function encodeTiled(animation: Animation, options: SheetOptions): { png: Png; tsx: string } {
  const { pngChunks, text } = planSheet(animation, 'tsx', options);
  return { png: concat(pngChunks), tsx: text };
}
