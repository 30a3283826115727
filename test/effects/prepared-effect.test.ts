// Nothing here may come from `scene/`.

import { build } from 'rolldown';
import { expect, it } from 'vitest';
import { namedPalette } from '../../src/color/names.ts';
import { explosion } from '../../src/effects/explosion.ts';
import { fire } from '../../src/effects/fire.ts';
import { sun } from '../../src/effects/sun.ts';
import { boundsOf, createBitmap } from '../../src/pixels/bitmap.ts';
import { prepareEffect } from '../../src/render/prepared-effect.ts';

const screen = { width: 120, height: 120, palette: namedPalette('pico-8') };

/** What is drawn in any frame, over black. */
function swept(effect, where) {
  const bitmap = createBitmap(screen);
  for (let frame = 0; frame < effect.frames; frame++) effect.draw(where, frame, bitmap);
  return boundsOf(bitmap);
}

it('draws one explosion, turned and scaled, into a bare bitmap', () => {
  const cloud = prepareEffect(explosion({ shape: 'mushroom', radius: 10 }), screen);
  const upright = swept(cloud, { x: 60, y: 60 });
  expect(upright.y + upright.height).toBe(61);
  expect(upright.height).toBeGreaterThan(16);

  const where = { x: 60, y: 60, angle: 90, scale: 2 };
  const turned = swept(cloud, where);
  expect(turned.x).toBe(60);
  expect(turned.width / upright.height).toBeCloseTo(2, 0);
  const { x, y, width, height } = cloud.bounds(where);
  const spare = [
    turned.x - x,
    turned.y - y,
    x + width - turned.x - turned.width,
    y + height - turned.y - turned.height,
  ];
  expect(Math.min(...spare)).toBeGreaterThanOrEqual(0);
  expect(Math.max(...spare)).toBeLessThan(8);
});

it('draws over what the bitmap holds, and the same whatever it drew before', () => {
  const frameOf = (effect, where) => {
    const bitmap = createBitmap(screen);
    bitmap.data.fill(3);
    effect.draw(where, 5, bitmap);
    return bitmap.data;
  };
  const make = () => prepareEffect(fire({ height: 30 }), screen);
  const [used, where] = [make(), { x: 40, y: 70, angle: 30, seed: 4 }];
  expect(frameOf(used, { ...where, seed: 5 })).not.toEqual(frameOf(make(), where));
  frameOf(used, { ...where, x: 10, angle: 200 });
  expect(frameOf(used, where)).toEqual(frameOf(make(), where));
  expect(frameOf(used, where)[0]).toBe(3);
});

it('refuses what only a scene can do', () => {
  expect(() => prepareEffect(fire({ cast: 40 }), screen)).toThrow(/cast: this needs a scene/);
  expect(() => prepareEffect(sun(), screen)).toThrow(/a light needs a scene/);
  expect(() => prepareEffect(fire(), screen).bounds({ scale: 0 })).toThrow(/scale: expected a number/);
});

it('needs no module of the scene', async () => {
  const { output } = await build({
    input: ['src/render/prepared-effect.ts', 'src/effects/explosion.ts'],
    write: false,
  });
  const modules = output.flatMap((file) => file.moduleIds);
  expect(modules.length).toBeGreaterThan(20);
  expect(modules.filter((id) => id.includes('/src/scene/'))).toEqual([]);
});
