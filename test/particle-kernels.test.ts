import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BLOB_SIZE, BRIGHTER, CUT, JOIN, OVER, PAINT, UNDER } from '../src/kernels/constants.ts';
import { markSlots } from '../src/kernels/highest-slot.ts';
import { Plane } from '../src/kernels/plane.ts';
import { kernels, smoothKernels } from '../src/kernels/wasm.ts';
import { withWorkspace } from '../src/kernels/workspace.ts';
import { sequence } from '../src/pixels/math.ts';
import * as twin from './support/particle-twins.ts';
import { noiseBytes } from './support/pictures.ts';

const between = (min, max) => fc.integer({ min, max });
/** Sixteenths are exact in single precision too. */
const fraction = (min, max) => between(min * 16, max * 16).map((steps) => steps / 16);

/** Runs `check` with a plane of noise below `limit`, a copy of that, and a list of the plane's pixels. */
const forAll = (inputs, limit, check) =>
  fc.assert(
    fc.property(fc.record({ width: between(1, 50), height: between(1, 30), seed: fc.nat(9999), ...inputs }), (values) =>
      withWorkspace((workspace) => {
        const { width, height, seed } = values;
        const plane = Plane.padded(workspace, { width, height: height + 2 });
        const before = noiseBytes(plane.block.size, seed, limit);
        plane.bytes.set(before);
        const pixels = sequence(width * height).map((i) => [i % width, Math.floor(i / width)]);
        check(
          { ...values, plane, before, pixels: pixels.map(([x, y]) => ({ x, y, i: y * plane.stride + x })) },
          workspace,
        );
      }),
    ),
    { numRuns: 100 },
  );

const worst = (pixels, error) => Math.max(...pixels.map((pixel) => Math.abs(error(pixel))));

it('adds a tongue as its twin does, to within 4% of the heat of a core', () => {
  const bend = fraction(-9, 9);
  const tongue = fc.tuple(
    fraction(-5, 55),
    fraction(0, 40),
    fraction(1.5, 12),
    fraction(1, 40),
    fraction(1, 12),
    bend,
    bend,
    bend,
    fraction(0.5, 1.5),
    fraction(0, 0.5),
  );
  forAll(
    { tongue, hardness: between(0, 1) },
    200,
    ({ width, height, plane, before, pixels, tongue, hardness }, workspace) => {
      const numbers = [...tongue, tongue[2]];
      const list = workspace.store(Float64Array.from(numbers));
      smoothKernels().addTongues(plane.at(0, 0), plane.stride, width, height, list.address, 1, hardness);
      // Heat too far below the outline to round any hollow may be left out.
      const shown = (heat) => Math.max(64, heat);
      expect(
        worst(
          pixels,
          ({ x, y, i }) =>
            shown(plane.bytes[i]) - shown(twin.unite(before[i], twin.tongue(numbers, x, y), 64 >> hardness)),
        ),
      ).toBeLessThan(7);
    },
  );
});

it('draws a stroke as its twin does', () => {
  const bend = fraction(-9, 9);
  const shape = fc.tuple(
    fraction(-5, 55),
    fraction(0, 40),
    fraction(1, 14),
    fraction(4, 40),
    fraction(1, 14),
    bend,
    bend,
    bend,
    between(0, 1),
  );
  const ink = fc.constantFrom([JOIN, 64, 112, 64], [PAINT, 128, 208, 32], [CUT, 63, 0, 48]);
  const inputs = {
    shape,
    ink,
    runs: fc.tuple(fraction(0.0625, 0.5), fraction(0.0625, 0.5)),
    margin: fraction(1, 6),
    fullness: fraction(0, 1),
  };
  forAll(inputs, 200, ({ width, height, plane, before, pixels, shape, ink, runs, margin, fullness }, workspace) => {
    const [mode, edge, limit, fade] = ink;
    const numbers = [...shape, mode, edge, limit, ...runs, fade, margin, 100, fullness];
    kernels().drawStrokes(
      plane.at(0, 0),
      plane.stride,
      width,
      height,
      workspace.store(Float64Array.from(numbers)).address,
      1,
    );
    for (const { x, y, i } of pixels) {
      // The kernel's distances are within 1.5%, so it must agree with its twin somewhere within a third of a pixel.
      const near = [-0.3, 0, 0.3].map((more) => twin.stroke(numbers.with(2, numbers[2] + more), x, y, before[i]));
      const heats = near.map(([heat]) => heat);
      if (Math.abs(near[1][1] + margin) < 0.5) continue;
      expect(plane.bytes[i]).toBeGreaterThan(Math.min(...heats) - 3);
      expect(plane.bytes[i]).toBeLessThan(Math.max(...heats) + 3);
    }
  });
});

it('heats cracks as its twin does', () => {
  const middles = fc.array(fc.tuple(fraction(-10, 60), fraction(-10, 40)), { minLength: 9, maxLength: 9 });
  forAll({ middles, fall: between(0, 9000) }, 256, ({ width, height, plane, pixels, middles, fall }, workspace) => {
    const [sways, lifts] = [height, width + 3].map((length) =>
      Float32Array.from({ length }, (_, i) => Math.sin(i + length)),
    );
    const [first, second, third] = [Float32Array.from(middles.flat()), sways, lifts].map(
      (list) => workspace.store(list).address,
    );
    kernels().heatCracks(plane.at(0, 0), plane.stride, width, height, first, second, third, 200, 64, fall, 20 * 256);
    const heat = (x, y) =>
      Math.max(
        64,
        200 + 20 * sways[y] * lifts[x] - (fall / 256) * twin.crackDistance(middles, x + sways[y], y + lifts[x]),
      );
    expect(worst(pixels, ({ x, y, i }) => plane.bytes[i] - heat(x, y))).toBeLessThan(0.6);
  });
});

