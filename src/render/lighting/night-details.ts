// Where one color of the day has several in the artist's night, such as a sky with stars, a table can give only the
// commonest. The pixels that have another are lit one by one.

import { heaviest, type Swatches } from '../../color/planner.ts';
import type { Plane } from '../../kernels/plane.ts';
import type { Illumination } from '../../light/illumination.ts';
import type { NightColors } from '../../light/night-colors.ts';
import type { Shades } from '../../light/shades.ts';
import type { Moment } from '../../options/time.ts';
import { alpha, withAlpha } from '../../pixels/rgba.ts';
import type { Art, Color, Picture } from '../../pixels/types.ts';
import type { Context } from '../context.ts';
import type { Exceptions, TableInputs } from '../pass.ts';
import type { LightInputs } from './light-style.ts';

/** Any further pairs of a day and a night color take the commonest night. */
const MOST_PAIRS = 4096;

/** A slot of the day and a color of the night, as one number. */
const pairOf = (slot: number, night: Color): number => withAlpha(night, 255) * 256 + slot;
const slotOf = (pair: number): number => pair % 256;
const nightOf = (pair: number): Color => Math.floor(pair / 256);

export class NightDetails {
  private readonly context: Context;
  private readonly inputs: LightInputs;
  private readonly night: Art;
  private readonly usual: NightColors;
  private readonly shades: Shades;
  private readonly order: Uint16Array;
  /** The share of the picture that has each pair. */
  private readonly shares: Map<number, number>;

  constructor(context: Context, inputs: LightInputs, night: Art, usual: NightColors, shades: Shades) {
    this.context = context;
    this.inputs = inputs;
    this.night = night;
    this.usual = usual;
    this.shades = shades;
    this.order = context.framesOf(night);
    const shares = new Map<number, number>();
    const share = 1 / (night.width * night.height * night.frames.length);
    this.eachPixel((pair) => shares.set(pair, (shares.get(pair) ?? 0) + share));
    this.shares = heaviest(shares, MOST_PAIRS);
  }

  addWants(wanted: Swatches, illumination: Illumination): void {
    const { palette } = this.context;
    for (const [pair, share] of this.shares)
      if (!this.isUsual(pair, palette[slotOf(pair)]))
        this.shades.addPairWants(wanted, illumination, palette[slotOf(pair)], nightOf(pair), share);
  }

  /** One for each illumination. */
  exceptions(illuminations: readonly Illumination[], inputs: TableInputs): Exceptions[] {
    const { scenePalette, movedSlots } = inputs;
    // A color that was merged with another to make room has lost its own night too.
    const dayOf = (slot: number): Color =>
      scenePalette.rules.fixed ? this.context.palette[slot] : scenePalette.palette[movedSlots[slot]];
    const rare = [...this.shares.keys()].filter((pair) => !this.isUsual(pair, dayOf(slotOf(pair))));
    const numbers = new Map(rare.map((pair, number) => [pair, number]));
    const pixels = this.night.frames.map((): number[] => []);
    this.eachPixel((pair, frame, at) => numbers.has(pair) && pixels[frame].push(at, numbers.get(pair) as number));
    const pairs = rare.map((pair) => ({ slot: movedSlots[slotOf(pair)], night: nightOf(pair) }));
    const before = Uint8Array.from(pairs, ({ slot }) => slot);
    return illuminations.map((light) => ({ pixels, before, after: this.shades.pairRows(light, pairs, inputs) }));
  }

  /** A pixel that another layer has changed or hidden keeps what the table gave it. */
  draw({ frame }: Moment, exceptions: Exceptions, rows: Plane, unlit: Plane): void {
    const pixels = exceptions.pixels[this.order[frame]];
    const screen = this.context.screen.bytes;
    const exposed = (this.inputs.exposed as Plane).bytes;
    const before = unlit.bytes;
    const rowOf = rows.bytes;
    for (let i = 0; i < pixels.length; i += 2) {
      const at = pixels[i];
      const pair = pixels[i + 1];
      if (exposed[at] && before[at] === exceptions.before[pair]) screen[at] = exceptions.after[pair][rowOf[at]];
    }
  }

  private isUsual(pair: number, day: Color): boolean {
    return this.usual.of(day) === nightOf(pair);
  }

  /** Visits those that are on the canvas and darken. */
  private eachPixel(visit: (pair: number, frame: number, at: number) => void): void {
    const { context, night, inputs } = this;
    const day = inputs.picture as Picture;
    const { x = 0, y = 0 } = context.picture ?? {};
    const darkens = Array.from(day.palette, (color, slot) => alpha(color) > 0 && !inputs.rules.glow.includes(slot));
    night.frames.forEach((pixels, frame) => {
      const slots = day.frames[frame % day.frames.length];
      for (let row = Math.max(0, -y); row < Math.min(day.height, context.height - y); row++) {
        for (let column = Math.max(0, -x); column < Math.min(day.width, context.width - x); column++) {
          const i = row * day.width + column;
          const color = night.palette ? night.palette[pixels[i]] : pixels[i];
          if (darkens[slots[i]] && alpha(color))
            visit(pairOf(slots[i], color), frame, (y + row) * context.width + x + column);
        }
      }
    });
  }
}
