import { over } from '../../color/mix.ts';
import { hexList } from '../../color/names.ts';
import { nearestCooler } from '../../color/nearest-ramp.ts';
import { sequence } from '../../pixels/math.ts';
import { fromHex } from '../../pixels/rgba.ts';
import type { Color } from '../../pixels/types.ts';
import { type ColorList, colorsIn, FLAMES, isNamed, rampColors } from '../../render/particles/color-lists.ts';
import type { LevelColors } from '../../render/particles/level-pass.ts';

/** Two of smoke, a deep red, and the five bands of a flame. */
export const BLAST_COLORS = 8;
/** A bold one has three of smoke, and no deep red. */
export const BOLD_COLORS = 8;

const SOOT = fromHex('300c28');
/** What a fire leaves, and a puff that never burned. Each takes a little of the flames' color. */
const ASH = hexList('342838 543440');
const PALE_SMOKE = hexList('585468 7c788c a8a4b4 d4d2dc ffffff');
const BOLD_SMOKE = hexList('564c68 7c748c aaa2b4');
const TINT = 0.17;

const ashOf = (flames: readonly Color[]): Color[] => ASH.map((ash) => over(ash, flames[0], TINT));

/** A name gets smoke and a deeper shade of its tips. The user's own colors are all that is used. */
export function blastColors(written: ColorList, smokeOf = ashOf): LevelColors {
  const own = colorsIn(written, FLAMES);
  const { inPalette } = rampColors(own);
  if (isNamed(written, FLAMES)) {
    const [smoke, deep] = [smokeOf(own), over(own[0], SOOT, 0.42)];
    return {
      wanted: [...smoke, deep, ...own],
      inPalette(palette) {
        const bands = inPalette(palette);
        return [...nearestCooler(smoke, deep, bands[0], palette), ...bands];
      },
    };
  }
  const spread = (colors: readonly Color[]): Color[] =>
    sequence(BLAST_COLORS).map(
      (level) => colors[Math.round((Math.max(0, level - 1.4) / (BLAST_COLORS - 2.4)) * (colors.length - 1))],
    );
  return { wanted: spread(own), inPalette: (palette) => spread(inPalette(palette)) };
}

/** Its smoke is pale enough to show on a dark ground. In the user's own colors, it is the two darkest. */
export function boldBlastColors(written: ColorList): LevelColors {
  const own = colorsIn(written, FLAMES);
  const fire = rampColors(own);
  if (isNamed(written, FLAMES)) {
    const smoke = rampColors(BOLD_SMOKE.map((gray) => over(gray, own[0], TINT * 0.7)));
    return {
      wanted: [...smoke.wanted, ...own],
      inPalette: (palette) => [...smoke.inPalette(palette), ...fire.inPalette(palette)],
    };
  }
  const spread = (colors: readonly Color[]): Color[] =>
    [0, 0, 0.2, 0.2, 0.4, 0.6, 0.8, 1].map((share) => colors[Math.round(share * (colors.length - 1))]);
  return { wanted: spread(own), inPalette: (palette) => spread(fire.inPalette(palette)) };
}

export function puffColors(written: ColorList): LevelColors {
  const own = colorsIn(written, FLAMES);
  if (!isNamed(written, FLAMES)) return rampColors(own);
  // Smoke from any other fire is plainly of its color.
  const tint = String(written).toLowerCase() === 'fire' ? TINT * 0.7 : 0.6;
  return rampColors(PALE_SMOKE.map((gray, band) => over(gray, own[band], tint)));
}
