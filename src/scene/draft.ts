import { Plane } from '../kernels/plane.ts';
import { Workspace } from '../kernels/workspace.ts';
import { keyWithRole } from '../options/fields.ts';
import { runsAt } from '../options/time.ts';
import { Tracks } from '../options/track.ts';
import { underOption } from '../pixels/errors.ts';
import { hash } from '../pixels/math.ts';
import type { Context } from '../render/context.ts';
import type { Drawing, Layer } from '../render/effect.ts';
import type { Lamp } from '../render/lighting/lamp.ts';
import { lighting } from '../render/lighting/lighting.ts';
import { masked, stencil } from '../render/mask.ts';
import { around, type Pass } from '../render/pass.ts';
import { BasePicture } from './base-picture.ts';
import type { Layout } from './layout.ts';

/** Up to this many layers, each may ask the planner to weigh as many colors as it likes. */
const FULL_EFFORT_LAYERS = 8;

/** The id of the pass in which all lamps shine. */
export const LIGHTING = -1;

export interface BuiltLayer {
  readonly tracks: Tracks;
  readonly drawing: Drawing;
}

export interface LayerPass {
  /** The layer's place in the list, or `LIGHTING`. */
  readonly id: number;
  readonly pass: Pass;
}

/** A scene with its layers built, and no palette yet. */
export interface Draft {
  readonly layout: Layout;
  readonly base: BasePicture;
  readonly workspace: Workspace;
  readonly screen: Plane;
  readonly layers: readonly BuiltLayer[];
  readonly passes: readonly LayerPass[];
  /** Those of the scene's own options. */
  readonly tracks: Tracks;
}

/** The drawing, left out before the layer's `start` and after its `end`. */
function timed(drawing: Drawing, layer: Layer): Drawing {
  const timedPass = (pass: Pass): Pass => {
    const drawn = around(pass, (moment, draw) => runsAt(layer, moment) && draw());
    if (pass.kind === 'move' || !pass.hide) return drawn;
    return {
      ...(drawn as typeof pass),
      hide: (moment, exposed) => runsAt(layer, moment) && pass.hide?.(moment, exposed),
    };
  };
  const timedLamp = (lamp: Lamp): Lamp => ({
    ...lamp,
    aim(state, moment) {
      lamp.aim(state, moment);
      if (!runsAt(layer, moment)) state.strength = 0;
    },
  });
  return { ...drawing, passes: drawing.passes.map(timedPass), lamps: drawing.lamps?.map(timedLamp) };
}

function buildLayer(layer: Layer, context: Context): Drawing {
  const own = layer.effect.create(layer, context);
  const drawing = layer.effect.keepsOwnTime || (layer.start ?? layer.end) === undefined ? own : timed(own, layer);
  const mask = underOption(['mask'], () => layer.mask && stencil(context, layer.mask));
  if (!mask) return drawing;
  return {
    ...drawing,
    passes: drawing.passes.map((pass) => masked(context, pass, mask, drawing.reach)),
    lamps: drawing.lamps?.map((lamp) => ({ ...lamp, mask })),
  };
}

/** The lighting goes at the last light layer or, if only fires give light, before the first of those. */
function passesOf(layers: readonly BuiltLayer[], context: Context, layout: Layout): LayerPass[] {
  const drawings = layers.map(({ drawing }) => drawing);
  const passes = drawings.flatMap((drawing, id) => drawing.passes.map((pass) => ({ id, pass })));
  const lamps = drawings.flatMap((drawing) => drawing.lamps ?? []);
  if (lamps.length === 0) return passes;
  const last = drawings.findLastIndex((drawing) => drawing.lamps?.some(({ cast }) => !cast));
  const place = last >= 0 ? last : drawings.findIndex((drawing) => drawing.lamps?.length);
  const under = passes.filter(({ id }) => id < place).length;
  const pass = lighting(context, { lamps, options: layout.lighting, passes: passes.map(({ pass }) => pass), under });
  return passes.toSpliced(under, 0, { id: LIGHTING, pass });
}

/** Builds the layers. Those listed in `widened` get tables for every opacity, since a program is changing theirs. */
export function draft(layout: Layout, widened: ReadonlySet<number> = new Set()): Draft {
  const { width, height, settings, picture, timeline } = layout;
  const base = new BasePicture(layout);
  const workspace = new Workspace();
  const screen = new Plane(workspace, layout);
  const contextFor = (tracks: Tracks): Context => ({
    width,
    height,
    stage: { x: 0, y: 0, width, height },
    style: layout.style,
    dither: settings.dither === 'ordered',
    workspace,
    screen,
    picture,
    background: layout.background,
    palette: picture ? base.palette : (layout.target ?? base.palette),
    fitted: layout.fitted,
    effort: Math.min(1, FULL_EFFORT_LAYERS / layout.layers.length),
    lighting: layout.lighting,
    clips: timeline.clips,
    seed: tracks.seed,
    tracks,
    framesOf: timeline.framesOf,
  });
  const layers = layout.layers.map((layer, id) => {
    const placeKey = layer.seed === undefined && keyWithRole(layer.effect.fields, 'position', 'corner');
    const place = placeKey ? () => Reflect.get(layer, placeKey) : () => undefined;
    const tracks = new Tracks(hash(settings.seed, layer.seed ?? 0, 0), place, widened.has(id));
    return { tracks, drawing: underOption(['layers', id], () => buildLayer(layer, contextFor(tracks))) };
  });
  const tracks = new Tracks(
    hash(settings.seed, layout.lighting.get('ambientSeed') ?? 0, 0),
    () => undefined,
    widened.has(LIGHTING),
  );
  return { layout, base, workspace, screen, layers, passes: passesOf(layers, contextFor(tracks), layout), tracks };
}
