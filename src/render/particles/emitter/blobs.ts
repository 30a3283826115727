import { BLOB_SIZE, BRIGHTER, OVER, UNDER } from '../../../kernels/constants.ts';
import { kernels } from '../../../kernels/wasm.ts';
import type { Workspace } from '../../../kernels/workspace.ts';
import { hash } from '../../../pixels/math.ts';
import { Direction } from '../chance.ts';
import type { LevelPlane } from '../level-plane.ts';
import { ShapeList } from '../shape-list.ts';
import type { BoldLook } from './bold-look.ts';
import type { Mark } from './mark.ts';
import { isLit, type ParticleShape } from './shapes.ts';

/** No part of a particle is further from its middle than this many radii. */
export const OVERHANG = 1.2;

/** What shapes a blob. Radii are in pixels, and other lengths in radii. */
const LOOK = {
  /** It is a clean circle below the first radius, and has all its lobes and bends from the second. */
  roundBelow: 4,
  detailedFrom: 11,
  /** Between these radii even a ball grows lobes, since a large one must not be a plain disc. */
  ballsUpTo: 15,
  lumpyFrom: 21,
  /** Below this radius it has fewer tones. */
  shadedFrom: 5,
  /** Hatching: the radius at which it begins, the pixels from one arc to the next, and its depth in levels. */
  hatchedFrom: 8,
  arcSpacing: 3,
  hatch: 0.24,
  /** How much more it is bent, and how much narrower it can be, when it is worn out. */
  wornBend: 0.15,
  wornNarrowing: 0.4,
  /** How much narrower than long a drawn-out shape is. */
  drawnOut: 0.2,
  /** A ring is this many pixels thick at least, until the wear at which it pops. */
  thinnestRing: 1.4,
  popsFrom: 0.85,
} as const;

/** The same for the bold style. */
const BOLD = {
  /** How much of its radius it has lost when it is worn out. */
  shrinking: 0.62,
  /** A streak with a smaller radius would break up. */
  thinnest: 0.85,
  /** How far from its middle a ball's highlight is. */
  light: 0.36,
  /** From these radii it has a third tone, and a crease. */
  shadedFrom: 2.6,
  creasedFrom: 2.4,
  /** Smoke keeps more of its size as it wears. From a radius it is also bitten, at most so many radii deep. */
  smoke: { shrinking: 0.25, bittenFrom: 2.9, bite: 1.6 },
} as const;

/** Where each group of numbers starts in a blob of `assembly/blobs.ts`. */
const [PLACE, BEND, LOBES, LIGHT, BITE] = [0, 3, 9, 19, 26];

/** Turns marks into blobs for the kernel, which paints them a batch at a time. */
export class Blobs {
  private readonly levels: LevelPlane;
  private readonly list: ShapeList<Float32Array>;
  private readonly colors: number;
  private readonly bold?: BoldLook;
  /** Of the blob being added: its radius, its detail from 0 to 1, and some numbers from 0 to 1 that are its own. */
  private radius = 0.5;
  private detail = 0.5;
  private readonly chances = new Float64Array(9);
  /** A bold one's x and y, and its radius along each. */
  private readonly oval = new Float64Array(4);
  private readonly toLobe = new Direction();

  constructor(workspace: Workspace, levels: LevelPlane, colors: number, bold?: BoldLook) {
    this.bold = bold;
    this.levels = levels;
    this.colors = colors;
    this.list = new ShapeList(workspace, Float32Array, BLOB_SIZE, (address, count) => {
      const { plane } = levels;
      kernels().paintBlobs(plane.at(0, 0), plane.stride, plane.width, plane.height, address, count);
    });
  }

  add(mark: Mark, shape: ParticleShape): void {
    const at = this.list.add();
    for (let i = 0; i < this.chances.length; i += 3) {
      const traits = hash(mark.traits, i, 0);
      for (let byte = 0; byte < 3; byte++) this.chances[i + byte] = ((traits >> (byte * 8)) & 255) / 255;
    }
    this.writePlace(at + PLACE, mark);
    this.writeBend(at + BEND, mark, shape);
    this.writeLobes(at + LOBES, mark, shape);
    this.writeLight(at + LIGHT, mark, shape);
    this.writeBite(at + BITE, mark, shape);
  }

