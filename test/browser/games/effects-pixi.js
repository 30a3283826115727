// An empty PixiJS game in which a test plays effects, one frame at a time. The page's hash names the renderer.

import * as PIXI from 'pixi.js';
import { artOf, createEffects, lightContainer } from '../../../src/engines/pixi.ts';
import { createLighting } from '../../../src/live/lighting.ts';
import { SIZE, screenOf } from './kit.js';

async function start() {
  PIXI.TextureStyle.defaultOptions.scaleMode = 'nearest';
  const app = new PIXI.Application();
  await app.init({ autoStart: false, width: SIZE[0], height: SIZE[1], preference: location.hash.slice(1) });
  const { source } = await PIXI.Assets.load('hero.png');
  const poses = [0, 1].map((pose) => new PIXI.Texture({ source, frame: new PIXI.Rectangle(pose * 16, 0, 16, 20) }));
  const ticker = Object.assign(new PIXI.Ticker(), { minFPS: 0 });
  let [world, now] = [undefined, 0];
  const step = (milliseconds) => {
    ticker.lastTime = now;
    now += Math.max(milliseconds, 1e-9);
    ticker.update(now);
    app.render();
  };
  window.kit = {
    reset() {
      window.light?.destroy();
      world?.destroy({ children: true });
      world = app.stage.addChild(new PIXI.Container({ sortableChildren: true }));
      world.addChild(new PIXI.Graphics().rect(0, 0, ...SIZE).fill(0x406040));
      ticker.speed = 1;
    },
    effects: (options) => createEffects(world, { ticker, ...options }),
    night() {
      const night = createLighting(artOf(poses[0]), { colors: ['#ffd090'] });
      window.light = lightContainer(app.renderer, world, night);
      return night;
    },
    hero: (x, y) => world.addChild(new PIXI.Sprite({ texture: poses[0], x, y })),
    pose: (hero, frame) => Object.assign(hero, { texture: poses[frame] }),
    mirror: (hero) => Object.assign(hero, { x: hero.x + 16, scale: { x: -1, y: 1 } }),
    block: (x, y, zIndex) => world.addChild(new PIXI.Graphics({ x, y, zIndex }).rect(0, 0, 8, 8).fill(0xff00ff)),
    slow: (speed) => Object.assign(ticker, { speed }),
    count: () => world.children.length,
    end: () => world.destroy({ children: true }),
    step,
    screen: () => screenOf(app.canvas, () => step(0)),
    gl: app.renderer.gl,
    canvas: app.canvas,
  };
}

start();
