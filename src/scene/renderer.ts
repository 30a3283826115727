import { SlotMap } from '../kernels/compositor.ts';
import { Box } from '../kernels/plane.ts';
import type { Moment } from '../options/time.ts';
import { createBitmap, crop, enlarge } from '../pixels/bitmap.ts';
import type { Bitmap, Patch, Rect } from '../pixels/types.ts';
import { boundPass } from '../render/tables.ts';
import type { Plan } from './compile.ts';
import type { Draft } from './draft.ts';
import { LIGHTING } from './lit-passes.ts';
import { framesOf } from './time/timeline.ts';

interface ReadyStep {
  /** Its leaf's number, which all takes share, or `LIGHTING`. */
  readonly part: number;
  draw(moment: Moment): void;
}

/** Draws a plan's frames. */
export class Renderer {
  readonly plan: Plan;
  readonly draft: Draft;
  /** The leaves that draw something, and `LIGHTING`, in the order in which they do. */
  readonly parts: readonly number[];
  private readonly ownSteps: readonly ReadyStep[];
  private readonly recolor?: SlotMap;
  private readonly steps: readonly ReadyStep[];
  private readonly pictureFrames: Uint16Array;
  private readonly unscaled?: Bitmap;

  /** Any draft of the plan's layout will do. */
  constructor(plan: Plan, draft: Draft) {
    const { layout, ownStepCount, recolor } = plan;
    const { workspace, passes } = draft;
    const { picture, timeline, settings, takes } = layout;
    const steps = plan.steps.map(({ id, tables, movedSlots }, index) => ({
      part: id === LIGHTING ? id : Math.floor(id / takes.length),
      draw: boundPass(workspace, passes[index].pass, tables, movedSlots),
    }));
    this.plan = plan;
    this.draft = draft;
    this.ownSteps = steps.slice(0, ownStepCount);
    this.recolor = recolor && new SlotMap(workspace, layout, recolor);
    this.steps = steps.slice(ownStepCount);
    this.parts = [...new Set(steps.map(({ part }) => part))];
    this.pictureFrames = picture ? framesOf(timeline, picture.art) : new Uint16Array(timeline.moments.length);
    this.unscaled = settings.scale > 1 ? createBitmap(layout) : undefined;
  }

  /** Gives its memory back, for good. */
  discard(): void {
    this.draft.workspace.discard();
  }

  /** Samples every motion for a frame. Call it before drawing that frame. */
  seek(moment: Moment, live: boolean): void {
    const { layers, lighting, tracks } = this.draft;
    lighting.refresh();
    tracks.seek(moment, live);
    for (let i = 0; i < layers.length; i++) layers[i].seek(moment, live);
  }

  draw(moment: Moment, live: boolean, target: Bitmap): void {
    const { unscaled } = this;
    (unscaled ?? target).data.set(this.drawOnScreen(moment, live));
    if (unscaled) enlarge(target, unscaled, this.plan.layout.settings.scale);
  }

  /** The frame before `scale`, which holds until the next is drawn. */
  drawOnScreen(moment: Moment, live: boolean): Uint8Array {
    const { ownSteps, steps } = this;
    this.begin(moment, live);
    for (let i = 0; i < ownSteps.length; i++) ownSteps[i].draw(moment);
    this.recolor?.apply(this.draft.screen);
    for (let i = 0; i < steps.length; i++) steps[i].draw(moment);
    return this.draft.screen.bytes;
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
    const { screen, layout } = this.draft;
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
    const { layers, layout } = this.draft;
    const box = new Box().set(0, 0, layout.width, layout.height);
    const id = part * layout.takes.length + layout.timeline.sceneClips[clip.number].take;
    if (part !== LIGHTING) layers[id].drawing.bounds?.(box);
    if (box.clip(0, 0, layout.width, layout.height).empty) box.set(0, 0, 0, 0);
    return { x: box.left, y: box.top, width: box.width, height: box.height };
  }

  private begin(moment: Moment, live: boolean): void {
    const { workspace, screen, base, layers } = this.draft;
    workspace.enter();
    screen.bytes.set(base.pixels(this.pictureFrames[moment.frame]));
    for (let i = 0; i < layers.length; i++) layers[i].drawing.update?.(moment, live);
  }
}
