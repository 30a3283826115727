// Prints how many bytes a frame of live light allocates, once it is warm.

import { readFileSync } from 'node:fs';
import { createLighting, decode } from '../../dist/lib/index.js';
import { printLeastAllocated } from './allocation.mjs';

const [room, walls, glowMap, picture] = ['cellar.png', 'cellar-walls.png', 'cellar-glow.png', 'slime.gif'].map((name) =>
  decode(readFileSync(`examples/art/${name}`)),
);
const night = createLighting([room, picture], { walls, glowMap, colors: ['#ffc070', '#ffffff'] });
const hero = { x: 0.5, y: 0.5 };
const camera = { x: 0.5, y: 0.5 };
const screen = { width: 64, height: 48, data: new Uint8ClampedArray(64 * 48 * 4).fill(200) };
const caster = night.addCaster({ picture, at: hero });
night.addCaster({ picture, at: camera, stands: true, flip: true });
night.addCaster({ picture, at: [70, 60], stands: true });
night.sun = { clouds: 0.3 };
const beacon = night.addLamp({ at: [60, 70], radius: 30.5, cone: 50, angle: 0.5 });
night.addLamp({ at: hero, radius: 20, color: '#ffc070', flicker: 0.5 });

function run(frames) {
  for (let frame = 0; frame < frames; frame++) {
    hero.x = (frame % 300) / 2;
    hero.y = (frame % 200) / 2;
    camera.x = hero.x - 32;
    camera.y = hero.y - 24;
    caster.frame = frame;
    beacon.angle = frame % 360;
    night.time = frame / 60;
    // A fraction for a setter may be boxed here, by the caller.
    night.ambient = frame & 1;
    night.walls.paint(20, 20, 4, 4, (frame & 1) === 0);
    night.apply(screen, camera);
  }
}

printLeastAllocated(run, 3000, 8);
