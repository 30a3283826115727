import { namedPalette, PALETTE_NAMES } from '../color/names.ts';
import { Plane } from '../kernels/plane.ts';
import { Workspace } from '../kernels/workspace.ts';
import { colorOf, type Filled, isArt, schemaOf, withDefaults } from '../options/fields.ts';
import { isMoving } from '../options/motion.ts';
import { listSlots } from '../options/slots.ts';
import { check, suggest } from '../options/validate.ts';
import { checkTarget, createBitmap, enlarge } from '../pixels/bitmap.ts';
import { fail, failOption, quote, underOption } from '../pixels/errors.ts';
import { checkLayerCount, checkSize } from '../pixels/limits.ts';
import { hash, modulo, sum } from '../pixels/math.ts';
import { isSprite } from '../pixels/picture.ts';
import { CLEAR } from '../pixels/rgba.ts';
import type { Animation, Art, Bitmap, Palette, Size } from '../pixels/types.ts';
import type { Layer } from '../render/effect.ts';
import { masked, stencil } from '../render/mask.ts';
import type { Backdrop, Pass, Stage } from '../render/pass.ts';
import { BasePicture } from './base-picture.ts';
import { planPalette } from './palette-plan.ts';
import { preparePasses, withLighting } from './passes.ts';
import { SETTINGS, type Settings } from './settings.ts';
import { planTimeline } from './timeline.ts';

const EMPTY_CANVAS: Size = { width: 320, height: 200 };

export interface Loop extends Animation {
  /** The slots that effects added to the picture's palette. */
  readonly addedSlots: readonly number[];
  /** Draws the next frame with the heat carried over, so that fuel which moves leaves a trail of flame. */
  step(target: Bitmap): void;
  /** Hands its share of WebAssembly memory back now, and not when that runs short. It can still draw afterward. */
  rest(): void;
}

function paletteOf(given: Settings['palette']): Palette | undefined {
  if (given === undefined) return undefined;
  if (typeof given === 'string')
    return (
      namedPalette(given) ??
      failOption('palette', `no palette is named ${quote(given)}; ${suggest(given, PALETTE_NAMES)}`)
    );
  if (!(given instanceof Uint32Array)) return Uint32Array.from(given, colorOf);
  return given.length >= 1 && given.length <= 256 ? given : failOption('palette', 'a palette has 1 to 256 colors');
}

function checkLayer(layer: Layer): void {
  if (typeof layer?.effect?.create !== 'function') fail('expected a layer such as fire() or light()');
  for (const [key, { kind, choices = [] }] of Object.entries(layer.effect.fields)) {
    const value = (layer as Record<string, unknown>)[key];
    if ((kind === 'picture' || kind === 'font') && typeof value === 'string' && !choices.includes(value)) {
      failOption(key, `expected a decoded ${kind}, not ${quote(value)}`);
    }
  }
}

/** The largest canvas that any layer asks for. */
function roomFor(layers: readonly Layer[], backdrop?: Backdrop): Size | undefined {
  const rooms = layers.flatMap((layer, index) =>
    underOption(['layers', index], () => layer.effect.room?.(layer, backdrop) ?? []),
  );
  if (backdrop) rooms.push(backdrop.art);
  if (rooms.length === 0) return undefined;
  return {
    width: Math.max(...rooms.map(({ width }) => width)),
    height: Math.max(...rooms.map(({ height }) => height)),
  };
}

function createPasses(layers: readonly Layer[], stage: Stage): Pass[] {
  const passes = layers.flatMap((layer, index) =>
    underOption(['layers', index], () => {
      // Counting within each effect, so that adding a layer of another kind changes no flame.
      const rank = layers.slice(0, index).filter(({ effect }) => effect === layer.effect).length;
      const own = layer.effect.create(layer, { ...stage, seed: hash(stage.seed, rank, 0) });
      const inside = underOption(['mask'], () => layer.mask && stencil(stage, layer.mask));
      return inside ? own.map((pass) => masked(stage, pass, inside)) : own;
    }),
  );
  return withLighting(stage, passes);
}

