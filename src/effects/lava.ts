import { over } from '../color/mix.ts';
import { nearestDarker } from '../color/nearest-ramp.ts';
import { clamp } from '../pixels/math.ts';
import { fromHex } from '../pixels/rgba.ts';
import { defineEffect } from '../render/effect.ts';
import { type ColorList, FLAMES, flameBands, isNamed, rampColors } from '../render/particles/color-lists.ts';
import { type LevelColors, levelPass } from '../render/particles/level-pass.ts';
import { LAVA } from './lava/description.ts';
import { Melt } from './lava/melt.ts';
import { Pool } from './lava/pool.ts';

const ROCK = fromHex('240c20');

/** A name gets two darker shades for the crust. The user's own colors are all that is used. */
function lavaColors(written: ColorList): LevelColors {
  const own = flameBands(written, Number.POSITIVE_INFINITY);
  if (!isNamed(written, FLAMES)) return rampColors(own);
  const glow = rampColors(own.slice(0, -1));
  const [dark, deep] = [0.72, 0.4].map((share) => over(own[0], ROCK, share));
  return {
    wanted: [dark, deep, ...glow.wanted],
    inPalette(palette) {
      const bands = glow.inPalette(palette);
      const second = nearestDarker(deep, bands[0], palette);
      return [nearestDarker(dark, second, palette), second, ...bands];
    },
  };
}

export const lava = defineEffect(LAVA, {
  prepare(layer, context) {
    const { stage } = context;
    const plate = layer.width ?? clamp(Math.sqrt(Math.min(stage.width, layer.height ?? stage.height)) * 2.3, 8, 28);
    const colors = lavaColors(layer.colors);
    const bands = colors.wanted.length;
    const melt = layer.height ? new Pool(context, plate, layer.height, bands) : new Melt(context, plate, bands);
    const opacity = context.tracks.followShare(() => layer.opacity);
    return {
      passes: [levelPass(context, colors, opacity, (table) => melt.levels.show(table))],
      bounds: (box) => box.set(melt.area.left, melt.area.top, melt.area.width, melt.area.height),
      update: (moment) => melt.draw(moment),
    };
  },
});
