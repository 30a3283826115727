import { expect, it } from 'vitest';
import { Marks } from '../src/engines/marks.ts';
import { STANDING, UNLIT, WALL } from '../src/kernels/constants.ts';

it('lets go of destroyed sprites even while no light is drawn', () => {
  const marks = new Marks((node) => !node.destroyed);
  const kept = [{}, {}];
  marks.set(kept[0], STANDING);
  marks.set(kept[1], WALL);
  for (let i = 0; i < 10_000; i++) {
    const sprite = {};
    marks.set(sprite, i % 2 ? UNLIT : WALL);
    sprite.destroyed = true;
  }
  expect(marks.kinds.size + marks.walls.size).toBeLessThan(200);
  expect([marks.kinds.get(kept[0]), marks.walls.has(kept[1])]).toEqual([STANDING, true]);
});
