import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { build } from 'rolldown';
import { type PreviewServer, preview } from 'vite';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { animate, burn, decode, preset } from '../../src/index.ts';
import { pickFrames } from '../../src/pixels/picture.ts';
import { launchHeadlessShell } from '../support/chromium.ts';
import { describeWith } from '../support/needs.ts';
import { colorsOf } from '../support/pictures.ts';
import { SIZE } from './games/kit.js';
import { WEBGPU } from './games/webgpu.ts';

const [WIDTH] = SIZE;
const GRASS = 0xff406040;
const BLOCK = 0xffff00ff;
const heroes = decode(readFileSync('examples/game/art/hero.png'), { grid: [16, 20] });
const hero = (pose: number) => pickFrames(heroes, [pose]);

/** The pixels in which a screen is not the grass with one frame of a loop on it, whose corner is at `left`, `top`. */
function differences(screen: Uint32Array, loop, frame: number, left: number, top: number, isMirrored = false): number {
  const colors = colorsOf(loop, frame);
  expect(colors.some((color) => color >>> 24)).toBe(true);
  const channel = (color: number, index: number): number => (color >>> (index * 8)) & 255;
  return screen.filter((shown, i) => {
    const [x, y] = [(i % WIDTH) - left, Math.floor(i / WIDTH) - top];
    const isInside = x >= 0 && y >= 0 && x < loop.width && y < loop.height;
    const color = isInside ? colors[y * loop.width + (isMirrored ? loop.width - 1 - x : x)] : 0;
    const share = channel(color, 3) / 255;
    return [0, 1, 2].some(
      (index) =>
        Math.abs(channel(color, index) * share + channel(GRASS, index) * (1 - share) - channel(shown, index)) > 2,
    );
  }).length;
}