  /** A clean circle, or an ellipse if it is stretched. */
  addBold(mark: Mark, shape: ParticleShape): void {
    const { oval, bold } = this;
    const curls = shape.isCloud && isLit(shape);
    const { shrinking } = curls ? BOLD.smoke : BOLD;
    const radius = mark.radius * (shape.isHollow ? 1 : 1 - shrinking * mark.wear);
    oval[0] = mark.x;
    oval[1] = mark.y;
    oval[2] = radius;
    oval[3] = radius;
    const lines = bold?.center
      ? Number(Math.abs(mark.x - bold.center.x) < 0.6) + 2 * Number(Math.abs(mark.y - bold.center.y) < 0.6)
      : 0;
    if (mark.isInStreak && !bold?.center) oval[2] = oval[3] = Math.max(BOLD.thinnest, radius);
    else for (let axis = 0; axis < 2; axis++) this.snap(axis, lines);
    this.radius = Math.min(oval[2], oval[3]);
    if (bold?.hasCreases && isLit(shape) && this.radius >= BOLD.creasedFrom) this.writeOval(1);
    const at = this.writeOval(0);
    const { numbers } = this.list;
    this.writeTones(at + LIGHT, mark, shape);
    if (shape.isHollow)
      numbers[at + BITE + 2] =
        mark.wear > 0 ? 1 / Math.max(0.01, Math.min(mark.wear, 1 - (bold?.center ? 1.5 : 1) / this.radius)) : 0;
    else if (curls && mark.wear > 0 && this.radius >= BOLD.smoke.bittenFrom) {
      // A bite from behind thins it to a crescent.
      const behind = 1.95 - BOLD.smoke.bite * Math.sqrt(mark.wear);
      numbers[at + BITE] = -behind * mark.headingX;
      numbers[at + BITE + 1] = -behind * mark.headingY;
      numbers[at + BITE + 2] = 1.05;
    }
    // Puffs share their highlights, and so are one cloud, unless creases part them.
    const merges = shape.merges && !(isLit(shape) && bold?.hasCreases);
    numbers[at + BITE + 3] = merges ? BRIGHTER : mark.isUnder ? UNDER : OVER;
  }

  flush(): void {
    this.list.flush();
  }

  /** Makes the oval a whole number of pixels long on one axis, and sits it squarely on them. `lines` has a bit for each axis on which it is at the center. */
  private snap(axis: number, lines: number): void {
    const { oval } = this;
    const { center, stretch, bounds } = this.bold as BoldLook;
    const scale = stretch ? (axis ? stretch.y : stretch.x) : 1;
    const origin = center ? (axis ? center.y : center.x) : 0;
    const offset = (oval[axis] - origin) * scale;
    // A small ball stays round, or it would be a dash.
    const radius = Math.max(1, oval[2 + axis] * Math.min(scale, Math.max(1.2, oval[2 + axis] * 1.3)));
    // On one of the center's own lines it must be as odd or even as that is, and then round. Three wide is a plus.
    const odd = origin % 1 ? 0 : 1;
    const isOnLine = (lines >> axis) & 1;
    const other = center && lines ? (axis ? center.x : center.y) : 0.5;
    const parity = isOnLine ? odd : Number(other % 1 === 0);
    const width =
      lines || radius < 1.75
        ? Math.max(2 + parity, Math.round(radius - parity / 2) * 2 + parity)
        : Math.round(radius * 2);
    const between = (width + odd) % 2 ? 0.5 : 0;
    const far = Math.round(Math.abs(offset) - between - 0.01) + between;
    oval[axis] = origin + (isOnLine ? 0 : offset < 0 ? -far : far);
    if (bounds) {
      const first = (axis ? bounds.top : bounds.left) + (width - 1) / 2;
      const last = (axis ? bounds.bottom : bounds.right) - (width + 1) / 2;
      if (first <= last) oval[axis] = Math.max(first, Math.min(last, oval[axis]));
    }
    oval[2 + axis] = width / 2 - ((width === 3 && !center) || width > 7 ? 0.1 : 0.02);
  }

