// One instance of an effect: its drawing under a transform, with its times, its mask and the sprite in front of it.

import type { Field } from '../options/fields.ts';
import { keyWithRole, optionOf, valueWithRole } from '../options/fields.ts';
import { isArt } from '../options/file-fields.ts';
import { LiveOptions } from '../options/live-options.ts';
import type { Motion, Value } from '../options/motion.ts';
import type { Span } from '../options/time.ts';
import { isWithin, type Moment, presenceAt } from '../options/time.ts';
import { Track, Tracks } from '../options/track.ts';
import { centeredIn, sameSize } from '../pixels/bitmap.ts';
import { underOption } from '../pixels/errors.ts';
import { measure } from '../pixels/picture.ts';
import { alpha } from '../pixels/rgba.ts';
import type { Art, Size } from '../pixels/types.ts';
import { AnimatedPlane, placeOnCanvas } from './animated-plane.ts';
import { inBox, turnedBox, uprightBox } from './box.ts';
import type { Context } from './context.ts';
import type { Drawing, Layer } from './effect.ts';
import { drawerOf, oneShotFramesOf } from './effect.ts';
import type { Lamp } from './lighting/lamp.ts';
import { masked, stencil } from './mask.ts';
import { withCastSquashed } from './particles/cast-light.ts';
import { edgeBehind, usualTurn } from './particles/source.ts';
import { around, type Pass } from './pass.ts';
import type { PixelMap, PlacedBox, Transform } from './transform.ts';
import type { Viewpoint } from './transformed.ts';
import { viewOf } from './transformed.ts';
import type { TurnedMap } from './turned-map.ts';
import { laidOnBox, turnedInPlace, turnedRoundCenter, turningInPlace } from './turned-map.ts';

/** A layer, and all that decides where and when it draws. */
export interface Placement extends Viewpoint, Span {
  readonly layer: Layer;
  readonly seed: number;
  /** It has no seed of its own, so it takes a head start from where it stands. */
  readonly isStaggered?: boolean;
  /** Where it would stand had its preset not been turned to fit the canvas, so that turning keeps its shapes. */
  readonly upright?: Transform;
  readonly isBehind?: boolean;
  /** By clip. Without this, it shows in all. */
  readonly isShown?: readonly boolean[];
  /** The box of its preset, if it is in one. */
  readonly box?: PlacedBox;
  /** Gives an option with its keyframes in the clips' time. */
  inTime?(key: string, value: unknown): unknown;
}

/** What all the layers of a frame share. */
export type Surface = Omit<Context, 'tracks' | 'seed' | 'transform' | 'box'>;

export interface Instance {
  readonly tracks: Tracks;
  readonly drawing: Drawing;
  /** The options as its drawing sees them. */
  readonly options: Readonly<Record<string, unknown>>;
  /** Takes up what a program has changed, and samples every motion. Call it before drawing a frame. */
  seek(moment: Moment, live: boolean): void;
}

/** Hides the drawing in other clips than its own, and outside its `start` and `end` unless it keeps its own time. */
function timed(drawing: Drawing, placement: Placement, { clips }: Context): Drawing {
  const { layer, fades, runs, isShown = clips.map(() => true) } = placement;
  const { keepsOwnTime } = layer.effect;
  if (isShown.every(Boolean) && !fades && (keepsOwnTime || !runs)) return drawing;
  const isOn = (moment: Moment): boolean =>
    isShown[moment.clip.number] && (keepsOwnTime || isWithin(placement, moment));
  const draws = (moment: Moment): boolean => isOn(moment) && (fades !== 'at-once' || presenceAt(moment) > 0.5);
  const timedPass = (pass: Pass): Pass => {
    const drawn = around(pass, (moment, draw) => draws(moment) && draw());
    if (pass.kind === 'move' || !pass.hide) return drawn;
    return {
      ...(drawn as typeof pass),
      hide: (moment, exposed) => draws(moment) && pass.hide?.(moment, exposed),
      piece: (moment) => (draws(moment) ? pass.piece?.(moment) : undefined),
    };
  };
  const timedLamp = (lamp: Lamp): Lamp => ({
    ...lamp,
    aim(state, moment) {
      lamp.aim(state, moment);
      if (!isOn(moment)) state.strength = 0;
      else if (fades) state.strength *= presenceAt(moment);
    },
  });
  let wasShown = false;
  return {
    ...drawing,
    passes: drawing.passes.map(timedPass),
    lamps: drawing.lamps?.map(timedLamp),
    update(moment, live) {
      if (isShown[moment.clip.number]) drawing.update?.(moment, live && wasShown);
      wasShown = isShown[moment.clip.number];
    },
  };
}

function behindPicture(drawing: Drawing, context: Context): Drawing {
  const art = context.picture?.art;
  if (!art) return drawing;
  const open = new AnimatedPlane(
    context,
    art,
    (frame) => measure(art, frame, (color) => (alpha(color) < 128 ? 255 : 0)),
    255,
  );
  return { ...drawing, passes: drawing.passes.map((pass) => masked(context, pass, open, drawing.bounds)) };
}

/** The area that a layer with no place takes as its canvas, and how that lies on the real one. */
interface FilledBox {
  readonly size: Size;
  readonly map: PixelMap;
  /** The layer is drawn at its angle. Otherwise it is drawn upright, and its pixels are turned. */
  readonly turnsItself: boolean;
}

