import { type Lab, squaredDistance, toLab } from '../color/oklab.ts';
import { alpha } from '../pixels/rgba.ts';
import type { Color } from '../pixels/types.ts';

/** A set that takes a color only if the eye can tell it from those that it has. */
export class DistinctColors {
  private readonly kept: { readonly lab: Lab; readonly color: Color }[];

  constructor(colors: Iterable<Color>) {
    this.kept = Array.from(new Set(colors), (color) => ({ lab: toLab(color), color }));
  }

  /** The nearest color that is within `alike` of this one in Oklab, or else this one, which is then added. */
  take(color: Color, alike: number): Color {
    const lab = toLab(color);
    let nearest: Color | undefined;
    let least = alike * alike;
    for (const other of this.kept) {
      const distance = squaredDistance(lab, other.lab);
      if (distance > least || alpha(other.color) !== alpha(color)) continue;
      nearest = other.color;
      least = distance;
    }
    if (nearest === undefined) this.kept.push({ lab, color });
    return nearest ?? color;
  }
}
