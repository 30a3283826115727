// The default day, from noon to night.

import { describe, expect, it } from 'vitest';
import { chroma, squaredDistance, toLab } from '../../src/color/oklab.ts';
import { timesOfDay } from '../../src/engines/godot/day.ts';
import { createLighting } from '../../src/index.ts';
import { sequence } from '../../src/pixels/math.ts';
import { colorsOf, drawing, example } from '../support/pictures.ts';

const [GRASS, SAND, WATER] = [0, 1, 2];
const art = drawing(3, 1, '74a334 e8bc7c 52a8d8', (x) => x);
const hueOf = ({ a, b }) => ((Math.atan2(b, a) * 180) / Math.PI + 360) % 360;
const HOURS = sequence(66).map((step) => 1 - step / 100);

function shown(night, picture = art) {
  const colors = colorsOf(picture);
  night.apply({ ...picture, data: new Uint8Array(colors.buffer) });
  return Array.from(colors, toLab);
}

describe.each([undefined, '#ff9878'])('with the ambient color %s', (ambientColor) => {
  const at = (ambient, color = undefined) => {
    const night = createLighting([art, art], { ambient, ambientColor });
    if (color) night.addLamp({ at: [1, 0], color });
    return shown(night);
  };

  it.each([0.85, 0.7, 0.55])('grass is no olive at %d, and a warm pool on it is not green', (ambient) => {
    const [grass, lit] = [at(ambient)[GRASS], at(ambient, '#ffd090')[GRASS]];
    expect(hueOf(grass)).toBeGreaterThan(hueOf(toLab(art.palette[GRASS])) - 2);
    expect(chroma(grass)).toBeGreaterThan(0.06);
    expect(hueOf(lit)).toBeLessThan(ambient < 0.75 ? 110 : hueOf(grass));
  });

  it('sand is warmer at sunset, and water stays blue', () => {
    const sunset = at(0.7);
    expect(sunset[SAND].a).toBeGreaterThan(toLab(art.palette[SAND]).a + 0.015);
    expect(sunset[WATER].b).toBeLessThan(-0.04);
  });
});

it('darkens in steps too small to see', () => {
  const night = createLighting([art, art]);
  const day = HOURS.map((ambient) => shown(Object.assign(night, { ambient })));
  for (const [hour, colors] of day.slice(1).entries())
    for (const [i, color] of colors.entries())
      expect(Math.sqrt(squaredDistance(color, day[hour][i]))).toBeLessThan(0.015);
});

it.each([{ lock: true }, { palette: 'db32' }])('never grows lighter toward night with %o', (settings) => {
  const green = example('green.png');
  const night = createLighting(green, settings);
  const darks = HOURS.filter((_, i) => i % 5 === 0).map((ambient) => {
    const { data, width } = night.tableFor(ambient);
    return Array.from(new Uint32Array(data.buffer, 0, width), (color) => toLab(color).l);
  });
  for (const [hour, dark] of darks.slice(1).entries()) expect(dark.filter((l, i) => l > darks[hour][i])).toEqual([]);
});

it("is the same in Godot's tables", () => {
  const [noon, sunset, night] = timesOfDay(3);
  expect([noon, night.ambientColor, sunset.ambientColor]).toEqual([{ ambient: 1 }, undefined, undefined]);
  expect(night.ambient).toBeCloseTo(0.35);
});
