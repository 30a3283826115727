import { forgetPalette } from '../kernels/to-rgba.ts';
import { frameClock } from '../pixels/animation.ts';
import { createBitmap } from '../pixels/bitmap.ts';
import { sum } from '../pixels/math.ts';
import type { Animation, Bitmap } from '../pixels/types.ts';
import { PixelCanvas } from './pixel-canvas.ts';

/** A longer gap between two ticks means that the tab was hidden, and is not time that the viewer saw pass. */
const LONGEST_TICK = 1000;

export const REDUCED_MOTION = '(prefers-reduced-motion: reduce)';

/** Plays an animation by the clock, whatever the screen's refresh rate. It does no work while stopped. */
export class Player {
  readonly view = new PixelCanvas();
  /** Counts on past the end of the loop. */
  frame = 0;
  onFrame?: () => void;
  private animation?: Animation;
  private bitmap?: Bitmap;
  private frameAt: (time: number) => number = () => 0;
  private time = 0;
  private lastTick?: number;
  private request = 0;
  private wanted = false;

  get playing(): boolean {
    return this.wanted;
  }

  set playing(wanted: boolean) {
    this.wanted = wanted;
    const running = wanted && (this.animation?.frames ?? 0) > 1;
    if (running === Boolean(this.request)) return;
    cancelAnimationFrame(this.request);
    this.lastTick = undefined;
    this.request = running ? requestAnimationFrame(this.tick) : 0;
  }

  /** Shows another animation from the same moment, or nothing. */
  load(animation?: Animation): void {
    if (this.animation) forgetPalette(this.animation.palette);
    this.animation = animation;
    this.bitmap = animation && createBitmap(animation);
    this.playing = this.wanted;
    if (!animation) {
      this.view.release();
      return;
    }
    this.frameAt = frameClock(animation.durations);
    this.time %= sum(animation.durations);
    this.frame = this.frameAt(this.time);
    this.redraw();
  }

  seek(frame: number): void {
    const durations = this.animation?.durations ?? [];
    this.time = sum(durations.slice(0, frame)) + (durations[frame] ?? 0) / 100;
    this.frame = frame;
    this.redraw();
  }

  redraw(): void {
    const { animation, bitmap } = this;
    if (!animation || !bitmap) return;
    animation.draw(this.frame, bitmap);
    this.view.show(bitmap, animation.palette);
    this.onFrame?.();
  }

  private readonly tick = (now: number): void => {
    this.request = requestAnimationFrame(this.tick);
    const passed = now - (this.lastTick ?? now);
    this.lastTick = now;
    if (passed < LONGEST_TICK) this.time += passed;
    const frame = this.frameAt(this.time);
    if (frame === this.frame) return;
    this.frame = frame;
    this.redraw();
  };
}
