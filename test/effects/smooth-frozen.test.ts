// The smooth style's flames are frozen. These hashes are of what 0.2.0 drew, and are never written again.

import { expect, it } from 'vitest';
import { animate, burn, fire } from '../../src/index.ts';
import { capture } from '../../src/pixels/animation.ts';
import { allColors, drawing, example, sha256 } from '../support/pictures.ts';

const bar = drawing(60, 50, '000000 ffffff', (x, y) => Number(x > 10 && x < 50 && y > 25 && y < 42));
const ghost = example('ghost.gif');

it.each([
  ['a wall', null, fire({ height: 30 }), '79d0e87c3c6bac2b'],
  ['a torch', null, fire({ at: [30, 44], height: 34, colors: 'blue' }), 'bbd61e916da07172'],
  ['a turned torch', null, fire({ at: [45, 25], height: 40, angle: 270 }), '9c6c760473fd8c8b'],
  [
    'a wide spot that turns',
    null,
    fire({ at: [30, 25], height: 18, width: 24, angle: { keys: [0, 360] } }),
    '25ee4d26e884d0a8',
  ],
  [
    'a trail',
    null,
    fire({ at: { orbit: [30, 25], radius: 12 }, height: 16, angle: 20, wind: 0.3 }),
    '9980d6cfba3c5f5c',
  ],
  ['a short run', null, fire({ at: [30, 44], height: 34, angle: 10, start: 0.2, end: 0.7 }), 'fa2bdac575dfc058'],
  ['a ceiling', null, fire({ from: 'top', height: 30, turbulence: 0.5 }), '02e860383066961b'],
  ['a turned mask', null, fire({ from: bar, height: 14, angle: 45 }), '2afb04117e96b46f'],
  ['turned text', null, fire({ text: 'Hi', angle: 30 }), '95c2f14c0f86b00f'],
  ['a turned sprite', ghost, fire({ angle: 90 }), '8a4e506d084d0f88'],
  ['a burning sprite', ghost, burn(), 'e2714c1a9358accf'],
  ['burning text', null, burn({ text: 'Hi', from: 'left', reverse: true, colors: 'green' }), '7f9ebbde13e12e28'],
])('draws %s as it always has', (_, picture, layer, hash) => {
  const loop = animate(picture, [layer], { style: 'smooth', size: [60, 50], frames: 16, fps: 16 });
  expect(sha256(allColors(capture(loop))).slice(0, 16)).toBe(hash);
});
