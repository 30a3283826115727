import { SlotMap } from '../kernels/compositor.ts';
import { Box } from '../kernels/plane.ts';
import type { Moment } from '../options/time.ts';
import { createBitmap, crop, enlarge } from '../pixels/bitmap.ts';
import type { Bitmap, Patch, Rect } from '../pixels/types.ts';
import { boundPass } from '../render/tables.ts';
import type { Plan, Step } from './compile.ts';
import { LIGHTING } from './lit-passes.ts';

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
      return { part, draw: boundPass(workspace, pass, tables, movedSlots) };
    };
    this.plan = plan;
    this.ownSteps = plan.ownSteps.map(ready);
    this.recolor = plan.recolor && new SlotMap(workspace, layout, plan.recolor);
    this.steps = plan.steps.map(ready);
    this.parts = [...new Set([...this.ownSteps, ...this.steps].map(({ part }) => part))];
    this.pictureFrames = picture ? timeline.framesOf(picture.art) : new Uint16Array(timeline.moments.length);
    this.unscaled = settings.scale > 1 ? createBitmap(layout) : undefined;
  }

  /** Samples every motion for a frame. Call it before drawing that frame. */
  seek(moment: Moment, live: boolean): void {
    const { layers, tracks } = this.plan;
    this.plan.layout.refresh();
    tracks.seek(moment, live);
    for (let i = 0; i < layers.length; i++) layers[i].seek(moment, live);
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

  /** Whether two moments have the same pixels. */
  readonly areAlike = (one: Moment, other: Moment): boolean => {
    const [first, second] = [one, other].map((moment) => {
      this.seek(moment, false);
      return this.drawOnScreen(moment, false).slice();
    });
    return first.every((slot, i) => slot === second[i]);
  };

  /** The picture, and the screen as it is after each of `parts`. */
  drawLayers(moment: Moment): Patch[] {
    const { screen, layout } = this.plan;
    const whole = { x: 0, y: 0, width: screen.width, height: screen.height };
    const patchOf = (rect: Rect): Patch => {
      const { scale } = layout.settings;
      const own = crop({ ...whole, data: screen.bytes }, rect);
      const patch = scale > 1 ? createBitmap({ width: rect.width * scale, height: rect.height * scale }) : own;
      if (scale > 1) enlarge(patch, own, scale);
      return { ...patch, x: rect.x * scale, y: rect.y * scale };
    };
    const recolored = (): Patch => {
      const own = screen.bytes.slice();
      this.recolor?.apply(screen);
      const patch = patchOf(whole);
      screen.bytes.set(own);
      return patch;
    };
    const patches = new Map<number, Patch>();
    this.begin(moment, false);
    const picture = recolored();
    for (const [index, { part, draw }] of this.ownSteps.entries()) {
      draw(moment);
      if (part !== this.ownSteps[index + 1]?.part) patches.set(part, recolored());
    }
    this.recolor?.apply(screen);
    for (const [index, { part, draw }] of this.steps.entries()) {
      draw(moment);
      const next = this.steps[index + 1];
      if (part !== next?.part) patches.set(part, patchOf(next ? this.reachOf(part, moment) : whole));
    }
    return [picture, ...patches.values()];
  }

  private reachOf(part: number, { clip }: Moment): Rect {
    const { layers, layout } = this.plan;
    const box = new Box().set(0, 0, layout.width, layout.height);
    const id = part * layout.takes.length + layout.timeline.sceneClips[clip.number].take;
    if (part !== LIGHTING) layers[id].drawing.bounds?.(box);
    if (box.clip(0, 0, layout.width, layout.height).empty) box.set(0, 0, 0, 0);
    return { x: box.left, y: box.top, width: box.width, height: box.height };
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
