// Color profiles are carried and never applied: an artist's values are the colors.

import type { Profile } from '../pixels/types.ts';
import { hasSignature, ifSound, Reader } from './bytes.ts';

/** sRGB's primaries as a profile gives them, in XYZ under D50. */
const PRIMARIES = { r: [0.4361, 0.2225, 0.0139], g: [0.3851, 0.7169, 0.0971], b: [0.1431, 0.0606, 0.7141] };
/** The light of sRGB's middle value. A plain gamma of 2.2 is as near as the eye can tell. */
const MIDDLE = 0.214;
const WITHIN = 0.006;
const HEADER = 128;

const fixed = (reader: Reader): number => reader.i32() / 0x10000;

function findTag(icc: Uint8Array, name: string): Reader | undefined {
  const reader = new Reader(icc, false).seek(HEADER);
  for (let count = reader.u32(); count > 0; count--) {
    const [tag, offset, size] = [reader.text(4), reader.u32(), reader.u32()];
    if (tag === name) return new Reader(reader.seek(offset).take(size), false);
  }
  return undefined;
}

/** What a tone curve gives halfway along. */
function middleOf(curve: Reader): number {
  if (curve.text(4) === 'para') {
    const [kind, , gamma] = [curve.seek(8).u16(), curve.u16(), fixed(curve)];
    return (kind ? fixed(curve) / 2 + fixed(curve) : 0.5) ** gamma;
  }
  const count = curve.seek(8).u32();
  if (count < 2) return count ? 0.5 ** (curve.u16() / 256) : 0.5;
  const at = (index: number): number => curve.seek(12 + index * 2).u16() / 0xffff;
  return (at((count - 1) >> 1) + at(count >> 1)) / 2;
}

function isSrgb(icc: Uint8Array): boolean {
  const hasCurve = (channel: string): boolean => {
    const curve = findTag(icc, `${channel}TRC`);
    return curve !== undefined && Math.abs(middleOf(curve) - MIDDLE) < WITHIN;
  };
  if (hasSignature(icc, 'GRAY', 16)) return hasCurve('k');
  return Object.entries(PRIMARIES).every(([channel, xyz]) => {
    const primary = findTag(icc, `${channel}XYZ`)?.seek(8);
    return primary && hasCurve(channel) && xyz.every((value) => Math.abs(fixed(primary) - value) < WITHIN);
  });
}

/** Only a profile for RGB can describe a palette, so any other is remembered just as not being sRGB. */
export function iccProfile(icc: Uint8Array | undefined): { profile?: Profile } {
  if (!icc || !hasSignature(icc, 'acsp', 36)) return {};
  const profile = { isSrgb: ifSound(() => isSrgb(icc)) ?? false };
  return { profile: hasSignature(icc, 'RGB ', 16) ? { ...profile, icc: icc.slice() } : profile };
}
