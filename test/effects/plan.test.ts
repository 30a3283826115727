import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { animate, createBitmap, fire, light, loadScene, preset, presets } from '../../src/index.ts';
import { draft } from '../../src/scene/draft.ts';
import { Renderer } from '../../src/scene/renderer.ts';
import { drawing, example } from '../support/pictures.ts';

/** Freezes all of a plan, and fails on anything but data. Descriptions of effects and fonts are shared constants. */
function freeze(value, path, seen = new Set()) {
  if (!(value instanceof Object) || ArrayBuffer.isView(value) || seen.has(value)) return;
  if ('examples' in value || 'glyph' in value) return;
  seen.add(value);
  if (![Object, Array, Map].includes(value.constructor)) expect.fail(`${path} is a ${value.constructor.name}`);
  for (const [key, part] of value instanceof Map ? value : Object.entries(value)) freeze(part, `${path}.${key}`, seen);
  Object.freeze(value);
}

/** A second renderer of the loop's plan takes turns with the loop, at other frames, and must draw the same. */
function expectValue(loop) {
  const { plan, moments } = loop;
  freeze(plan, 'plan');
  const other = new Renderer(plan, draft(plan.layout));
  const frames = [0, moments.length >> 2, moments.length >> 1];
  const [own, theirs] = [0, 1].map(() => frames.map(() => createBitmap(loop)));
  for (const i of frames.keys()) {
    loop.draw(frames[i], own[i]);
    other.seek(moments[frames[2 - i]], false);
    other.draw(moments[frames[2 - i]], false, theirs[2 - i]);
  }
  expect(own.map(({ data }, i) => Buffer.compare(data, theirs[i].data))).toEqual([0, 0, 0]);
}

it.each(readdirSync('examples').filter((name) => name.endsWith('.yaml')))('the plan of %s is a value', async (name) => {
  expectValue(await loadScene(readFileSync(`examples/${name}`, 'utf8'), (file) => readFileSync(`examples/${file}`)));
});

it('the plan of every preset is a value', () => {
  for (const { name, fits } of presets())
    expectValue(preset(name, fits === 'sprite' ? { picture: example('slime.gif') } : { angle: 30 }));
});

it("the plan holds a painted night's rare pixels", () => {
  const day = drawing(24, 24, '80b0f0 508030', (_, y) => Number(y > 15));
  const night = drawing(24, 24, '101030 102010 ffffff', (x, y) => (y > 15 ? 1 : (x + y * 5) % 17 ? 0 : 2));
  const loop = animate(day, [light({ at: [12, 20], radius: 6 })], { night });
  expect(loop.plan.steps[0].tables[0].exceptions.pixels[0].length).toBeGreaterThan(0);
  expectValue(loop);
});

it('plans again only once an option passes its limit', () => {
  const layer = fire({ at: [20, 30], height: 16, opacity: { keys: [0.4, 0.8] } });
  const loop = animate(null, [layer], { size: [40, 40], frames: 2 });
  const plansAgain = (options) => {
    const { plan } = loop;
    Object.assign(layer, options);
    loop.draw(0, createBitmap(loop));
    return loop.plan !== plan;
  };
  const changes = [{ at: [9, 30] }, { opacity: 0.6 }, { opacity: 1 }, {}, { colors: 'ice' }, {}];
  expect(changes.map(plansAgain)).toEqual([false, false, true, false, true, false]);
});

it('checks what a program has set before it samples any of it', () => {
  const layer = fire({ height: 10 });
  const loop = animate(null, [layer], { size: [40, 40], frames: 2 });
  Object.assign(layer, { at: { keys: [] }, seed: 2 });
  expect(() => loop.draw(0, createBitmap(loop))).toThrow('layers[0].at.keys: needs at least one key');
});

it('steps the same whether or not it was asked for its notes', () => {
  const [asked, plain] = [true, false].map((asks) => {
    const layer = fire({ at: [10, 30], height: 16 });
    const loop = animate(null, [layer], { size: [40, 40] });
    const bitmap = createBitmap(loop);
    loop.step(bitmap);
    layer.at = [25, 30];
    loop.step(bitmap);
    if (asks) expect(loop.notes()).toEqual([]);
    loop.step(bitmap);
    return bitmap.data.join();
  });
  expect(asked).toBe(plain);
});
