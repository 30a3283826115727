import { sequence } from '../../pixels/math.ts';
import { type Path, polar, type Spot, type Stroke } from './sketch.ts';

/** A line out from `origin`, which bends by `curl` turns on its way. */
export function ray(turns: number, length: number, curl = 0, origin: Spot = [0, 0]): Path {
  return {
    length: length * (1 + Math.abs(curl) * 2),
    at(along, aside) {
      const heading = turns + curl * (along - 0.5);
      const [x, y] = polar(heading, along * length);
      const [right, down] = polar(
        heading + 0.25 + Math.fround(Math.atan(curl * along * 2 * Math.PI)) / (2 * Math.PI),
        aside,
      );
      return [origin[0] + x + right, origin[1] + y + down];
    },
  };
}

export const disc = (radius: number, center?: Spot): Stroke => ({
  path: ray(0, radius, 0, center),
  from: -1,
  to: 1,
  width: (share) => 2 * radius * Math.sqrt(share * (1 - share)),
});

/** An arc of radius `size` that covers `spread` turns, with its middle at the top. */
export const circle = (size: number, spread: number): Path => ({
  length: size * spread * 2 * Math.PI,
  at: (along, aside) => polar((along - 0.5) * spread, Math.max(0, size + aside)),
});

/** The directions of `count` rays that share `spread` turns. A fan is centered on up, and a full turn starts there. */
export function fan(count: number, spread: number): number[] {
  return sequence(count).map((index) =>
    spread >= 1 ? index / count : count > 1 ? (index / (count - 1) - 0.5) * spread : 0,
  );
}
