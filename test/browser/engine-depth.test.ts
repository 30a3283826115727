import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { build } from 'rolldown';
import { type PreviewServer, preview } from 'vite';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { launchHeadlessShell } from '../support/chromium.ts';
import { describeWith } from '../support/needs.ts';
import { PHASER_SHAPES, PIXI_SHAPES } from './games/shapes.js';
import { WEBGPU } from './games/webgpu.ts';

/** Back to front, by their top left corners. The last two are beyond the view. */
const YARD = [
  ['cabin', 8, -6],
  ['hero', 84, 40],
  ['oak', 70, 14],
  ['hero', 30, 66],
  ['barrel', 120, 80],
  ['pine', 166, 50],
  ['pine', 60, 122],
];

describeWith(['Chromium'], 'what each pixel is, in the web engines', () => {
  let browser: Browser;
  let server: PreviewServer;
  const folder = mkdtempSync(join(tmpdir(), 'emberglass-'));
  /** A page serves many tests, since an engine is slow to start. */
  const open = async (address: string, errors: string[] = []) => {
    const page = await browser.newPage();
    page.on('pageerror', (error) => errors.push(error.message));
    page.on(
      'console',
      (message) => /INVALID_|WGSL|PixiJS (Warning|Error)/.test(message.text()) && errors.push(message.text()),
    );
    await page.goto(server.resolvedUrls.local[0] + address);
    return page;
  };
  afterAll(async () => {
    await Promise.all([browser.close(), server.close()]);
    rmSync(folder, { recursive: true });
  });
  beforeAll(async () => {
    cpSync('examples/game/art', folder, { recursive: true });
    for (const engine of ['phaser', 'pixi']) {
      await build({ input: `test/browser/games/bare-${engine}.js`, platform: 'browser', output: { dir: folder } });
      writeFileSync(join(folder, `${engine}.html`), `<body><script type="module" src="bare-${engine}.js"></script>`);
    }
    server = await preview({ configFile: false, build: { outDir: folder }, preview: { host: '127.0.0.1', port: 0 } });
    browser = await launchHeadlessShell(...WEBGPU);
  });

  describe.each(['phaser.html', 'pixi.html#webgl', 'pixi.html#webgpu'])('in %s', (address) => {
    const isPhaser = address === 'phaser.html';
    const errors: string[] = [];
    let page: Page;
    beforeAll(async () => {
      page = await open(address, errors);
      await page.waitForFunction('window.kit');
    });
    afterAll(() => page.close());
    afterEach(() => expect(errors.splice(0)).toEqual([]));
    const run = async (steps, given?) => {
      await page.evaluate('kit.begin()');
      return page.evaluate(steps, given);
    };

    it.each([
      ['by night', { ambient: 0.35 }],
      ['in the evening sun', { ambient: 0.75, sun: { angle: 290, length: 2, clouds: 0.3 } }],
      ['in the noon sun', { ambient: 1, sun: { angle: 10, length: 1 } }],
    ])('what stands equals apply %s, wherever the camera is', async (_, hour) => {
      const [wrong, flat] = await run(
        ([yard, settings]) => {
          const [twin, plain] = [kit.newNight(), kit.newNight()];
          for (const [name, ...at] of yard) {
            twin.addCaster({ picture: kit.pictureOf(name), at, stands: true });
            light.addStanding(kit.put(name, ...at));
          }
          for (const each of [night, twin, plain]) {
            Object.assign(each, settings);
            for (const at of [
              [104, 52],
              [56, 92],
            ])
              each.addLamp({ at, radius: 70, color: '#ffd090' });
          }
          const wrongAt = ([x, y]) => kit.look(x, y, 1) && kit.differences(kit.screen(), kit.applied(twin, x, y));
          return [
            [
              [-13, 7],
              [1, 0],
              [0, 0],
            ].map(wrongAt),
            kit.differences(kit.screen(), kit.applied(plain)),
          ];
        },
        [YARD, hour],
      );
      expect(wrong).toEqual([0, 0, 0]);
      expect(flat).toBeGreaterThan(500);
    });

    it.each(['above', 'side'])(
      'water from %s, fog, haze and shafts equal apply, and end with the light',
      async (from) => {
        const { wrong, plain, left } = await run((seen) => {
          const twin = kit.newNight();
          const pond = kit.pictureOf('inn');
          twin.water.paint(
            40,
            62,
            pond.width,
            pond.height,
            pond.data.filter((_, i) => i % 4 === 3),
          );
          light.addWater(kit.put('inn', 40, 62));
          twin.addCaster({ picture: kit.pictureOf('hero'), at: [70, 46], stands: true });
          light.addStanding(kit.put('hero', 70, 46));
          const bare = kit.newNight();
          const clock = light.clock;
          light.clock = () => 1.3;
          for (const each of [night, twin, bare]) {
            Object.assign(each, { time: 1.3 }).addLamp({ at: [60, 70], radius: 60, color: '#ffd090' });
            each.waterLook.from = seen;
          }
          const effects = [light, twin].flatMap((each) => [
            each.addEffect('fog', { area: { x: -50, y: 0, width: 300, height: 130 }, color: 0xc0ffc0 }),
            each.addEffect('haze', { area: { x: 10, y: 10, width: 100, height: 40 } }),
            each.addEffect('shafts', { area: { x: 0, y: 0, width: 200, height: 90 }, angle: 200 }),
          ]);
          const wrongAt = ([x, y]) => kit.look(x, y, 1) && kit.differences(kit.screen(), kit.applied(twin, x, y));
          const result = {
            wrong: [
              [-13, -7],
              [0, 0],
            ].map(wrongAt),
            plain: kit.differences(kit.screen(), kit.applied(bare)),
          };
          light.clock = clock;
          kit.begin();
          return { ...result, left: effects.filter(({ isRemoved }) => !isRemoved).length };
        }, from);
        expect([wrong, left]).toEqual([[0, 0], 3]);
        expect(plain).toBeGreaterThan(8000);
      },
    );

    // PixiJS has the same geometry on WebGPU, where only reading a texture differs.
    const shapes = Object.entries(isPhaser ? PHASER_SHAPES : PIXI_SHAPES).filter(
      ([name]) => !address.endsWith('webgpu') || name.includes('texture'),
    );
    it.each(shapes)('follows %s', async (name, make) => {
      await run(`window.shape = (${make})(), light.keepUnlit(shape), kit.screen(), 0`);
      await page.evaluate('window.change?.(), window.change = undefined, kit.screen(), 0');
      const { covered, wrong, isDark } = await page.evaluate('kit.compareUnlit()');
      expect(isDark).toBe(true);
      expect(covered).toBeGreaterThan(60);
      // A GPU rounds a slanting edge in its own way.
      expect(wrong).toBeLessThanOrEqual(/slanting/.test(name) ? covered / 50 : 0);
    });

    it('keeps text unlit as it changes', async () => {
      const [day, dark] = await run(async () => {
        const style = { fontSize: 40, fill: '#ff0000', color: '#ff0000' };
        const text = window.PIXI
          ? world.addChild(new PIXI.Text({ text: '1', style }))
          : scene.add.text(0, 0, '1', style);
        light.keepUnlit(Object.assign(text, { x: 20, y: 20 }));
        kit.screen();
        text.text = '480';
        await kit.screen();
        return [kit.daylight(), kit.screen()].map((screen) => screen.filter((color) => color === 0xff0000ff).length);
      });
      expect(day).toBeGreaterThan(100);
      expect(dark).toBe(day);
    });

    it('lets a hidden wall cast, puts a hidden glow out, and sees through what only tints', async () => {
      const [wrong, glowing] = await run(() => {
        const twin = kit.newNight();
        twin.addCaster({ picture: kit.pictureOf('oak'), at: [100, 30], stands: true });
        twin.walls.paint(40, 40, 10, 30, true);
        const [wall, glow, tree] = [kit.box(40, 40, 10, 30), kit.put('inn-lit', 10, 40), kit.put('oak', 100, 30)];
        kit.box(0, 0, 160, 120).alpha = 0.3;
        kit.box(0, 0, 160, 120).blendMode = window.PIXI ? 'multiply' : Phaser.BlendModes.MULTIPLY;
        light.addWalls(wall).addGlows(glow).addStanding(tree);
        for (const each of [night, twin]) each.addLamp({ at: [80, 60], radius: 90, color: '#ffd090' });
        wall.visible = false;
        const lit = kit.differences(kit.screen(), kit.applied(twin));
        glow.visible = false;
        return [kit.differences(kit.screen(), kit.applied(twin)), lit];
      });
      expect(wrong).toBe(0);
      expect(glowing).toBeGreaterThan(100);
    });

    it('leaves no fringe beside a sprite that is between pixels under a zoom', async () => {
      const results = await run(() => {
        const hero = kit.put('hero', 0, 0);
        light.keepUnlit(hero);
        return [0.3, 0.45, 0.7].map((part) => {
          Object.assign(hero, { x: 12 + part, y: 9 - part });
          kit.look(part / 3, 0, 4);
          return kit.compareUnlit().wrong;
        });
      });
      expect(results).toEqual([0, 0, 0]);
    });

    it('keeps the draw order, so that what is in front of the unlit and the far is lit as usual', async () => {
      const { moved, wrong, pool } = await run(() => {
        const [sky, flame] = [kit.put('inn', 60, 20), kit.put('maple', 10, 30)];
        kit.put('oak', 30, 40);
        const day = kit.daylight();
        light.addFar(sky).keepUnlit(flame);
        const twin = kit.newNight();
        const bare = kit.applied(twin);
        for (const each of [night, twin]) each.addLamp({ at: [80, 60], radius: 90, color: '#ffd090' });
        const [screen, lit] = [kit.screen(), kit.applied(twin)];
        const shows = (sprite) => {
          sprite.tint = 0x010101;
          const tinted = kit.daylight();
          sprite.tint = 0xffffff;
          return (i) => tinted[i] !== day[i];
        };
        const [isSky, isFlame] = [shows(sky), shows(flame)];
        const wanted = lit.map((color, i) => (isSky(i) ? bare[i] : isFlame(i) ? day[i] : color));
        return {
          moved: kit.differences(day, kit.daylight()),
          wrong: kit.differences(screen, wanted),
          pool: kit.differences(lit, wanted),
        };
      });
      expect([moved, wrong]).toEqual([0, 0]);
      expect(pool).toBeGreaterThan(2000);
    });

    it('stands the parts of a container on one foot, and its lamp in the world, until it is destroyed', async () => {
      const result = await run(() => {
        const picture = kit.pictureOf('hero');
        const twin = kit.newNight();
        const tall = { width: 16, height: 40, data: new Uint8ClampedArray([...picture.data, ...picture.data]) };
        const carrier = twin.addCaster({ picture: tall, at: [72, 30], stands: true });
        twin.addLamp({ at: [72, 50], radius: 60, color: '#ffd090', carrier });
        const legs = kit.put('hero', -8, -20);
        const rider = kit.hold(80, 70, legs, kit.put('hero', -8, -40));
        light.addStanding(rider);
        night.addLamp({ at: legs, radius: 60, color: '#ffd090' });
        const wrong = kit.differences(kit.screen(), kit.applied(twin));
        const near = night.lightAt(76, 54);
        rider.destroy(legs.scene ? undefined : { children: true });
        kit.screen();
        return { wrong, isLit: near > 0.5, lamps: night.lamps.length };
      });
      expect(result).toEqual({ wrong: 0, isLit: true, lamps: 0 });
    });

    it('lights enlarged sprites as it lights a zoomed camera', async () => {
      const wrong = await run(() => {
        const [zoomed, enlarged] = [1, 4].map((scale) => {
          kit.begin();
          kit.look(0, 0, 4 / scale);
          light.addStanding(kit.enlarge(kit.put('hero', 4 * scale, 5 * scale), scale));
          light.addWalls(kit.enlarge(kit.put('barrel', 24 * scale, 2 * scale), scale));
          night.addLamp({ at: { x: 26 * scale, y: 26 * scale }, radius: 30 * scale, color: '#ffd090' });
          return [...kit.screen(), night.lightAt(12 * scale, 28 * scale)];
        });
        return kit.differences(zoomed, enlarged);
      });
      expect(wrong).toBe(0);
    });

    it('takes a number as a color, refuses what is wrong at its own line, and goes on', async () => {
      const { refusals, wrong } = await run(() => {
        const lamp = night.addLamp({ at: [80, 60], radius: 50 });
        const gone = kit.put('hero', 0, 0);
        gone.destroy();
        const odd = window.PIXI
          ? Object.assign(kit.put('hero', 0, 0), { mask: kit.put('hero', 0, 0) })
          : scene.add.pointlight(0, 0).setVisible(false);
        lamp.color = 0xff0000;
        const tries = [
          () => Object.assign(lamp, { color: 'reddish' }),
          () => light.addStanding(undefined),
          () => light.addWalls(gone),
          () => light.keepUnlit(odd),
        ];
        const refusalOf = (attempt) => {
          try {
            attempt();
          } catch (error) {
            return error.message;
          }
        };
        const twin = kit.newNight();
        twin.addLamp({ at: [80, 60], radius: 50, color: '#ff0000' });
        return { refusals: tries.map(refusalOf), wrong: kit.differences(kit.screen(), kit.applied(twin)) };
      });
      expect(refusals).toEqual(
        [/color/, /expected/, /destroyed/, /cannot follow/].map((words) => expect.stringMatching(words)),
      );
      expect(wrong).toBe(0);
    });

    it("stands a tile layer's tall things on their own feet", async () => {
      const wrong = await run(() => {
        const oak = kit.pictureOf('oak');
        const sheet = Object.assign(document.createElement('canvas'), { width: 48, height: 64 });
        sheet.getContext('2d').putImageData(new ImageData(oak.data, 48, 56), 0, 8);
        const twin = kit.newNight();
        const cells = [
          [1, 0],
          [6, 5],
        ].flatMap(([column, row]) => {
          twin.addCaster({ picture: oak, at: [column * 16, row * 16 + 8], stands: true });
          return Array.from({ length: 12 }, (_, tile) => [tile, column + (tile % 3), row + Math.floor(tile / 3)]);
        });
        light.addStanding(kit.tileLayer(sheet, cells));
        for (const each of [night, twin]) each.addLamp({ at: [76, 100], radius: 90, color: '#ffd090' });
        return kit.differences(kit.screen(), kit.applied(twin));
      });
      expect(wrong).toBe(0);
    });

    if (!isPhaser) return;

    it('takes what scrolls slowly behind the world as far, with the background, unless it is told otherwise', async () => {
      const [far, hud, told] = await run(() => {
        floor.destroy();
        scene.cameras.main.setBackgroundColor(0x5c9ce0);
        const sky = scene.add.image(0, 40, 'clouds').setScrollFactor(0.5);
        const bare = kit.applied(night);
        scene.add.rectangle(0, 100, 160, 20, 0x6cac50).setOrigin(0);
        const front = scene.add.rectangle(70, 60, 10, 10, 0x6cac50).setOrigin(0).setScrollFactor(0);
        night.addLamp({ at: [80, 90], radius: 70, color: '#ffd090' });
        const lit = kit.applied(night);
        const isWorld = (i) => i >= 160 * 100 || front.getBounds().contains((i % 160) + 0.5, Math.floor(i / 160) + 0.5);
        const wanted = lit.map((color, i) => (isWorld(i) ? color : bare[i]));
        const results = [kit.differences(kit.screen(), wanted), kit.differences(lit, wanted)];
        light.remove(sky);
        results.push(kit.differences(kit.screen(), lit));
        scene.cameras.main.setBackgroundColor();
        return results;
      });
      expect([far, told]).toEqual([0, 0]);
      expect(hud).toBeGreaterThan(2000);
    });

    it('leaves a translucent HUD exactly as it would be above the light', async () => {
      const wrong = await run(() => {
        const hud = scene.add.text(10, 10, 'Score').setScrollFactor(0).setAlpha(0.4).setDepth(2e6);
        const above = kit.screen();
        light.keepUnlit(hud.setDepth(5));
        return [kit.differences(kit.screen(), above), hud.depth];
      });
      expect(wrong).toEqual([0, 5]);
    });

    it("keeps one camera's walls when the other goes, and leaves no ghost of a moved crate", async () => {
      const wrong = await run(() => {
        const crate = kit.put('crate', 40, 40);
        const other = scene.cameras.add(80, 0, 80, 120).setOrigin(0);
        lightCamera(other, night).addWalls(crate);
        const twin = kit.newNight();
        twin.addCaster({ picture: kit.pictureOf('crate'), at: [60, 70] });
        for (const each of [night, twin]) each.addLamp({ at: [30, 60], radius: 90, color: '#ffd090' });
        kit.screen();
        crate.setPosition(60, 70);
        const both = kit.screen();
        scene.cameras.remove(other);
        const wanted = kit.applied(twin);
        const halves = wanted.map((_, i) => wanted[i % 160 < 80 ? i : i - 80]);
        return [kit.differences(both, halves), kit.differences(kit.screen(), wanted)];
      });
      expect(wrong).toEqual([0, 0]);
    });

    it("drops a dead hero's lamp when the scene starts again", async () => {
      const lamps = await run(async () => {
        night.addLamp({ at: kit.put('hero', 50, 50) });
        kit.screen();
        scene.scene.restart();
        kit.screen();
        await new Promise((done) => setTimeout(done, 100));
        kit.screen();
        kit.light(night);
        kit.screen();
        return night.lamps.length;
      });
      expect(lamps).toBe(0);
    });
  });

  it('names the version when Phaser is too old', async () => {
    const old =
      "import * as Phaser from 'phaser'; export * from 'phaser'; export const VERSION = '3.90.0', Filters = undefined;";
    const asOld = {
      name: 'old-phaser',
      resolveId: (id: string, importer?: string) =>
        id === 'phaser' && importer?.includes('src/engines') ? '\0old' : null,
      load: (id: string) => (id === '\0old' ? old : null),
    };
    const output = { dir: folder, entryFileNames: 'old.js' };
    await build({ input: 'src/engines/phaser.ts', platform: 'browser', plugins: [asOld], output });
    const page = await open('things.json');
    await expect(page.evaluate("import('./old.js')")).rejects.toThrow('needs Phaser 4, and this is Phaser 3.90.0');
  });
});
