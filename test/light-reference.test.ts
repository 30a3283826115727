// The kernels against the plain reference, with no tolerance.

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createLighting } from '../src/index.ts';
import { FAR, GLOW, GROUND, STANDING, UNLIT, WALL } from '../src/kernels/constants.ts';
import { Beam } from '../src/light/beam.ts';
import { Cutout } from '../src/light/cutout.ts';
import { ownerOf } from '../src/light/footprint.ts';
import { LampState } from '../src/light/lamp-state.ts';
import { normalsOf } from '../src/light/normals.ts';
import { carrierAt, depthOfPiece, footOf } from '../src/light/piece.ts';
import { rowAt, stops } from '../src/light/reference.ts';
import { Sun } from '../src/light/sun.ts';
import { SunState } from '../src/light/sun-state.ts';
import { hash, sequence } from '../src/pixels/math.ts';
import { rgba, toHex } from '../src/pixels/rgba.ts';
import { isBlocked } from './support/light-twins.ts';
import { drawing } from './support/pictures.ts';

const between = (min, max) => fc.integer({ min, max });
const COLORS = ['#ffd090', '#80c0ff', '#ffffff'];
const gray = drawing(1, 1, 'c8c8c8');
const lamps = fc.record({
  x: between(-25, 65),
  y: between(-25, 50),
  radius: fc.oneof(between(0, 60), between(0, 60), fc.constantFrom(300, 2000, 16_384)),
  strength: fc.constantFrom(0, 0.3, 1, 1, 4),
  squash: fc.constantFrom(0, 0, 0.4, 0.8, 1),
  shine: fc.constantFrom(0, 0.4, 1),
  cone: fc.oneof(fc.constant(360), between(1, 360)),
  angle: between(-400, 400),
  color: between(0, 2),
});
const things = fc.record({
  x: between(-40, 55),
  y: between(-50, 40),
  width: fc.oneof(between(1, 20), between(40, 50)),
  height: fc.oneof(between(1, 24), between(1, 24), between(32, 50), fc.constant(270)),
  holes: fc.constantFrom(2, 9, 1e9),
  kind: fc.constantFrom(STANDING, STANDING, STANDING, STANDING, GROUND, FAR, UNLIT, GLOW, WALL),
  below: fc.option(between(-4, 20), { nil: undefined, freq: 2 }),
  depth: fc.option(between(0, 20), { nil: undefined, freq: 2 }),
  footprint: fc.constantFrom(true, true, true, false),
});
const suns = fc.record({
  angle: between(0, 360),
  length: fc.constantFrom(0, 0.3, 1, 1.7, 4),
  clouds: fc.constantFrom(0, 0, 0.5, 1),
});
const worlds = fc.record({
  things: fc.oneof(
    fc.constant([]),
    fc.array(things, { maxLength: 12, size: 'max' }),
    fc.array(things, { maxLength: 12, size: 'max' }),
  ),
  sun: fc.option(suns, { nil: undefined, freq: 2 }),
  lamps: fc.array(lamps, { maxLength: 4 }),
  corner: fc.constantFrom([0, 0], [-70, -33], [900_001, -900_000]),
  width: between(1, 45),
  height: between(1, 28),
  seed: fc.nat(9999),
  block: between(0, 3),
  rarity: fc.constantFrom(2, 6, 40, 1e9),
  glows: fc.boolean(),
  hasRelief: fc.boolean(),
  settings: fc.record({
    bands: between(2, 8),
    wallDepth: fc.constantFrom(1, 5, 14, 255),
    dither: fc.constantFrom('none', 'ordered'),
  }),
});

/** A mask of the world round the view. */
function maskOf([left, top], isSet) {
  const [x, y, width, height] = [left - 40, top - 40, 125, 110];
  const data = Uint8Array.from(sequence(width * height), (i) => Number(isSet(i % width, Math.floor(i / width))));
  const has = (atX, atY) =>
    atX >= x && atY >= y && atX < x + width && atY < y + height && data[(atY - y) * width + atX - x] > 0;
  return { painted: [x, y, width, height, data], has };
}

function pieceOf([left, top], seed, { x, y, width, height, holes, below, ...rest }) {
  const data = Uint8Array.from(sequence(width * height), (i) => Number(hash(seed, i >> 1, width) % holes > 0));
  const foot = below === undefined ? undefined : top + y + height + below;
  return { cutout: new Cutout({ width, height, data }), x: left + x, y: top + y, foot, ...rest };
}

