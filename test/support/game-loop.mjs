// Prints how many bytes a frame of a game loop allocates, once it is warm.

import { readFileSync } from 'node:fs';
import { getHeapStatistics } from 'node:v8';
import { animate, createBitmap, decode, fire, glass, light, toRgba } from '../../dist/lib/index.js';

const [hall, sprite] = ['hall.png', 'ghost.gif'].map((name) => decode(readFileSync(`examples/art/${name}`)));
const pointer = { x: 0, y: 0 };
const layers = [glass({ picture: sprite }), light({ bump: true, radius: 30 }), fire({ at: pointer, height: 20 })];
const loop = animate(hall, layers);
const screen = createBitmap(loop);
const pixels = new Uint8ClampedArray(screen.data.length * 4);
for (const layer of layers) layer.at = pointer;

function run(frames) {
  const before = getHeapStatistics().used_heap_size;
  for (let frame = 0; frame < frames; frame++) {
    pointer.x = frame % 160;
    pointer.y = frame % 96;
    if (frame & 7) loop.step(screen);
    else loop.draw(frame, screen);
    toRgba(screen, loop.palette, pixels);
  }
  return (getHeapStatistics().used_heap_size - before) / frames;
}

// A collection in a round makes it negative, and says nothing.
console.log(Math.min(...Array.from({ length: 10 }, () => run(2000)).filter((bytes) => bytes >= 0)));
