import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Matcher } from '../src/color/matcher.ts';
import { squaredDistance, toLab } from '../src/color/oklab.ts';
import { Compositor } from '../src/kernels/compositor.ts';
import { highestSlot } from '../src/kernels/highest-slot.ts';
import { sharedMemory } from '../src/kernels/instance.ts';
import { Plane } from '../src/kernels/plane.ts';
import { toRgba } from '../src/kernels/to-rgba.ts';
import { smoothKernels } from '../src/kernels/wasm.ts';
import { Workspace, withWorkspace } from '../src/kernels/workspace.ts';
import { hash, modulo, sequence } from '../src/pixels/math.ts';
import { identityTable, pair } from '../src/pixels/table.ts';
import { anyPicture, colorsOf, noiseBytes } from './support/pictures.ts';
import * as twin from './support/twins.ts';

const between = (min, max) => fc.integer({ min, max });
const area = { width: between(1, 131), height: between(1, 9), seed: fc.nat(9999) };
const forAll = (inputs, check) =>
  fc.assert(
    fc.property(fc.record(inputs), (values) => withWorkspace((workspace) => void check(values, workspace))),
    { numRuns: 200 },
  );

it('composites as its twin does, at any offset, with and without dither', () => {
  const inputs = {
    ...area,
    x: between(-20, 20),
    y: between(-3, 3),
    slots: fc.constantFrom(20, 60, 256),
    step: fc.constantFrom(1, 4, 16),
    run: fc.constantFrom(1, 70),
  };
  forAll(inputs, ({ width, height, seed, x, y, slots, step, run }, workspace) => {
    const table = identityTable(4).map((ink, i) =>
      i >> 8 === 1 ? ink : pair(hash(seed, i, 1) & 255, hash(seed, i, 2) & 255, (hash(seed, i, 3) * step) % 16),
    );
    const screen = { width, height, data: noiseBytes(width * height, seed, slots) };
    const plane = { ...screen, data: screen.data.map((_, i) => hash(seed, Math.floor(i / run), 4) % 3) };
    const [target, levels] = [screen, plane].map((bitmap) => new Plane(workspace, bitmap));
    target.bytes.set(screen.data);
    levels.bytes.set(plane.data);
    new Compositor(workspace, table, 1).apply(target, levels, x, y);
    expect(target.bytes).toEqual(twin.blend(screen, plane, x, y, table));
  });
});

it('finds the highest slot', () => {
  forAll(
    { length: fc.oneof(between(0, 70), between(65_500, 65_600)), seed: fc.nat(9999), slot: between(0, 255) },
    ({ length, seed, slot }) => {
      const pixels = new Uint8Array(length).fill(slot >> 1);
      pixels[(seed * 7) % length] = slot;
      expect(highestSlot(pixels)).toBe(length ? slot : 0);
    },
  );
});

it('steps fire as its twin does', () => {
  forAll(
    { ...area, width: between(2, 131), wind: between(-256, 256), gain: between(0, 9000), wrap: fc.boolean() },
    (values, workspace) => {
      const { width, height, seed, wind, gain, wrap } = values;
      const stride = (width + 63) & ~15;
      const heat = sequence(width * (height + 1)).map((i) => hash(seed, i, 0) & 0x7fff);
      const noise = (salt, rows) => (y, x) => hash(seed + salt, modulo(x + 1, width), (y + 2) % rows) & 0x3fff;
      const [slow, fast] = [noise(1, 5), noise(2, 7)];
      const planeOf = (valueAt, rows) =>
        workspace.store(
          Uint16Array.from({ length: rows * width * 2 }, (_, i) =>
            valueAt(Math.floor(i / width / 2) + rows - 2, i - 1),
          ),
        );
      const [slowPlane, fastPlane] = [planeOf(slow, 5), planeOf(fast, 7)];
      const cells = workspace.store(
        Uint16Array.from({ length: stride * (height + 1) }, (_, i) =>
          i % stride < width ? heat[Math.floor(i / stride) * width + (i % stride)] : 0,
        ),
      );
      const levels = workspace.allocate(stride * height);
      smoothKernels().fireStep(
        cells.address,
        stride,
        width,
        height,
        levels.address,
        10,
        slowPlane.address,
        5,
        2,
        fastPlane.address,
        7,
        2,
        width,
        1,
        wind,
        height,
        gain,
        wrap,
      );
      const unpadded = (values) =>
        sequence(width * height).map((i) => values[Math.floor(i / width) * stride + (i % width)]);
      const expected = twin.fireStep({ width, heat, slow, fast, wind, gain, wrap });
      expect(unpadded(new Uint16Array(cells.bytes.slice().buffer))).toEqual(expected);
      expect(unpadded(levels.bytes)).toEqual(expected.map((value) => value >> 10));
    },
  );
});

it('stokes heat up to the fuel, and no further', () => {
  forAll({ ...area, strength: between(0, 128) }, ({ width, height, seed, strength }, workspace) => {
    const fuel = noiseBytes(width * height, seed);
    const heat = Uint16Array.from(fuel, (_, i) => hash(seed, i, 1) & 0x7fff);
    const [cells, source] = [heat, fuel].map((data) => workspace.store(data));
    smoothKernels().stoke(cells.address, width, source.address, width, width, height, strength);
    expect(new Uint16Array(cells.bytes.slice().buffer)).toEqual(
      heat.map((value, i) => Math.max(value, fuel[i] * strength)),
    );
  });
});

