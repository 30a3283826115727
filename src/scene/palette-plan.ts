import { over } from '../color/mix.ts';
import { chroma, toLab } from '../color/oklab.ts';
import { addSwatch, heaviest, pickColors, type Swatches } from '../color/planner.ts';
import { ScenePalette } from '../color/scene-palette.ts';
import { listSlots, type Slots } from '../options/slots.ts';
import { failOption, underOption } from '../pixels/errors.ts';
import { sequence } from '../pixels/math.ts';
import { freeSlots } from '../pixels/picture.ts';
import { alpha, BLACK } from '../pixels/rgba.ts';
import type { Color, Palette } from '../pixels/types.ts';
import type { Pass } from '../render/pass.ts';
import { type BasePicture, ensureClearSlot, failFullPalette } from './base-picture.ts';

/** With fewer free slots than this, effects work as they do in a locked palette. */
const FEW_SLOTS = 12;

export interface PaletteRequest {
  readonly target?: Palette;
  readonly lock?: boolean;
  readonly background: Color;
  readonly dither: boolean;
  readonly ramps?: readonly Slots[];
  readonly reserved: readonly number[];
}

/** Asks each pass, in order, for the colors that it would make from those under it. */
function gatherWants(
  canvas: BasePicture,
  passes: readonly Pass[],
  claims: readonly number[],
  background: Color,
): Swatches {
  const total = canvas.counts.reduce((all, count) => all + count, 0);
  const wanted: Swatches = new Map();
  let under: Swatches = new Map();
  canvas.palette.forEach((color, slot) => {
    const share = canvas.counts[slot] / total || (claims.includes(slot) ? 0.01 : 0);
    const shown = over(background, color);
    if (share && shown !== color) addSwatch(wanted, shown, 1000);
    // Transparency is among the colors here, because effects draw on it too.
    if (share) under.set(shown, (under.get(shown) ?? 0) + share);
  });
  for (const pass of passes) {
    if (!pass.wants) continue;
    for (const [color, weight] of pass.wants(new Map(under))) {
      addSwatch(wanted, color, weight);
      addSwatch(under, color, Math.min(weight, 0.25));
    }
    under = heaviest(under, 256);
  }
  return wanted;
}

/** Sorted by hue and then from dark to bright, as an artist keeps a palette. */
function inRamps(colors: readonly Color[]): Color[] {
  const rank = (color: Color): number => {
    const lab = toLab(color);
    const hue = Math.floor((Math.fround(Math.atan2(-lab.b, -lab.a)) / Math.PI + 1) * 6);
    return (chroma(lab) < 0.08 * lab.l + 0.001 ? -1 : hue) * 2 + lab.l;
  };
  return colors.toSorted((p, q) => rank(p) - rank(q));
}

/** Settles the scene's palette: the picture's own, with what the effects need in its free slots, or the one given. */
export function planPalette(canvas: BasePicture, passes: readonly Pass[], rules: PaletteRequest): ScenePalette {
  const { target, background, dither, reserved } = rules;
  const claims = passes.flatMap((pass) => pass.claims ?? []);
  if (claims.includes(canvas.givenUp)) failFullPalette();
  let palette = canvas.palette;
  let fixed = true;
  if (target) {
    const seeThrough =
      !alpha(background) && canvas.palette.some((color, slot) => alpha(color) < 255 && canvas.counts[slot] > 0);
    palette = seeThrough
      ? ensureClearSlot(
          target,
          (slot) => target.indexOf(target[slot]) === slot && canvas.palette.includes(target[slot]),
        )
      : target;
  } else if (!rules.lock) {
    const free = freeSlots(palette, canvas.counts).filter((slot) => !reserved.includes(slot) && !claims.includes(slot));
    const existing = [...palette].filter((_, slot) => !free.includes(slot) && !reserved.includes(slot));
    const added = pickColors(gatherWants(canvas, passes, claims, background), existing, free.length);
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
  const ramps = (rules.ramps ?? []).map((ramp, index) =>
    underOption(['ramps', index], () => listSlots(ramp, palette.length)),
  );
  return new ScenePalette(palette, { fixed, dither, reserved, ramps });
}