  /** Adds the oval, `spare` pixels larger, as a blob that erases. Returns where its numbers start. */
  private writeOval(spare: number): number {
    const { oval, levels } = this;
    const at = this.list.add();
    const { numbers } = this.list;
    const x = oval[0] - levels.left;
    const y = oval[1] - levels.top;
    const extent = Math.max(oval[2], oval[3]) + spare + 0.1;
    levels.touch((x - extent - 1) | 0, (y - extent - 1) | 0, (x + extent + 2) | 0, (y + extent + 2) | 0);
    numbers.fill(0, at, at + BLOB_SIZE);
    numbers[at + PLACE] = x;
    numbers[at + PLACE + 1] = y;
    numbers[at + PLACE + 2] = extent;
    numbers[at + BEND] = 1 / (oval[2] + spare * 0.9);
    numbers[at + BEND + 2] = 1 / (oval[3] + spare * 0.9);
    numbers[at + LOBES] = 1;
    numbers[at + BITE + 3] = OVER;
    return at;
  }

  /** Its heat picks a whole tone, so that its highlight keeps its size as it cools. A flame and a ring have just one. */
  private writeTones(at: number, mark: Mark, shape: ParticleShape): void {
    const { radius, colors } = this;
    const { numbers } = this.list;
    const { center, isLitFromAbove } = this.bold as BoldLook;
    const lit = isLit(shape);
    const isPlain = shape.isDrawnOut || shape.isHollow;
    numbers[at] = lit && !isLitFromAbove ? -0.6 * BOLD.light : 0;
    numbers[at + 1] = lit ? (isLitFromAbove ? -1 : -0.8) * BOLD.light : 0;
    numbers[at + 2] = Math.ceil(mark.heat * colors - (shape.isDrawnOut ? 0.7 : 0)) + (lit ? 0.42 : 0.62);
    numbers[at + 3] = isPlain ? 0 : lit ? (radius < BOLD.shadedFrom ? 0.75 : 1.3) : radius < 5 ? 1.3 : 1.9;
    // In an explosion, a ball with no heat rubs out what is behind it.
    numbers[at + 4] = center && mark.heat === 0 ? 0 : colors;
  }

  private writePlace(at: number, mark: Mark): void {
    const { levels } = this;
    const { numbers } = this.list;
    // A circle is clean only if it is a whole number of pixels wide, and sits squarely on them.
    const width = Math.round(mark.radius * 2);
    const between = width % 2 ? 0 : 0.5;
    const x = Math.round(mark.x - between) + between - levels.left;
    const y = Math.round(mark.y - between) + between - levels.top;
    this.radius = width / 2 - (width === 3 ? 0.1 : 0.02);
    this.detail = Math.max(0, Math.min(1, (this.radius - LOOK.roundBelow) / (LOOK.detailedFrom - LOOK.roundBelow)));
    const extent = this.radius * OVERHANG;
    levels.touch((x - extent - 1) | 0, (y - extent - 1) | 0, (x + extent + 2) | 0, (y + extent + 2) | 0);
    numbers[at] = x;
    numbers[at + 1] = y;
    numbers[at + 2] = extent;
  }

