// Prints how many bytes a frame of a night scene allocates, once it is warm. The style is the argument.

import { readFileSync } from 'node:fs';
import { animate, createBitmap, decode, light, picture } from '../../dist/lib/index.js';
import { printLeastAllocated } from './allocation.mjs';

const [room, walls, glowMap, sprite] = ['cellar.png', 'cellar-walls.png', 'cellar-glow.png', 'slime.gif'].map((name) =>
  decode(readFileSync(`examples/art/${name}`)),
);
const pointer = { x: 0, y: 0 };
const lantern = light({ radius: 20, color: '#ffc070' });
const beacon = light({ at: [60, 70], radius: 20, cone: 50, angle: 0 });
const slime = picture({ picture: sprite, shadow: true });
const settings = { style: process.argv[2], walls, glowMap };
const loop = animate(room, [slime, lantern, beacon], settings);
const screen = createBitmap(loop);
lantern.at = pointer;
slime.at = pointer;

function run(frames) {
  for (let frame = 0; frame < frames; frame++) {
    pointer.x = frame % 192;
    pointer.y = frame % 128;
    beacon.angle = frame % 360;
    loop.lighting.ambient = frame & 1;
    walls.frames[0][500] ^= 1;
    loop.step(screen);
  }
}

printLeastAllocated(run, 1500, 8);
