import { Compositor, SlotMap } from '../kernels/compositor.ts';
import type { Moment } from '../options/time.ts';
import { createBitmap, enlarge } from '../pixels/bitmap.ts';
import type { Bitmap } from '../pixels/types.ts';
import type { Plan, Step } from './compile.ts';
import { LIGHTING } from './draft.ts';

interface ReadyStep {
  /** Its leaf's number, which all takes share, or `LIGHTING`. */
  readonly part: number;
  draw(moment: Moment): void;
}

/** Draws a plan's frames. */
export class Renderer {
  readonly plan: Plan;
  /** The leaves that draw something, and `LIGHTING`, in the order in which they do. */
  readonly parts: readonly number[];
  private readonly ownSteps: readonly ReadyStep[];
  private readonly recolor?: SlotMap;
  private readonly steps: readonly ReadyStep[];
  private readonly pictureFrames: Uint16Array;
  private readonly unscaled?: Bitmap;

  constructor(plan: Plan) {
    const { workspace, layout } = plan;
    const { picture, timeline, settings } = layout;
    const ready = ({ id, pass, tables, movedSlots }: Step): ReadyStep => {
      const part = id === LIGHTING ? id : Math.floor(id / layout.takes.length);
      if (pass.kind === 'move') return { part, draw: (moment) => pass.draw(moment, movedSlots) };
      const compositors = tables.map(({ inks, idleLevel }) => new Compositor(workspace, inks, idleLevel));
      return { part, draw: (moment) => pass.draw(moment, compositors) };
    };
    this.plan = plan;
    this.ownSteps = plan.ownSteps.map(ready);
    this.recolor = plan.recolor && new SlotMap(workspace, layout, plan.recolor);
    this.steps = plan.steps.map(ready);
    this.parts = [...new Set([...this.ownSteps, ...this.steps].map(({ part }) => part))];
    this.pictureFrames = picture ? timeline.framesOf(picture.art) : new Uint16Array(timeline.moments.length);
    this.unscaled = settings.scale > 1 ? createBitmap(layout) : undefined;
  }

  get isStale(): boolean {
    const { layers } = this.plan;
    for (let i = 0; i < layers.length; i++) if (layers[i].drawing.isStale?.()) return true;
    return false;
  }

  /** Samples every motion for a frame. Call it before drawing that frame. */
  seek(moment: Moment, live: boolean): void {
    const { layers, tracks } = this.plan;
    this.plan.layout.refresh();
    tracks.seek(moment, live);
    for (let i = 0; i < layers.length; i++) layers[i].tracks.seek(moment, live);
  }

  draw(moment: Moment, live: boolean, target: Bitmap): void {
    this.drawOnScreen(moment, live);
    this.copyScreen(target);
  }

  /** The frame before `scale`, which holds until the next is drawn. */
  drawOnScreen(moment: Moment, live: boolean): Uint8Array {
    const { ownSteps, steps } = this;
    this.begin(moment, live);
    for (let i = 0; i < ownSteps.length; i++) ownSteps[i].draw(moment);
    this.recolor?.apply(this.plan.screen);
    for (let i = 0; i < steps.length; i++) steps[i].draw(moment);
    return this.plan.screen.bytes;
  }

  /** Gives the first target the picture, and each other the screen as it is after one of `parts`. */
  drawLayers(moment: Moment, targets: readonly Bitmap[]): void {
    const { screen } = this.plan;
    const targetOf = (step: ReadyStep): Bitmap => targets[1 + this.parts.indexOf(step.part)];
    const copyRecolored = (target: Bitmap): void => {
      const own = screen.bytes.slice();
      this.recolor?.apply(screen);
      this.copyScreen(target);
      screen.bytes.set(own);
    };
    this.begin(moment, false);
    copyRecolored(targets[0]);
    for (const step of this.ownSteps) {
      step.draw(moment);
      copyRecolored(targetOf(step));
    }
    this.recolor?.apply(screen);
    for (const step of this.steps) {
      step.draw(moment);
      this.copyScreen(targetOf(step));
    }
  }

  private begin(moment: Moment, live: boolean): void {
    const { workspace, screen, base, layers } = this.plan;
    workspace.enter();
    screen.bytes.set(base.pixels(this.pictureFrames[moment.frame]));
    for (let i = 0; i < layers.length; i++) layers[i].drawing.update?.(moment, live);
  }

  private copyScreen(target: Bitmap): void {
    const { unscaled, plan } = this;
    (unscaled ?? target).data.set(plan.screen.bytes);
    if (unscaled) enlarge(target, unscaled, plan.layout.settings.scale);
  }
}
