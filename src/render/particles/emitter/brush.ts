import { kernels } from '../../../kernels/wasm.ts';
import { hash } from '../../../pixels/math.ts';
import type { Context } from '../../context.ts';
import { trait, wave } from '../chance.ts';
import { LevelPlane } from '../level-plane.ts';
import { ShapeList } from '../shape-list.ts';
import type { ParticleShape } from './shapes.ts';

/** Numbers in a blob, as `assembly/blobs.ts` has them. */
const BLOB_SIZE = 30;

/** What shapes a blob. Radii are in pixels, and other lengths in radii. */
const LOOK = {
  /** A dot is two pixels, and four from this radius. */
  squareFrom: 0.95,
  /** Below these radii it is a dot, and a clean circle. Lobes are full grown at `lumpyFrom`, and hatching begins. */
  dotBelow: 1.4,
  roundBelow: 4,
  lumpyFrom: 11,
  hatchedFrom: 8,
  ballsLumpyFrom: 15,
  /** Pixels from one arc of hatching to the next, and its depth in levels. */
  arcSpacing: 3,
  hatch: 0.24,
  /** How far it is bent when whole, or if it is a flame, and how much more when worn out. */
  bend: 0.018,
  flameBend: 0.09,
  wornBend: 0.15,
  /** How much narrower than long it is when worn out, and when drawn out. */
  wornNarrowing: 0.4,
  drawnOut: 0.2,
  /** The wear from which a ring breaks. */
  popsFrom: 0.85,
} as const;

/** No part of a particle is further from its middle than this many radii. */
export const OVERHANG = 1.2;

/** One dab of the brush. */
export class Mark {
  x = 0;
  y = 0;
  radius = 0;
  heat = 0;
  wear = 0;
  /** The way that it is going, one pixel long. It wears from behind. */
  headingX = 0;
  headingY = 0;
  /** How far its lobes have rolled, in turns, and the hash that shapes them. */
  roll = 0;
  traits = 0;
}

/** Paints marks as levels, from 1 to `colors`. */
export class Brush {
  readonly levels: LevelPlane;
  private readonly list: ShapeList<Float32Array>;
  private readonly colors: number;
  /** A long ramp has more levels between a particle's heart and its rim. */
  private readonly contrast: number;

  constructor(context: Context, colors: number) {
    this.levels = new LevelPlane(context, true, true);
    this.colors = colors;
    this.contrast = Math.max(1, colors / 8);
    this.list = new ShapeList(context.workspace, Float32Array, BLOB_SIZE, (address, count) => {
      const { plane } = this.levels;
      kernels().paintBlobs(plane.at(0, 0), plane.stride, plane.width, plane.height, address, count);
    });
  }

  paint(mark: Mark, shape: ParticleShape): void {
    if (mark.wear >= 1 || mark.radius < 0.25) return;
    if (mark.radius < (shape.taper === undefined ? LOOK.dotBelow : 0.75)) this.paintDot(mark, shape);
    else if (shape.taper === undefined) this.paintBlob(mark, shape);
    else this.paintArms(mark, shape);
  }

  finish(): void {
    this.list.flush();
    this.levels.finish();
  }

  private plot(x: number, y: number, level: number, merges: boolean): void {
    const { levels } = this;
    const { plane } = levels;
    const column = x - levels.left;
    const row = y - levels.top;
    if (column < 0 || row < 0 || column >= plane.width || row >= plane.height) return;
    const { bytes } = plane;
    const at = row * plane.stride + column;
    bytes[at] = Math.max(merges ? bytes[at] : 0, 1, Math.min(this.colors, level));
    levels.touch(column, row, column + 1, row + 1);
  }

  /** Four pixels, or two in line with its heading. */
  private paintDot(mark: Mark, shape: ParticleShape): void {
    const isSquare = mark.radius >= LOOK.squareFrom;
    const isLevel = Math.abs(mark.headingX) > Math.abs(mark.headingY);
    const width = isSquare || isLevel ? 2 : 1;
    const height = isSquare || !isLevel ? 2 : 1;
    const x = Math.round(mark.x - (width - 1) / 2) | 0;
    const y = Math.round(mark.y - (height - 1) / 2) | 0;
    const level = (mark.heat * this.colors + (shape.isCloud && !shape.merges ? 0.3 : 0.99)) | 0;
    this.list.flush();
    for (let row = 0; row < height; row++)
      for (let column = 0; column < width; column++) this.plot(x + column, y + row, level, shape.merges === true);
  }

  /** A plus is darker along its underside, and a star toward its tips. */
  private paintArms(mark: Mark, shape: ParticleShape): void {
    const arm = Math.round(mark.radius) | 0;
    const x = Math.round(mark.x) | 0;
    const y = Math.round(mark.y) | 0;
    const level = (mark.heat * this.colors + 0.99) | 0;
    const half = (arm / 3) | 0;
    this.list.flush();
    for (let down = -arm; down <= arm; down++) {
      for (let across = -arm; across <= arm; across++) {
        const far = Math.max(Math.abs(across), Math.abs(down));
        const near = Math.min(Math.abs(across), Math.abs(down));
        if (shape.taper ? near > 0 && Math.sqrt(near) + Math.sqrt(far) > Math.sqrt(arm) * 1.16 : near > half) continue;
        const isUnderside = half > 0 && (down === arm || (down === half && far > half));
        const isDarker = shape.taper ? arm > 2 && far + near > arm * 0.62 : isUnderside;
        this.plot(x + across, y + down, isDarker ? level - 1 : level, false);
      }
    }
  }

