import fc from 'fast-check';
import { expect, it } from 'vitest';
import { SMOOTH_RAY_BYTES } from '../src/kernels/constants.ts';
import { Plane } from '../src/kernels/plane.ts';
import { smoothKernels } from '../src/kernels/wasm.ts';
import { withWorkspace } from '../src/kernels/workspace.ts';
import { sequence } from '../src/pixels/math.ts';
import { WHOLE } from '../src/render/lighting/smooth/beams.ts';
import * as twin from './support/light-twins.ts';
import { noiseBytes } from './support/pictures.ts';

const between = (min, max) => fc.integer({ min, max });
const fixed = (value) => Math.round(value * WHOLE);
const place = { width: between(1, 50), height: between(1, 30), x: between(-10, 60), y: between(-10, 40) };

/** Runs a kernel on a plane, and gives each pixel's place and level. */
function drawn(size, run) {
  return withWorkspace((workspace) => {
    const plane = new Plane(workspace, size);
    run(plane, workspace);
    return Array.from(plane.bytes, (level, i) => ({ column: i % size.width, row: Math.floor(i / size.width), level }));
  });
}

const worstError = (pixels, levelOf) => Math.max(...pixels.map((pixel) => Math.abs(pixel.level - levelOf(pixel))));

it('draws a cone as its twin does', () => {
  fc.assert(
    fc.property(fc.record({ ...place, angle: between(0, 359), cone: between(1, 359) }), (given) => {
      const { width, height, x, y } = given;
      const [way, half] = [given.angle, given.cone / 2].map((degrees) => (degrees * Math.PI) / 180);
      const shape = [Math.sin(way), -Math.cos(way), Math.sin(half), Math.cos(half), 0.2].map(fixed);
      const pixels = drawn(given, (plane) =>
        smoothKernels().cone(plane.at(0, 0), width, width, height, x, y, ...shape),
      );
      const levelOf = ({ column, row }) => twin.cone(column - x, row - y, way, half, 0.2);
      expect(worstError(pixels, levelOf)).toBeLessThanOrEqual(1);
    }),
  );
});

it('dims a rectangle as its twin does, and nothing beside it', () => {
  fc.assert(
    fc.property(between(1, 40), between(0, 20), fc.nat(999), (width, spare, seed) => {
      const size = { width: width + spare, height: 4 };
      const [levels, shares] = [seed, seed + 1].map((each) => noiseBytes(size.width * 4, each));
      const pixels = drawn(size, (plane, workspace) => {
        const { address } = workspace.store(shares);
        plane.bytes.set(levels);
        smoothKernels().dim(plane.at(0, 0), address, size.width, width, 4);
      });
      expect(pixels.map(({ level }) => level)).toEqual(
        Array.from(levels, (level, i) => (i % size.width < width ? twin.dim(level, shares[i]) : level)),
      );
    }),
  );
});

it('lights just the floor that a straight line reaches', () => {
  fc.assert(
    fc.property(fc.record({ ...place, rarity: fc.constantFrom(2, 8, 40), seed: fc.nat(9999) }), (given) => {
      const { width, height, x, y, rarity, seed } = given;
      const data = noiseBytes(width * height, seed, rarity).map((byte, i) => Number(!byte && i !== y * width + x));
      const walls = { width, height, data };
      const pixels = drawn(given, (plane, workspace) => {
        const [floor, scratch] = [
          workspace.store(data.map((wall) => (wall ? 0 : 255))),
          workspace.allocate(2 * SMOOTH_RAY_BYTES),
        ];
        smoothKernels().traceShadows(plane.at(0, 0), floor.address, scratch.address, width, width, height, x, y, 14);
      });
      // The rays are not infinitely thin, so one that just misses a corner may count as blocked.
      const isWrong = ({ column, row, level }) =>
        level
          ? level < 255 || twin.isBlocked(walls, [x, y], column, row, 0)
          : !twin.isBlocked(walls, [x, y], column, row, 0.1);
      expect(pixels.filter((pixel, i) => !data[i] && isWrong(pixel))).toEqual([]);
    }),
    { numRuns: 200 },
  );
});

it('notices a change in any byte', () => {
  withWorkspace((workspace) => {
    const [kept, next] = [workspace.allocate(37), workspace.allocate(37)];
    const changed = () => Number(smoothKernels().takeChanges(kept.address, next.address, 37));
    for (const i of sequence(37)) {
      next.bytes[i] = 1;
      expect([changed(), changed()]).toEqual([1, 0]);
    }
  });
});
