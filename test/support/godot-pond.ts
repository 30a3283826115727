// A hero by a pond, in fog, haze and shafts: what test/godot/light/air.gd builds, and what the library makes of it.

import { createLighting } from '../../src/index.ts';
import { sequence } from '../../src/pixels/math.ts';
import { drawing } from './pictures.ts';

const wide = { x: -40, y: -30, width: 260, height: 150 };
const air = [
  ['fog', { area: wide, wind: -0.5 }],
  ['haze', { area: { x: 10, y: 10, width: 100, height: 40 } }],
  ['shafts', { area: wide, angle: 200 }],
];
const banks = [
  ['fog', { area: { x: 5, y: 30, width: 150, height: 50 }, opacity: 0.9 }],
  ['shafts', { area: wide, angle: 70, length: 150 }],
];

export const POND = {
  water: { x: 30, y: 58, width: 96, height: 32 },
  hero: { x: 64, y: 22, width: 16, height: 32 },
  lamp: { at: [50, 60], radius: 60 },
  shots: [
    { effects: [], from: 'above', time: 0.4, lock: false, x: 0, y: 0, zoom: 1 },
    { effects: air, from: 'above', time: 1.3, lock: false, x: -13, y: -7, zoom: 1 },
    { effects: banks, from: 'side', time: 7.1, lock: false, x: 0, y: 0, zoom: 3 },
    { effects: air, from: 'side', time: 2.6, lock: true, x: -5, y: 3, zoom: 1 },
  ],
};

/** `blocks` has the floor's color first, then the wall's, the hero's and the water's. */
export function litPond(blocks, { effects, from, time, lock, x, y, zoom }): Uint32Array {
  const { water, hero, lamp } = POND;
  const night = Object.assign(createLighting(blocks, { colors: 'white', lock }), { time });
  night.waterLook.from = from;
  night.water.paint(water.x, water.y, water.width, water.height, true);
  night.addCaster({
    picture: drawing(hero.width, hero.height, [0, blocks.palette[2]], () => 1),
    at: [hero.x, hero.y],
    stands: true,
  });
  night.addLamp(lamp);
  for (const [name, options] of effects) night.addEffect(name, options);
  const isIn = (rect, i) => {
    const [column, row] = [x + (i % 160) - rect.x, y + Math.floor(i / 160) - rect.y];
    return column >= 0 && column < rect.width && row >= 0 && row < rect.height;
  };
  const colors = Uint32Array.from(
    sequence(160 * 96),
    (i) => blocks.palette[isIn(hero, i) ? 2 : isIn(water, i) ? 3 : 0],
  );
  night.apply({ width: 160, height: 96, data: new Uint8Array(colors.buffer) }, { x, y });
  const across = 160 * zoom;
  return new Uint32Array(colors.length * zoom * zoom).map(
    (_, i) => colors[Math.floor(i / across / zoom) * 160 + Math.floor((i % across) / zoom)],
  );
}
