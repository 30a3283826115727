// Things that stand, what is far, and the sun: in scenes and in live light.

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { animate, createLighting, fire, group, light, picture, sun } from '../src/index.ts';
import { standingPieces } from '../src/light/figures.ts';
import { Mask } from '../src/light/world-mask.ts';
import { markedIn } from '../src/pixels/figure.ts';
import { sequence } from '../src/pixels/math.ts';
import { rgba } from '../src/pixels/rgba.ts';
import { open, pngOf } from './support/files.ts';
import { colorsOf, drawing, example } from './support/pictures.ts';

const SIDE = 120;
const GRAY = rgba(200, 200, 200);
const field = drawing(SIDE, SIDE, [GRAY]);
const block = (width, height, color = GRAY) => drawing(width, height, [color, 0], (x, y) => Number(x + y === 0));
const holds = ([left, top, width, height], x, y) => x >= left && y >= top && x < left + width && y < top + height;
const maskOf = (...boxes) =>
  drawing(SIDE, SIDE, '000000 ffffff', (x, y) => Number(boxes.some((box) => holds(box, x, y))));
/** A crown on a trunk, whose foot is at row 70. */
const TREE = [
  [45, 35, 30, 25],
  [57, 60, 6, 10],
];
const HOUSE = [30, 30, 60, 40];
const at = (colors, x, y) => colors[y * SIDE + x];

function lit(night, art = field, corner = undefined) {
  const image = { width: art.width, height: art.height, data: new Uint8ClampedArray(colorsOf(art).buffer) };
  night.apply(image, corner);
  return new Uint32Array(image.data.buffer);
}

function withLamp(settings, place, radius = 80) {
  const night = createLighting(field, settings);
  night.addLamp({ at: place, radius });
  return night;
}

/** Whether each pixel is in the sun's shade. */
function shadeOf(night, corner = { x: 0, y: 0 }) {
  const { data, stride } = night.rows({ ...corner, width: SIDE, height: SIDE });
  const [rows, { shadeRow }] = [data.slice(), night.rules];
  return (x, y) => rows[y * stride + x] === shadeRow;
}

const inSun = (standing, options) => Object.assign(createLighting(field, { standing }), { sun: options });

describe('what stands', () => {
  it('takes the light at its foot, less with height, and does not shade its own crown', () => {
    const night = withLamp({ standing: maskOf(...TREE) }, [60, 85], 50);
    const column = [68, 45, 38].map((y) => night.lightAt(60, y));
    expect(column[0]).toBe(1);
    expect(column[1]).toBeGreaterThan(0);
    expect(column[2]).toBeLessThan(column[0]);
  });

  it('stops light only with its footprint', () => {
    const night = withLamp({ standing: maskOf(...TREE) }, [60, 90], 200);
    expect([night.lightAt(60, 25), night.lightAt(75, 30)]).toEqual([0, 1]);
  });

  it('is dark with a lit rim when the lamp is behind it, and shades what is before it', () => {
    const night = withLamp({ standing: maskOf(HOUSE, [55, 80, 10, 14]) }, [60, 40], 150);
    expect([night.lightAt(60, 60), night.lightAt(31, 60), night.lightAt(60, 31)]).toEqual([0, 1, 1]);
    expect([night.lightAt(60, 75), night.lightAt(60, 81)]).toEqual([0, 0]);
  });

  it('does not stop a lamp that it carries, wherever on it that is', () => {
    const night = createLighting(field);
    const lamp = night.addLamp({ radius: 120 });
    const hero = night.addCaster({ picture: block(12, 20), at: [54, 40], stands: true });
    const around = () =>
      sequence(8).map((i) => night.lightAt(60 + 25 * Math.cos(i * 0.785), 58 + 25 * Math.sin(i * 0.785)));
    for (const y of [42, 50, 59, 60]) {
      lamp.at = [60, y];
      expect([night.lightAt(60, 55), ...around()]).toEqual(Array(9).fill(1));
    }
    lamp.at = [69, 58];
    expect(around()).toContain(0);
    lamp.carrier = hero;
    expect(around()).toEqual(Array(8).fill(1));
  });

  it('hides a glow that is behind it, and not one that is on it', () => {
    const night = createLighting(field, { standing: maskOf(HOUSE), glowMap: maskOf([50, 55, 6, 6]) });
    expect(at(lit(night), 52, 57)).toBe(GRAY);
    const hero = night.addCaster({ picture: block(20, 30), at: [43, 30], stands: true });
    expect(at(lit(night), 52, 57)).toBe(GRAY);
    hero.at = [43, 48];
    expect(at(lit(night), 52, 57)).toBe(at(lit(night), 2, 2));
  });
});

