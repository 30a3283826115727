import { animate, createBitmap, light } from '../src/index.ts';
import { hash, sequence } from '../src/pixels/math.ts';
import { still } from '../src/pixels/picture.ts';
import { BLACK, WHITE } from '../src/pixels/rgba.ts';
import type { Style } from '../src/render/context.ts';
import { art, paint, tiled } from './art.ts';
import { ms, race, report, timed } from './measure.ts';

const SIZE = { width: 640, height: 360 };
const RADIUS = 120;
const FRAMES = 48;
const WARM = ['#ffc070'];
const COLORED = ['#ffc070', '#70b0ff', '#ff6050', '#ffffff'];

/** Milliseconds a frame, for eight lamps among blocks that cover a sixth of the canvas. */
function frameTime(style: Style, colors: readonly string[], orbit: number): number {
  const blocks = paint(SIZE, (x, y) => Number(hash(1, x >> 4, y >> 4) % 6 === 0));
  const lamps = sequence(8).map((index) => {
    const center = [80 + (index % 4) * 160, 100 + (index >> 2) * 160] as const;
    const at = { orbit: center, radius: orbit, phase: index / 8 };
    return light({ at, radius: RADIUS, color: colors[index % colors.length] });
  });
  const walls = still(blocks, Uint32Array.of(BLACK, WHITE));
  const loop = animate(tiled(art('superpowers-temple.png'), SIZE), lamps, { style, walls, frames: FRAMES });
  const screen = createBitmap(loop);
  const play = (): void => {
    for (let frame = 0; frame < FRAMES; frame++) loop.step(screen);
  };
  return race([timed(play)], 10)[0] / FRAMES;
}

export function night(): void {
  const cases = [
    ['8 moving lamps with walls', frameTime('flat', WARM, 50)],
    ['The same in four colors', frameTime('flat', COLORED, 50)],
    ['The same, smooth', frameTime('smooth', COLORED, 50)],
    ['8 still lamps with walls', frameTime('flat', WARM, 0)],
  ] as const;
  for (const [name, time] of cases)
    report(`${name}, radius ${RADIUS}, 640x360`, `${ms(time)} a frame`, '', time, ' ms', { most: 4 });
}
