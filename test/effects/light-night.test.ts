import { execFileSync } from 'node:child_process';
import { describe, expect, it, vi } from 'vitest';
import { luminance } from '../../src/color/oklab.ts';
import { animate, createBitmap, explosion, fire, light, picture } from '../../src/index.ts';
import * as wasm from '../../src/kernels/wasm.ts';
import { sequence } from '../../src/pixels/math.ts';
import { BLACK, blue, red } from '../../src/pixels/rgba.ts';
import { colorsOf, drawing, example } from '../support/pictures.ts';

const gray = drawing(80, 80, 'c8c8c8');
const [OWN] = gray.palette;
const map = (isSet) => drawing(80, 80, '000000 ffffff', (x, y) => Number(isSet(x, y)));
const litWhere = (colors, test) =>
  sequence(6400).filter((i) => colors[i] !== BLACK && test(i % 80, Math.floor(i / 80)));

function stepped(loop) {
  const screen = createBitmap(loop);
  loop.step(screen);
  return Uint32Array.from(screen.data, (slot) => loop.palette[slot]);
}

describe.each(['flat', 'smooth'])('in the %s style', (style) => {
  const scene = (layers, settings = {}) => animate(gray, layers, { style, ambient: 0, ...settings });
  const lit = (lamp, settings = {}, frame = 0) => colorsOf(scene([light({ radius: 200, ...lamp })], settings), frame);

  describe('walls', () => {
    it.each([
      ['upright', (x) => x - 40],
      ['diagonal', (x, y) => x + y - 79],
      ['slanted', (x, y) => x - 20 - (y >> 1)],
    ])('let no light through one %s pixel, and are lit themselves', (_, side) => {
      const walls = map((x, y) => side(x, y) === 0);
      for (const at of [
        [5, 5],
        [20, 40],
        [3, 70],
        [19, 19],
        [-30, 20],
      ]) {
        const colors = lit({ at }, { walls });
        expect(
          litWhere(colors, (x, y) => side(x, y) > 0),
          `from ${at}`,
        ).toEqual([]);
        expect(litWhere(colors, (x, y) => side(x, y) === 0).length, `from ${at}`).toBeGreaterThan(50);
      }
    });

    it('are lit only so deep, and not behind another', () => {
      const thick = lit({ at: [10, 40] }, { walls: map((x) => x >= 30), wallDepth: 8 });
      expect([30, 33, 39].map((x) => thick[40 * 80 + x])).toEqual([OWN, OWN, BLACK]);
      const double = lit({ at: [10, 40] }, { walls: map((x) => x === 30 || x === 36) });
      expect(litWhere(double, (x, y) => x > 30 && y > 10 && y < 70)).toEqual([]);
    });

    it('block the light of a fire and of an explosion', () => {
      const walls = map((x) => x === 50);
      for (const layer of [
        fire({ at: [20, 50], height: 8, cast: 70 }),
        explosion({ at: [20, 40], radius: 8, cast: 70 }),
      ]) {
        const colors = colorsOf(scene([layer], { walls, frames: 8 }), 1);
        expect(litWhere(colors, (x) => x > 50)).toEqual([]);
        expect(litWhere(colors, (x) => x === 45).length).toBeGreaterThan(20);
      }
    });

    it('let a lamp that hangs on one shine to its nearer side', () => {
      const colors = lit({ at: [32, 40] }, { walls: map((x) => x >= 30 && x < 40) });
      expect([colors[40 * 80 + 20], colors[40 * 80 + 45]]).toEqual([OWN, BLACK]);
    });

    it('have an edge that moves only one way as the lamp does', () => {
      const walls = map((x, y) => x >= 30 && x < 34 && y < 40);
      const shadows = sequence(20).map((step) => lit({ at: [10, 30 + step] }, { walls }));
      for (const [step, colors] of shadows.slice(1).entries())
        expect(litWhere(shadows[step], (x, y) => x >= 34 && colors[y * 80 + x] === BLACK)).toEqual([]);
    });

    it('follow a sprite that casts a shadow', () => {
      const sprite = drawing(6, 6, 'c8c8c8');
      const walk = (shadow) =>
        scene(
          [
            picture({
              picture: sprite,
              at: {
                keys: [
                  [30, 37],
                  [30, 5],
                ],
              },
              shadow,
            }),
            light({ at: [10, 40], radius: 200 }),
          ],
          { frames: 2 },
        );
      const behind = (loop) => [0, 1].map((frame) => colorsOf(loop, frame)[40 * 80 + 45]);
      expect([behind(walk(true)), behind(walk(false))]).toEqual([
        [BLACK, OWN],
        [OWN, OWN],
      ]);
    });

    it('can be painted, replaced and taken away between frames', () => {
      const walls = map(() => false);
      const lamp = light({ at: [10, 40], radius: 200, walls });
      const loop = scene([lamp]);
      const seen = [stepped(loop)[40 * 80 + 45]];
      for (const change of [
        () => walls.frames[0].fill(1, 40 * 80 + 30, 40 * 80 + 31),
        () => Object.assign(loop.lighting, { walls: map((x) => x === 60) }),
        () => Object.assign(loop.lighting, { walls }),
        () => Object.assign(loop.lighting, { walls: undefined }),
      ]) {
        change();
        seen.push(stepped(loop)[40 * 80 + 45]);
      }
      expect(seen).toEqual([OWN, BLACK, OWN, BLACK, OWN]);
    });

    it("give a still lamp's shadow once", () => {
      // An instance's own exports are frozen, so the calls are counted on a copy.
      const copy = { ...(style === 'flat' ? wasm.lightKernels() : wasm.smoothKernels()) };
      vi.spyOn(wasm, style === 'flat' ? 'lightKernels' : 'smoothKernels').mockReturnValue(copy);
      const trace = vi.spyOn(copy, style === 'flat' ? 'walkRays' : 'traceShadows');
      const lamp = light({ at: [10, 40], radius: { keys: [70, 60] }, intensity: { flicker: 1, amount: 0.2 } });
      colorsOf(scene([lamp], { walls: map((x) => x === 30), frames: 12 }));
      // Flat light keeps a shadow once it has seen that the lamp is still.
      expect(trace).toHaveBeenCalledTimes(style === 'flat' ? 2 : 1);
    });
  });

  describe('a cone', () => {
    const AROUND = [
      [40, 15],
      [65, 40],
      [40, 65],
      [15, 40],
    ];
    const ways = (colors) => AROUND.flatMap(([x, y], way) => (colors[y * 80 + x] === BLACK ? [] : way * 90));

    it('points up at 0 and right at 90, and is as wide as it says', () => {
      for (const angle of [0, 90, 180, 270]) expect(ways(lit({ at: [40, 40], cone: 50, angle }))).toEqual([angle]);
      expect(ways(lit({ at: [40, 40], cone: 300, angle: -90 }))).toEqual([0, 180, 270]);
      const quarter = lit({ at: [40, 40], cone: 90, angle: 135 });
      expect(litWhere(quarter, (x, y) => x < 40 || y < 40)).toEqual([]);
      expect(quarter[40 * 80 + 40]).toBe(OWN);
    });

    it.each([
      [
        [0, 360],
        [0, 90, 180, 270],
      ],
      [
        [0, -360],
        [0, 270, 180, 90],
      ],
      [
        [0, 120, 240],
        [0, 90, 180, 270],
      ],
      [
        [90, 180, 270, 360],
        [90, 180, 270, 0],
      ],
      [
        [
          { time: 0, value: 0 },
          { time: 1, value: 360 },
        ],
        [0, 90, 180, 270],
      ],
      [
        [-90, 90],
        [270, 0, 90, 0],
      ],
    ])('with the keys %j points at %j', (keys, angles) => {
      const lamp = { at: [40, 40], cone: 16, angle: { keys } };
      expect(sequence(4).flatMap((frame) => ways(lit(lamp, { frames: 4 }, frame)))).toEqual(angles);
    });
  });

  it.each([{}, { lock: true }, { palette: 'db32' }])(
    'lights each frame of a day as a still picture, with %o',
    (settings) => {
      // Few colors, so that the palette has room for all of their shades.
      const art = drawing(80, 40, '303848 8a7060 f0e8d0', (x, y) => ((x >> 3) + (y >> 3)) % 3);
      const day = [
        [0.8, '#ffffff', '#ffc070'],
        [0.5, '#ff8040', '#ffc070'],
        [0.15, '#3040a0', '#80c0ff'],
      ];
      const loopOf = (ambient, ambientColor, color) =>
        animate(art, [light({ at: [40, 20], radius: 30, color, ambient, ambientColor })], {
          style,
          frames: 3,
          ...settings,
        });
      const moving = loopOf(...[0, 1, 2].map((option) => ({ keys: day.map((hour) => hour[option]) })));
      for (const [frame, hour] of day.entries()) {
        const [shown, alone] = [colorsOf(moving, frame), colorsOf(loopOf(...hour))];
        // Smooth light dithers between whatever shades there are, and the other hours add to those.
        if (style === 'flat' || Object.keys(settings).length) expect(shown).toEqual(alone);
        else
          expect(
            Math.max(...Array.from(shown, (color, i) => Math.abs(luminance(color) - luminance(alone[i])))),
          ).toBeLessThan(0.1);
      }
    },
  );

  it('tints the dark by the ambient color, and not the core', () => {
    const [dusk, night] = ['#ff8040', '#3040c0'].map((ambientColor) =>
      lit({ at: [70, 70], radius: 20 }, { ambient: 0.5, ambientColor }),
    );
    expect(red(dusk[0]) - blue(dusk[0])).toBeGreaterThan(30);
    expect(blue(night[0]) - red(night[0])).toBeGreaterThan(30);
    expect(night[70 * 80 + 70]).toBe(OWN);
  });

  it('lets a glow map shine and spill a little, except behind a sprite', () => {
    const glowMap = map((x, y) => x >= 20 && x < 26 && y >= 20 && y < 26);
    const off = light({ at: [0, 0], intensity: 0 });
    const colors = colorsOf(scene([off], { glowMap }));
    expect(colors[22 * 80 + 22]).toBe(OWN);
    expect(red(colors[22 * 80 + 27])).toBeGreaterThan(20);
    expect(red(colors[22 * 80 + 27])).toBeLessThan(170);
    expect(litWhere(colors, (x) => x > 38)).toEqual([]);
    const covered = colorsOf(scene([picture({ picture: gray }), off], { glowMap }));
    expect(red(covered[22 * 80 + 22])).toBeLessThan(170);
  });

  it('allocates nothing in a frame', () => {
    const script = ['--min-semi-space-size=64', 'test/support/night-loop.mjs', style];
    expect(Number(execFileSync(process.execPath, script, { encoding: 'utf8' }))).toBeLessThan(8);
  });
});

it('keeps the first frame of a moving ambient exact in added colors', () => {
  const lit = (ambient) =>
    colorsOf(animate(example('island.png'), [light({ at: [90, 60], color: '#ffc070', ambient })]));
  const alone = lit(0.8);
  expect(lit({ keys: [0.8, 0.15] }).filter((color, i) => color !== alone[i]).length).toBe(0);
});
