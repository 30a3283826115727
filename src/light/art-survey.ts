// What the shades need to know of the art: how light it is, and which of its colors touch.

import type { Exposure } from '../color/lit-colors.ts';
import { toLab } from '../color/oklab.ts';
import { clamp, sum } from '../pixels/math.ts';
import { alpha } from '../pixels/rgba.ts';
import type { Palette, Picture } from '../pixels/types.ts';
import { type ColorContact, exposureOf } from './exposure.ts';

/** About this many pixels of a picture are looked at. */
const MOST_COUNTED = 400_000;
/** A color's edges with this many others are enough to keep its shapes. */
const MOST_NEIGHBORS = 10;
/** Large areas are compared even if an outline parts them, as mortar parts bricks. This is how much that counts. */
const IN_SIGHT = 1;
/** A color that is this much lighter than one that it touches stands out from it fully. */
const STANDS_OUT = 0.05;
/** How much a color's lean follows its neighbors, and how much its place among all colors. */
const LOCAL_LEAN = 1;
const OVERALL_LEAN = 2;
/** A broad area has nothing to stand out from: its inside counts this much beside its edges. */
const INSIDE = 0.03;

export interface Touching {
  readonly area: number;
  /** The weightiest first, each with the other slot's place in the list. */
  readonly edges: readonly (readonly [other: number, weight: number])[];
}

/** Two slots, and how often they lie side by side. The same slot twice is its inside. */
type Contact = readonly [one: number, other: number, count: number];

function contactsIn({ width, height, frames, palette }: Picture): Contact[] {
  const counts = new Uint32Array(256 * 256);
  const stride = Math.ceil((width * height * frames.length) / MOST_COUNTED);
  for (let line = 0; line < height * frames.length; line += stride) {
    const pixels = frames[Math.floor(line / height)];
    const row = (line % height) * width;
    const below = Math.min(row + width, pixels.length - width);
    for (let x = 0; x < width; x++) {
      const own = pixels[row + x] * 256;
      counts[own + pixels[row + Math.min(x + 1, width - 1)]]++;
      counts[own + pixels[below + x]]++;
    }
  }
  const contacts: Contact[] = [];
  for (let one = 0; one < palette.length; one++) {
    for (let other = 0; other < palette.length; other++) {
      const count = counts[one * 256 + other] + counts[other * 256 + one];
      if (count && alpha(palette[one]) && alpha(palette[other])) contacts.push([one, other, count]);
    }
  }
  return contacts;
}

const byColor = (contacts: readonly Contact[], palette: Palette): ColorContact[] =>
  contacts.map(([one, other, count]) => [palette[one], palette[other], count]);

export const colorContactsIn = (picture: Picture): ColorContact[] => byColor(contactsIn(picture), picture.palette);

export class ArtSurvey {
  readonly exposure: Exposure;
  private readonly contacts: readonly Contact[];

  /** An `exposure` is that of all the art that must look alike, of which this is a part. */
  constructor(picture?: Picture, exposure?: Exposure) {
    this.contacts = picture ? contactsIn(picture) : [];
    this.exposure = exposure ?? exposureOf(picture ? byColor(this.contacts, picture.palette) : []);
  }

  /**
   * For each slot of `palette`, how readily it catches a lamp's light: from -1 in the drawing's hollows to 1 on what
   * stands out. `movedSlots` says where the picture's slots are in that palette.
   */
  leans(palette: Palette, movedSlots: Uint8Array): number[] {
    const lightnesses = Array.from(palette, (color) => toLab(color).l);
    const firstSlots = palette.map((color) => palette.indexOf(color));
    const [rises, weights] = [new Float64Array(256), new Float64Array(256)];
    for (const contact of this.contacts) {
      const [one, other] = [firstSlots[movedSlots[contact[0]]], firstSlots[movedSlots[contact[1]]]];
      rises[one] += contact[2] * clamp((lightnesses[one] - lightnesses[other]) / STANDS_OUT, -1, 1);
      weights[one] += contact[2] * (one === other ? INSIDE : 1);
    }
    return Array.from(firstSlots, (slot) => {
      const local = rises[slot] / (weights[slot] || 1);
      return clamp(LOCAL_LEAN * local + OVERALL_LEAN * (lightnesses[slot] - this.exposure.day), -1, 1);
    });
  }

  /** For each of `slots`, how much of the picture it covers and which others it touches. */
  touching(movedSlots: Uint8Array, slots: readonly number[]): Touching[] {
    const pairs = new Uint32Array(256 * 256);
    for (const [one, other, count] of this.contacts) pairs[movedSlots[one] * 256 + movedSlots[other]] += count;
    const counts = slots.map((slot) => slots.map((other) => pairs[slot * 256 + other]));
    const areas = counts.map((row) => 1 + sum(row) / 4);
    // The outline of a broad shape says more than a line of texture that is as long.
    const breadths = counts.map((row, index) => Math.sqrt(1 + areas[index] / (1 + sum(row) - row[index])));
    const inSight = IN_SIGHT / sum(areas);
    return counts.map((row, index) => ({
      area: areas[index],
      edges: row
        .map(
          (count, other) =>
            [other, count * breadths[index] * breadths[other] + areas[index] * areas[other] * inSight] as const,
        )
        .filter(([other, weight]) => other !== index && weight > 0)
        .sort((p, q) => q[1] - p[1])
        .slice(0, MOST_NEIGHBORS),
    }));
  }
}
