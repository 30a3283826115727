import { namedPalette, PALETTE_NAMES } from '../color/names.ts';
import { colorOf, type Filled, schemaOf, withDefaults } from '../options/fields.ts';
import { isArt } from '../options/file-fields.ts';
import { isMoving } from '../options/motion.ts';
import { listSlots } from '../options/slots.ts';
import { check, suggest } from '../options/validate.ts';
import { fail, failOption, quote, underOption } from '../pixels/errors.ts';
import { checkLayerCount, checkSize } from '../pixels/limits.ts';
import { isSprite } from '../pixels/picture.ts';
import { CLEAR } from '../pixels/rgba.ts';
import type { Art, Color, Palette, Position, Size } from '../pixels/types.ts';
import type { FirstPicture, Style } from '../render/context.ts';
import { acceptedFields, type CanvasSize, type Layer } from '../render/effect.ts';
import { LIGHTING_KEYS } from '../render/lighting/fields.ts';
import { hoistedLighting } from '../render/lighting/hoist.ts';
import { SceneLighting } from '../render/lighting/scene-lighting.ts';
import { SETTINGS, type Settings } from './settings.ts';
import { placeSwap } from './swap.ts';
import { planTimeline, type Timeline } from './timeline.ts';

const EMPTY_CANVAS: Size = { width: 320, height: 200 };
/** A one-shot that runs for only part of the time lengthens the scene, up to this many frames. */
const LONGEST_ONE_SHOT = 250;

/** Where and when everything is: all that is settled before any layer is built. The size is the canvas's. */
export interface Layout extends Size {
  readonly settings: Filled<typeof SETTINGS>;
  readonly layers: readonly Layer[];
  readonly lighting: SceneLighting;
  readonly style: Style;
  readonly picture?: FirstPicture & Position;
  readonly background: Color;
  /** The layers chose the size. */
  readonly fitted: boolean;
  readonly timeline: Timeline;
  /** The palette that everything is mapped onto, if one was given. */
  readonly target?: Palette;
  /** Colors that replace the finished palette's, slot for slot. */
  readonly swap?: Palette;
  readonly reserved: readonly number[];
}

export function paletteOf(given: Settings['palette'], key = 'palette'): Palette | undefined {
  if (given === undefined) return undefined;
  if (typeof given === 'string')
    return (
      namedPalette(given) ?? failOption(key, `no palette is named ${quote(given)}; ${suggest(given, PALETTE_NAMES)}`)
    );
  if (!(given instanceof Uint32Array)) return Uint32Array.from(given, colorOf);
  return given.length >= 1 && given.length <= 256 ? given : failOption(key, 'a palette has 1 to 256 colors');
}

/** A program gives decoded files where a scene gives names. */
export function checkDecoded(options: object, fields: Layer['effect']['fields']): void {
  for (const [key, { kind, choices = [] }] of Object.entries(fields)) {
    const value: unknown = Reflect.get(options, key);
    const isName = typeof value === 'string' ? !choices.includes(value) : value instanceof Object && 'file' in value;
    if ((kind === 'picture' || kind === 'font') && isName)
      failOption(key, `expected a decoded ${kind}, not ${quote(value)}`);
  }
}

function checkLayer(layer: Layer): void {
  if (typeof layer?.effect?.create !== 'function') fail('expected a layer such as fire() or light()');
  checkDecoded(layer, acceptedFields(layer.effect));
}

/** The largest canvas that the picture or any layer asks for. */
function canvasFor(layers: readonly Layer[], picture: FirstPicture | undefined): Required<CanvasSize> | undefined {
  const asked: CanvasSize[] = layers.flatMap((layer, index) =>
    underOption(['layers', index], () => layer.effect.canvas?.(layer, picture) ?? []),
  );
  if (picture) asked.push(picture.art);
  if (asked.length === 0) return undefined;
  const most = (measure: (size: CanvasSize) => number): number => Math.max(...asked.map(measure));
  const below = most((size) => size.below ?? 0);
  return { width: most(({ width }) => width), height: most((size) => size.height - (size.below ?? 0)) + below, below };
}

