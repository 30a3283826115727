// The chunks that say something about a PNG's pixels without changing them.

import { zlibSync } from 'fflate';
import type { Carried, Profile } from '../../pixels/types.ts';
import { ascii, be32, ifSound, Reader } from '../bytes.ts';
import { inflateAtMost } from '../inflate.ts';
import { iccProfile } from '../profile.ts';
import { pixelRatio, resolution } from '../ratio.ts';
import { chunk } from './chunks.ts';

const COLOR_CHUNKS = ['cICP', 'sRGB', 'gAMA', 'cHRM'];
const LARGEST_PROFILE = 16 * 1024 * 1024;
/** In hundred-thousandths. */
const SRGB_VALUES = { gAMA: [45455], cHRM: [31270, 32900, 64000, 33000, 30000, 60000, 15000, 6000] };

type Chunks = ReadonlyMap<string, Uint8Array>;

function readPair(data: Uint8Array | undefined): [number, number] | undefined {
  const reader = data && data.length >= 8 ? new Reader(data, false) : undefined;
  return reader && [reader.i32(), reader.i32()];
}

function hasSrgbValues(chunks: Chunks): boolean {
  return Object.entries(SRGB_VALUES).every(([type, values]) => {
    const data = chunks.get(type);
    const reader = data && new Reader(data, false);
    return !reader || (ifSound(() => values.every((value) => Math.abs(reader.u32() - value) < 500)) ?? true);
  });
}

/** Where a file says it in several ways, cICP counts first, then a profile, then sRGB, then gamma and primaries. */
function readProfile(chunks: Chunks): Profile | undefined {
  const packed = chunks.get('iCCP');
  const icc = packed && ifSound(() => inflateAtMost(packed.subarray(packed.indexOf(0) + 2), LARGEST_PROFILE));
  const { profile } = iccProfile(icc);
  const others = [...chunks].filter(([type]) => COLOR_CHUNKS.includes(type) && !(profile && type === 'sRGB'));
  if (others.length === 0) return profile;
  const codes = chunks.get('cICP');
  const isSrgb = codes
    ? codes[0] === 1 && codes[1] === 13
    : (profile?.isSrgb ?? (chunks.has('sRGB') || hasSrgbValues(chunks)));
  return { ...profile, isSrgb, chunks: Object.fromEntries(others.map(([type, data]) => [type, data.slice()])) };
}

export function readAncillary(chunks: Chunks): Carried {
  const [offset, dots, profile] = [readPair(chunks.get('grAb')), readPair(chunks.get('pHYs')), readProfile(chunks)];
  return {
    ...(offset && { offset: { x: offset[0], y: offset[1] } }),
    ...(dots && pixelRatio(dots[1], dots[0])),
    ...(profile && { profile }),
  };
}

/** These go before the palette. */
export function ancillaryChunks({ offset, ratio, profile }: Carried): Uint8Array[] {
  const chunks = Object.entries(profile?.chunks ?? {}).map(([type, data]) => chunk(type, data));
  if (profile?.icc) chunks.push(chunk('iCCP', ascii('ICC profile\0\0'), zlibSync(profile.icc)));
  if (ratio) chunks.push(chunk('pHYs', resolution({ ratio }, 1).flatMap(be32), [0]));
  if (offset) chunks.push(chunk('grAb', be32(offset.x), be32(offset.y)));
  return chunks;
}