/** Plans a scene's canvas, timing, palette and tables. With `null` for a picture, the layers draw on an empty canvas. */
export function animate(art: Art | null, layers: readonly Layer[], options: Settings = {}): Loop {
  const settings = withDefaults(SETTINGS, check<Settings>(schemaOf(SETTINGS), options)) as Filled<typeof SETTINGS>;
  if (art && !isArt(art)) fail('expected a decoded picture, or null');
  checkLayerCount(layers.length);
  for (const [index, layer] of layers.entries()) underOption(['layers', index], () => checkLayer(layer));
  const target = paletteOf(settings.palette);
  if (settings.lock && !art && !target)
    failOption('lock', 'there is no picture to take a palette from; give a picture or a palette');

  const backdrop = art ? { art, isSprite: isSprite(art) } : undefined;
  const room = settings.size ? undefined : roomFor(layers, backdrop);
  const size = settings.size ? { width: settings.size[0], height: settings.size[1] } : (room ?? EMPTY_CANVAS);
  const { scale } = settings;
  const output = { width: size.width * scale, height: size.height * scale };
  underOption(settings.size ? ['size'] : [], () => checkSize(size.width, size.height));
  underOption(['scale'], () => checkSize(output.width, output.height));

  const values = layers.flatMap((layer) => Object.values(layer));
  const moves = layers.some((layer) => layer.effect.moves?.(layer)) || values.some(isMoving);
  const { durations, framesOf } = planTimeline([art, ...values].filter(isArt), moves, settings);
  const frames = durations.length;

  const x = art ? (size.width - art.width) >> 1 : 0;
  const y = art ? (size.height - art.height) >> (backdrop?.isSprite || room ? 0 : 1) : 0;
  const filled = art && (backdrop?.isSprite || (art.width >= size.width && art.height >= size.height));
  const named = settings.background?.toLowerCase() ?? (filled ? 'none' : 'black');
  const background = named === 'none' ? CLEAR : colorOf(named);
  const addsColors = !target && !settings.lock;
  const reserved = underOption(['reserve'], () => listSlots(settings.reserve ?? [], 256));
  const canvas = new BasePicture({
    art: art ?? undefined,
    size,
    x,
    y,
    background,
    target,
    addsColors,
    effectsNeedColors: layers.length > 0,
    reserved,
  });

  const workspace = new Workspace();
  const dither = settings.dither === 'ordered';
  const screen = new Plane(workspace, size);
  const stage: Stage = {
    width: size.width,
    height: size.height,
    frames,
    duration: sum(durations),
    seed: settings.seed,
    workspace,
    screen,
    picture: backdrop && { ...backdrop, x, y },
    palette: art ? canvas.palette : (target ?? canvas.palette),
    fitted: !art && room !== undefined,
    dither,
    framesOf,
  };
  const planned = createPasses(layers, stage);
  const scenePalette = planPalette(canvas, planned, { ...settings, target, background, dither, reserved });
  const passes = preparePasses(stage, planned, canvas, scenePalette, background);
  const { palette } = scenePalette;
  const order = art ? framesOf(art) : new Uint16Array(frames);
  const unscaled = scale > 1 ? createBitmap(size) : undefined;
  let last = -1;

  const render = (number: number, bitmap: Bitmap, live: boolean): void => {
    checkTarget(bitmap, output);
    if (!Number.isFinite(number)) fail(`expected a frame number, not ${quote(number)}`);
    last = modulo(Math.floor(number), frames) | 0;
    workspace.enter();
    screen.bytes.set(canvas.pixels(order[last]));
    for (let i = 0; i < passes.length; i++) passes[i].advance?.(last, live);
    for (let i = 0; i < passes.length; i++) passes[i].draw?.(last);
    (unscaled ?? bitmap).data.set(screen.bytes);
    if (unscaled) enlarge(bitmap, unscaled, scale);
  };

  return {
    ...output,
    palette,
    frames,
    durations,
    origin: { x: x * scale, y: y * scale },
    tags: art?.durations.join() === durations.join() ? art.tags : undefined,
    addedSlots: target
      ? []
      : [...palette.keys()].filter((slot) => palette[slot] !== (art?.palette ?? (art ? canvas.palette : []))[slot]),
    draw: (frame, bitmap) => render(frame, bitmap, false),
    step: (bitmap) => render(last + 1, bitmap, true),
    rest: () => workspace.park(),
  };
}
