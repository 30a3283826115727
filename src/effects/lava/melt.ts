import { CUT, FULL_HEAT, OUTLINE_HEAT, PAINT } from '../../kernels/constants.ts';
import { Box } from '../../kernels/plane.ts';
import { kernels } from '../../kernels/wasm.ts';
import type { Moment } from '../../options/time.ts';
import { hash } from '../../pixels/math.ts';
import type { Context } from '../../render/context.ts';
import { Drop, type Ink, Place, StrokeList } from '../../render/flames/stroke-list.ts';
import { trait } from '../../render/particles/chance.ts';
import { LevelPlane } from '../../render/particles/level-plane.ts';
import { Crust } from './crust.ts';
import { HEAVE } from './pool.ts';

/** The share of plates that have a bubble, the share of a heave that it lasts, and the age at which it bursts. */
const BUBBLE = { share: 0.4, life: 0.5, bursts: 0.6 } as const;
/** Smaller plates than this have no room for one. */
const LEAST_BUBBLING = 10;

const inkOf = (mode: number, edge: number): Ink => ({
  mode,
  edge,
  limit: edge,
  climb: FULL_HEAT * 0.36,
  fade: FULL_HEAT * 0.2,
  gate: 0,
});
const HOLE = inkOf(CUT, OUTLINE_HEAT + FULL_HEAT * 0.2);

/** Lava as a plane of bands: its crust, and the bubbles that come through it. */
export class Melt {
  readonly levels: LevelPlane;
  readonly area = new Box();
  private readonly crust: Crust;
  private readonly strokes: StrokeList;
  private readonly drop = Object.assign(new Drop(), { isBlunt: true });
  private readonly place = Object.assign(new Place(), { margin: 0.7 });
  private readonly ink = { ...inkOf(PAINT, OUTLINE_HEAT + FULL_HEAT * 0.36) };
  private readonly bands: number;

  constructor(context: Context, plate: number, bands: number) {
    this.bands = bands;
    this.area.set(0, 0, context.width, context.height);
    this.levels = new LevelPlane(context, true);
    this.crust = new Crust(context, this.area, plate);
    this.strokes = new StrokeList(context.workspace, this.levels);
  }

  draw({ clip, phase }: Moment): void {
    const { levels, crust } = this;
    crust.time = phase * Math.max(1, Math.round(clip.duration / HEAVE));
    levels.cover(this.area);
    const { plane, used } = levels;
    levels.touch(0, 0, plane.width, plane.height);
    crust.draw(levels);
    if (crust.plate >= LEAST_BUBBLING)
      for (let row = -1; row <= crust.rows + 1; row++)
        for (let column = -1; column <= crust.columns + 1; column++) this.addBubble(column, row);
    this.strokes.flush();
    kernels().cutBands(plane.at(0, 0), plane.stride, used.width, used.height, this.bands);
    this.wrapBorder();
    levels.finish();
  }

  /** It swells, and bursts into a ring that thins away. */
  private addBubble(column: number, row: number): void {
    const { strokes, drop, ink, place, crust, levels, area } = this;
    const traits = hash(crust.find(column, row), 0, 1);
    const age = ((crust.time + trait(traits, 0)) % 1) / BUBBLE.life;
    if (trait(traits, 1) > BUBBLE.share || age >= 1) return;
    place.x = crust.x + area.left - levels.left;
    place.y = crust.y + area.top - levels.top;
    drop.radius = (1 + crust.plate * 0.18) * Math.sqrt(age + 0.05);
    drop.length = drop.radius * 0.85;
    drop.foot = drop.length;
    drop.rim = drop.radius * 0.7;
    drop.tipRim = drop.rim;
    ink.limit = ink.edge + ink.climb * (age < BUBBLE.bursts ? 1 : 1.4 - age);
    strokes.add(drop, ink, place);
    if (age < BUBBLE.bursts) return;
    drop.radius *= 0.4 + (age - BUBBLE.bursts) * 1.3;
    drop.length = drop.radius * 0.85;
    drop.foot = drop.length;
    strokes.add(drop, HOLE, place);
  }

  /** Gives the pixels on each edge the other side's as neighbors, so that lone pixels are mended alike when it is tiled. */
  private wrapBorder(): void {
    const { width, height } = this.area;
    const { bytes, stride } = this.levels.plane;
    for (let y = 1; y <= height; y++) {
      bytes[y * stride] = bytes[y * stride + width];
      bytes[y * stride + width + 1] = bytes[y * stride + 1];
    }
    bytes.copyWithin(0, height * stride, (height + 1) * stride);
    bytes.copyWithin((height + 1) * stride, stride, 2 * stride);
  }
}
