import type { Track } from '../../options/track.ts';
import { Contour } from '../../render/bold/contour.ts';
import { wave } from '../../render/particles/chance.ts';
import type { LevelPlane } from '../../render/particles/level-plane.ts';
import type { Fit } from './fit.ts';
import type { Life } from './lives.ts';
import type { Ribbon } from './sketch.ts';
import type { Banding, Cel } from './sketches.ts';

/** Positions are whole numbers of these parts of a pixel, so that both sides of a center round alike. */
const ONE = 256;
/** The bits of a byte that hold its level. */
const LEVEL = 15;

/** Below this radius a lone pixel is part of the drawing, and is kept. */
const SPECKS_BELOW = 12;

/** The pixel halfway between two positions, given their sum. */
const halfway = (sum: number): number => (sum < 0 ? -((ONE - sum) >> 9) : (ONE + sum) >> 9);

/** Fills a cel into a plane of levels. A flat ribbon's spine is drawn too, so that the thinnest is an unbroken line. */
export class Painter {
  /** The cosine and sine of its angle, and then the length of its radius across and down. */
  private readonly turned = new Float64Array(4);
  private readonly levels: LevelPlane;
  private readonly contour: Contour;
  private readonly life: Life;
  private readonly fit: Fit;
  /** How far right of its center, and how far below, the middle of its center's pixel is. */
  private readonly shiftX: number;
  private readonly shiftY: number;
  /** The two rungs between which it is filling, as x and y in the order in which they go round. */
  private readonly quad = new Int32Array(8);
  private bytes: Uint8Array = new Uint8Array(0);
  private x = 0;
  private y = 0;
  private level = 0;
  private isStreak = false;
  private lastX = 0;
  private lastY = 0;
  private hasLast = false;

  constructor(levels: LevelPlane, life: Life, fit: Fit) {
    this.levels = levels;
    this.contour = new Contour(levels);
    this.life = life;
    this.fit = fit;
    this.shiftX = (fit.between.x * ONE) / 2;
    this.shiftY = (fit.between.y * ONE) / 2;
  }

  turn(angle: Track, radius: Track): void {
    const { fit, turned } = this;
    const length = Math.max(0.5, Math.floor(radius.value) + fit.half - Math.floor(fit.radius)) * ONE;
    const turns = Math.round((angle.value / 360) * 1024) / 1024;
    turned[0] = wave(turns + 0.25);
    turned[1] = wave(turns);
    turned[2] = length * fit.stretch.x;
    turned[3] = length * fit.stretch.y;
  }

  /** With the sketch's center at `x`, `y` of the canvas. */
  paint({ ribbons, streaks, banding }: Cel, x: number, y: number): void {
    const { levels } = this;
    levels.touch(0, 0, levels.held.width, levels.held.height);
    this.bytes = levels.plane.bytes;
    this.x = x - levels.left;
    this.y = y - levels.top;
    this.fill(ribbons);
    if (banding?.blunts) this.contour.blunt(banding.keepsTips);
    if (banding) this.band(banding);
    this.fill(streaks);
    if (banding?.blunts && streaks.length) this.contour.blunt(banding.keepsTips);
    if (this.life.isBold && !(banding?.blunts && this.life.poses)) return;
    // A pixel that is like none of its four neighbors joins one, and a speck goes. A slanting line is left whole.
    this.join(true);
    this.join(false);
  }

  /** A thin shape gets fewer and narrower bands, so that it keeps a core. */
  private band({ rims, band, core, hole }: Banding): void {
    const { contour } = this;
    if (!rims && !hole) return;
    contour.measure();
    // Wide bands must leave more of a core than bands of one pixel.
    const room = Math.max(contour.roomFor(rims, 3 + 2 * rims), contour.roomFor(rims * band, 3 + rims));
    const count = Math.min(rims, room);
    const width = count && (room / count) | 0;
    // Round a white core, the next color alone would not show on a light ground.
    const step = count === 1 && core >= this.life.levels && core > 3 ? 2 : 1;
    if (count) contour.band(core - count * step, width, step, room - count * width);
    // What is too thin for a core has the color of a rim, or it would seem to heat up again.
    else if (rims && core <= this.life.levels) contour.band(core - 1, 1, 0);
    // In a wall this thin, a hotter band would show only as specks.
    if (hole && contour.hollow(hole, band, width) && count) contour.band(core - 2, 2);
  }

  private fill(ribbons: readonly Ribbon[]): void {
    const { quad, turned } = this;
    const { isBold, corners } = this.life;
    for (let index = 0; index < ribbons.length; index++) {
      const { rungs, level, isStreak } = ribbons[index];
      this.level = level;
      this.isStreak = isStreak;
      this.hasLast = false;
      for (let at = 0; at < rungs.length; at += 4) {
        for (let side = 0; side < 4; side += 2) {
          const across = turned[0] * rungs[at + side] - turned[1] * rungs[at + side + 1];
          const down = turned[1] * rungs[at + side] + turned[0] * rungs[at + side + 1];
          const far = 1 + corners * 4 * across * across * down * down;
          quad[side] = quad[6 - side];
          quad[side + 1] = quad[7 - side];
          quad[6 - side] = across * far * turned[2];
          quad[7 - side] = down * far * turned[3];
        }
        if (at === 0) continue;
        this.fillQuad();
        if (!isBold) this.drawSpine();
      }
      if (!this.hasLast && !isBold) this.plot(halfway(quad[4] + quad[6]), halfway(quad[5] + quad[7]));
    }
  }

