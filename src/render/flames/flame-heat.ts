import { Box } from '../../kernels/plane.ts';
import { kernels } from '../../kernels/wasm.ts';
import { Contour } from '../bold/contour.ts';
import type { Context } from '../context.ts';
import type { Flight } from '../particles/flight.ts';
import { BORDER, LevelPlane } from '../particles/level-plane.ts';
import { Scratch } from '../scratch.ts';

/** The heat of flames on its way to bands. Tongues are always drawn upright, and the plane is then turned. */
export class FlameHeat {
  readonly levels: LevelPlane;
  /** The levels' own plane, if the flames never turn. */
  readonly upright: Scratch;
  /** The canvas's `middle` is at this `origin` of the upright plane, which may be far off it. */
  readonly middleX: number;
  readonly middleY: number;
  originX = 0;
  originY = 0;
  private readonly flight: Flight;
  private readonly rim: number;
  private readonly contour?: Contour;
  private readonly turnedArea = new Box();

  /** `rim` is the hottest level of a bold flame's outermost pixels, or 0 for a flat flame. */
  constructor(context: Context, flight: Flight, rim = 0) {
    this.flight = flight;
    this.levels = new LevelPlane(context, !rim);
    this.rim = rim;
    this.contour = rim ? new Contour(this.levels) : undefined;
    this.upright = flight.turns ? new Scratch(context.workspace) : this.levels;
    this.middleX = context.width >> 1;
    this.middleY = context.height >> 1;
  }

  /** Starts a frame whose flames lie within `area` of the canvas. */
  cover(area: Box): void {
    const { levels, upright, middleX, middleY } = this;
    // Heat too faint to show lies round the flames.
    levels.cover(area, BORDER + (Math.max(0, Math.min(area.width, area.height)) >> 3));
    if (upright === levels) {
      this.originX = middleX - levels.left;
      this.originY = middleY - levels.top;
      return;
    }
    const { sine, cosine } = this.flight;
    const { held } = levels;
    const across = (held.left + held.right) / 2 - middleX;
    const down = (held.top + held.bottom) / 2 - middleY;
    const wide = Math.ceil((held.width * Math.abs(cosine) + held.height * Math.abs(sine)) / 2 + 3) | 0;
    const tall = Math.ceil((held.width * Math.abs(sine) + held.height * Math.abs(cosine)) / 2 + 3) | 0;
    this.originX = wide - (Math.round(across * cosine + down * sine) | 0);
    this.originY = tall - (Math.round(down * cosine - across * sine) | 0);
    upright.cover(this.turnedArea.set(0, 0, held.empty ? 0 : 2 * wide, 2 * tall));
  }

  /** Gives each pixel the median of itself and those above and below. Tips stay sharp, and specks and nubs on the flanks go. */
  private comb(): void {
    const { plane, used } = this.upright;
    const { bytes, stride } = plane;
    for (let x = used.left; x < used.right; x++) {
      for (let y = used.top + 1, above = bytes[used.top * stride + x]; y < used.bottom - 1; y++) {
        const own = bytes[y * stride + x];
        const below = bytes[(y + 1) * stride + x];
        above = Math.max(Math.min(above, own), Math.min(Math.max(above, own), below));
        bytes[y * stride + x] = above;
      }
    }
  }

  /** Brings what was drawn upright onto the canvas. */
  turn(): void {
    const { upright, levels, originX, originY } = this;
    if (this.contour) this.comb();
    if (upright === levels || upright.used.empty) return;
    const { sine, cosine } = this.flight;
    const middleX = this.middleX - levels.left;
    const middleY = this.middleY - levels.top;
    const across = (upright.used.left + upright.used.right) / 2 - originX;
    const down = (upright.used.top + upright.used.bottom) / 2 - originY;
    const x = middleX + across * cosine - down * sine;
    const y = middleY + across * sine + down * cosine;
    const wide = (upright.used.width * Math.abs(cosine) + upright.used.height * Math.abs(sine)) / 2 + 2;
    const tall = (upright.used.width * Math.abs(sine) + upright.used.height * Math.abs(cosine)) / 2 + 2;
    levels.touch((x - wide) | 0, (y - tall) | 0, (x + wide) | 0, (y + tall) | 0);
    const { plane, used, held } = levels;
    if (used.clip(0, 0, held.width, held.height).empty) return;
    const left = used.left - middleX;
    const top = used.top - middleY;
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
    // Turning by anything but a quarter leaves new specks.
    if (Math.abs(this.flight.sine * this.flight.cosine) > 0.01) this.contour?.blunt();
    this.contour?.measure();
    this.contour?.band(this.rim, 1);
    this.levels.finish();
  }
}