it('gives what is far the time of day alone', () => {
  const colors = lit(withLamp({ far: maskOf([0, 0, SIDE, 50]) }, [60, 50], 30));
  expect([at(colors, 60, 49), at(colors, 60, 50)]).toEqual([at(colors, 0, SIDE - 1), GRAY]);
});

it('says by lightAt what the picture shows', () => {
  const night = withLamp({ standing: maskOf(...TREE), walls: maskOf([20, 60, 8, 30]) }, [40, 80], 60);
  night.addCaster({ picture: block(8, 14), at: [44, 84], stands: true });
  const colors = lit(night);
  const seen = new Map();
  for (let i = 0; i < colors.length; i += 7) {
    const share = night.lightAt(i % SIDE, Math.floor(i / SIDE));
    seen.set(share, new Set(seen.get(share)).add(colors[i]));
  }
  const shades = [...seen].sort(([p], [q]) => p - q).map(([, set]) => [...set]);
  expect(shades.map(({ length }) => length)).toEqual([1, 1, 1, 1]);
  expect([shades[0][0], shades[3][0]]).toEqual([at(colors, SIDE - 1, 0), GRAY]);
});

describe('the sun', () => {
  it.each([
    [180, 0, 1],
    [90, 1, 0],
    [270, -1, 0],
    [135, 0.7, 0.7],
  ])('at %i degrees casts a shadow of the length that it is given', (angle, across, down) => {
    const isShaded = shadeOf(inSun(maskOf([58, 30, 5, 20]), { angle, length: 1.5 }));
    const along = (far) => isShaded(Math.round(60 + far * across), Math.round(49 + far * down));
    expect([6, 15, 24, 36].map(along)).toEqual([true, true, true, false]);
  });

  it('gives a house the shadow of a block, and its roof none from a passer-by', () => {
    const isShaded = shadeOf(inSun(maskOf(HOUSE), { angle: 90, length: 1 }));
    expect([isShaded(100, 68), isShaded(100, 55), isShaded(115, 60)]).toEqual([true, true, false]);
    const night = inSun(maskOf(HOUSE), { angle: 20, length: 4 });
    night.addCaster({ picture: block(10, 16), at: [40, 64], stands: true });
    const onHouse = shadeOf(night);
    const rows = sequence(40).filter((y) => sequence(60).some((x) => onHouse(30 + x, 30 + y)));
    expect(rows.length).toBeGreaterThan(5);
    expect(Math.min(...rows)).toBeGreaterThanOrEqual(20);
  });

  it('has one shade where shadows and clouds overlap, and darkens nothing else', () => {
    const colors = lit(inSun(maskOf(...TREE, [80, 50, 8, 25]), { angle: 120, length: 2, clouds: 0.4 }));
    expect(new Set(colors.filter((color) => (color & 0xffffff) < (GRAY & 0xffffff))).size).toBe(1);
    expect(colors.filter((color) => color === GRAY).length).toBeGreaterThan(colors.length / 5);
  });

  it('shades a pixel of the world alike in any view, from beyond it too', () => {
    const night = inSun(maskOf(HOUSE, [100, 10, 6, 60]), {});
    const offset = fc.integer({ min: -100, max: 100 });
    fc.assert(
      fc.property(offset, offset, fc.integer({ min: 0, max: 359 }), (x, y, angle) => {
        night.sun = { angle, length: 2.5, clouds: 0.2 };
        const [still, moved] = [shadeOf(night), shadeOf(night, { x, y })];
        const shared = sequence(SIDE * SIDE)
          .map((i) => [i % SIDE, Math.floor(i / SIDE)])
          .filter(([p, q]) => holds([x, y, SIDE, SIDE], p, q));
        expect(shared.filter(([p, q]) => still(p, q) !== moved(p - x, q - y))).toEqual([]);
      }),
      { numRuns: 15 },
    );
  });

  it('covers as much with clouds as it is told, and they drift', () => {
    const night = inSun(undefined, { clouds: 0.3 });
    const sky = () => night.rows({ x: 0, y: 0, width: 512, height: 256 }).data.slice(0, 512 * 256);
    const before = sky();
    expect(before.filter(Boolean).length / before.length).toBeCloseTo(0.3, 1);
    night.time = 2;
    expect(sky().subarray(3 * 512 + 12, 4 * 512)).toEqual(before.subarray(0, 500));
  });

  it('follows the day, and has faded by the time that it sets', () => {
    const night = inSun(maskOf([58, 20, 5, 20]), {});
    const tipAt = (ambient, morning) => {
      Object.assign(night, { ambient, sun: { morning } });
      const isShaded = shadeOf(night);
      const last = sequence(SIDE * SIDE).findLast((i) => isShaded(i % SIDE, Math.floor(i / SIDE)));
      return last % SIDE;
    };
    expect(tipAt(0.6, true)).toBeLessThan(45);
    expect(Math.abs(tipAt(1, false) - 60)).toBeLessThan(8);
    expect(tipAt(0.6, false)).toBeGreaterThan(75);
    night.ambient = 0.36;
    const greens = [...new Set(lit(night))].map((color) => (color >> 8) & 255);
    expect(Math.max(...greens) - Math.min(...greens)).toBeLessThan(5);
  });
});

