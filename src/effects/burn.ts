import { colorOf } from '../options/fields.ts';
import { Progress } from '../options/time.ts';
import { crop, sameSize } from '../pixels/bitmap.ts';
import { fail, failOption, underOption } from '../pixels/errors.ts';
import { clamp } from '../pixels/math.ts';
import { coverageOf, measure } from '../pixels/picture.ts';
import { BLACK } from '../pixels/rgba.ts';
import type { Art, Position, Size } from '../pixels/types.ts';
import type { Context } from '../render/context.ts';
import { defineEffect } from '../render/effect.ts';
import { roomForText } from '../render/lettering.ts';
import { overlay } from '../render/overlay.ts';
import { rampColors } from '../render/particles/color-lists.ts';
import { figureHeight } from '../render/particles/placed-source.ts';
import { ownArtOf, subjectOf } from '../render/subject.ts';
import { charPass, sinking, unlessGone } from './burn/char.ts';
import type { Burn } from './burn/description.ts';
import { BURN } from './burn/description.ts';
import { FLAT_BURN } from './burn/flat-burn.ts';
import { Front } from './burn/front.ts';
import type { Start } from './burn/order.ts';
import { SPARK_REACH } from './burn/style.ts';
import { SMOOTH } from './smooth/late.ts';

const ownArt = (layer: Burn, room?: Size): Art | undefined => ownArtOf(layer, colorOf(layer.color), BLACK, room);

/** Something long and low, such as a line of text, gets taller flames than its height alone would give it. */
function flameHeight(layer: Burn, art: Art): number {
  const height = figureHeight(art);
  return layer.height ?? Math.round(clamp(height * (art.width > height * 2.5 ? 0.7 : 0.36), 7, 56));
}

function startOf({ from }: Burn, art: Art, place: Position, context: Context): Start {
  if (typeof from === 'string') return from;
  const map = measure(from, 0, coverageOf(from));
  if (sameSize(from, art)) return map;
  if (sameSize(from, context)) return crop(map, { x: place.x, y: place.y, width: art.width, height: art.height });
  return fail(`it is ${from.width}x${from.height}, but must be ${art.width}x${art.height} like what burns`);
}

export const burn = defineEffect(BURN, {
  canvas(layer, first) {
    const own = ownArt(layer);
    const art = first ? first.isSprite && !own && first.art : own;
    if (!art) return undefined;
    const height = flameHeight(layer, art);
    const above = Math.ceil(height * SPARK_REACH) + 1;
    // What the layer brings is centered, so it has as much space below it.
    return { width: art.width + 2 * Math.ceil(height * 0.55), height: art.height + above * (own ? 2 : 1) };
  },
  prepare(layer, context) {
    const own = ownArt(layer, roomForText(context));
    if (!own && !context.picture) fail('there is nothing to burn; give a picture or text');
    if (!own && layer.at) failOption('at', 'this places text or a sprite, and the picture stays where it is');
    const subject = subjectOf(context, layer, own);
    const { art } = subject;
    const height = flameHeight(layer, art);
    const style = context.style === 'flat' ? FLAT_BURN : SMOOTH.get().SMOOTH_BURN;
    const bands = rampColors(style.bands(layer.colors, height));
    const start = underOption(['from'], () => startOf(layer, art, subject.home, context));
    const stripes = style.stripes(height);
    const widths = stripes.map(({ width }) => width);
    const isFigure = style.burnsFigures === true && (own ? own === layer.sprite : Boolean(context.picture?.isSprite));
    const sinks = isFigure && start === 'bottom';
    const [progress, reverse] = [new Progress(layer), layer.reverse ?? false];
    const front = new Front(context, art, { start, widths, progress, reverse, followsPose: isFigure, sinks });
    const sink = sinks ? sinking(context, front) : undefined;
    const fire = style.fire(context, front, height, bands);
    const drawn = own && overlay(context, own, layer, { centered: true });
    const place = (): void => {
      front.left = subject.left();
      front.top = subject.top();
    };
    return {
      passes: [
        ...(drawn ? [unlessGone(context, front, drawn, sink)] : []),
        ...(sink && !drawn ? [{ kind: 'move' as const, claims: [], draw: sink }] : []),
        charPass(context, front, stripes, bands, !own),
        ...fire.passes,
      ],
      bounds(box) {
        place();
        fire.bounds(box);
      },
      update(moment) {
        place();
        front.update(moment);
        fire.update();
      },
    };
  },
});
