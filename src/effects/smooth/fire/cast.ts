import type { Clip } from '../../../options/time.ts';
import { clamp } from '../../../pixels/math.ts';
import type { Bitmap } from '../../../pixels/types.ts';
import type { Context } from '../../../render/context.ts';
import type { Lamp } from '../../../render/lighting/lamp.ts';
import type { CastLight } from '../../../render/particles/cast-light.ts';
import type { Burner } from './burner.ts';

/** Fuel is split into at most this many patches each way, each with its own lamp. */
const MOST_PATCHES = 8;
/** How many frames are measured to learn a patch's usual heat. */
const MEASURED_FRAMES = 24;

/** The center of the fuel in each patch, in cells. */
function patchCenters({ width, height, data }: Bitmap, side: number): [number, number][] {
  const patches = new Map<number, { x: number; y: number; fuel: number }>();
  const [across, down] = [width, height].map((length) => clamp(Math.round(length / side), 1, MOST_PATCHES));
  data.forEach((fuel, i) => {
    if (!fuel) return;
    const [x, y] = [i % width, Math.floor(i / width)];
    const key = Math.floor((y * down) / height) * across + Math.floor((x * across) / width);
    const sum = patches.get(key) ?? { x: 0, y: 0, fuel: 0 };
    patches.set(key, { x: sum.x + x * fuel, y: sum.y + y * fuel, fuel: sum.fuel + fuel });
  });
  return [...patches.values()].map(({ x, y, fuel }) => [Math.round(x / fuel), Math.round(y / fuel)]);
}

/** The heat in a square of `rise` cells that stands on a point of the fuel. */
function heatAbove({ heat, x: left, y: top }: Burner, x: number, y: number, rise: number): number {
  const { active } = heat;
  const { bytes, stride } = heat.planes[0];
  const from = Math.max(active.left, left + x - (rise >> 1));
  const to = Math.min(active.right, left + x + (rise >> 1) + 1);
  let total = 0;
  for (let row = Math.max(active.top, top + y - rise); row < Math.min(active.bottom, top + y + 1); row++) {
    for (let column = from; column < to; column++) total += bytes[row * stride + column];
  }
  return total;
}

/** Lamps over a fire's fuel, each flickering with the heat of the flames above it. */
export function castFromHeat(
  context: Context,
  burners: ReadonlyMap<Clip, Burner>,
  { radius, widest, opacity, color }: CastLight,
  height: number,
): Lamp[] {
  const [clip] = context.clips;
  const first = burners.get(clip) as Burner;
  const { shift } = first.heat;
  const rise = Math.max(2, height >> shift);
  const centers = patchCenters(first.bed.outline, Math.max(1, widest / 2 ** shift) * 0.8);
  const samples = clip.moments.slice(0, MEASURED_FRAMES).map((moment) => {
    first.advance(moment, false);
    return centers.map(([x, y]) => heatAbove(first, x, y, rise));
  });
  return centers.map(([x, y], patch) => {
    const usual = Math.max(1, samples.reduce((total, heats) => total + heats[patch], 0) / samples.length);
    return {
      color,
      cast: true,
      aim(state, moment) {
        const burner = burners.get(moment.clip) as Burner;
        const flare = clamp(heatAbove(burner, x, y, rise) / usual, 0, 1.5);
        state.x = (burner.x + x) << shift;
        state.y = ((burner.y + y) << shift) - (height >> 2);
        state.radius = Math.round(radius.rounded * (0.78 + 0.22 * flare));
        state.strength = (Math.round(256 * Math.min(flare * 2, 0.55 + 0.45 * flare)) / 256) * opacity.value;
        state.shine = 100 / 256;
      },
    };
  });
}
