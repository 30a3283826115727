import { createLighting, type Lighting, type LiveLamp, toRgba } from '../src/index.ts';
import { hash, sequence } from '../src/pixels/math.ts';
import { WHITE } from '../src/pixels/rgba.ts';
import type { Size } from '../src/pixels/types.ts';
import { art, tiled } from './art.ts';
import { ms, race, report, timed } from './measure.ts';

const VIEW = { width: 640, height: 360 };
const WORLD = { width: 8192, height: 8192 };
const RADIUS = 48;
const IN_SIGHT = 128;
const ALL_LAMPS = 2000;
const SPRITES = 300;
const BLOCK = 16;
const FRAMES = 24;
const COLOR = '#ffc070';

const town = tiled(art('superpowers-temple.png'), VIEW);
const day = new Uint8ClampedArray(VIEW.width * VIEW.height * 4);
toRgba({ ...VIEW, data: town.frames[0] }, town.palette, day);
const screen = { ...VIEW, data: day.slice() };

/** Blocks cover a sixth of a world, in which the view has its corner at `corner` each way. The lamps in sight come first. */
function lightingOf(world: Size, corner: number, lamps: number): Lighting {
  const night = createLighting(town, { colors: [COLOR] });
  for (let y = 0; y < world.height; y += BLOCK)
    for (let x = 0; x < world.width; x += BLOCK)
      if (hash(1, (x - corner) / BLOCK, (y - corner) / BLOCK) % 6 === 0) night.walls.paint(x, y, BLOCK, BLOCK, true);
  for (const index of sequence(lamps)) {
    const at = { x: hash(2, index, 0) % (corner - 2 * RADIUS || 1), y: hash(3, index, 0) % world.height };
    night.addLamp({ at, radius: RADIUS, color: COLOR });
  }
  return night;
}

/** Each frame moves every lamp in sight, and lights a fresh copy of the day. */
function playing(night: Lighting, corner: number, before?: () => void): () => void {
  const places = night.lamps.slice(0, IN_SIGHT).map(({ at }) => at as { x: number; y: number });
  const view = { x: corner, y: corner };
  return () => {
    for (let frame = 0; frame < FRAMES; frame++) {
      for (let i = 0; i < places.length; i++) {
        places[i].x = corner + ((hash(4, i, 0) + frame * 3) % VIEW.width);
        places[i].y = corner + ((hash(5, i, 0) + frame * 2) % VIEW.height);
      }
      before?.();
      screen.data.set(day);
      night.apply(screen, view);
    }
  };
}

/** Fills the view with people who stand, under an evening sun. It gives the function that moves them. */
function crowdIn(night: Lighting): () => void {
  const isInOval = (i: number): boolean => (((i % 16) - 7.5) / 8) ** 2 + (((i >> 4) - 11.5) / 13) ** 2 < 1;
  const pixels = new Uint32Array(16 * 24).map((_, i) => (isInOval(i) ? WHITE : 0));
  const picture = { width: 16, height: 24, data: new Uint8ClampedArray(pixels.buffer) };
  const places = sequence(SPRITES).map((i) => ({ x: hash(6, i, 0) % VIEW.width, y: hash(7, i, 0) % VIEW.height }));
  for (const at of places) night.addCaster({ picture, at, stands: true });
  night.ambient = 0.6;
  night.sun = { clouds: 0.3 };
  return () => {
    for (let i = 0; i < places.length; i++) {
      places[i].x = (places[i].x + 1) % VIEW.width;
      places[i].y = (places[i].y + (i & 1)) % VIEW.height;
    }
  };
}

export function live(): void {
  const [small, large, changing, crowded] = [
    lightingOf(VIEW, 0, IN_SIGHT),
    lightingOf(WORLD, 4096, ALL_LAMPS),
    lightingOf(VIEW, 0, IN_SIGHT),
    lightingOf(VIEW, 0, IN_SIGHT),
  ];
  const spare: LiveLamp[] = [];
  const swapLamp = (): void => {
    for (const lamp of spare.splice(0)) changing.removeLamp(lamp);
    spare.push(changing.addLamp({ at: [320, 180], radius: RADIUS, color: COLOR }));
  };
  const plays = [
    playing(small, 0),
    playing(large, 4096),
    playing(changing, 0, swapLamp),
    playing(crowded, 0, crowdIn(crowded)),
  ];
  const [alone, inWorld, withSwaps, withDepth] = race(plays.map(timed), 10).map((time) => time / FRAMES);
  const job = `Live light: ${IN_SIGHT} moving lamps of radius ${RADIUS} with walls, 640x360, RGBA in and out`;
  report(job, `${ms(alone)} a frame`, '', alone, ' ms', { most: 5 });
  report(
    'The same view of an 8192x8192 world with 2,000 lamps',
    ms(inWorld),
    `A world of 640x360 ${ms(alone)}`,
    inWorld / alone,
    'x',
    { most: 1.2 },
  );
  report(
    'The same, with a lamp added and one removed in each frame',
    ms(withSwaps),
    `With none ${ms(alone)}`,
    withSwaps / alone,
    'x',
    { most: 1.1 },
  );
  report(
    `The same, with ${SPRITES} standing sprites of 16x24 and the sun`,
    ms(withDepth),
    `With lamps and walls only ${ms(alone)}`,
    withDepth / alone,
    'x',
    { most: 1.6 },
  );
}
