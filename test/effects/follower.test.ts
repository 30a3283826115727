import { expect, it } from 'vitest';
import { animate, fire } from '../../src/index.ts';
import { Follower } from '../../src/web/follower.ts';
import { example } from '../support/pictures.ts';

it('puts a layer under the pointer on a canvas that has grown round its sprite', () => {
  const flame = fire({ at: [0, 0], height: 30 });
  const loop = animate(example('ghost.gif'), [flame]);
  expect(Math.min(loop.stage.x, loop.stage.y)).toBeGreaterThan(0);
  Follower.of(loop).moveTo([20, 40]);
  expect([loop.stage.x + flame.at[0], loop.stage.y + flame.at[1]]).toEqual([20, 40]);
});
