// Where one color of the day has several in the artist's night, such as a sky with stars, a table can give only the
// commonest. The pixels that have another are lit one by one.

import type { Swatches } from '../../color/planner.ts';
import type { Plane } from '../../kernels/plane.ts';
import type { Illumination } from '../../light/illumination.ts';
import type { NightColors } from '../../light/night-colors.ts';
import type { Shades } from '../../light/shades.ts';
import type { Moment } from '../../options/time.ts';
import { alpha } from '../../pixels/rgba.ts';
import type { Art, Color, Picture } from '../../pixels/types.ts';
import type { Context } from '../context.ts';
import type { TableInputs } from '../pass.ts';
import type { LightInputs } from './light-style.ts';

/** Any further pairs of a day and a night color take the commonest night. */
const MOST_PAIRS = 4096;

interface Pair {
  readonly slot: number;
  readonly night: Color;
  /** The share of the picture that has it. */
  share: number;
}

export class NightDetails {
  private readonly context: Context;
  private readonly inputs: LightInputs;
  private readonly shades: Shades;
  private readonly pairs: Pair[] = [];
  /** For each frame of the night: a pixel's place on the canvas and its pair, by turns. */
  private readonly pixels: readonly Uint32Array[];
  private readonly order: Uint16Array;
  /** Each pair's slot on the unlit screen, and for each illumination its slot in each row. */
  private unlitSlots = new Uint8Array(0);
  private tables: readonly (readonly Uint8Array[])[] = [];

  constructor(context: Context, inputs: LightInputs, night: Art, usual: NightColors, shades: Shades) {
    const day = inputs.picture as Picture;
    const { x = 0, y = 0 } = context.picture ?? {};
    const commonest = Array.from(day.palette, (color) => usual.of(color));
    const places = new Map<number, number>();
    this.context = context;
    this.inputs = inputs;
    this.shades = shades;
    this.order = context.framesOf(night);
    this.pixels = night.frames.map((pixels, frame) => {
      const slots = day.frames[frame % day.frames.length];
      const found: number[] = [];
      for (let i = 0; i < slots.length; i++) {
        const [slot, color] = [slots[i], night.palette ? night.palette[pixels[i]] : pixels[i]];
        if (color === commonest[slot] || !alpha(color) || !alpha(day.palette[slot])) continue;
        const [column, row] = [x + (i % day.width), y + Math.floor(i / day.width)];
        const isOnCanvas = column >= 0 && row >= 0 && column < context.width && row < context.height;
        const place = places.get(color * 256 + slot) ?? places.size;
        if (!isOnCanvas || place === MOST_PAIRS || inputs.rules.glow.includes(slot)) continue;
        places.set(color * 256 + slot, place);
        this.pairs[place] ??= { slot, night: color, share: 0 };
        this.pairs[place].share += 1 / (slots.length * night.frames.length);
        found.push(row * context.width + column, place);
      }
      return Uint32Array.from(found);
    });
  }

  addWants(wanted: Swatches, illumination: Illumination): void {
    for (const { slot, night, share } of this.pairs)
      this.shades.addPairWants(wanted, illumination, this.context.palette[slot], night, share);
  }

  build(illuminations: readonly Illumination[], inputs: TableInputs): void {
    const pairs = this.pairs.map(({ slot, night }) => ({ slot: inputs.movedSlots[slot], night }));
    this.unlitSlots = Uint8Array.from(pairs, ({ slot }) => slot);
    this.tables = illuminations.map((illumination) => this.shades.pairRows(illumination, pairs, inputs));
  }

  /** A pixel that another layer has changed or hidden keeps what the table gave it. */
  draw({ frame }: Moment, table: number, rows: Plane, unlit: Plane): void {
    const pixels = this.pixels[this.order[frame]];
    const slots = this.tables[table];
    const screen = this.context.screen.bytes;
    const exposed = (this.inputs.exposed as Plane).bytes;
    const before = unlit.bytes;
    const rowOf = rows.bytes;
    for (let i = 0; i < pixels.length; i += 2) {
      const at = pixels[i];
      const pair = pixels[i + 1];
      if (exposed[at] && before[at] === this.unlitSlots[pair]) screen[at] = slots[pair][rowOf[at]];
    }
  }
}