it('enlarges heat as its twin does', () => {
  forAll({ ...area, shift: fc.constantFrom(0, 3) }, ({ width, height, seed, shift }, workspace) => {
    const data = noiseBytes(width * height, seed);
    const [source, target] = [1, 2].map((scale) =>
      Plane.padded(workspace, { width: width * scale, height: height * scale }),
    );
    for (let y = 0; y < height; y++) source.bytes.set(data.subarray(y * width, (y + 1) * width), y * source.stride);
    smoothKernels().doubleSize(target.at(0, 0), target.stride, source.at(0, 0), source.stride, width, height, shift);
    const expected = twin.doubleSize({ width, height, data }, shift);
    expect(
      expected.map((_, i) => target.bytes[Math.floor(i / target.width) * target.stride + (i % target.width)]),
    ).toEqual(expected);
  });
});

it('draws a beam, shades it and adds it up as their twins do', () => {
  forAll(
    { ...area, x: between(-9, 99), radius: between(1, 90), radiusY: between(1, 90), weight: between(0, 255) },
    ({ width, height, seed, x, radius, radiusY, weight }, workspace) => {
      const count = width * height;
      const [normalX, normalY] = [1, 2].map((salt) => noiseBytes(count, seed + salt, 160).map((value) => value - 80));
      const before = noiseBytes(count, seed, 64);
      const [xs, ys, exposed, sum] = [normalX, normalY, new Uint8Array(count).fill(255), before].map((data) =>
        workspace.store(data),
      );
      const [light, shaded, highlight] = [0, 1, 2].map(() => workspace.allocate(count));
      smoothKernels().beam(light.address, width, width, height, x, 2, radius, radiusY);
      smoothKernels().relief(
        ...[shaded, highlight, light, xs, ys, exposed].map((block) => block.address),
        width,
        width,
        height,
        x,
        2,
        9,
        200,
      );
      smoothKernels().addLight(sum.address, shaded.address, 0, width, width, height, weight, 48);
      const errors = sequence(count).flatMap((i) => {
        const toLamp = [x - (i % width), 2 - Math.floor(i / width), 9];
        const [level, glint] = twin.relief(light.bytes[i], normalX[i], normalY[i], toLamp, 200);
        return [
          light.bytes[i] - twin.beam(toLamp[0], (toLamp[1] * radius) / radiusY, radius),
          shaded.bytes[i] - level,
          highlight.bytes[i] - glint,
        ];
      });
      // The kernels round in single precision.
      expect(Math.max(...errors.map(Math.abs))).toBeLessThanOrEqual(1);
      expect(sum.bytes).toEqual(before.map((value, i) => twin.addLight(value, shaded.bytes[i], weight, 48)));
    },
  );
});

it('finds the nearest color in Oklab', () => {
  forAll({ count: between(1, 256), seed: fc.nat(9999) }, ({ count, seed }) => {
    const palette = Uint32Array.from({ length: count }, (_, slot) => hash(seed, slot, 0));
    const labs = Array.from(palette, toLab);
    const wanted = [0, 0xffffff, ...sequence(20).map((i) => hash(seed, i, 1))];
    new Matcher(palette, sequence(count)).match(wanted).forEach((slot, i) => {
      const distances = labs.map((lab) => squaredDistance(toLab(wanted[i]), lab));
      expect(distances[slot]).toBeCloseTo(Math.min(...distances), 6);
    });
  });
});

it('expands indices to RGBA, and notices a palette that was edited', () => {
  fc.assert(
    fc.property(anyPicture, between(1, 9), (picture, repeats) => {
      const tall = {
        ...picture,
        palette: picture.palette.map((color) => color | 0xff000000),
        frames: [Uint8Array.from(sequence(repeats).flatMap(() => [...picture.frames[0]]))],
      };
      const colors = new Uint32Array(tall.frames[0].length);
      // Long enough for a lasting palette's table to be filled, dropped and filled again.
      for (const frame of sequence(20)) {
        toRgba({ ...tall, data: tall.frames[0] }, tall.palette, new Uint8Array(colors.buffer));
        expect(colors).toEqual(colorsOf(tall));
        if (frame === 9) tall.palette[0] ^= 0x123456;
      }
    }),
    { numRuns: 40 },
  );
});

it('keeps memory bounded with nothing freed, and loses no contents', () => {
  const blocks = sequence(40).map((value) => {
    const block = new Workspace().allocate(8_000_000);
    block.bytes.fill(value);
    return block;
  });
  blocks.forEach((block, value) => {
    block.owner.enter();
    expect([block.bytes[0], block.bytes[7_999_999]]).toEqual([value, value]);
  });
  expect(sharedMemory().buffer.byteLength).toBeLessThan(110e6);
});

it('lets large workspaces take turns without moving out', () => {
  const blocks = [0, 1, 2].map(() => new Workspace().allocate(60_000_000));
  for (const { owner } of [...blocks, ...blocks]) owner.enter();
  expect(blocks.map(({ parked }) => parked === undefined)).toEqual([true, true, true]);
});
