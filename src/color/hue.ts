import { chroma, type Lab } from './oklab.ts';

/** The cosine of the widest turn of hue that still reads as the same color in shadow. */
const SAME_HUE = 0.55;
/** Below this chroma a color is a gray, and goes with any hue. */
const GRAY = 0.027;
/** A color with more chroma than this passes through gray only in the dark. */
const VIVID = 0.07;
/** Below this lightness a color is dark. */
export const DARK = 0.37;

/** Whether `shade` reads as the color `lit` in other light. */
export function keepsHue(lit: Lab, shade: Lab): boolean {
  const [own, other] = [chroma(lit), chroma(shade)];
  if (own < GRAY * 1.3) return true;
  if (other < GRAY) return own < VIVID || shade.l < DARK || shade.l > lit.l;
  // Yellow shades toward orange and brown, never toward green.
  const a = lit.b > 3 * Math.abs(lit.a) ? lit.a + lit.b * 0.4 : lit.a;
  return a * shade.a + lit.b * shade.b > SAME_HUE * Math.sqrt(a * a + lit.b * lit.b) * other;
}