describe('a scene', () => {
  const [green, standing] = ['green.png', 'green-standing.png'].map(example);
  const red = block(12, 24, rgba(200, 60, 60));

  it.each([
    ['by night', { ambient: 0.35 }, undefined],
    ['by day', {}, { angle: 230, length: 1.2 }],
    ['at dusk, in a locked palette', { ambient: 0.6, lock: true }, {}],
  ])('equals live light %s', (_, settings, sunlight) => {
    const lamp = { at: [110, 85], radius: 70, color: '#ffd090' };
    const night = createLighting(green, { standing, ...settings });
    night.addLamp(lamp);
    night.sun = sunlight;
    const drawn = colorsOf(
      animate(green, [light(lamp), ...(sunlight ? [sun(sunlight)] : [])], { standing, ...settings }),
    );
    expect(lit(night, green).filter((color, i) => color !== drawn[i]).length).toBe(0);
  });

  it('hides flames behind a layer that stands, which is lit from behind', () => {
    const flames = { at: [60, 60], width: 30, height: 40, cast: 70 };
    const hero = picture({ picture: red, at: [54, 46], stands: true });
    const colors = colorsOf(animate(field, [fire(flames), hero], { frames: 2 }));
    const dark = colorsOf(animate(field, [hero], { ambient: 0.35 }));
    const alone = colorsOf(animate(field, [fire({ ...flames, cast: undefined })], { frames: 2 }));
    expect(at(colors, 60, 56)).toBe(at(dark, 60, 56));
    expect(at(alone, 51, 56)).not.toBe(GRAY);
    expect(at(colors, 51, 56)).toBe(at(alone, 51, 56));
  });

  it('takes the layers of a group that touch as one thing, which carries its lamps', () => {
    const parts = [picture({ picture: red, at: [0, 10] }), picture({ picture: block(12, 10), at: [0, 0] })];
    const shaded = (layers) => colorsOf(animate(field, [...layers, sun({ angle: 180, length: 1 })]));
    const whole = shaded([picture({ picture: block(12, 34), at: [50, 20], stands: true })]);
    expect(shaded([group(parts, { at: [50, 20], stands: true })]).subarray(54 * SIDE)).toEqual(
      whole.subarray(54 * SIDE),
    );
    const carried = animate(field, [
      group([...parts, light({ at: [16, 32], radius: 80 })], { at: [50, 20], stands: true }),
    ]);
    expect(at(colorsOf(carried), 40, 52)).toBe(GRAY);
  });

  it('takes a layer as large as the picture for many things, and shadows from beyond the canvas', () => {
    const boxes = [
      [20, 20, 8, 20],
      [80, 60, 8, 20],
    ];
    const layer = drawing(SIDE, SIDE, [0, GRAY], (x, y) => Number(boxes.some((box) => holds(box, x, y))));
    expect(colorsOf(animate(field, [picture({ picture: layer, stands: true }), sun()]))).toEqual(
      colorsOf(animate(field, [sun()], { standing: maskOf(...boxes) })),
    );
    const beyond = animate(field, [
      picture({ picture: red, at: [50, -30], stands: true }),
      sun({ angle: 180, length: 1 }),
    ]);
    expect(at(colorsOf(beyond), 55, 8)).not.toBe(GRAY);
  });

  it('drifts clouds with no seam, and keeps the sun to its mask and its times', () => {
    const loop = animate(field, [sun({ clouds: 0.5 })]);
    const [last, first] = [loop.frames - 1, 0].map((frame) => colorsOf(loop, frame));
    expect(first.subarray(1, SIDE)).toEqual(last.subarray(0, SIDE - 1));
    const limited = animate(field, [sun({ clouds: 1, mask: maskOf(HOUSE), start: 0.5 })], { frames: 2 });
    const shown = [0, 1].map((frame) => [5, 50].map((x) => at(colorsOf(limited, frame), x, 50) === GRAY));
    expect(shown).toEqual([
      [true, true],
      [true, false],
    ]);
  });

  it('says when the sun or stands can do nothing', () => {
    const notes = animate(field, [picture({ picture: red, opacity: 0.5, stands: true }), sun()]).notes();
    expect(notes.join()).toMatch(/only the fully opaque part.*nothing casts a shadow/);
  });
});

