import { Box } from '../../kernels/plane.ts';
import { isMoving, type Motion, type Point, sample } from '../../options/motion.ts';
import { clamp, modulo } from '../../pixels/math.ts';
import type { Stage } from '../../render/pass.ts';
import { type Fuel, FuelBed } from './fuel.ts';
import { Heat } from './heat.ts';

/** Read at every frame. */
export interface Controls {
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
  private readonly stage: Stage;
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
  /** The frame that the heat is exactly at, or -1. */
  private exactAt = -1;
  private warm = false;

  constructor(stage: Stage, fuel: Fuel, controls: Controls, height: number) {
    this.stage = stage;
    this.fuel = fuel;
    this.controls = controls;
    this.tallest = height;
    this.heat = new Heat(stage, this.tallest, fuel);
    this.bed = new FuelBed(stage, fuel, this.heat.shift);
    this.survey();
  }

  /** The share of the canvas that the flames can reach. Never 0, since a game may move them into view. */
  get area(): number {
    const { active, width, rows } = this.heat;
    return Math.max(0.01, (active.width * active.height) / (width * rows));
  }

  advance(frame: number, live: boolean): void {
    const { heat, stage } = this;
    if (live && this.warm) {
      this.exactAt = -1;
      this.burn(frame, 0, true);
    } else {
      if (this.controlsChanged() || this.exactAt < 0) this.survey();
      const warmUp = Math.ceil((heat.active.height + 2) / heat.stepsAFrame);
      let ahead = this.exactAt < 0 ? warmUp + 1 : modulo(frame - this.exactAt, stage.frames);
      if (ahead > warmUp) {
        heat.cool();
        ahead = warmUp;
      }
      for (let before = ahead - 1; before >= 0; before--)
        this.burn(modulo(frame - before, stage.frames), before, false);
      this.exactAt = frame;
      this.warm = true;
    }
    if (!heat.active.empty) heat.enlarge();
  }

  /** Steps through one frame, `before` frames ahead of the one to be shown. */
  private burn(frame: number, before: number, live: boolean): void {
    const { heat, bed, fed } = this;
    this.feed(frame, bed.load(frame, live));
    if (live) heat.active.include(this.reach);
    for (let step = 0; step < heat.stepsAFrame && !heat.active.empty; step++) {
      const stepsLeft = (before + 1) * heat.stepsAFrame - 1 - step;
      if (!fed.empty) heat.stoke(bed.plane, this.x, this.y, fed);
      // What is higher than that will have left the top by the time the frame is shown.
      heat.rise(frame * heat.stepsAFrame + step, Math.min(stepsLeft, heat.active.height), stepsLeft === 0);
    }
  }

  /** Sets the weather and the fuel's place for a frame, and works out how far its flames can reach. */
  private feed(frame: number, anywhere: boolean): void {
    const { stage, heat, fuel, controls, fed } = this;
    const { bounds, plane } = this.bed;
    const at = fuel.anchor && controls.at;
    this.x = (at && fuel.anchor ? sample(at, stage, frame, 1, 0) - fuel.anchor[0] : fuel.x) >> heat.shift;
    this.y = (at && fuel.anchor ? sample(at, stage, frame, 1, 1) - fuel.anchor[1] : fuel.y) >> heat.shift;
    if (anywhere) fed.set(this.x, this.y, plane.width, plane.height);
    else fed.set(this.x + bounds.x, this.y + bounds.y, bounds.width, bounds.height);
    fed.clip(0, 0, heat.width, heat.rows);

    const height =
      controls.height === undefined ? this.tallest : clamp(sample(controls.height, stage, frame), 0, 32_767);
    const wind = sample(controls.wind, stage, frame, 256);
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
  private survey(): void {
    const { at, height, wind } = this.controls;
    const frames = isMoving(at) || isMoving(height) || isMoving(wind) ? this.stage.frames : 1;
    this.heat.active.set(0, 0, 0, 0);
    for (let frame = 0; frame < frames; frame++) {
      this.feed(frame, false);
      this.heat.active.include(this.reach);
    }
    this.exactAt = -1;
  }

  private controlsChanged(): boolean {
    const { seen, stage } = this;
    const { at, height, wind } = this.controls;
    const path = isMoving(at) ? at : undefined;
    const x = at ? sample(at, stage, 0, 1, 0) : 0;
    const y = at ? sample(at, stage, 0, 1, 1) : 0;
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