describeWith(['Chromium'], 'effects in a running game', () => {
  let browser: Browser;
  let server: PreviewServer;
  const folder = mkdtempSync(join(tmpdir(), 'emberglass-'));
  beforeAll(async () => {
    cpSync('examples/game/art/hero.png', join(folder, 'hero.png'));
    for (const engine of ['phaser', 'pixi']) {
      await build({ input: `test/browser/games/effects-${engine}.js`, platform: 'browser', output: { dir: folder } });
      writeFileSync(join(folder, `${engine}.html`), `<body><script type="module" src="effects-${engine}.js"></script>`);
    }
    server = await preview({ configFile: false, build: { outDir: folder }, preview: { host: '127.0.0.1', port: 0 } });
    browser = await launchHeadlessShell(...WEBGPU);
  });
  afterAll(async () => {
    await Promise.all([browser.close(), server.close()]);
    rmSync(folder, { recursive: true });
  });

  describe.each(['phaser.html', 'pixi.html#webgl', 'pixi.html#webgpu'])('in %s', (address) => {
    const errors: string[] = [];
    let page: Page;
    const run = (code: string): Promise<never> => page.evaluate(`(async () => { ${code} })()`);
    /** Frames that take no time give it all the time that it needs to draw. */
    const screen = async (): Promise<Uint32Array> => run('settle(); return Uint32Array.from(kit.screen())');

    beforeAll(async () => {
      page = await browser.newPage();
      page.on('pageerror', (error) => errors.push(error.message));
      page.on(
        'console',
        (message) => /INVALID_|WGSL|PixiJS (Warning|Error)/.test(message.text()) && errors.push(message.text()),
      );
      await page.goto(server.resolvedUrls.local[0] + address);
      await page.waitForFunction('window.kit');
      // A clock that stands still leaves every frame time to draw.
      await run('performance.now = () => 0; window.settle = () => [0, 0].forEach(kit.step)');
    });
    beforeEach(() => run('kit.reset(); window.fx = kit.effects()'));
    afterEach(() => expect(errors.splice(0)).toEqual([]));
    afterAll(() => page.close());

    it("draws the command's frames, and removes a one-shot at its end", async () => {
      const loop = preset('explosion', { size: [32, 32], palette: 'db32', seed: 3 });
      await run(`window.boom = kit.effects({ palette: 'db32' }).play('explosion', { at: [60, 50], size: 32, seed: 3 });
        window.isOver = false; boom.finished.then(() => (isOver = true)); settle()`);
      for (const frame of [0, 3, 6]) {
        expect(differences(await screen(), loop, frame, 60 - loop.pivot.x, 50 - loop.pivot.y)).toBe(0);
        await run('kit.step(150)');
      }
      expect(await run('kit.step(200); await 0; return [isOver, kit.count()]')).toEqual([false, 2]);
      expect(await run('kit.step(150); await 0; return [isOver, kit.count()]')).toEqual([true, 1]);
    });

    it('starts, turns and stops a loop, which follows its place', async () => {
      const [first, turned] = [70, 103].map((angle) => preset('flamethrower', { angle, phases: true }));
      await run(`window.mouth = { x: 30, y: 50 }; window.breath = fx.play('flamethrower', { at: mouth, angle: 70 });
        settle(); kit.step(200)`);
      expect(differences(await screen(), first, 4, 30 - first.pivot.x, 50 - first.pivot.y)).toBe(0);
      const { from } = first.tags.find(({ name }) => name === 'loop');
      await run(`breath.angle = 103; mouth.x = 40; for (let i = 4; i < ${from + 2}; i++) kit.step(50)`);
      const frame = turned.tags.find(({ name }) => name === 'loop').from + 2;
      expect(differences(await screen(), turned, frame, 40 - turned.pivot.x, 50 - turned.pivot.y)).toBe(0);

      const drawn = async (): Promise<number> => (await screen()).filter((color) => color !== GRASS).length;
      const whole = await drawn();
      await run('breath.stop(); kit.step(250); kit.step(100)');
      expect(await drawn()).toBeGreaterThan(0);
      expect(await drawn()).toBeLessThan(whole);
      expect(await run('for (let i = 0; i < 4; i++) kit.step(250); await breath.finished; return kit.count()')).toBe(1);
    });

    it('goes on a sprite, through its poses and its mirror, and then gives it back', async () => {
      await run('window.hero = kit.hero(50, 40)');
      const plain = await screen();
      await run(`window.ghost = fx.play('ghost', { on: hero }); settle(); for (let i = 0; i < 4; i++) kit.step(250)`);
      const [still, walking] = [0, 1].map((pose) => preset('ghost', { picture: hero(pose), phases: true }));
      const frame = still.tags[1].from;
      expect(differences(await screen(), still, frame, 50 - still.origin.x, 40 - still.origin.y)).toBe(0);
      await run('kit.pose(hero, 1); kit.mirror(hero)');
      expect(differences(await screen(), walking, frame, 50 - walking.origin.x, 40 - walking.origin.y, true)).toBe(0);
      await run('hero.destroy(); kit.step(0); await ghost.finished; window.hero = kit.hero(50, 40)');
      await run(
        `const flash = fx.play('hit-flash', { on: hero }); settle(); kit.step(250); kit.step(250); await flash.finished`,
      );
      expect(await screen()).toEqual(plain);
    });

    it('burns a sprite away for good', async () => {
      const loop = animate(hero(0), [burn()]);
      await run(
        `window.hero = kit.hero(50, 40); window.death = fx.play('burn', { on: hero }); settle(); kit.step(240); kit.step(240)`,
      );
      expect(differences(await screen(), loop, 12, 50 - loop.origin.x, 40 - loop.origin.y)).toBe(0);
      await run('for (let i = 0; i < 4; i++) kit.step(250); await death.finished');
      expect(new Set(await screen())).toEqual(new Set([GRASS]));
    });

    it("sorts with the game's sprites, and slows with it", async () => {
      await run(`kit.block(56, 46, 1); const target = kit.block(60, 50, 2); kit.block(60, 54, 3);
        window.boom = fx.play('explosion', { at: target }); settle(); kit.slow(0.5); kit.step(200); target.destroy()`);
      const shown = await screen();
      expect([shown[47 * WIDTH + 57] === BLOCK, shown[58 * WIDTH + 62] === BLOCK]).toEqual([false, true]);
      expect(differences(shown, preset('explosion'), 2, 28, 18)).toBe(64);
      await run('fx.destroy(); await boom.finished');
      await expect(run(`fx.play('hit', { at: [0, 0] })`)).rejects.toThrow(/have been destroyed/);
    });

    it('keeps fire unlit and lets it light the night, and leaves smoke to be lit', async () => {
      await run('window.night = kit.night(); window.fx = kit.effects({ lighting: night })');
      const [dark] = await screen();
      await run(`window.camp = fx.play('campfire', { at: [110, 80], size: 64 }); fx.play('smoke', { at: [20, 80] });
        settle(); for (let i = 0; i < 12; i++) kit.step(250)`);
      const shown = await screen();
      const opaque = (name) => [...preset(name).palette].filter((color) => color >>> 24);
      expect(opaque('torch').filter((color) => shown.includes(color)).length).toBeGreaterThan(3);
      const left = shown.filter((_, i) => i % WIDTH < 40);
      expect(new Set(left).size).toBeGreaterThan(2);
      expect(opaque('smoke').filter((color) => left.includes(color))).toEqual([]);
      expect((shown[86 * WIDTH + 110] >> 8) & 255).toBeGreaterThan(((dark >> 8) & 255) + 15);
      expect(await run('const { length } = night.lamps; fx.destroy(); return [length, night.lamps.length]')).toEqual([
        1, 0,
      ]);
    });

    it('stays within its cache, and draws again what has left it', async () => {
      const loop = preset('torch', { phases: true });
      await run(`window.fx = kit.effects({ cache: 2 }); fx.play('torch', { at: [60, 60] }); settle(); kit.step(250);
        for (let seed = 0; seed < 5; seed++) fx.prepare('explosion', { size: 256, seed })`);
      expect(await run('return fx.cached')).toBeLessThanOrEqual(2 * 2 ** 20);
      expect(differences(await screen(), loop, 4, 60 - loop.pivot.x, 60 - loop.pivot.y)).toBe(0);
    });

    it.skipIf(address.endsWith('webgpu'))('survives a lost context', async () => {
      await run(`fx.play('torch', { at: [60, 60] }); settle(); kit.step(250)`);
      const before = await screen();
      await run(`const loser = kit.gl.getExtension('WEBGL_lose_context');
        const once = (name) => new Promise((done) => kit.canvas.addEventListener(name, () => setTimeout(done), { once: true }));
        const lost = once('webglcontextlost'); loser.loseContext(); await lost;
        const restored = once('webglcontextrestored'); loser.restoreContext(); await restored`);
      expect(await screen()).toEqual(before);
    });

    it.each([
      [`'explosoin', { at: [0, 0] }`, /did you mean "explosion"/],
      [`'torch', { at: [0, 0], colour: 'ice' }`, /colour: unknown key/],
      [`'torch', { at: [0, 0], colors: 'icy' }`, /colors: expected/],
      [`'torch'`, /at: give a place/],
      [`'frozen', { at: [0, 0] }`, /works on a sprite; give on/],
      [`'frozen', { on: { x: 0, y: 0 } }`, /on: expected a sprite/],
      [`'torch', { at: [0, 0], cast: 40 }`, /there is no lighting/],
      [`'haze', { at: [0, 0] }`, /cannot be played as a sprite/],
    ])('refuses play(%s) at that call', async (call, message) => {
      await expect(run(`fx.play(${call})`)).rejects.toThrow(message);
      expect(await run('kit.step(16); return kit.count()')).toBe(1);
    });

    it('ends with its scene', async () => {
      expect(
        await run(
          `const { finished } = fx.play('torch', { at: [9, 9] }); settle(); kit.end(); await finished; return fx.cached`,
        ),
      ).toBe(0);
    });
  });
});
