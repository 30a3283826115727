import { Plane } from '../../../kernels/plane.ts';
import type { Moment } from '../../../options/time.ts';
import { boundsOf, createBitmap, crop, dilate } from '../../../pixels/bitmap.ts';
import { clamp, smoothstep } from '../../../pixels/math.ts';
import { coverageOf, measure } from '../../../pixels/picture.ts';
import type { Art, Bitmap, Rect, Size } from '../../../pixels/types.ts';
import type { Context } from '../../../render/context.ts';
import type { PlacedSource } from '../../../render/particles/placed-source.ts';
import { solidPart } from '../../../render/particles/placed-source.ts';
import type { SourceOptions } from '../../../render/particles/source.ts';
import { coarseness } from './coarseness.ts';

/** What burns, from 0 to 255, in pixels. */
export interface Fuel {
  /** One bitmap for each frame of `art`, or just one. */
  readonly bitmaps: readonly Bitmap[];
  readonly art?: Art;
  /** Where their top left is, unless the layer has `at`. */
  readonly x: number;
  readonly y: number;
  /** The pixel of theirs that `at` places. Without it they stay put. */
  readonly anchor?: readonly [number, number];
  /** The mask that they came from, which a game may repaint. */
  readonly mask?: Art;
  /** Below 1, flames start cooler but grow as tall. What stands in front of them then keeps its outline. */
  readonly temperature?: number;
  /** The fire's left and right edges join, so that neither is cold and the picture tiles. */
  readonly wraps?: boolean;
}

function wallFuel(context: Context, cell: number): Fuel {
  const floor = createBitmap({ width: context.width, height: cell === 1 ? 1 : cell + 1 });
  floor.data.fill(255);
  return { bitmaps: [floor], x: 0, y: context.height - 1, wraps: true };
}

/** A soft ball. */
function torchFuel(context: Context, width: number): Fuel {
  const radius = width / 2 + 1;
  const middle = Math.ceil(radius);
  const ball = createBitmap({ width: middle * 2 + 1, height: middle * 2 + 1 });
  for (let i = 0; i < ball.data.length; i++) {
    const [dx, dy] = [(i % ball.width) - middle, Math.floor(i / ball.width) - middle];
    ball.data[i] = 255 * smoothstep(1.05, 0.15, Math.sqrt(dx * dx + dy * dy) / radius);
  }
  return {
    bitmaps: [ball],
    x: (context.width - ball.width) >> 1,
    y: (context.height - ball.height) >> 1,
    anchor: [middle, middle],
  };
}

/** A picture's opaque part, with a cooler rim of `rim` pixels so that flames show all round it. */
function shapeFuel(art: Art, x: number, y: number, rim: number): Fuel {
  const bitmaps = art.frames.map((_, frame) => {
    const shape = measure(art, frame, solidPart);
    let fuel = crop(shape, { x: -rim, y: -rim, width: art.width + 2 * rim, height: art.height + 2 * rim });
    for (let ring = 1; ring <= rim; ring++) {
      const inner = fuel.data;
      fuel = dilate(fuel);
      for (let i = 0; i < inner.length; i++) if (fuel.data[i] && !inner[i]) fuel.data[i] = 255 - (120 * ring) / rim;
    }
    return fuel;
  });
  return { bitmaps, art, x: x - rim, y: y - rim, temperature: 0.8 };
}

export function fuelOf(source: PlacedSource, { width }: SourceOptions, context: Context): Fuel {
  const { x, y, anchor, tallest } = source;
  if (source.kind === 'edge') return wallFuel(context, 2 ** coarseness(tallest));
  if (source.kind === 'point') return torchFuel(context, width ?? tallest * 0.42);
  const { art, coverage } = source;
  if (source.kind === 'mask')
    return { bitmaps: art.frames.map((_, frame) => measure(art, frame, coverage)), art, mask: art, x, y, anchor };
  const rim = source.kind === 'text' ? 1 : clamp(Math.round(tallest / 18), 1, 4);
  return { ...shapeFuel(art, x, y, rim), anchor: anchor && [anchor[0] + rim, anchor[1] + rim] };
}

const AS_IS = Uint8Array.from({ length: 256 }, (_, byte) => byte);

/** Raises each of `cells` to the most fuel among its pixels. `amounts` gives the fuel of each byte of `data`. */
function gather(
  cells: Uint8Array,
  { width, height }: Size,
  data: Uint8Array,
  amounts: Uint8Array,
  shift: number,
): void {
  const columns = ((width - 1) >> shift) + 1;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const cell = (y >> shift) * columns + (x >> shift);
      cells[cell] = Math.max(cells[cell], amounts[data[y * width + x]]);
    }
  }
}

/** Fuel on the simulation's grid. */
export class FuelBed {
  readonly plane: Plane;
  /** The part of the plane that holds any fuel, in any frame. */
  readonly bounds: Rect;
  /** The most fuel that each cell ever holds. */
  readonly outline: Bitmap;
  private readonly frames: readonly Uint8Array[];
  private readonly order?: Uint16Array;
  private readonly mask?: Art;
  private readonly shift: number;
  private readonly coverage?: Uint8Array;
  private shown = -1;

  constructor(context: Context, { bitmaps, art, mask }: Fuel, shift: number) {
    const size = { width: ((bitmaps[0].width - 1) >> shift) + 1, height: ((bitmaps[0].height - 1) >> shift) + 1 };
    const outline = createBitmap(size);
    this.frames = bitmaps.map((bitmap) => {
      const cells = new Uint8Array(outline.data.length);
      for (const target of [cells, outline.data]) gather(target, bitmap, bitmap.data, AS_IS, shift);
      return cells;
    });
    this.outline = outline;
    this.bounds = boundsOf(outline);
    this.plane = new Plane(context.workspace, size);
    this.order = art && context.framesOf(art);
    this.shift = shift;
    this.mask = mask;
    this.coverage = mask?.palette && Uint8Array.from(mask.palette, coverageOf(mask));
  }

  /** When `live`, a mask is read afresh, and this returns true. */
  load({ frame }: Moment, live: boolean): boolean {
    const index = this.order ? this.order[frame] : 0;
    const { mask, coverage, shift, plane } = this;
    const cells = plane.bytes;
    if (!live || !mask?.palette || !coverage) {
      if (this.shown !== index) cells.set(this.frames[index]);
      this.shown = index;
      return false;
    }
    cells.fill(0);
    gather(cells, mask, mask.frames[index], coverage, shift);
    this.shown = -1;
    return true;
  }
}
