import type { Context } from '../../context.ts';
import { LevelPlane } from '../level-plane.ts';
import { Blobs } from './blobs.ts';
import type { BoldLook } from './bold-look.ts';
import type { Mark } from './mark.ts';
import type { ParticleShape } from './shapes.ts';

/** The radii, in pixels, from which a mark is two pixels, four pixels, a shape with arms, and a blob. */
const FROM = { dash: 0.25, square: 0.95, arms: 0.75, blob: 1.4 } as const;

/** Above every level. */
const ANY = 256;

/** Paints marks as levels, from 1 to `colors`. */
export class MarkPainter {
  readonly levels: LevelPlane;
  readonly bold?: BoldLook;
  private readonly blobs: Blobs;
  private readonly colors: number;

  constructor(context: Context, colors: number, bold?: BoldLook) {
    // Clean circles need no mending.
    this.levels = new LevelPlane(context, !bold, true);
    this.bold = bold;
    this.colors = colors;
    this.blobs = new Blobs(context.workspace, this.levels, colors, bold);
  }

  paint(mark: Mark, shape: ParticleShape): void {
    if (mark.wear >= 1 || mark.radius < FROM.dash) return;
    if (this.bold?.center || (this.bold && (shape.isCloud || (mark.isInStreak && !shape.arms))))
      this.blobs.addBold(mark, shape);
    else if (mark.radius < (shape.arms ? FROM.arms : FROM.blob)) this.paintDot(mark, shape);
    else if (shape.arms) this.paintArms(mark, shape);
    else if (this.bold) this.blobs.addBold(mark, shape);
    else this.blobs.add(mark, shape);
  }

  /** Puts all that has been painted on the plane. */
  flush(): void {
    this.blobs.flush();
  }

  finish(): void {
    this.flush();
    this.levels.finish();
  }

  /** Sets a rectangle of the canvas to a level, where it has less than `below`. */
  private fill(x: number, y: number, width: number, height: number, level: number, below: number): void {
    const { levels } = this;
    const { plane } = levels;
    const { bytes } = plane;
    const left = Math.max(0, x - levels.left);
    const top = Math.max(0, y - levels.top);
    const right = Math.min(plane.width, x - levels.left + width);
    const bottom = Math.min(plane.height, y - levels.top + height);
    const own = Math.max(1, Math.min(this.colors, level));
    for (let row = top; row < bottom; row++)
      for (let at = row * plane.stride + left; at < row * plane.stride + right; at++)
        if (bytes[at] < below) bytes[at] = own;
    levels.touch(left, top, right, bottom);
  }

  /** Four pixels, or two in line with its heading. */
  private paintDot(mark: Mark, shape: ParticleShape): void {
    const isSquare = this.bold !== undefined || mark.radius >= FROM.square;
    const isLevel = Math.abs(mark.headingX) > Math.abs(mark.headingY);
    const width = isSquare || isLevel ? 2 : 1;
    const height = isSquare || !isLevel ? 2 : 1;
    const x = Math.round(mark.x - (width - 1) / 2) | 0;
    const y = Math.round(mark.y - (height - 1) / 2) | 0;
    const level = (mark.heat * this.colors + (shape.isCloud && !shape.isDrawnOut ? 0.3 : 0.99)) | 0;
    this.blobs.flush();
    this.fill(x, y, width, height, level, mark.isUnder ? 1 : shape.merges ? Math.max(1, level) : ANY);
  }

  /** A plus is darker along its underside, and a star toward its tips. */
  private paintArms(mark: Mark, shape: ParticleShape): void {
    const arm = Math.round(mark.radius) | 0;
    const x = Math.round(mark.x) | 0;
    const y = Math.round(mark.y) | 0;
    const level = (mark.heat * this.colors + 0.99) | 0;
    const half = ((arm - (this.bold ? 0 : 0.5)) / 3) | 0;
    const isStar = shape.arms === 'pointed';
    this.blobs.flush();
    for (let down = -arm; down <= arm; down++) {
      for (let across = -arm; across <= arm; across++) {
        const far = Math.max(Math.abs(across), Math.abs(down));
        const near = Math.min(Math.abs(across), Math.abs(down));
        if (isStar ? near > 0 && Math.sqrt(near) + Math.sqrt(far) > Math.sqrt(arm) * 1.16 : near > half) continue;
        const isUnderside = half > 0 && (down === arm || (down === half && far > half));
        const isDarker = isStar ? arm > 2 && far + near > arm * 0.62 : isUnderside;
        this.fill(x + across, y + down, 1, 1, isDarker ? level - 1 : level, mark.isUnder ? 1 : ANY);
      }
    }
  }
}
