import { chroma, toLab } from '../color/oklab.ts';
import { pickColors } from '../color/planner.ts';
import { ScenePalette } from '../color/scene-palette.ts';
import { listSlots } from '../options/slots.ts';
import { failOption, underOption } from '../pixels/errors.ts';
import { sequence } from '../pixels/math.ts';
import { freeSlots } from '../pixels/picture.ts';
import { alpha, BLACK } from '../pixels/rgba.ts';
import type { Color } from '../pixels/types.ts';
import { ensureClearSlot } from './base-picture.ts';
import type { Layout } from './layout.ts';
import type { Wants } from './wants.ts';

/** With fewer free slots than this, effects work as they do in a locked palette. */
const FEW_SLOTS = 12;

/** Sorted by hue and then from dark to bright, as an artist keeps a palette. */
function inRamps(colors: readonly Color[]): Color[] {
  const rank = (color: Color): number => {
    const lab = toLab(color);
    const hue = Math.floor((Math.fround(Math.atan2(-lab.b, -lab.a)) / Math.PI + 1) * 6);
    return (chroma(lab) < 0.08 * lab.l + 0.001 ? -1 : hue) * 2 + lab.l;
  };
  return colors.toSorted((p, q) => rank(p) - rank(q));
}

/** Settles the palette of a scene or a batch: the picture's own, with what the effects need in its free slots, or the one given. */
export function choosePalette(wants: Wants, { target, reserved, settings }: Layout): ScenePalette {
  let { palette } = wants;
  let fixed = true;
  if (target) {
    const isUsed = (slot: number): boolean =>
      target.indexOf(target[slot]) === slot && wants.palette.includes(target[slot]);
    palette = wants.needsClearSlot ? ensureClearSlot(target, isUsed) : target;
  } else if (!settings.lock) {
    const free = freeSlots(palette, wants.counts).filter(
      (slot) => !reserved.includes(slot) && !wants.claims.includes(slot),
    );
    const existing = [...palette].filter((_, slot) => !free.includes(slot) && !reserved.includes(slot));
    const added = pickColors(wants.colors, existing, free.length);
    const colors = [...palette];
    inRamps(added).forEach((color, index) => {
      colors[free[index]] = color;
    });
    palette = Uint32Array.from(colors, (color) => color ?? BLACK);
    fixed = free.length < FEW_SLOTS && added.length === free.length;
  }
  if (reserved.length && sequence(palette.length).every((slot) => reserved.includes(slot) || !alpha(palette[slot]))) {
    failOption('reserve', 'this leaves the effects no color');
  }
  const ramps = (settings.ramps ?? []).map((ramp, index) =>
    underOption(['ramps', index], () => listSlots(ramp, palette.length)),
  );
  return new ScenePalette(palette, { fixed, dither: settings.dither === 'ordered', reserved, ramps });
}