  /** New levels wait in the high half of each byte until all are known, so that mirrored halves come out alike. */
  private join(raises: boolean): void {
    const { right, bottom } = this.levels.used;
    const { bytes, stride } = this.levels.plane;
    const end = (bottom - 1) * stride;
    for (let row = stride; row < end; row += stride) {
      for (let at = row + 1; at < row + right - 1; at++) {
        const own = bytes[at];
        const left = bytes[at - 1] & LEVEL;
        const above = bytes[at - stride] & LEVEL;
        if (own === left || own === above || own === bytes[at + 1] || own === bytes[at + stride]) continue;
        if (this.life.isBold && this.isOnSlant(at)) continue;
        const beside = Math.max(left, above, bytes[at + 1], bytes[at + stride]);
        const slanting =
          bytes[at - stride - 1] | bytes[at - stride + 1] | bytes[at + stride - 1] | bytes[at + stride + 1];
        if (beside > own === raises && (beside || !(slanting || this.fit.radius < SPECKS_BELOW)))
          bytes[at] |= (beside + 1) << 4;
      }
    }
    for (let at = stride; at < end; at++) if (bytes[at] > LEVEL) bytes[at] = (bytes[at] >> 4) - 1;
  }

  /** Whether a pixel is of one level with any that touches its corners, as in a bold shape's rim. */
  private isOnSlant(at: number): boolean {
    const { bytes, stride } = this.levels.plane;
    const own = bytes[at];
    const isAbove = own === (bytes[at - stride - 1] & LEVEL) || own === (bytes[at - stride + 1] & LEVEL);
    return isAbove || own === bytes[at + stride - 1] || own === bytes[at + stride + 1];
  }

  private fillQuad(): void {
    const { quad, shiftX, shiftY } = this;
    const top = Math.max(-this.y, -((shiftY - Math.min(quad[1], quad[3], quad[5], quad[7])) >> 8));
    const bottom = Math.min(
      this.levels.used.bottom - 1 - this.y,
      (Math.max(quad[1], quad[3], quad[5], quad[7]) - shiftY) >> 8,
    );
    for (let y = top; y <= bottom; y++) {
      let left = 1 << 29;
      let right = -left;
      for (let from = 0; from < 8; from += 2) {
        const to = (from + 2) & 7;
        const above = quad[from + 1] - y * ONE - shiftY;
        const below = quad[to + 1] - y * ONE - shiftY;
        if (above === below || (above > 0 && below > 0) || (above < 0 && below < 0)) continue;
        const x = (quad[from] + ((quad[to] - quad[from]) * above) / (above - below)) | 0;
        left = Math.min(left, x);
        right = Math.max(right, x);
      }
      const last = Math.min(this.levels.used.right - 1 - this.x, (right - shiftX) >> 8);
      for (let x = Math.max(-this.x, -((shiftX - left) >> 8)); x <= last; x++) this.plot(x, y);
    }
  }

  /** One pixel in each row or column that the spine crosses, whichever it crosses more of. */
  private drawSpine(): void {
    const { quad } = this;
    const across = quad[4] + quad[6] - quad[0] - quad[2];
    const down = quad[5] + quad[7] - quad[1] - quad[3];
    const major = Math.abs(across) >= Math.abs(down) ? 0 : 1;
    const run = major ? down : across;
    const rise = major ? across : down;
    if (run === 0) return;
    const from = quad[major] + quad[major + 2];
    const start = quad[1 - major] + quad[3 - major];
    const way = run > 0 ? 1 : -1;
    for (let step = -((-from * way) >> 9) * way; (step * 2 * ONE - from - run) * way <= 0; step += way) {
      const minor = halfway((start + ((step * 2 * ONE - from) * rise) / run) | 0);
      const x = major ? minor : step;
      const y = major ? step : minor;
      // At a sharp corner, a pixel would be skipped.
      if (this.hasLast && Math.max(Math.abs(x - this.lastX), Math.abs(y - this.lastY)) > 1)
        this.plot(((x + this.lastX) / 2) | 0, ((y + this.lastY) / 2) | 0);
      this.plot(x, y);
      this.lastX = x;
      this.lastY = y;
      this.hasLast = true;
    }
  }

  private plot(across: number, down: number): void {
    const { bytes, level } = this;
    const { plane, used } = this.levels;
    const x = this.x + across;
    const y = this.y + down;
    if (x < 0 || y < 0 || x >= used.right || y >= used.bottom) return;
    const at = y * plane.stride + x;
    if (this.isStreak ? bytes[at] > level : bytes[at] < level) bytes[at] = level;
  }
}
