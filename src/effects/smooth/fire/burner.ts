import { Box } from '../../../kernels/plane.ts';
import { isMoving, type Motion, type Point } from '../../../options/motion.ts';
import type { Clip, Moment, Span } from '../../../options/time.ts';
import { momentBefore, ranBefore } from '../../../options/time.ts';
import { Track } from '../../../options/track.ts';
import { clamp, modulo } from '../../../pixels/math.ts';
import type { Context } from '../../../render/context.ts';
import { type Fuel, FuelBed } from './fuel.ts';
import { Heat } from './heat.ts';

const isPlain = ({ started, stopped }: Moment): boolean => started === undefined && stopped === undefined;

/** Read at every frame. */
interface Controls extends Span {
  readonly at?: Motion<Point>;
  readonly height?: Motion<number>;
  readonly wind: Motion<number>;
}

/**
 * Brings the heat to any frame. Heat forgets its past once every row has been replaced from below, and the noise
 * repeats with the loop, so warming up for that many steps gives exactly the frame that stepping on would.
 */
export class Burner {
  readonly heat: Heat;
  readonly bed: FuelBed;
  /** The cell of the bed's top left, in the frame last fed. */
  x = 0;
  y = 0;
  private readonly at: Track;
  private readonly height: Track;
  private readonly wind: Track;
  private readonly fuel: Fuel;
  private readonly controls: Controls;
  private readonly tallest: number;
  private readonly fed = new Box();
  private readonly reach = new Box();
  /** The controls as they were, to notice when a program has changed them. A plain position may change in place. */
  private readonly seen: {
    path?: Motion<Point>;
    x: number;
    y: number;
    height?: Motion<number>;
    wind?: Motion<number>;
  } = { x: 0, y: 0 };
  /** The frame that the heat is exactly at, if any. */
  private exactAt?: Moment;
  private warm = false;

  /** It serves every clip with as many frames and as long as `clip`. */
  constructor(context: Context, clip: Clip, fuel: Fuel, controls: Controls, height: number) {
    this.at = new Track(() => controls.at, context.tracks);
    this.height = new Track(() => controls.height ?? height, context.tracks);
    this.wind = new Track(() => controls.wind, context.tracks);
    this.fuel = fuel;
    this.controls = controls;
    this.tallest = height;
    this.heat = new Heat(context, clip, this.tallest, fuel);
    this.bed = new FuelBed(context, fuel, this.heat.shift);
    this.survey(clip);
  }

  /** The share of the canvas that the flames can reach. Never 0, since a game may move them into view. */
  get area(): number {
    const { active, width, rows } = this.heat;
    return Math.max(0.01, (active.width * active.height) / (width * rows));
  }

  advance(moment: Moment, live: boolean): void {
    const { heat } = this;
    const { clip, index } = moment;
    if (live && this.warm) {
      this.exactAt = undefined;
      this.burn(moment, 0, true);
    } else {
      if (this.controlsChanged(clip) || this.exactAt?.clip !== clip) this.survey(clip);
      const warmUp = Math.ceil((heat.active.height + 2) / heat.stepsAFrame);
      const passed = this.exactAt ? index - this.exactAt.index : -1;
      let ahead = this.exactAt && !clip.once ? modulo(passed, clip.moments.length) : passed;
      // A frame of a `start` or a `stop` has a past of its own.
      if (ahead < 0 || ahead > warmUp || !isPlain(moment) || (this.exactAt && !isPlain(this.exactAt))) {
        heat.cool();
        ahead = warmUp;
      }
      for (let before = ahead - 1; before >= 0; before--) this.burn(moment, before, false);
      this.exactAt = moment;
      this.warm = true;
    }
    if (!heat.active.empty) heat.enlarge();
  }

  /** Steps through the frame that is `before` frames ahead of the one to be shown. */
  private burn(shown: Moment, before: number, live: boolean): void {
    const { heat, bed, fed } = this;
    const moment = momentBefore(shown, before);
    const isLit = ranBefore(this.controls, shown, before);
    const firstStep = modulo(shown.index - before, shown.clip.moments.length) * heat.stepsAFrame;
    this.feed(moment, bed.load(moment, live));
    if (live) heat.active.include(this.reach);
    for (let step = 0; step < heat.stepsAFrame && !heat.active.empty; step++) {
      const stepsLeft = (before + 1) * heat.stepsAFrame - 1 - step;
      if (isLit && !fed.empty) heat.stoke(bed.plane, this.x, this.y, fed);
      // What is higher than that will have left the top by the time the frame is shown.
      heat.rise(firstStep + step, Math.min(stepsLeft, heat.active.height), stepsLeft === 0);
    }
  }

  /** Sets the weather and the fuel's place for a frame, and works out how far its flames can reach. */
  private feed(moment: Moment, anywhere: boolean): void {
    const { heat, fuel, fed, at } = this;
    const { bounds, plane } = this.bed;
    at.seek(moment);
    this.height.seek(moment);
    this.wind.seek(moment);
    this.x = (at.given && fuel.anchor ? at.x - fuel.anchor[0] : fuel.x) >> heat.shift;
    this.y = (at.given && fuel.anchor ? at.y - fuel.anchor[1] : fuel.y) >> heat.shift;
    if (anywhere) fed.set(this.x, this.y, plane.width, plane.height);
    else fed.set(this.x + bounds.x, this.y + bounds.y, bounds.width, bounds.height);
    fed.clip(0, 0, heat.width, heat.rows);

    const height = clamp(this.height.rounded, 0, 32_767);
    const wind = Math.round(this.wind.value * 256) | 0;
    heat.setWeather(height, wind);
    const rise = (Math.max(height, this.tallest) >> heat.shift) + 1;
    const side = ((rise * (128 + Math.min(256, Math.abs(wind)))) >> 8) + 4;
    if (fed.empty) this.reach.set(0, 0, 0, 0);
    else
      this.reach
        .set(fed.left - side, fed.top - rise, fed.width + 2 * side, fed.height + rise + 1)
        .clip(0, 0, heat.width, heat.rows);
  }

  /** Finds the cells that the whole loop can warm. */
  private survey({ moments }: Clip): void {
    const { at, height, wind } = this.controls;
    const frames = isMoving(at) || isMoving(height) || isMoving(wind) ? moments.length : 1;
    this.heat.active.set(0, 0, 0, 0);
    for (let frame = 0; frame < frames; frame++) {
      this.feed(moments[frame], false);
      this.heat.active.include(this.reach);
    }
    this.exactAt = undefined;
  }

  private controlsChanged(clip: Clip): boolean {
    const { seen } = this;
    const { at, height, wind } = this.controls;
    const path = isMoving(at) ? at : undefined;
    this.at.seek(clip.moments[0]);
    const { x, y } = this.at;
    if (seen.path === path && seen.x === x && seen.y === y && seen.height === height && seen.wind === wind)
      return false;
    seen.path = path;
    seen.x = x;
    seen.y = y;
    seen.height = height;
    seen.wind = wind;
    return true;
  }
}
