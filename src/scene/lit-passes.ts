// Where among a scene's passes the lighting goes.

import { Plane } from '../kernels/plane.ts';
import { optionOf } from '../options/fields.ts';
import type { Moment } from '../options/time.ts';
import type { Picture } from '../pixels/types.ts';
import type { Context } from '../render/context.ts';
import type { Drawing } from '../render/effect.ts';
import { isLit } from '../render/lighting/is-lit.ts';
import { LIGHT_CODE } from '../render/lighting/late.ts';
import { masked } from '../render/mask.ts';
import { hiding, type Pass } from '../render/pass.ts';
import type { Layout } from './layout.ts';
import { type Branch, lineOf } from './tree/leaves.ts';
import type { TimedLayer } from './tree/timed.ts';

/** The id of the pass in which all lamps shine. */
export const LIGHTING = -1;

export interface LayerPass {
  /** The layer's number in the layout, or `LIGHTING`. */
  readonly id: number;
  readonly pass: Pass;
}

export const hasLighting = ({ lightingOptions, layers }: Layout): boolean =>
  isLit(
    lightingOptions,
    layers.map((options) => ({ effect: options.effect, options })),
  );

/** The outermost of a layer and its groups that stands. */
export const standsWith = ({ leaf }: TimedLayer): Branch | undefined =>
  lineOf(leaf).find(({ layer }) => optionOf(layer, 'stands'));

/** Whether anything in the scene stands or is far. */
export const hasDepth = ({ lightingOptions: { standing, far }, timed }: Layout): boolean =>
  Boolean(standing ?? far) || timed.some(standsWith);

/** Only flat light can draw a painted night, standing things and the sun, so the smooth style uses it for those. */
export const hasFlatLight = (layout: Layout): boolean =>
  layout.style === 'flat' ||
  layout.lightingOptions.night !== undefined ||
  hasDepth(layout) ||
  layout.layers.some(({ effect }) => effect.light === 'sun');

/**
 * The number of the first layer that is not lit. That is the last light layer or, if only fires give light, the first of
 * those. A night with no lamp falls on all that is under the first layer that could give light.
 */
function firstUnlit(drawings: readonly Drawing[], { layers }: Layout): number {
  const hasLamps = drawings.some(({ lamps }) => lamps?.length);
  const last = drawings.findLastIndex(({ lamps }) => lamps?.some(({ cast }) => !cast));
  const first = drawings.findIndex(({ lamps }, id) => (hasLamps ? lamps?.length : layers[id].effect.light));
  return last >= 0 ? last : first >= 0 ? first : drawings.length;
}

/** A pass moved after the lighting would cover the lit layers in front of it, so this masks those out of it. */
function behindLit(
  { id, pass }: LayerPass,
  lit: readonly LayerPass[],
  context: Context,
  open: () => Plane,
  drawing: Drawing,
): LayerPass {
  const inFront = hiding(lit.filter((other) => other.id > id).map((other) => other.pass));
  if (inFront.length === 0) return { id, pass };
  const plane = open();
  const at = (moment: Moment): Plane => {
    plane.bytes.fill(255);
    for (let i = 0; i < inFront.length; i++) inFront[i].hide?.(moment, plane);
    return plane;
  };
  return { id, pass: masked(context, pass, { at }, drawing.bounds) };
}

/** Every layer's passes, and the lighting. In a scene with depth, all that stands is lit and flames never are. */
export function litPasses(
  drawings: readonly Drawing[],
  context: Context,
  layout: Layout,
  picture?: Picture,
): LayerPass[] {
  const groups = layout.timed.map(standsWith);
  const { scenery } = context;
  const isFlame = (id: number): boolean =>
    layout.layers[id].effect.light === 'cast' && !layout.layers[id].effect.erases;
  const marked = (pass: Pass, id: number): Pass => {
    if (groups[id] && pass.kind === 'table' && pass.hide) return { ...pass, standsWith: groups[id] };
    return scenery?.heights && isFlame(id) ? scenery.heights.watch(pass) : pass;
  };
  const passes = drawings.flatMap((drawing, id) => drawing.passes.map((pass) => ({ id, pass: marked(pass, id) })));
  const isDark = hasLighting(layout);
  if (!isDark && !scenery) return passes;
  const place = isDark ? firstUnlit(drawings, layout) : drawings.length;
  const isUnder = ({ id, pass }: LayerPass): boolean => {
    if (pass.kind === 'table' && pass.order) return pass.order === 'beforeLight';
    if (scenery && isFlame(id)) return false;
    return id < place || (groups[id] !== undefined && hiding(drawings[id].passes).length > 0);
  };
  const under = passes.filter(isUnder);
  const over = passes.filter((pass) => !isUnder(pass));
  const [lit, unlit] = [under, over].map((list) => hiding(list.map(({ pass }) => pass)));
  const { SceneWorld, lighting } = LIGHT_CODE.get();
  const world = new SceneWorld(context, lit, unlit);
  scenery?.watch(world);
  if (!isDark) return passes;

  const lamps = drawings.flatMap(
    (drawing, id) => drawing.lamps?.map((lamp) => ({ ...lamp, standsWith: groups[id] })) ?? [],
  );
  const pass = lighting(context, {
    lamps,
    world,
    picture,
    exposure: layout.exposure,
    hiders: lit,
    isFlat: hasFlatLight(layout),
  });
  let shared: Plane | undefined;
  const open = (): Plane => {
    shared ??= new Plane(context.workspace, context);
    return shared;
  };
  return [
    ...under,
    { id: LIGHTING, pass },
    ...over.map((one) => behindLit(one, under, context, open, drawings[one.id])),
  ];
}
