// Prints how many bytes a frame of a game loop allocates, once it is warm. Its arguments are a scene and a style.

import { readFileSync } from 'node:fs';
import * as emberglass from '../../dist/lib/index.js';
import { printLeastAllocated } from './allocation.mjs';

const { animate, burn, createBitmap, decode, explosion, fire, glass, light, smoke, sparks, tint, toRgba } = emberglass;
const { flash, fog, halo, haze, lava, mirror, particles, shafts } = emberglass;
const [hall, sprite] = ['hall.png', 'ghost.gif'].map((name) => decode(readFileSync(`examples/art/${name}`)));
const pointer = { x: 0, y: 0 };
const at = pointer;
const flicker = { flicker: 20, amount: 4 };
const SCENES = {
  lantern: [
    hall,
    glass({ picture: sprite, at }),
    light({ at, bump: true, radius: 30 }),
    fire({ at, height: 20, cast: 30 }),
  ],
  flames: [
    sprite,
    fire({ height: flicker, wind: 0.3 }),
    fire({ at, angle: { keys: [0, 360] } }),
    fire({ from: 'top' }),
    fire({ at, shape: 'ball', height: 60, outline: 'black' }),
    fire({ at, shape: 'pillar', height: 90, start: 0.2, end: 0.8 }),
    fire({ at, height: 70, width: 80 }),
    lava({ height: 20, width: 12 }),
  ],
  particles: [
    hall,
    smoke({ at }),
    sparks({ amount: 2 }),
    explosion({ at, cast: 40 }),
    fire({ at, spread: 30 }),
    particles({ at, burst: true }),
  ],
  flashes: [
    hall,
    flash({ at, radius: flicker, angle: { keys: [0, 360] }, outline: 'black' }),
    flash({ shape: 'bolt', cast: 30 }),
  ],
  veils: [hall, shafts(), halo({ sprite, at }), glass({ picture: sprite, at, refract: 2 }), fog(), mirror(), haze()],
  death: [sprite, tint({ amount: { keys: [0, 1] } }), burn()],
};
const [scene, style] = process.argv.slice(2);
const [art, ...layers] = SCENES[scene];
const loop = animate(art, layers, { style, plays: 'forever' });
const screen = createBitmap(loop);
const pixels = new Uint8ClampedArray(screen.data.length * 4);
for (const layer of layers) if (layer.at) layer.at = pointer;

function run(frames) {
  for (let frame = 0; frame < frames; frame++) {
    pointer.x = frame % 160;
    pointer.y = frame % 96;
    if (frame & 7) loop.step(screen);
    else loop.draw(frame, screen);
    toRgba(screen, loop.palette, pixels);
  }
}

printLeastAllocated(run, 1500, 10);
