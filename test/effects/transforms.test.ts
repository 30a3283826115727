import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { EFFECTS } from '../../src/effects/registry.ts';
import * as emberglass from '../../src/index.ts';
import { createLayer } from '../../src/render/effect.ts';
import { finalLayout } from '../../src/scene/plan.ts';
import { PRESET_DOCUMENTS } from '../../src/scene/presets/built-in.generated.ts';
import { drawing, example } from '../support/pictures.ts';

const { animate, createBitmap, fire, group, haze, loadScene, particles, preset, presetLayer, presets, tint } =
  emberglass;

/** Each frame, as 1 where anything is drawn. */
function shapesOf(loop) {
  const bitmap = createBitmap(loop);
  return Array.from({ length: loop.frames }, (_, frame) => {
    loop.draw(frame, bitmap);
    return bitmap.data.map((slot) => Math.sign(loop.palette[slot] >>> 24));
  });
}
const sum = (values) => values.reduce((all, value) => all + value, 0);
const areaOf = (loop) => sum(shapesOf(loop).map(sum));

function everything(loop) {
  const bitmap = createBitmap(loop);
  const frames = Array.from({ length: loop.frames }, (_, frame) => {
    loop.draw(frame, bitmap);
    return Buffer.from(Uint32Array.from(bitmap.data, (slot) => loop.palette[slot]).buffer).toString('base64');
  });
  return JSON.stringify([loop.width, loop.height, loop.pivot, loop.durations, frames]);
}

/** The middle of all that is drawn. */
function centerOf(loop) {
  const points = shapesOf(loop).flatMap((shape) => [...shape.keys()].filter((i) => shape[i]));
  return [sum(points.map((i) => i % loop.width)), sum(points.map((i) => Math.floor(i / loop.width)))].map(
    (total) => total / points.length,
  );
}

const BOXED = presets().filter(({ fits }) => fits === 'box');
const anyPreset = fc.constantFrom(...BOXED.map(({ name }) => name));
const anySeed = fc.integer({ min: 0, max: 9999 });
const anySide = fc.integer({ min: 16, max: 64 });
const anyAngle = fc.oneof(fc.constantFrom(0, 90, 180, 270, 360), fc.integer({ min: -360, max: 360 }));

describe('any preset', () => {
  it('is whole, and not empty, at any size, angle, flip and seed', () => {
    const whole = (name, size, angle, flip, seed) => {
      // A seed of its own keeps a layer's shapes the same wherever it stands.
      const loop = animate(null, [presetLayer(name, { angle, flip, seed: 0 })], { size, seed });
      const [leaf] = loop.plan.layout.leaves;
      const { fit } = leaf.parent;
      // The same drawing with room all round. A multiple of 4 keeps the dither.
      const at = [loop.pivot.x + 64, loop.pivot.y + 64];
      const roomy = animate(null, [presetLayer(name, { size: [fit.width, fit.height], at, angle, flip, seed: 0 })], {
        size: [size[0] + 128, size[1] + 128],
        seed,
      });
      expect([loop.width, loop.height]).toEqual(size);
      expect(areaOf(loop)).toBeGreaterThan(loop.frames);
      // What stands on an edge runs off it by design, as does the foot of a torch.
      const stands = leaf.parent.layer.preset.touches.length > 0 && angle % 90 === 0;
      expect(areaOf(loop) / areaOf(roomy)).toBeGreaterThan(stands ? 0.9 : 0.97);
    };
    fc.assert(fc.property(anyPreset, fc.tuple(anySide, anySide), anyAngle, fc.boolean(), anySeed, whole));
  });

  it('keeps its area within a fifth in a quarter turn', () => {
    const keeps = (name, side, quarters, seed) => {
      const { facing } = BOXED.find((one) => one.name === name);
      const [upright, turned] = [0, quarters].map((turn) =>
        areaOf(preset(name, { size: [side, side], angle: facing + turn * 90, seed })),
      );
      expect(Math.abs(turned / upright - 1)).toBeLessThan(0.2);
    };
    fc.assert(fc.property(anyPreset, fc.integer({ min: 24, max: 64 }), fc.integer({ min: 1, max: 3 }), anySeed, keeps));
  });

  it.each(['campfire', 'fire-wall', 'nova', 'fireball'])('is the same as a group with its box: %s', async (name) => {
    const { layers, ...box } = PRESET_DOCUMENTS[name];
    const drawn = async (layer) => everything(await loadScene(JSON.stringify({ version: 2, layers: [layer] })));
    for (const options of [{}, { size: '20x20', colors: 'ice', angle: 30 }]) {
      const named = await drawn({ preset: name, ...options });
      expect(await drawn({ group: layers, box, ...options })).toBe(named);
      expect(await drawn({ group: [{ preset: name, ...options }] })).toBe(named);
    }
  });
});

