import { USUAL_SHINE } from '../../light/lamp-state.ts';
import { clamp, hash } from '../../pixels/math.ts';
import type { Context } from '../context.ts';
import type { Lamp } from '../lighting/lamp.ts';
import type { CastLight } from '../particles/cast-light.ts';
import { trait } from '../particles/chance.ts';
import type { Pace } from '../particles/pace.ts';
import type { SourceBirths } from '../particles/source-births.ts';

interface Flames {
  readonly births: SourceBirths;
  readonly pace: Pace;
}

/** A source is split into at most this many patches each way, each with its own lamp. */
const MOST_PATCHES = 8;
/** How much of its radius a lamp gains and loses as tongues come and go. */
const FLICKER = 0.07;
/** A fire is weaker than a lamp, so that its fully lit core is small and its flames stand out. */
const STRENGTH = 0.75;

/** The middle of the roots in each patch, from the source's top left. */
function patchCenters({ births }: Flames, context: Context, side: number): [number, number][] {
  const roots: [number, number][] = [];
  const isRepeated = births.period < births.count;
  for (let index = 0; index < births.count; index++) {
    const [x, y, strength] = births.rootOf(index);
    const isOverhang = isRepeated && (x < -1 || y < -1 || x > context.width || y > context.height);
    if (strength && !isOverhang) roots.push([x, y]);
  }
  const patchOn = (axis: number): ((root: [number, number]) => number) => {
    const places = roots.map((root) => root[axis]);
    const least = places.reduce((p, q) => Math.min(p, q), Number.POSITIVE_INFINITY);
    const length = places.reduce((p, q) => Math.max(p, q), least) - least + 1;
    const patches = clamp(Math.round(length / side), 1, MOST_PATCHES);
    return (root) => Math.floor(((root[axis] - least) * patches) / length);
  };
  const [column, row] = [patchOn(0), patchOn(1)];
  const patches = new Map<number, [number, number, number]>();
  for (const root of roots) {
    const key = row(root) * MOST_PATCHES + column(root);
    const [x, y, count] = patches.get(key) ?? [0, 0, 0];
    patches.set(key, [x + root[0], y + root[1], count + 1]);
  }
  return [...patches.values()].map(([x, y, count]) => [Math.round(x / count), Math.round(y / count)]);
}

/** Lamps over a fire's roots, which swell and sink in time with its tongues. */
export function castFromFlames(
  context: Context,
  flames: Flames,
  { radius, widest, opacity, color }: CastLight,
): Lamp[] {
  const { births, pace } = flames;
  const { flight } = births;
  return patchCenters(flames, context, widest * 0.8).map(([x, y], patch) => ({
    color,
    cast: true,
    aim(state) {
      const born = pace.phase * pace.births;
      const newest = Math.floor(born);
      const share = born - newest;
      const before = trait(hash(context.seed, patch, newest % pace.births), 2);
      const after = trait(hash(context.seed, patch, (newest + 1) % pace.births), 2);
      const flare = 2 * (before + (after - before) * share * share * (3 - 2 * share)) - 1;
      const power = births.now.power * Math.min(1, flight.height / 4);
      state.x = (births.now.left + x + (flight.height * flight.sine) / 4) | 0;
      state.y = (births.now.top + y - (flight.height * flight.cosine) / 4) | 0;
      state.radius = (radius.value * (1 + FLICKER * flare) * Math.sqrt(power)) | 0;
      state.strength = STRENGTH * power * opacity.value;
      state.shine = USUAL_SHINE;
    },
  }));
}