it('adds a rectangle of heat as its twin does', () => {
  forAll({ cooling: between(0, 200) }, 256, ({ width, height, seed, plane, before, pixels, cooling }, workspace) => {
    const heat = noiseBytes(before.length, seed + 1);
    const { address } = workspace.store(heat);
    kernels().addHeat(plane.at(0, 0), plane.stride, address, plane.stride, width, height, cooling);
    expect(
      worst(pixels, ({ i }) => plane.bytes[i] - twin.unite(before[i], Math.max(0, heat[i] - cooling), 32)),
    ).toBeLessThan(1.2);
  });
});

it('turns a slope of heat into the same slope, at any angle', () => {
  forAll({ degrees: between(0, 359) }, 256, ({ width, height, plane, pixels, degrees }, workspace) => {
    const [cosine, sine] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    const { address } = workspace.store(Uint8Array.from({ length: 128 * 128 }, (_, i) => (i % 128) + (i >> 7)));
    kernels().turnHeat(plane.at(0, 0), plane.stride, width, height, address, 128, 63, 63, cosine, sine);
    expect(
      worst(pixels, ({ x, y, i }) => plane.bytes[i] - (126 + x * (cosine - sine) + y * (sine + cosine))),
    ).toBeLessThan(0.6);
  });
});

it('cuts bands as its twin does', () => {
  forAll({ bands: between(1, 32) }, 256, ({ width, height, plane, before, pixels, bands }) => {
    kernels().cutBands(plane.at(0, 0), plane.stride, width, height, bands);
    expect(pixels.map(({ i }) => plane.bytes[i])).toEqual(pixels.map(({ i }) => twin.band(before[i], bands)));
  });
});

it('paints a puff as its twin does', () => {
  const [place, size] = [fraction(-5, 40), fraction(0, 20)];
  const puff = fc.tuple(
    place,
    place,
    size,
    place,
    place,
    fraction(1, 12),
    fraction(0, 0.25),
    between(1, 3),
    between(3, 9),
    place,
    place,
    size,
  );
  forAll({ puff }, 9, ({ width, height, plane, before, pixels, puff }, workspace) => {
    const { address } = workspace.store(Float32Array.from(puff));
    smoothKernels().paintPuffs(plane.at(0, 0), plane.stride, width, height, address, 1);
    expect(pixels.map(({ i }) => plane.bytes[i])).toEqual(
      pixels.map(({ x, y, i }) => twin.puff(puff, x, y) ?? before[i]),
    );
  });
});

it('paints a blob as its twin does', () => {
  const [share, offset] = [fraction(0, 1), fraction(-0.5, 0.5)];
  const lobe = fc.tuple(offset, offset, fraction(4, 6));
  const inputs = {
    place: fc.tuple(fraction(-5, 55), fraction(-5, 35)),
    radius: fraction(2, 20),
    bend: fc.tuple(fraction(0, 0.125), share, share),
    lobes: fc.oneof(fc.constant(Array(9).fill(0)), fc.tuple(lobe, lobe, lobe)),
    light: fc.tuple(offset, offset, fraction(1, 10), fraction(0, 3), between(3, 8), fraction(0, 0.25), fraction(1, 6)),
    bite: fc.tuple(offset, offset, fc.constantFrom(0, 1, 2)),
    shows: fc.constantFrom(OVER, BRIGHTER, UNDER),
  };
  forAll(
    inputs,
    5,
    ({ width, height, plane, before, pixels, place, radius, bend, lobes, light, bite, shows }, workspace) => {
      const space = [1 / radius, 0.1 / radius, 1.2 / radius];
      const blob = Float32Array.from([place, radius * 2, space, bend, 1.5, lobes, light, bite, shows].flat(2));
      expect(blob.length).toBe(BLOB_SIZE);
      kernels().paintBlobs(plane.at(0, 0), plane.stride, width, height, workspace.store(blob).address, 1);
      // Single precision may tip a pixel that lies right on an edge.
      const unlike = pixels.filter(({ x, y, i }) => plane.bytes[i] !== twin.blob([...blob], x, y, before[i]));
      expect(unlike.length).toBeLessThan(3);
    },
  );
});

it('mends lone pixels as its twin does', () => {
  forAll({}, 4, ({ width, height, plane, before }) => {
    kernels().mendLonePixels(plane.at(1, 1), plane.stride, width, height);
    expect(plane.bytes).toEqual(twin.mendLonePixels(before, plane.stride, width, height));
  });
});

it('marks just the slots that some pixel has', () => {
  const marks = (pixels) => {
    const seen = new Uint8Array(32);
    markSlots(pixels, seen);
    const marked = [...Array(256).keys()].filter((slot) => seen[slot >> 3] & (1 << (slot & 7)));
    expect(marked).toEqual([...new Set(pixels)].sort((p, q) => p - q));
  };
  fc.assert(fc.property(fc.uint8Array({ maxLength: 90, size: 'max' }), marks));
});