it('keeps the pivot of a small preset where it is, at any wind and seed', () => {
  const pivotOf = (name, options) => preset(name, { size: [16, 16], ...options }).pivot;
  for (const name of ['smoke', 'torch'])
    for (const options of [{ wind: 1 }, { wind: -0.5 }, { seed: 2 }])
      expect(pivotOf(name, options)).toEqual(pivotOf(name));
});

describe('a turned preset', () => {
  it('is the same at 0 degrees as at 360', () => {
    const [none, whole] = [0, 360].map((angle) => preset('flamethrower', { angle }));
    expect([none.width, none.height]).toEqual([whole.width, whole.height]);
    expect(areaOf(none) / areaOf(whole)).toBeCloseTo(1, 1);
    expect(areaOf(none) / areaOf(preset('flamethrower'))).toBeGreaterThan(0.8);
  });

  it('is as large in each direction as it is alone', () => {
    const size = [28, 18];
    expect(areaOf(preset('fireball', { size, directions: 8 })) / 8 / areaOf(preset('fireball', { size }))).toBeCloseTo(
      1,
      0.8,
    );
  });

  it.each(['mushroom', 'lava-pool', 'fire-wall'])('stands on the side that it points away from: %s', (name) => {
    const [x, y] = centerOf(preset(name, { size: [32, 32] }));
    const turned = centerOf(preset(name, { size: [32, 32], angle: 90 }));
    expect(Math.hypot(turned[0] - (31 - y), turned[1] - x)).toBeLessThan(2.5);
    const shapes = shapesOf(preset(name, { directions: 4 }));
    expect(new Set([0, 1, 2, 3].map((turn) => shapes[(turn * shapes.length) / 4 + 5].join(''))).size).toBe(4);
  });

  it('has a haze that grows with it', () => {
    const [small, large] = [20, 80].map((side) => {
      const layer = group([haze()], {
        box: { size: [20, 20], touches: ['left', 'right', 'top', 'bottom'] },
        size: [side, side],
      });
      return animate(example('hall.png'), [layer], { frames: 2 }).plan.layout.layers[0];
    });
    expect([large.wavelength / small.wavelength, large.strength / small.strength]).toEqual([4, 4]);
  });
});

describe('a group', () => {
  const corner = drawing(40, 40, '000000 ffffff', (x, y) => Number(x > 5 && x < 13 && y > 13 && y < 20));
  const LAYERS = {
    'an edge': () => fire({ from: 'left', height: 10 }),
    'painted fuel': () => fire({ from: corner, height: 4 }),
    'a mask': () => emberglass.lava({ mask: corner }),
  };
  const centerIn = (layer, options) =>
    centerOf(animate(null, [group([layer()], options)], { size: [40, 40], frames: 4, background: 'none' }));

  it.each(Object.entries(LAYERS))('turns and mirrors %s', (_, layer) => {
    for (const at of [undefined, [20, 20]]) {
      const [x, y] = centerIn(layer, { at });
      const [flipped, turned] = [{ flip: true }, { angle: 90 }].map((options) => centerIn(layer, { at, ...options }));
      expect(x).toBeLessThan(12);
      expect(Math.hypot(flipped[0] - (39 - x), flipped[1] - y)).toBeLessThan(3);
      expect(Math.hypot(turned[0] - (39 - y), turned[1] - x)).toBeLessThan(3);
    }
  });

  it('turns a mask again when a program turns it', () => {
    const turning = (angle) => group([LAYERS['a mask']()], { angle });
    const [layer, settings] = [turning(0), { size: [40, 40], frames: 2 }];
    const loop = animate(null, [layer], settings);
    layer.angle = 90;
    expect(everything(loop)).toBe(everything(animate(null, [turning(90)], settings)));
  });
});