/** The world as the reference reads it, painted one pixel at a time. */
function worldOf([left, top], walls, glows, pieces) {
  // Beyond this rectangle there is nothing, and all of that shares index 0.
  const indexOf = (x, y) =>
    Math.abs(x - left) < 128 && Math.abs(y - top) < 384 ? (y - top + 384) * 256 + x - left + 128 : 0;
  const [kinds, heights, depths, owners] = [-1, 0, 0, -1].map((value) => new Int16Array(256 * 768).fill(value));
  for (const piece of pieces) {
    const { kind, cutout } = piece;
    const isTall = kind === STANDING || piece.foot !== undefined;
    const [foot, depth] = [footOf(piece), depthOfPiece(piece)];
    cutout.data.forEach((covers, pixel) => {
      const y = piece.y + Math.floor(pixel / cutout.width);
      const i = indexOf(piece.x + (pixel % cutout.width), y);
      if (!covers) return;
      if (kind === WALL) owners[i] = 0;
      else
        [kinds[i], heights[i], depths[i]] = isTall ? [kind, Math.max(1, Math.min(foot - y, 255)), depth] : [kind, 0, 0];
      if (kind === STANDING && piece.footprint && foot - y <= depth && owners[i] !== 0)
        owners[i] = ownerOf(foot, depth);
    });
  }
  return {
    isWall: (x, y) => walls.has(x, y) || owners[indexOf(x, y)] >= 0,
    owner: (x, y) => (walls.has(x, y) ? 0 : Math.max(0, owners[indexOf(x, y)])),
    kind: (x, y) => (kinds[indexOf(x, y)] >= 0 ? kinds[indexOf(x, y)] : glows.has(x, y) ? GLOW : GROUND),
    height: (x, y) => heights[indexOf(x, y)],
    depth: (x, y) => depths[indexOf(x, y)],
  };
}

it('draws every pixel as the reference does', () => {
  const colors = sequence(200).map((i) => rgba(hash(1, i, 0) & 255, hash(2, i, 0) & 255, 255));
  const normalMap = drawing(40, 30, colors, (x, y) => hash(3, x >> 1, y) % 200);
  const normals = normalsOf({ normalMap, depth: 1, normalGreen: 'up' }, undefined).at(0);
  const signed = (map, x, y) => (x >= 0 && y >= 0 && x < 40 && y < 30 ? (map.data[y * 40 + x] << 24) >> 24 : 0);
  fc.assert(
    fc.property(worlds, ({ corner, width, height, seed, block, rarity, hasRelief, settings, ...given }) => {
      const night = createLighting(gray, { colors: COLORS, ...settings, ...(hasRelief && { normalMap }) });
      const walls = maskOf(corner, (x, y) => hash(seed, x >> block, y >> block) % rarity === 0);
      const glows = maskOf(corner, (x, y) => given.glows && hash(seed + 1, x >> 1, y >> 1) % 150 === 0);
      night.walls.paint(...walls.painted);
      night.glows.paint(...glows.painted);
      const { rules } = night;
      const normal = (x, y) => (hasRelief ? [signed(normals.x, x, y), signed(normals.y, x, y)] : [0, 0]);
      const pieces = given.things.map((thing) => pieceOf(corner, seed, thing));
      const world = { ...worldOf(corner, walls, glows, pieces), normal };
      const sun = given.sun && new Sun();
      sun?.aim(Object.assign(new SunState(), given.sun));
      night.sun = given.sun;
      const beams = given.lamps.map(({ x, y, strength, color, ...shape }) => {
        const at = { x: corner[0] + x, y: corner[1] + y };
        night.addLamp({ ...shape, at, intensity: strength, color: `#${toHex(rules.colors[color])}` });
        const beam = Object.assign(new Beam(), { color });
        beam.aim(Object.assign(new LampState(), shape, at, { strength }), 255, 0, rules);
        const carrier = carrierAt(pieces, pieces.length, at.x, at.y);
        if (carrier) beam.carry(carrier);
        beam.hang({ has: (atX, atY) => stops(beam, world, atX, atY) });
        return beam;
      });
      const { data, stride } = night.rows({ x: corner[0], y: corner[1], width, height }, pieces);
      const everyPixel = (rowOf) =>
        sequence(height).map((y) =>
          sequence(width)
            .map((x) => rowOf(x, y))
            .join(),
        );
      expect(everyPixel((x, y) => data[y * stride + x])).toEqual(
        everyPixel((x, y) => rowAt(beams, world, rules, corner[0] + x, corner[1] + y, sun)),
      );
      night.dispose();
    }),
    { numRuns: Number(process.env.RUNS ?? 120) },
  );
});

it('lights just the floor that a straight line reaches', () => {
  const night = createLighting(gray);
  const lamp = night.addLamp({ radius: 400, intensity: 4 });
  const [width, height] = [50, 30];
  fc.assert(
    fc.property(between(-10, 60), between(-10, 40), fc.constantFrom(2, 8, 40), fc.nat(9999), (x, y, rarity, seed) => {
      const data = Uint8Array.from(sequence(width * height), (i) =>
        Number(hash(seed, i, 0) % rarity === 0 && i !== y * width + x),
      );
      night.walls.paint(0, 0, width, height, data);
      lamp.at = [x, y];
      const rows = night.rows({ x: 0, y: 0, width, height });
      // A ray is a little off the line, so one that just touches or misses a corner may go either way.
      const isWrong = (i) => {
        const isLit = rows.data[Math.floor(i / width) * rows.stride + (i % width)] > 0;
        return (
          isLit === isBlocked({ width, height, data }, [x, y], i % width, Math.floor(i / width), isLit ? -0.05 : 0.05)
        );
      };
      expect(sequence(width * height).filter((i) => !data[i] && isWrong(i))).toEqual([]);
    }),
  );
});