  private paintBlob(mark: Mark, shape: ParticleShape): void {
    const { levels, list } = this;
    const { headingX, headingY, wear, traits } = mark;
    // A circle is clean only if it is a whole number of pixels wide, and sits squarely on them.
    const width = Math.round(mark.radius * 2);
    const between = width % 2 ? 0 : 0.5;
    const x = Math.round(mark.x - between) + between - levels.left;
    const y = Math.round(mark.y - between) + between - levels.top;
    const radius = width / 2 - (width === 3 ? 0.1 : 0.02);
    const detail = Math.max(0, Math.min(1, (radius - LOOK.roundBelow) / (LOOK.lumpyFrom - LOOK.roundBelow)));
    const worn = shape.isHollow || !detail ? 0 : LOOK.wornNarrowing * wear * trait(traits, 2);
    const narrowing = shape.isDrawnOut && radius > 2 ? LOOK.drawnOut + worn : worn;
    const narrower = narrowing / (1 - narrowing);
    const narrowX = shape.isDrawnOut ? headingY : headingX;
    const narrowY = shape.isDrawnOut ? -headingX : headingY;
    const extent = radius * OVERHANG;
    levels.touch((x - extent - 1) | 0, (y - extent - 1) | 0, (x + extent + 2) | 0, (y + extent + 2) | 0);
    const at = list.add();
    const { numbers } = list;
    numbers[at] = x;
    numbers[at + 1] = y;
    numbers[at + 2] = extent;
    numbers[at + 3] = (1 + narrower * narrowX * narrowX) / radius;
    numbers[at + 4] = (narrower * narrowX * narrowY) / radius;
    numbers[at + 5] = (1 + narrower * narrowY * narrowY) / radius;
    numbers[at + 6] =
      Math.sqrt(detail) *
      (shape.isCloud
        ? (shape.isDrawnOut ? LOOK.flameBend : LOOK.bend) + LOOK.wornBend * wear * wear
        : 0.1 * shape.lumps);
    numbers[at + 7] = trait(traits, 0) + mark.roll;
    numbers[at + 8] = trait(traits, 1) - mark.roll;
    // A large cloud is never a plain disc.
    const grown = shape.isCloud && !shape.isDrawnOut ? Math.min(1, (radius - LOOK.ballsLumpyFrom) / 6) : 0;
    numbers[at + 9] = Math.max(shape.lumps * detail, grown);
    this.writeLobes(at + 9, mark);
    numbers[at + 19] = -0.6 * shape.light;
    numbers[at + 20] = -0.8 * shape.light;
    numbers[at + 21] = 1 + mark.heat * this.colors - (radius < 5 && shape.isCloud && !shape.merges ? 0.2 : 0);
    numbers[at + 22] = shape.falloff * this.contrast * Math.min(1, 0.45 + radius * 0.11);
    numbers[at + 23] = this.colors;
    numbers[at + 24] = radius < LOOK.hatchedFrom ? 0 : LOOK.hatch;
    numbers[at + 25] = radius / LOOK.arcSpacing;
    this.writeBite(at + 26, mark, shape);
    numbers[at + 29] = shape.merges ? 1 : 0;
  }

  /** Takes how lumpy it is from the first of the numbers that it writes. */
  private writeLobes(at: number, { traits, roll }: Mark): void {
    const { numbers } = this.list;
    const lumps = numbers[at];
    const middle = 1 - 0.3 * lumps;
    numbers[at] = 1 / (middle * middle);
    for (let lobe = 0; lobe < 3; lobe++) {
      const own = hash(traits, lobe, 1);
      const turn = roll + trait(traits, 0) + lobe * (0.21 + 0.06 * trait(traits, 2)) + 0.05 * trait(own, 0);
      const radius = lumps ? (lobe === 1 ? 0.54 : 0.42) + 0.12 * trait(own, 1) : 1;
      const distance = 1 + 0.14 * lumps - radius;
      numbers[at + 1 + lobe * 3] = distance * wave(turn);
      numbers[at + 2 + lobe * 3] = distance * wave(turn + 0.25);
      numbers[at + 3 + lobe * 3] = 1 / (radius * radius);
    }
  }

  private writeBite(at: number, mark: Mark, { isHollow, isDrawnOut }: ParticleShape): void {
    const { numbers } = this.list;
    const { headingX, headingY, wear } = mark;
    const aside = (trait(mark.traits, 1) - 0.5) * (isDrawnOut ? 1.6 : 1);
    // A ring stays thick enough to be unbroken, until it pops.
    const hollow = wear > LOOK.popsFrom ? wear : Math.min(wear, 1 - 1.4 / mark.radius);
    const size = isHollow ? hollow : 0.55 + 0.6 * wear;
    const distance = isHollow
      ? Math.max(0, 1 - hollow - 1.4 / mark.radius) * 0.6 + Math.max(0, wear - LOOK.popsFrom) * 0.6
      : (1.4 - 1.6 * wear + 0.55 * wear * wear) * (isDrawnOut ? -1 : 1);
    numbers[at] = -distance * (headingX + aside * headingY);
    numbers[at + 1] = -distance * (headingY - aside * headingX);
    numbers[at + 2] = wear > 0 && mark.radius > 2 ? 1 / size : 0;
  }
}