  private writeBend(at: number, { headingX, headingY, wear, roll }: Mark, shape: ParticleShape): void {
    const { radius, detail, chances } = this;
    const { numbers } = this.list;
    const worn = shape.isCloud && detail ? wear : 0;
    const narrowing = LOOK.wornNarrowing * worn * chances[2] + (shape.isDrawnOut && radius > 2 ? LOOK.drawnOut : 0);
    const narrower = narrowing / (1 - narrowing);
    const narrowX = shape.isDrawnOut ? headingY : headingX;
    const narrowY = shape.isDrawnOut ? -headingX : headingY;
    numbers[at] = (1 + narrower * narrowX * narrowX) / radius;
    numbers[at + 1] = (narrower * narrowX * narrowY) / radius;
    numbers[at + 2] = (1 + narrower * narrowY * narrowY) / radius;
    numbers[at + 3] = Math.sqrt(detail) * (shape.bend + LOOK.wornBend * worn * worn);
    numbers[at + 4] = chances[0] + roll;
    numbers[at + 5] = chances[1] - roll;
  }

  /** Three lobes crowd on one side of the middle one, as on a cauliflower. */
  private writeLobes(at: number, mark: Mark, shape: ParticleShape): void {
    const { chances, toLobe } = this;
    const { numbers } = this.list;
    const grown = Math.min(1, (this.radius - LOOK.ballsUpTo) / (LOOK.lumpyFrom - LOOK.ballsUpTo));
    const lumps = Math.max(shape.lumps * this.detail, shape.isCloud && !shape.isDrawnOut ? grown : 0);
    const middle = 1 - 0.3 * lumps;
    numbers[at] = 1 / (middle * middle);
    numbers[at + 3] = 0;
    if (!lumps) return;
    for (let lobe = 0; lobe < 3; lobe++) {
      toLobe.turn = mark.roll + chances[0] + lobe * (0.21 + 0.06 * chances[2]) + 0.05 * chances[3 + lobe];
      toLobe.update();
      const radius = (lobe === 1 ? 0.54 : 0.42) + 0.12 * chances[6 + lobe];
      const distance = 1 + 0.14 * lumps - radius;
      numbers[at + 1 + lobe * 3] = distance * toLobe.sine;
      numbers[at + 2 + lobe * 3] = distance * toLobe.cosine;
      numbers[at + 3 + lobe * 3] = 1 / (radius * radius);
    }
  }

  private writeLight(at: number, mark: Mark, shape: ParticleShape): void {
    const { radius, colors } = this;
    const { numbers } = this.list;
    const shading = Math.min(1, 0.45 + (0.55 * radius) / LOOK.shadedFrom);
    numbers[at] = -0.6 * shape.light;
    numbers[at + 1] = -0.8 * shape.light;
    // With less shading a small puff would look paler than a large one.
    numbers[at + 2] = 1 + mark.heat * colors - (shading < 1 && shape.isCloud && !shape.isDrawnOut ? 0.2 : 0);
    // A long ramp has more levels between a particle's heart and its rim.
    numbers[at + 3] = shape.falloff * shading * Math.max(1, colors / 8);
    numbers[at + 4] = colors;
    numbers[at + 5] = radius < LOOK.hatchedFrom ? 0 : LOOK.hatch;
    numbers[at + 6] = radius / LOOK.arcSpacing;
  }

  private writeBite(at: number, mark: Mark, { isHollow, isDrawnOut, merges }: ParticleShape): void {
    const { numbers } = this.list;
    const { headingX, headingY, wear, radius } = mark;
    const aside = (this.chances[1] - 0.5) * (isDrawnOut ? 1.6 : 1);
    const widestHole = 1 - LOOK.thinnestRing / radius;
    const hole = wear > LOOK.popsFrom ? wear : Math.min(wear, widestHole);
    const size = isHollow ? hole : 0.55 + 0.6 * wear;
    const behind = isHollow
      ? 0.6 * (Math.max(0, widestHole - hole) + Math.max(0, wear - LOOK.popsFrom))
      : (1.4 - 1.6 * wear + 0.55 * wear * wear) * (isDrawnOut ? -1 : 1);
    numbers[at] = -behind * (headingX + aside * headingY);
    numbers[at + 1] = -behind * (headingY - aside * headingX);
    numbers[at + 2] = wear > 0 && radius > 2 ? 1 / size : 0;
    numbers[at + 3] = mark.isUnder ? UNDER : merges ? BRIGHTER : OVER;
  }
}