function timelineOf(art: Art | undefined, layers: readonly Layer[], settings: Layout['settings']): Timeline {
  const values = [settings, ...layers].flatMap((options) => Object.values(options));
  const oneShots = layers.flatMap(({ effect: { oneShotFrames }, start = 0, end = 1 }) =>
    oneShotFrames ? Math.min(LONGEST_ONE_SHOT, Math.round(oneShotFrames / (end - start))) : [],
  );
  const changes = (layer: Layer): boolean =>
    Boolean(layer.effect.moves?.(layer)) || (layer.start ?? layer.end) !== undefined;
  const own = art && art.frames.length > 1 ? art.plays : undefined;
  const plays = settings.plays === 'forever' ? undefined : (settings.plays ?? (oneShots.length ? 1 : own));
  return planTimeline(art, values.filter(isArt), {
    frames: settings.frames,
    fps: settings.fps,
    plays,
    moves: oneShots.length > 0 || layers.some(changes) || values.some(isMoving),
    oneShotFrames: oneShots.length ? Math.max(...oneShots) : undefined,
    singlePass: own !== undefined && plays !== undefined,
  });
}

function backgroundOf(layers: readonly Layer[], size: Size, picture?: FirstPicture): string {
  if (!picture) return layers.length && layers.every(({ effect }) => effect.standsAlone === 'none') ? 'none' : 'black';
  return picture.isSprite || (picture.art.width >= size.width && picture.art.height >= size.height) ? 'none' : 'black';
}

/** Checks what a program gave, and settles the canvas and the timeline. */
export function layOut(unswapped: Art | null, layers: readonly Layer[], options: Settings): Layout {
  const given = check<Settings>(schemaOf(SETTINGS), options);
  const settings = withDefaults(SETTINGS, given) as Layout['settings'];
  checkDecoded(settings, SETTINGS);
  checkLayerCount(layers.length);
  for (const [index, layer] of layers.entries()) underOption(['layers', index], () => checkLayer(layer));
  const lighting = hoistedLighting(
    given,
    layers.filter(({ effect }) => effect.sceneFields),
  );
  const target = paletteOf(settings.palette);
  const { art, swap } = placeSwap(unswapped, paletteOf(settings.swap, 'swap'), layers, settings);
  if (settings.lock && !art && !target)
    failOption('lock', 'there is no picture to take a palette from; give a picture or a palette');

  const style = settings.style ?? (art && !art.palette ? 'smooth' : 'flat');
  const first = art ? { art, isSprite: isSprite(art) } : undefined;
  const asked = settings.size ? undefined : canvasFor(layers, first);
  const { width, height } = settings.size
    ? { width: settings.size[0], height: settings.size[1] }
    : (asked ?? EMPTY_CANVAS);
  underOption(settings.size ? ['size'] : [], () => checkSize(width, height));
  underOption(['scale'], () => checkSize(width * settings.scale, height * settings.scale));
  const spareRows = height - (art?.height ?? 0);
  const picture = first && {
    ...first,
    x: (width - first.art.width) >> 1,
    y: asked ? spareRows - asked.below : first.isSprite ? spareRows : spareRows >> 1,
  };
  const background = settings.background?.toLowerCase() ?? backgroundOf(layers, { width, height }, first);
  return {
    width,
    height,
    settings,
    layers,
    lighting: new SceneLighting(Object.fromEntries(LIGHTING_KEYS.map((key) => [key, lighting[key]]))),
    style,
    picture,
    background: background === 'none' ? CLEAR : colorOf(background),
    fitted: !art && asked !== undefined,
    timeline: timelineOf(first?.art, layers, settings),
    target,
    swap,
    reserved: underOption(['reserve'], () => listSlots(settings.reserve ?? [], 256)),
  };
}