describe('feet', () => {
  const feetOf = (mask) => standingPieces(markedIn(mask), 0, 0, mask.feet).map(({ foot }) => foot);

  it('are each figure’s lowest row, and figures that meet at a corner are two', () => {
    expect(feetOf(maskOf(...TREE, [10, 10, 8, 8], [18, 18, 8, 8], [26, 26, 1, 1]))).toEqual([18, 27, 70]);
  });

  it('are one for each post of a fence that runs away, and one for a pole', () => {
    const posts = sequence(6).map((post) => [20, 10 + 12 * post, 6, 8]);
    expect(feetOf(maskOf([22, 10, 2, 68], ...posts))).toEqual([18, 30, 42, 54, 66, 78]);
    expect(feetOf(maskOf([22, 10, 4, 90]))).toEqual([100]);
  });

  it('are the back’s, the front’s and the sides’ own for a wall round a yard, but not for a gate', () => {
    const [back, ...sides] = [
      [10, 10, 90, 14],
      [10, 10, 8, 70],
      [92, 10, 8, 70],
    ];
    expect([...new Set(feetOf(maskOf(back, ...sides, [10, 72, 90, 14])))]).toEqual([24, 39, 54, 69, 72, 86]);
    expect(feetOf(maskOf(back, ...sides))).toEqual([80]);
  });

  it('are their own for a map’s objects and tall tiles, where those overlap', async () => {
    const map = `<map orientation="orthogonal" width="2" height="5" tilewidth="8" tileheight="8">
      <tileset firstgid="1" tilewidth="8" tileheight="20"><image source="tree.png"/></tileset>
      <layer name="tiles" width="2" height="5"><data encoding="csv">0,0,0,0,1,0,1,0,0,0</data></layer>
      <objectgroup name="objects"><object gid="1" x="8" y="25"/><object gid="1" x="6" y="37"/></objectgroup></map>`;
    const files = { 'm.tmx': map, 'tree.png': pngOf(8, 20, [GRAY]) };
    expect(feetOf(await open('m.tmx', files, { layer: 'tiles' }))).toEqual([24, 32]);
    expect(feetOf(await open('m.tmx', files, { layer: 'objects' }))).toEqual([25, 37]);
  });
});

describe('what a game sets', () => {
  it('may be a number for a color', () => {
    const [numbers, texts] = [
      [0xff0000, 0x4048c0],
      ['#ff0000', '#4048c0'],
    ].map(([color, ambientColor]) => {
      const night = createLighting(field, { colors: [color], ambientColor });
      night.addLamp({ at: [30, 30], color });
      night.addLamp({ at: [90, 90] }).color = color;
      return lit(night);
    });
    expect(numbers).toEqual(texts);
  });

  it('is refused at its own line if it is bad, and the light goes on', () => {
    const night = withLamp({}, [60, 60]);
    const caster = night.addCaster({ picture: block(4, 4) });
    const before = lit(night);
    const bad = [
      [night.lamps[0], { color: 'reddish', radius: Number.NaN, at: undefined, beam: 'beam.png', carrier: 3 }],
      [caster, { picture: 'hero.png', at: { x: 1 }, frame: 'walk' }],
      [night, { ambient: '0.5', ambientColor: -1, sun: { lenght: 1 } }],
    ];
    for (const [target, values] of bad)
      for (const [key, value] of Object.entries(values))
        expect(() => Object.assign(target, { [key]: value })).toThrow(new RegExp(`^${key}`));
    expect(lit(night)).toEqual(before);
  });

  it('takes no memory once it is erased', () => {
    const walls = new Mask();
    for (const value of [true, false]) for (const i of sequence(200)) walls.paint(i * 97, i * -61, 9, 9, value);
    expect(walls.bytes.isEmpty).toBe(true);
  });
});
