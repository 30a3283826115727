import { extent, type Motion } from '../../options/motion.ts';
import type { Progress } from '../../options/time.ts';
import { underOption } from '../../pixels/errors.ts';
import { sine } from '../../pixels/math.ts';
import type { Art } from '../../pixels/types.ts';
import { bolt } from './bolt.ts';
import { burst } from './burst.ts';
import { gathering } from './gathering.ts';
import { beatsOf, GATHERING_BEATS, keyed, type Look, type Shape, WHITE_HOT } from './life.ts';
import { ring } from './ring.ts';
import { cutOut, silhouette } from './silhouette.ts';
import { type Ribbon, Sketch } from './sketch.ts';
import { slash } from './slash.ts';
import { star } from './star.ts';

const SHAPES = { ring, slash, star, burst, bolt };

/** A flash that is given more frames is sketched up to this many times in a beat. */
const STEPS_A_BEAT = 8;
/** Even at a squash of 1, it has some height. */
const FLATTEST = 0.02;
const DARK_LEVEL = WHITE_HOT + 1;

/** The options that decide how it is sketched. Angles are in degrees. */
export interface FlashShape {
  readonly shape: Art | keyof typeof SHAPES;
  readonly count?: number;
  readonly spread?: number;
  readonly belly?: number;
  readonly thickness: number;
  readonly curl: number;
  readonly squash: Motion<number>;
  readonly pair?: number;
  readonly flip?: boolean;
  readonly gather?: boolean;
  readonly impact?: boolean;
}

export interface Cel {
  readonly ribbons: readonly Ribbon[];
  /** How much light it casts, from 0 to 1. */
  readonly glow: number;
}

const EMPTY: Cel = { ribbons: [], glow: 0 };

/** The ribbon, mirrored if `hand` is -1, and then turned. */
function placed(ribbon: Ribbon, hand: number, turns: number): Ribbon {
  const [cos, sin] = [sine(turns + 0.25), sine(turns)];
  const rungs = ribbon.rungs.slice();
  for (let at = 0; at < rungs.length; at += 2) {
    const x = rungs[at] * hand;
    rungs[at] = x * cos - rungs[at + 1] * sin;
    rungs[at + 1] = x * sin + rungs[at + 1] * cos;
  }
  return { ...ribbon, rungs };
}

/** Every drawing of one flash. Each is sketched when it is first asked for, and kept. */
export class Reel {
  shown = EMPTY;
  /** How far it goes from its center, as a share of its radius. */
  readonly reach: number;
  readonly beats: number;
  private readonly options: FlashShape;
  private readonly shape: Shape;
  private readonly look: Look;
  private readonly radius: number;
  private readonly cels: (Cel | undefined)[];

  constructor(options: FlashShape, seed: number, radius: number) {
    const { shape, count, spread, belly, thickness, curl } = options;
    this.options = options;
    this.shape = typeof shape === 'string' ? SHAPES[shape] : silhouette(underOption(['shape'], () => cutOut(shape)));
    this.look = { seed, count, belly, thickness, curl, spread: spread === undefined ? undefined : spread / 360 };
    this.radius = radius;
    this.reach = typeof shape === 'string' ? 1 : Math.SQRT2;
    this.beats = beatsOf(options);
    this.cels = Array.from({ length: this.beats * STEPS_A_BEAT });
  }

  seek(progress: Progress): void {
    const step = Math.round(progress.value * this.cels.length) | 0;
    this.shown = progress.value < 0 || step >= this.cels.length ? EMPTY : this.celAt(step);
  }

  /** The drawings at whole beats. */
  get keys(): Cel[] {
    return Array.from({ length: this.beats }, (_, beat) => this.celAt(beat * STEPS_A_BEAT));
  }

  private celAt(step: number): Cel {
    this.cels[step] ??= this.sketch(step / STEPS_A_BEAT);
    return this.cels[step];
  }

  private sketch(time: number): Cel {
    const { squash, pair, flip, gather, impact } = this.options;
    const sketch = new Sketch(this.radius, Math.max(FLATTEST, 1 - extent(squash)[1]));
    const since = time - (gather ? GATHERING_BEATS : 0);
    if (since < 0) {
      gathering(sketch, time, this.look.seed);
      return { ribbons: sketch.ribbons.map((ribbon) => placed(ribbon, flip ? -1 : 1, 0)), glow: 0.1 * time };
    }
    // The dark frame is the fullest drawing, shown once before itself.
    const isDark = impact && since >= 1 && since < 2;
    const beat = isDark ? 1 : impact && since >= 2 ? since - 1 : since;
    this.shape(sketch, beat, this.look);
    const own = isDark
      ? sketch.ribbons.flatMap((ribbon) => (ribbon.isStreak ? [] : { ...ribbon, level: DARK_LEVEL }))
      : sketch.ribbons;
    const hands = pair === undefined ? [1] : [1, -1];
    const ribbons = hands.flatMap((hand) =>
      own.map((ribbon) => placed(ribbon, flip ? -hand : hand, (hand * (pair ?? 0)) / 720)),
    );
    return {
      ribbons: ribbons.toSorted((p, q) => Number(p.isStreak) - Number(q.isStreak)),
      glow: isDark ? 0 : keyed(beat, [0.7, 1, 0.85, 0.55, 0.25, 0.08, 0]),
    };
  }
}