/** An effect with a center is drawn at its angle. A wall of fire or a pool is drawn upright, and turned with its box. */
function presetBox(layer: Layer, box: PlacedBox, transform: Transform): FilledBox {
  const { fields, light, isArt: staysUpright } = layer.effect;
  const isCentered = light === 'lamp' || oneShotFramesOf(layer) || valueWithRole(layer, fields, 'text', 'overlay');
  const isTied = !isCentered && (transform.turns || !keyWithRole(fields, 'angle'));
  if (isTied) return { size: box, map: turnedBox(box), turnsItself: false };
  const isSideways = edgeBehind(usualTurn({ angle: box.transform.direction() }) * 360) % 2 && !staysUpright;
  const size = isSideways ? { width: box.height, height: box.width } : box;
  return { size, map: uprightBox(box, size), turnsItself: true };
}

function filledBox(
  { layer, box, transform, anchor, isAtOrigin }: Placement,
  { stage }: Surface,
): FilledBox | undefined {
  const { fields, standsAlone } = layer.effect;
  const placeKey = keyWithRole(fields, 'position', 'corner');
  const hasPlace = anchor || (placeKey && (isAtOrigin || optionOf(layer, placeKey) !== undefined));
  if (!transform || hasPlace) return undefined;
  if (box && (transform.turns || !isAtOrigin)) return presetBox(layer, box, transform);
  const fillsStage = standsAlone && !placeKey && !keyWithRole(fields, 'angle');
  if (!fillsStage || !transform.turns || !transform.turnsMaps) return undefined;
  // Lava or fog in a turned group fills the stage, which then turns as a mask does.
  return { size: stage, map: turningInPlace(stage, transform), turnsItself: false };
}

/** A mask or painted fuel as it lies under the transform, if that changes it. */
function turnedMapOf(art: Art, field: Field, isPlaced: boolean, context: Context): TurnedMap | undefined {
  const { transform, box, picture } = context;
  if (box && field.unit === 'map' && sameSize(art, box.own)) return laidOnBox(context, art, box);
  if (!transform?.turnsMaps) return undefined;
  if (field.unit === 'map') return turnedInPlace(context, art, placeOnCanvas(context, art), transform);
  if (field.unit !== 'fuel') return undefined;
  if (isPlaced) return turnedRoundCenter(context, art, transform);
  const corner = picture && sameSize(art, picture.art) ? picture : centeredIn(context.stage, art);
  return turnedInPlace(context, art, corner, transform);
}

/** With `isWide`, it gets tables for every opacity, since a program is changing that. */
export function createInstance(placement: Placement, surface: Surface, isWide = false): Instance {
  const { seed, box, transform, runs, inTime } = placement;
  const { effect } = placement.layer;
  const filled = filledBox(placement, surface);
  const viewpoint = filled && !filled.turnsItself ? { fades: placement.fades } : placement;
  const keys = Object.keys(effect.fields);
  const views = new Map(keys.map((key) => [key, viewOf(placement.layer, key, viewpoint, { seed, stagger: 0 })]));
  const options = new LiveOptions(placement.layer, effect.fields, (key, given) => {
    const value = inTime ? inTime(key, given) : given;
    const view = views.get(key);
    return view ? view(value) : value;
  });
  const layer = Object.assign(options.values, { runs }) as Layer & Span & Record<string, unknown>;
  const placeKey = keyWithRole(effect.fields, 'position', 'corner') ?? '';
  const ownPlace = (): Motion<Value> | undefined => optionOf(placement.layer, placeKey) as Motion<Value> | undefined;
  const upright = placement.upright?.point(new Track(ownPlace, { seed, stagger: 0 }));
  const place = (): Motion<Value> | undefined =>
    placement.isStaggered ? (upright ?? (layer[placeKey] as Motion<Value> | undefined)) : undefined;
  const tracks = new Tracks(seed, place, isWide, surface.stage);
  const orders = new Map<Art, Uint16Array>();
  const framesOf = (art: Art): Uint16Array => orders.get(art) ?? surface.framesOf(art);
  const context: Context = { ...surface, seed, tracks, transform, box, framesOf };

  for (const key of filled ? ['mask'] : keys) {
    const art = layer[key];
    const turned =
      isArt(art) &&
      underOption([key], () => turnedMapOf(art, effect.fields[key], layer[placeKey] !== undefined, context));
    if (!turned) continue;
    layer[key] = turned.art;
    orders.set(turned.art, turned.order);
  }

  const prepare = (own: Context): Drawing => withCastSquashed(drawerOf(effect).prepare(layer, own), layer, own);
  const own = filled
    ? inBox({ ...context, transform: filled.turnsItself ? transform : undefined }, filled.size, filled.map, prepare)
    : prepare(box ? { ...context, stage: { x: 0, y: 0, width: box.width, height: box.height } } : context);
  const drawing = placement.isBehind ? behindPicture(own, context) : own;
  const mask = underOption(['mask'], () => layer.mask && stencil(context, layer.mask));
  const limited = mask && {
    ...drawing,
    passes: drawing.passes.map((pass) => masked(context, pass, mask, drawing.bounds)),
    lamps: drawing.lamps?.map((lamp) => ({ ...lamp, mask })),
  };
  return {
    tracks,
    options: layer,
    drawing: timed(limited ?? drawing, placement, context),
    seek(moment, live) {
      options.refresh();
      tracks.seek(moment, live);
    },
  };
}
