// What the scene does round any effect's drawing: its times, its mask, the sprite in front of it, and its preset's box.

import { isWithin, type Moment, presenceAt } from '../options/time.ts';
import { underOption } from '../pixels/errors.ts';
import { measure } from '../pixels/picture.ts';
import { alpha } from '../pixels/rgba.ts';
import { AnimatedPlane } from '../render/animated-plane.ts';
import { inBox } from '../render/box.ts';
import type { Context } from '../render/context.ts';
import type { Drawing } from '../render/effect.ts';
import { drawerOf } from '../render/effect.ts';
import type { Lamp } from '../render/lighting/lamp.ts';
import { masked, stencil } from '../render/mask.ts';
import { withCastSquashed } from '../render/particles/cast-light.ts';
import { around, type Pass } from '../render/pass.ts';
import type { PlacedLayer } from './tree/placed.ts';

/** The drawing, left out of the clips that are not its own, and beyond its `start` and `end` unless it sees to those. */
function timed(drawing: Drawing, { layer, isShown, fades }: PlacedLayer): Drawing {
  const { keepsOwnTime } = layer.effect;
  if (isShown.every(Boolean) && !fades && (keepsOwnTime || !layer.runs)) return drawing;
  const isOn = (moment: Moment): boolean => isShown[moment.clip.number] && (keepsOwnTime || isWithin(layer, moment));
  const draws = (moment: Moment): boolean => isOn(moment) && (fades !== 'at-once' || presenceAt(moment) > 0.5);
  const timedPass = (pass: Pass): Pass => {
    const drawn = around(pass, (moment, draw) => draws(moment) && draw());
    if (pass.kind === 'move' || !pass.hide) return drawn;
    return { ...(drawn as typeof pass), hide: (moment, exposed) => draws(moment) && pass.hide?.(moment, exposed) };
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

function created({ layer, box, corner }: PlacedLayer, context: Context): Drawing {
  const create = (own: Context): Drawing => withCastSquashed(drawerOf(layer.effect).prepare(layer, own), layer, own);
  if (box && corner) return inBox(context, box, corner, create);
  return create(box ? { ...context, stage: { x: 0, y: 0, width: box.width, height: box.height } } : context);
}

export function buildLayer(placed: PlacedLayer, context: Context): Drawing {
  const own = created(placed, context);
  const drawing = placed.isBehind ? behindPicture(own, context) : own;
  const given = placed.layer.mask;
  const mask = underOption(['mask'], () => given && stencil(context, given));
  const limited = mask && {
    ...drawing,
    passes: drawing.passes.map((pass) => masked(context, pass, mask, drawing.bounds)),
    lamps: drawing.lamps?.map((lamp) => ({ ...lamp, mask })),
  };
  return timed(limited ?? drawing, placed);
}
