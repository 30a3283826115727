import { Plane } from '../../kernels/plane.ts';
import { kernels } from '../../kernels/wasm.ts';
import type { Context } from '../context.ts';
import type { Flight } from './flight.ts';
import { BORDER, LevelPlane, Scratch } from './level-plane.ts';

/** As in `assembly/tongues.ts`: the heat at a flame's outline, and how much hotter its core is. */
export const OUTLINE_HEAT = 64;
export const FULL_HEAT = 160;

/** The heat of flat flames on its way to bands. Tongues are always drawn upright, and the plane is then turned. */
export class FlameHeat {
  readonly levels: LevelPlane;
  /** The levels' own plane, if the flames never turn. */
  readonly upright: Scratch;
  /** The canvas's `middle` is at this `origin` of the upright plane. */
  readonly middleX: number;
  readonly middleY: number;
  readonly originX: number;
  readonly originY: number;
  private readonly flight: Flight;

  constructor(context: Context, flight: Flight) {
    const { width, height, workspace } = context;
    const side = (Math.ceil(Math.sqrt(width * width + height * height)) + 64) & ~15;
    this.flight = flight;
    this.levels = new LevelPlane(context, true);
    this.upright = flight.turns
      ? new Scratch(new Plane(workspace, { width: side - 16, height: side }, side))
      : this.levels;
    this.middleX = width >> 1;
    this.middleY = height >> 1;
    this.originX = flight.turns ? side >> 1 : this.middleX + BORDER;
    this.originY = flight.turns ? side >> 1 : this.middleY + BORDER;
  }

  clear(): void {
    this.upright.clear();
    this.levels.clear();
  }

  /** Brings what was drawn upright onto the canvas. */
  turn(): void {
    const { upright, levels, middleX, middleY, originX, originY } = this;
    if (upright === levels || upright.used.empty) return;
    const { sine, cosine } = this.flight;
    const across = (upright.used.left + upright.used.right) / 2 - originX;
    const down = (upright.used.top + upright.used.bottom) / 2 - originY;
    const x = middleX + BORDER + across * cosine - down * sine;
    const y = middleY + BORDER + across * sine + down * cosine;
    const wide = (upright.used.width * Math.abs(cosine) + upright.used.height * Math.abs(sine)) / 2 + 2;
    const tall = (upright.used.width * Math.abs(sine) + upright.used.height * Math.abs(cosine)) / 2 + 2;
    levels.touch((x - wide) | 0, (y - tall) | 0, (x + wide) | 0, (y + tall) | 0);
    const { plane, used } = levels;
    const left = used.left - BORDER - middleX;
    const top = used.top - BORDER - middleY;
    kernels().turnHeat(
      plane.at(used.left, used.top),
      plane.stride,
      used.width,
      used.height,
      upright.plane.at(0, 0),
      upright.plane.stride,
      originX + left * cosine + top * sine,
      originY - left * sine + top * cosine,
      cosine,
      sine,
    );
  }

  cut(bands: number): void {
    const { plane, used } = this.levels;
    if (!used.empty) kernels().cutBands(plane.at(used.left, used.top), plane.stride, used.width, used.height, bands);
    this.levels.finish();
  }
}