describe('update', () => {
  const anyOptions = fc.record({
    at: fc.tuple(fc.integer({ min: 0, max: 40 }), fc.integer({ min: 20, max: 40 })),
    length: fc.integer({ min: 4, max: 40 }),
    angle: anyAngle,
    wind: fc.constantFrom(-0.5, 0, 0.7),
    opacity: fc.constantFrom(1, 0.5, { keys: [0.2, 1] }),
    cast: fc.constantFrom(20, 60),
  });
  const layerOf = (name, { length, ...options }) => {
    const { fields } = EFFECTS.get(name);
    const all = { ...options, [fields.height ? 'height' : 'radius']: length };
    return createLayer(EFFECTS.get(name), Object.fromEntries(Object.entries(all).filter(([key]) => key in fields)));
  };
  const anyEffect = fc.constantFrom('fire', 'smoke', 'sparks', 'explosion', 'flash', 'particles', 'light', 'fog');
  const anyKeys = fc.subarray(['at', 'length', 'angle', 'wind', 'opacity', 'cast'], { minLength: 1, maxLength: 2 });

  it('equals a fresh loop', () => {
    const slime = example('slime.gif');
    const equals = (name, before, other, keys, style, isSprite) => {
      const after = { ...before, ...Object.fromEntries(keys.map((key) => [key, other[key]])) };
      const art = isSprite ? slime : null;
      const settings = { frames: 3, style, size: isSprite ? undefined : [48, 48] };
      const loop = animate(art, [layerOf(name, before)], settings);
      everything(loop);
      loop.update({ art, layers: [layerOf(name, after)], settings });
      expect(everything(loop) === everything(animate(art, [layerOf(name, after)], settings))).toBe(true);
    };
    fc.assert(
      fc.property(anyEffect, anyOptions, anyOptions, anyKeys, fc.constantFrom('flat', 'smooth'), fc.boolean(), equals),
    );
  });

  it("writes nothing into a program's layers when it plans again", () => {
    const layer = presetLayer('torch');
    const loop = animate(null, [layer], { size: [40, 40] });
    layer.size = '20x30';
    Object.freeze(layer);
    expect(everything(loop)).not.toBe(everything(animate(null, [presetLayer('torch')], { size: [40, 40] })));
    expect(layer.size).toBe('20x30');
  });
});

describe('what cannot be done', () => {
  it('refuses directions of what does not turn', () => {
    expect(() => animate(example('slime.gif'), [tint()], { directions: 8 })).toThrow(/directions: nothing .* turns/);
  });

  it('refuses particles that would take seconds for each frame', () => {
    const layer = particles({ count: 200, radius: 256, tail: 1, life: 20, from: 'bottom' });
    expect(() => animate(null, [layer])).toThrow(/radius: .* would take seconds/);
  });

  it('refuses too many phases after drawing one direction', () => {
    expect(() =>
      finalLayout({
        art: null,
        layers: [presetLayer('flamethrower')],
        settings: { phases: true, directions: 64, variants: 5 },
      }),
    ).toThrow(/directions: 320 directions and variants/);
  });
});

it('plays the whole of a one-shot in a scene that has fewer frames', () => {
  const picture = example('slime.gif');
  const loop = preset('muzzle-flash', { picture, at: [8, 0], frames: 4 });
  const above = shapesOf(loop).map((shape) => Math.sign(sum(shape.subarray(0, (loop.origin.y - 1) * loop.width))));
  expect(above).toEqual([1, 1, 1, 0]);
  const alone = shapesOf(animate(null, [presetLayer('muzzle-flash')], { frames: 4 })).map(sum);
  expect(alone.map(Math.sign)).toEqual([1, 1, 1, 0]);
});
