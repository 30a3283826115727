import { extent, type Motion } from '../../options/motion.ts';
import type { Progress } from '../../options/time.ts';
import { sine } from '../../pixels/math.ts';
import { WHOLE } from '../../render/bold/contour.ts';
import { bandFor } from '../../render/bold/style.ts';
import { GATHERING_POSES, keyed } from './life.ts';
import type { Life } from './lives.ts';
import { type Ribbon, Sketch } from './sketch.ts';
import { poseTimeOf } from './timing.ts';

/** A flash that is given more frames is sketched up to this many times for each pose. */
const STEPS_A_POSE = 8;
/** Even at a squash of 1, it has some height. */
const FLATTEST = 0.02;
/** How much light it casts, from its peak to its end. */
const GLOW = [1, 0.85, 0.55, 0.25, 0.08, 0];

/** The options that apply to every shape in the same way. */
export interface CommonOptions {
  readonly angle: Motion<number>;
  readonly squash: Motion<number>;
  readonly pair?: number;
  readonly flip?: boolean;
  readonly gather?: boolean;
  readonly impact?: boolean;
}

/** What the contour does to a bold silhouette, in whole numbers. */
export interface Banding {
  readonly rims: number;
  readonly band: number;
  readonly core: number;
  readonly hole: number;
  readonly blunts: boolean;
  readonly keepsTips: boolean;
}

export interface Cel {
  readonly ribbons: readonly Ribbon[];
  /** These go on last, and lower or erase what is there. */
  readonly streaks: readonly Ribbon[];
  readonly banding?: Banding;
  /** How much light it casts, from 0 to 1. */
  readonly glow: number;
}

const EMPTY: Cel = { ribbons: [], streaks: [], banding: undefined, glow: 0 };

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
export class Sketches {
  shown = EMPTY;
  readonly life: Life;
  private readonly options: CommonOptions;
  private readonly half: number;
  private readonly duration: number;
  private readonly peak: number;
  private readonly cels: (Cel | undefined)[];
  /** For each number of frames that it has been drawn in, the step of each frame. */
  private readonly steps = new Map<number, Int32Array>();

  /** A sketch's radius is `half` pixels long. */
  constructor(life: Life, options: CommonOptions, half: number) {
    const added = (options.gather ? GATHERING_POSES : 0) + (options.impact ? 1 : 0);
    this.life = life;
    this.options = options;
    this.half = half;
    this.duration = life.duration + added;
    this.peak = life.peak + added;
    this.cels = Array.from({ length: this.duration * STEPS_A_POSE });
  }

  seek({ value, frames }: Progress): void {
    if (value < 0 || value >= 1) this.shown = EMPTY;
    else if (frames === 0) this.shown = this.celAt(this.peak * STEPS_A_POSE);
    else {
      const count = Math.ceil(frames) | 0;
      if (!this.steps.has(count)) this.steps.set(count, this.stepsFor(count));
      const steps = this.steps.get(count) as Int32Array;
      this.shown = this.celAt(steps[Math.min(count - 1, (value * frames + 1e-6) | 0)]);
    }
  }

  /** The drawings at whole pose times. */
  get keys(): Cel[] {
    return Array.from({ length: this.duration }, (_, time) => this.celAt(time * STEPS_A_POSE));
  }

  private stepsFor(frames: number): Int32Array {
    return Int32Array.from({ length: frames }, (_, frame) =>
      Math.min(this.cels.length - 1, Math.round(poseTimeOf(frame, frames, this.duration, this.peak) * STEPS_A_POSE)),
    );
  }

  private celAt(step: number): Cel {
    this.cels[step] ??= this.sketch(step / STEPS_A_POSE);
    return this.cels[step];
  }

  private sketch(elapsed: number): Cel {
    const { life, half } = this;
    const { angle, squash, pair, flip, gather, impact } = this.options;
    const sketch = new Sketch(
      half,
      Math.max(FLATTEST, 1 - extent(squash)[1]),
      life.isBold,
      extent(angle)[0] + (pair ?? 0) / 2,
    );
    const since = elapsed - (gather ? GATHERING_POSES : 0);
    if (since < 0) {
      life.gather(sketch, elapsed);
      return {
        ...EMPTY,
        ribbons: sketch.ribbons.map((ribbon) => placed(ribbon, flip ? -1 : 1, 0)),
        glow: 0.1 * elapsed,
      };
    }
    // The impact is a dark copy of the peak, put in just before it.
    const isDark = impact && since >= life.peak && since < life.peak + 1;
    const time = isDark ? life.peak : impact && since > life.peak ? since - 1 : since;
    const finish = life.draw(sketch, time);
    const hands = pair === undefined ? [1] : [1, -1];
    const all = hands.flatMap((hand) =>
      sketch.ribbons.map((ribbon) => placed(ribbon, flip ? -hand : hand, (hand * (pair ?? 0)) / 720)),
    );
    const fills = all.filter(({ isStreak }) => !isStreak);
    const waned = ((time - life.peak) * (GLOW.length - 1)) / (life.duration - life.peak);
    return {
      ribbons: isDark ? fills.map((ribbon) => ({ ...ribbon, level: life.levels + 1 })) : fills,
      streaks: all.filter(({ isStreak, level }) => isStreak && !(isDark && level)),
      banding: finish && {
        // A bright rim makes the dark frame show on a dark ground.
        rims: isDark ? 1 : finish.rims,
        band: isDark ? 1 : bandFor(half * 2),
        core: isDark ? life.levels + 1 : finish.core,
        hole: Math.round((finish.hole ?? 0) * WHOLE),
        blunts: !finish.isFine,
        keepsTips: finish.isPointed ?? false,
      },
      glow: isDark ? 0 : waned < 0 ? 0.7 + (0.3 * time) / life.peak : keyed(waned, GLOW),
    };
  }
}
