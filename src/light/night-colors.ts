import { fromLab } from '../color/from-lab.ts';
import { type Lab, squaredDistance, toLab } from '../color/oklab.ts';
import { addSwatch, heaviest, type Swatches } from '../color/planner.ts';
import { sameSize } from '../pixels/bitmap.ts';
import { fail } from '../pixels/errors.ts';
import { alpha, withAlpha } from '../pixels/rgba.ts';
import type { Art, Color } from '../pixels/types.ts';

/** A color that the day lacks keeps this share of its difference from the nearest that it has. */
const KEPT = 0.6;

const colorAt = ({ palette, frames }: Art, frame: number, i: number): Color =>
  palette ? palette[frames[frame][i]] : frames[frame][i];

/** Each color's dark shade, learned from an artist's own day and night versions of the same pictures. */
export class NightColors {
  private readonly learned = new Map<Color, Color>();
  private readonly days: (Lab & { readonly night: Color })[] = [];

  constructor(pairs: readonly (readonly [day: Art, night: Art])[]) {
    const nights = new Map<Color, Swatches>();
    for (const [day, night] of pairs) {
      if (!sameSize(day, night))
        fail(`it is ${night.width}x${night.height}, but must be ${day.width}x${day.height} like the picture`);
      for (let frame = 0; frame < night.frames.length; frame++) {
        for (let i = 0; i < day.width * day.height; i++) {
          const [own, dark] = [colorAt(day, frame % day.frames.length, i), colorAt(night, frame, i)];
          if (!alpha(own) || !alpha(dark)) continue;
          const key = withAlpha(own, 255);
          if (!nights.has(key)) nights.set(key, new Map());
          addSwatch(nights.get(key) as Swatches, withAlpha(dark, 255), 1);
        }
      }
    }
    if (nights.size === 0) fail('it is transparent wherever the picture is not');
    for (const [color, counts] of nights) {
      const [night] = heaviest(counts, 1).keys();
      this.learned.set(color, night);
      this.days.push({ ...toLab(color), night });
    }
  }

  /** Of several, it is the commonest. It is opaque. */
  of(color: Color): Color {
    const known = this.learned.get(withAlpha(color, 255));
    if (known !== undefined) return known;
    const own = toLab(color);
    const day = this.days.reduce((p, q) => (squaredDistance(q, own) < squaredDistance(p, own) ? q : p));
    const { l, a, b } = toLab(day.night);
    const guessed = fromLab({
      l: l + (own.l - day.l) * KEPT,
      a: a + ((own.a - day.a) * KEPT) / 2,
      b: b + ((own.b - day.b) * KEPT) / 2,
    });
    this.learned.set(withAlpha(color, 255), guessed);
    return guessed;
  }
}
