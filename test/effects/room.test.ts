import { expect, it } from 'vitest';
import { animate, burn, fire, halo, sparks, text } from '../../src/index.ts';
import { drawFrame } from '../../src/pixels/animation.ts';
import { crop } from '../../src/pixels/bitmap.ts';
import { example } from '../support/pictures.ts';

const ghost = example('ghost.gif');

function pictureIn(loop, frame) {
  const { data } = crop(drawFrame(loop, frame), { ...loop.origin, width: ghost.width, height: ghost.height });
  return Array.from(data, (slot) => loop.palette[slot]);
}

it.each([
  ['a sprite that burns', burn({ sprite: example('cross.png') })],
  ['letters that burn', burn({ text: 'HI' })],
  ['letters', text({ text: 'HI' })],
  ['letters with a halo', halo({ text: 'HI' })],
  ['letters on fire', fire({ text: 'HI' })],
  ['a mask on fire', fire({ from: example('cross.png') })],
])('keeps %s in place when another layer makes the canvas grow', (_, layer) => {
  const farAbove = sparks({ at: [8, -40], height: 40 });
  const [grown, plain] = [[layer, farAbove], [layer]].map((layers) =>
    animate(ghost, layers, { frames: 12, plays: 1, lock: true }),
  );
  expect(grown.height).toBeGreaterThan(plain.height + 30);
  for (const frame of [4, 11]) expect(pictureIn(grown, frame)).toEqual(pictureIn(plain, frame));
});
