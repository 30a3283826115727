import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { build } from 'rolldown';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { SAMPLERS } from '../../src/engines/lit-view.ts';
import { serve, useBrowser } from '../support/browser.ts';
import { expectShot, SHOTS, TOWN, writeTown } from '../support/lit-town.ts';
import { describeWith } from '../support/needs.ts';
import { WEBGPU } from './games/webgpu.ts';

/** Counts the textures that are alive, and forbids reading from the GPU. */
function watchWebGl() {
  window.textures = new Set();
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    const { createTexture, deleteTexture } = prototype;
    prototype.createTexture = function () {
      const texture = createTexture.call(this);
      textures.add(texture);
      return texture;
    };
    prototype.deleteTexture = function (texture) {
      textures.delete(texture);
      deleteTexture.call(this, texture);
    };
    prototype.readPixels = () => console.error('read back from the GPU');
  }
}

describeWith(['Chromium'], 'live light in the web engines', () => {
  const open = useBrowser(...WEBGPU);
  const folder = mkdtempSync(join(tmpdir(), 'emberglass-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  beforeAll(async () => {
    writeTown(folder);
    for (const engine of ['phaser', 'pixi']) {
      await build({ input: `test/browser/games/${engine}.js`, platform: 'browser', output: { dir: folder } });
      writeFileSync(join(folder, `${engine}.html`), `<body><script type="module" src="${engine}.js"></script>`);
    }
  });

  async function start(engine: string, settings = {}) {
    const page = await open();
    page.on(
      'console',
      (message) => /GL_INVALID|INVALID_|WGSL|PixiJS Warning/.test(message.text()) && page.errors.push(message.text()),
    );
    await page.addInitScript(watchWebGl);
    await page.goto(`${await serve(folder)}/${engine}.html#${JSON.stringify(settings)}`);
    await page.waitForFunction('window.game');
    const screen = async () => {
      const url: string = await page.evaluate('game.draw(), game.canvas.toDataURL()');
      return new Uint32Array(new Uint8Array(PNG.sync.read(Buffer.from(url.split(',')[1], 'base64')).data).buffer);
    };
    const check = async (shot) => {
      await page.evaluate((given) => game.show(given), shot);
      const colors = await screen();
      expect(page.errors).toEqual([]);
      expectShot(colors, shot);
    };
    return { page, screen, check };
  }

  it.each([
    ['phaser', { pixelArt: true }],
    ['phaser', { composite: true, transparent: true }],
    ['pixi', {}],
    ['pixi', { preferWebGLVersion: 1, resolution: 2 }],
    ['pixi', { preference: 'webgpu' }],
  ])('%s with %j equals apply in every pixel', async (engine, settings) => {
    const { page, check } = await start(engine, settings);
    if (settings.preference) expect(await page.evaluate('game.renderer')).toBe(settings.preference);
    await page.evaluate('game.light()');
    for (const shot of SHOTS) await check(shot);
  });

  it.each(['phaser', 'pixi'])('%s survives a lost context', async (engine) => {
    const { page, check } = await start(engine);
    await page.evaluate('game.light()');
    await check(SHOTS[0]);
    await page.evaluate(async () => {
      const { canvas } = game;
      const loser = (canvas.getContext('webgl2') ?? canvas.getContext('webgl')).getExtension('WEBGL_lose_context');
      const after = (type) => new Promise((done) => canvas.addEventListener(type, () => setTimeout(done)));
      loser.loseContext();
      await after('webglcontextlost');
      game.draw();
      loser.restoreContext();
      await after('webglcontextrestored');
    });
    for (const shot of SHOTS.slice(1, 4)) await check(shot);
  });

  it.each(['phaser', 'pixi'])("%s frees what it took, and leaves the game's own walls", async (engine) => {
    const { page, check, screen } = await start(engine);
    const [x, y] = TOWN.door;
    const counts = [];
    const days = [];
    await page.evaluate(`game.night.walls.paint(${x}, ${y}, 1, 1, true)`);
    for (let round = 0; round < 3; round++) {
      await page.evaluate('game.light()');
      await check(SHOTS[0]);
      const lit = await page.evaluate('textures.size');
      await page.evaluate('game.unlight()');
      days.push(await screen());
      counts.push(await page.evaluate('textures.size'));
      expect(counts[round]).toBeLessThanOrEqual(lit - 3);
    }
    expect(counts[2]).toBe(counts[0]);
    expect(days[0]).toContain(0xff44904c);
    expect(await page.evaluate(`[0, 1].map((far) => game.night.walls.has(${x} + far, ${y}))`)).toEqual([true, false]);
    expect(page.errors).toEqual([]);
  });

  it("leaves Phaser's fades unlit, and goes with its scene", async () => {
    const { page, check, screen } = await start('phaser');
    await page.evaluate('game.light()');
    await check(SHOTS[0]);
    await page.evaluate('game.fade(), game.draw()');
    expect(new Set(await screen())).toEqual(new Set([0xff1e140a]));
    const lit = await page.evaluate('textures.size');
    await page.evaluate('game.restart(), game.draw()');
    expect(await page.evaluate('textures.size')).toBe(lit - 1 - SAMPLERS.length);
    expect(page.errors).toEqual([]);
  });

  it.each([
    ['phaser', { type: 1 }],
    ['pixi', { preference: 'canvas' }],
  ])('%s says that a 2D canvas will not do', async (engine, settings) => {
    const { page } = await start(engine, settings);
    await expect(page.evaluate('game.light()')).rejects.toThrow(/live light needs WebGL/);
  });
});
