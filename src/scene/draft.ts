import { Plane } from '../kernels/plane.ts';
import { Workspace } from '../kernels/workspace.ts';
import { Tracks } from '../options/track.ts';
import { hash } from '../pixels/math.ts';
import type { Context, OutlinedLevels } from '../render/context.ts';
import type { Instance, Surface } from '../render/instance.ts';
import { createInstance } from '../render/instance.ts';
import { NIGHT_KEYS } from '../render/lighting/fields.ts';
import { lighting } from '../render/lighting/lighting.ts';
import type { Pass } from '../render/pass.ts';
import { BasePicture } from './base-picture.ts';
import type { Layout } from './layout.ts';
import { type Branch, lineOf, underLeaf } from './tree/leaves.ts';

/** Up to this many layers, each may ask the planner to weigh as many colors as it likes. */
const FULL_EFFORT_LAYERS = 8;

/** The id of the pass in which all lamps shine. */
export const LIGHTING = -1;

export interface LayerPass {
  /** The layer's number among those placed, or `LIGHTING`. */
  readonly id: number;
  readonly pass: Pass;
}

/** A scene with its layers built, and no palette yet. */
export interface Draft {
  readonly layout: Layout;
  readonly base: BasePicture;
  readonly workspace: Workspace;
  readonly screen: Plane;
  readonly layers: readonly Instance[];
  readonly passes: readonly LayerPass[];
  /** Those of the scene's own options. */
  readonly tracks: Tracks;
}

/**
 * The lighting goes at the last light layer or, if only fires give light, before the first of those.
 * A night with no lamp falls on all that is under the first layer that could give light.
 */
function passesOf(layers: readonly Instance[], context: Context, layout: Layout, base: BasePicture): LayerPass[] {
  const drawings = layers.map(({ drawing }) => drawing);
  const passes = drawings.flatMap((drawing, id) => drawing.passes.map((pass) => ({ id, pass })));
  const lamps = drawings.flatMap((drawing) => drawing.lamps ?? []);
  if (lamps.length === 0 && NIGHT_KEYS.every((key) => layout.lighting.get(key) === undefined)) return passes;
  const last = drawings.findLastIndex((drawing) => drawing.lamps?.some(({ cast }) => !cast));
  const first = drawings.findIndex((drawing, id) =>
    lamps.length ? drawing.lamps?.length : layout.placed[id].layer.effect.light,
  );
  const place = last >= 0 ? last : first >= 0 ? first : drawings.length;
  const under = passes.filter(({ id }) => id < place).length;
  const picture = layout.picture && base.picture;
  const pass = lighting(context, {
    lamps,
    options: layout.lighting,
    picture,
    exposure: layout.exposure,
    passes: passes.map(({ pass }) => pass),
    under,
  });
  return passes.toSpliced(under, 0, { id: LIGHTING, pass });
}

/** Builds the layers. Those listed in `widened` get tables for every opacity, since a program is changing theirs. */
export function draft(layout: Layout, widened: ReadonlySet<number> = new Set()): Draft {
  const { width, height, settings, picture, timeline } = layout;
  const base = new BasePicture(layout);
  const workspace = new Workspace();
  const screen = new Plane(workspace, layout);
  const surface: Surface = {
    width,
    height,
    stage: layout.stage,
    style: layout.style,
    bold: layout.ground.isBold,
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
    framesOf: timeline.framesOf,
  };
  const outlines = new Map<Branch | undefined, OutlinedLevels[]>();
  const layers = layout.placed.map((placed, id) => {
    const preset = lineOf(placed.leaf).find(({ fit }) => fit);
    if (preset && !outlines.has(preset)) outlines.set(preset, []);
    const own = { ...surface, outlines: outlines.get(preset) };
    return underLeaf(placed.leaf, () => createInstance(placed, own, widened.has(id)));
  });
  const tracks = new Tracks(
    hash(settings.seed, layout.lighting.get('ambientSeed') ?? 0, 0),
    () => undefined,
    widened.has(LIGHTING),
  );
  return {
    layout,
    base,
    workspace,
    screen,
    layers,
    passes: passesOf(layers, { ...surface, tracks, seed: tracks.seed }, layout, base),
    tracks,
  };
}
