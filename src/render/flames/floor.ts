import { FULL_HEAT, OUTLINE_HEAT } from '../../kernels/constants.ts';
import type { Size } from '../../pixels/types.ts';
import { BORDER } from '../particles/level-plane.ts';
import type { SourceBirths } from '../particles/source-births.ts';
import type { FlameHeat } from './flame-heat.ts';

/** A wall is unbroken up to this share of its height, and this hot at its foot. */
const FLOOR_HEIGHT = 0.24;
const FLOOR_HEAT = 0.66;

/** The steady heat along an edge, which joins a wall's flames. */
export class Floor {
  private readonly heat: FlameHeat;
  /** How far below the middle of the upright plane the edge is. */
  private readonly depth: number;
  private readonly limit: number;

  /** It gets no hotter than `limit`. */
  constructor({ width, height }: Size, heat: FlameHeat, quarters: number, limit = 255) {
    const { middleX, middleY } = heat;
    this.heat = heat;
    this.depth = [height - 1 - middleY, middleX, middleY, width - 1 - middleX][quarters];
    this.limit = limit;
  }

  add({ flight, now }: SourceBirths): void {
    const { upright, originY } = this.heat;
    const { plane } = upright;
    const floor = originY + this.depth;
    const rows = flight.height * now.power * FLOOR_HEIGHT;
    if (rows <= 0) return;
    let y = floor + BORDER;
    for (; y >= 0; y--) {
      const heat = OUTLINE_HEAT + FULL_HEAT * FLOOR_HEAT * (1 - Math.max(0, floor - y) / rows);
      if (heat <= 0) break;
      plane.bytes.fill(Math.min(this.limit, heat) | 0, y * plane.stride, y * plane.stride + plane.width);
    }
    upright.touch(0, y, plane.width, floor + BORDER + 1);
  }
}
