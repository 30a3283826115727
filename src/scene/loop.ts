import { Box } from '../kernels/plane.ts';
import { type Fields, schemaOf } from '../options/fields.ts';
import type { Moment } from '../options/time.ts';
import { check } from '../options/validate.ts';
import { checkTarget } from '../pixels/bitmap.ts';
import { carry } from '../pixels/carried.ts';
import { fail, type OptionError, quote, underOption } from '../pixels/errors.ts';
import { modulo } from '../pixels/math.ts';
import { swapped } from '../pixels/swap.ts';
import type { Animation, Bitmap, Layers, Palette, Rect } from '../pixels/types.ts';
import { createLayer } from '../render/effect.ts';
import { LIGHTING_FIELDS, type LightingOptions } from '../render/lighting/fields.ts';
import { choosePalette } from './choose-palette.ts';
import { compile, type Plan } from './compile.ts';
import { draft, LIGHTING } from './draft.ts';
import { LayerWatch } from './layer-watch.ts';
import { checkDecoded, type Layout } from './layout.ts';
import { notesOn } from './notes.ts';
import { Renderer } from './renderer.ts';
import { atSpeed } from './swap.ts';
import { gatherWants } from './wants.ts';

export interface Loop extends Animation {
  /** The slots that effects added to the picture's palette. */
  readonly addedSlots: readonly number[];
  /** The scene's own lighting settings, which may be changed between frames as a layer's options may. */
  readonly lighting: LightingOptions;
  /** The last frame of the last play has been drawn. It is never true of a loop that plays forever. */
  readonly finished: boolean;
  /** Draws the next frame with the past carried over, so that what moves leaves a trail. At the end, it stays there. */
  step(target: Bitmap): void;
  /** Makes the next step the first frame again. */
  restart(): void;
  /** Hands its share of WebAssembly memory back now, and not when that runs short. It can still draw afterward. */
  rest(): void;
  /** The picture, each layer that draws and the lighting, for an output that keeps them apart. */
  separate(): Layers;
  /** All that a layer can touch in a frame, before `scale`. Layers count as they were given. */
  reachOf(layer: number, frame: number): Rect;
  /** What is no fault, but is unlikely to be what the user meant. */
  notes(): OptionError[];
}

function addedSlotsOf({ layout: { target, picture }, base, scenePalette: { palette } }: Plan): number[] {
  const own = picture?.art.palette ?? (picture ? base.palette : []);
  return target ? [] : [...palette.keys()].filter((slot) => palette[slot] !== own[slot]);
}

const shownPalette = ({ scenePalette: { palette }, layout: { swap } }: Plan): Palette =>
  swap ? swapped(palette, swap) : palette;

/** Names for the picture and the layers that draw, with a number where two would be alike. */
function namesOf({ ids, plan }: Renderer): string[] {
  const { layers, picture } = plan.layout;
  const nameOf = (id: number): string => (id === LIGHTING ? 'lighting' : (layers[id].name ?? layers[id].effect.name));
  const names = [picture ? 'picture' : 'background', ...ids.map(nameOf)];
  return names.map((name, index) => {
    const earlier = names.slice(0, index).filter((other) => other === name).length;
    return earlier ? `${name} ${earlier + 1}` : name;
  });
}

function takeNormalForm(options: object, checked: object, fields: Fields): void {
  checkDecoded(checked, fields);
  // A position that a game changes in place must stay the same object.
  for (const [key, { movable }] of Object.entries(fields))
    if (!movable || Reflect.get(options, key) === undefined) Reflect.set(options, key, Reflect.get(checked, key));
}

/** Checks what a program has set, and puts it in its normal form. */
function checkAgain({ layers, lighting: { own } }: Layout): void {
  for (const [id, layer] of layers.entries()) {
    const { effect, ...options } = layer;
    underOption(['layers', id], () => takeNormalForm(layer, createLayer(effect, options), effect.fields));
  }
  takeNormalForm(own, check<object>(schemaOf(LIGHTING_FIELDS), own), LIGHTING_FIELDS);
}

/** Plays a plan. If a layer is changed in a way that the plan does not cover, it plans again on the same canvas. */
export function createLoop(plan: Plan): Loop {
  const { layout } = plan;
  const { picture, timeline, settings } = layout;
  const { moments, durations, tags, grid, plays } = timeline;
  const { x = 0, y = 0 } = picture ?? {};
  const size = { width: layout.width * settings.scale, height: layout.height * settings.scale };
  const end = plays === undefined ? Number.POSITIVE_INFINITY : plays * moments.length - 1;
  const widened = new Set<number>();
  let renderer = new Renderer(plan);
  let palette = shownPalette(plan);
  let watch = new LayerWatch(layout);
  /** The frame drawn last, counting on through the plays. */
  let last = -1;

  const planAgain = (): void => {
    checkAgain(layout);
    const scene = draft(layout, widened);
    const next = new Renderer(compile(scene, choosePalette(gatherWants(scene), layout)));
    renderer.plan.workspace.discard();
    [renderer, watch] = [next, new LayerWatch(layout)];
    palette = shownPalette(next.plan);
  };

  const seek = (frame: number, live: boolean): Moment => {
    if (!Number.isFinite(frame)) fail(`expected a frame number, not ${quote(frame)}`);
    const moment = moments[modulo(Math.floor(frame), moments.length)];
    if (watch.changed || renderer.isStale) planAgain();
    renderer.seek(moment, live);
    const { layers, tracks } = renderer.plan;
    const before = widened.size;
    if (tracks.strayed) widened.add(LIGHTING);
    for (let id = 0; id < layers.length; id++) if (layers[id].tracks.strayed) widened.add(id);
    if (widened.size === before) return moment;
    planAgain();
    return seek(frame, false);
  };

  const render = (frame: number, live: boolean, target: Bitmap): void => {
    checkTarget(target, size);
    const moment = seek(frame, live);
    renderer.draw(moment, live, target);
    last = plays === undefined || frame < 0 ? moment.frame : Math.floor(frame);
  };

  const shown = picture ? timeline.framesOf(picture.art) : [];
  return {
    ...size,
    frames: moments.length,
    durations: atSpeed(durations, settings.speed),
    tags,
    grid,
    plays,
    ...carry({ origin: { x: 0, y: 0 }, ...picture?.art }, { x, y, scale: settings.scale }, shown),
    lighting: layout.lighting.own,
    get palette() {
      return palette;
    },
    get addedSlots() {
      return addedSlotsOf(renderer.plan);
    },
    get finished() {
      return last >= end;
    },
    draw: (frame, target) => render(frame, false, target),
    step(target) {
      const next = last < end ? last + 1 : moments.length * (plays ?? 1) - 1;
      // Nothing carries over into the first frame, or into a new play of what plays once.
      render(next, last >= 0 && last < end && !(plays === 1 && moments[next].index === 0), target);
    },
    restart() {
      last = -1;
    },
    rest: () => renderer.plan.workspace.park(),
    separate: () => ({
      names: namesOf(renderer),
      draw(frame, targets) {
        const moment = seek(frame, false);
        renderer.drawLayers(moment, targets);
      },
    }),
    reachOf(layer, frame) {
      seek(frame, true);
      if (!layout.layers[layer]) fail(`there is no layer ${quote(layer)}`);
      const box = new Box().set(0, 0, layout.width, layout.height);
      renderer.plan.layers[layer].drawing.reach?.(box);
      return { x: box.left, y: box.top, width: box.width, height: box.height };
    },
    notes: () => notesOn(renderer.plan),
  };
}
