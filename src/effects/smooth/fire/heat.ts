import { Box, Plane } from '../../../kernels/plane.ts';
import { smoothKernels } from '../../../kernels/wasm.ts';
import type { Block } from '../../../kernels/workspace.ts';
import type { Clip } from '../../../options/time.ts';
import { clamp } from '../../../pixels/math.ts';
import type { Context } from '../../../render/context.ts';
import { coarseness } from './coarseness.ts';
import type { Fuel } from './fuel.ts';
import { COOLING_UNIT, createNoise, type Noise } from './noise.ts';

export const HEAT_LEVELS = 32;
const HOTTEST = 32_767;
/** A shorter loop of noise would show as stripes. */
const FEWEST_STEPS = 48;
/** Room for the guard cells on the left of the first row. */
const GUARD = 32;

/** The simulation. Its sizes and positions are in cells. */
export class Heat {
  readonly shift: number;
  readonly width: number;
  /** A coarse grid has a row below the canvas, to be enlarged toward. */
  readonly rows: number;
  readonly stepsAFrame: number;
  /** The only cells that can be warm. */
  readonly active = new Box();
  /** Heat levels: in cells first, then at each doubling, and last in pixels. */
  readonly planes: readonly Plane[];
  private readonly cells: Block;
  private readonly steps: number;
  private readonly slow: Noise;
  private readonly fast: Noise;
  private readonly wraps: boolean;
  private readonly temperature: number;
  private gain = 0;
  private strength = 0;
  private wind = 0;

  constructor(context: Context, clip: Clip, tallest: number, { wraps = false, temperature = 1 }: Fuel) {
    const frames = clip.moments.length;
    const shift = coarseness(tallest);
    const height = tallest / 2 ** shift;
    this.shift = shift;
    // Wrapping takes two cells from the far side.
    this.wraps = wraps && context.width > 2 ** shift;
    this.temperature = temperature;
    this.width = Math.ceil(context.width / 2 ** shift);
    this.rows = Math.ceil(context.height / 2 ** shift) + Math.sign(shift);
    this.planes = Array.from({ length: shift + 1 }, (_, doublings) =>
      Plane.padded(context.workspace, { width: this.width << doublings, height: (this.rows + 1) << doublings }),
    );
    this.cells = context.workspace.allocate(GUARD + this.planes[0].stride * (this.rows + 2) * 2);
    const cellsASecond = clamp(6.5 * Math.sqrt(height), 25, 100);
    const paced = Math.round((cellsASecond * clip.duration) / frames / 1000);
    this.stepsAFrame = Math.max(Math.min(paced, 100), Math.ceil(FEWEST_STEPS / frames));
    this.steps = this.stepsAFrame * frames;
    [this.slow, this.fast] = createNoise(context.workspace, this.width, this.steps, height, context.seed);
  }

  /** `height` is in pixels, and `wind` in 256ths. */
  setWeather(height: number, wind: number): void {
    // Enlarging smears heat by up to a cell each way, which must not take it past `height`.
    const reach = Math.max(0, this.shift ? (height >> this.shift) - 1 : height) + 1;
    // The gain has only 15 bits, so the lowest flames start cooler instead.
    this.gain = Math.min(HOTTEST, Math.ceil((((HOTTEST * this.temperature) / reach + 2) * 32_768) / COOLING_UNIT));
    this.strength = Math.min(reach * 31, Math.floor(128 * this.temperature));
    this.wind = clamp(wind, -256, 256);
  }

  cool(): void {
    this.cells.bytes.fill(0);
  }

  /** Fuel goes in a row low, because the step that follows lifts it. */
  stoke(fuel: Plane, x: number, y: number, within: Box): void {
    const source = fuel.at(within.left - x, within.top - y);
    const { stride } = this.planes[0];
    smoothKernels().stoke(
      this.at(within.left, within.top + 1),
      stride,
      source,
      fuel.stride,
      within.width,
      within.height,
      this.strength,
    );
  }

  /** One step. `skipped` rows at the top are left out, and `show` also writes the levels. */
  rise(step: number, skipped: number, show: boolean): void {
    const { active, slow, fast, steps } = this;
    const levels = this.planes[0];
    const top = active.top + skipped;
    // One more row, to cool the fuel that was put below the last.
    const rows = active.bottom + 1 - top;
    smoothKernels().fireStep(
      this.at(active.left, top),
      levels.stride,
      active.width,
      rows,
      show ? levels.at(active.left, top) : 0,
      this.shift ? 7 : 10,
      slow.block.address,
      slow.rows,
      slow.rowAt(step, steps) + top,
      fast.block.address,
      fast.rows,
      fast.rowAt(step, steps) + top,
      this.width,
      active.left,
      this.wind,
      rows,
      this.gain,
      this.wraps,
    );
  }

  /** Brings the levels up to the size of the canvas. */
  enlarge(): void {
    const { left, top, width, height } = this.active;
    for (let i = 0; i < this.shift; i++) {
      const source = this.planes[i];
      const target = this.planes[i + 1];
      const to = target.at(left << (i + 1), top << (i + 1));
      smoothKernels().doubleSize(
        to,
        target.stride,
        source.at(left << i, top << i),
        source.stride,
        width << i,
        height << i,
        i === this.shift - 1 ? 3 : 0,
      );
    }
  }

  private at(x: number, y: number): number {
    return this.cells.address + GUARD + (y * this.planes[0].stride + x) * 2;
  }
}
