import { Plane } from '../kernels/plane.ts';
import { Workspace } from '../kernels/workspace.ts';
import { LiveOptions } from '../options/live-options.ts';
import { Tracks } from '../options/track.ts';
import { hash } from '../pixels/math.ts';
import type { OutlinedLevels } from '../render/context.ts';
import type { Instance, Surface } from '../render/instance.ts';
import { createInstance } from '../render/instance.ts';
import { LIGHTING_FIELDS, type LightingOptions } from '../render/lighting/fields.ts';
import { LIGHT_CODE } from '../render/lighting/late.ts';
import { SceneLighting } from '../render/lighting/scene-lighting.ts';
import { BasePicture } from './base-picture.ts';
import type { Layout } from './layout.ts';
import { hasDepth, type LayerPass, LIGHTING, litPasses } from './lit-passes.ts';
import { timedIn } from './time/timed-options.ts';
import { framesOf } from './time/timeline.ts';
import { type Branch, lineOf, underLeaf } from './tree/leaves.ts';
import { placementOf } from './tree/placed.ts';

/** Up to this many layers, each may ask the planner to weigh as many colors as it likes. */
const FULL_EFFORT_LAYERS = 8;

/** A scene's drawings, with their memory and the screen. It is all that changes from frame to frame. */
export interface Draft {
  readonly layout: Layout;
  readonly base: BasePicture;
  readonly workspace: Workspace;
  readonly screen: Plane;
  readonly layers: readonly Instance[];
  readonly passes: readonly LayerPass[];
  /** The scene's own options, and their tracks. */
  readonly lighting: LiveOptions<LightingOptions>;
  readonly tracks: Tracks;
}

/** Builds the layers. Those listed in `widened` get tables for every opacity, since a program is changing theirs. */
export function draft(layout: Layout, widened: ReadonlySet<number> = new Set()): Draft {
  const { width, height, settings, picture, timeline } = layout;
  const base = new BasePicture(layout);
  const workspace = new Workspace();
  const screen = new Plane(workspace, layout);
  const inTime = timedIn(timeline.sceneClips.map((timed) => ({ timed, period: {} })));
  const lighting = new LiveOptions(layout.lightingOptions, LIGHTING_FIELDS, inTime);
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
    lighting: new SceneLighting(lighting.values),
    scenery: hasDepth(layout) ? new (LIGHT_CODE.get().Scenery)(workspace, layout) : undefined,
    clips: timeline.clips,
    framesOf: (art) => framesOf(timeline, art),
  };
  const outlines = new Map<Branch | undefined, OutlinedLevels[]>();
  const layers = layout.timed.map((timed, id) => {
    const placement = placementOf(timed, layout);
    const preset = lineOf(timed.leaf).find(({ fit }) => fit);
    if (preset && !outlines.has(preset)) outlines.set(preset, []);
    const own = { ...surface, outlines: outlines.get(preset) };
    return underLeaf(timed.leaf, () => createInstance(placement, own, widened.has(id)));
  });
  const tracks = new Tracks(
    hash(settings.seed, lighting.values.ambientSeed ?? 0, 0),
    () => undefined,
    widened.has(LIGHTING),
  );
  return {
    layout,
    base,
    workspace,
    screen,
    layers,
    passes: litPasses(
      layers.map(({ drawing }) => drawing),
      { ...surface, tracks, seed: tracks.seed },
      layout,
      layout.picture && base.picture,
    ),
    lighting,
    tracks,
  };
}
