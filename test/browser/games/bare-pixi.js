// An empty PixiJS game with the demo's art, for a test to fill. The page's hash names the renderer.

import * as PIXI from 'pixi.js';
import { artOf, lightContainer } from '../../../src/engines/pixi.ts';
import { SIZE, screenOf, startKit } from './kit.js';

async function start() {
  PIXI.TextureStyle.defaultOptions.scaleMode = 'nearest';
  const app = new PIXI.Application();
  await app.init({ autoStart: false, width: SIZE[0], height: SIZE[1], preference: location.hash.slice(1) });
  const names = ['tiles.png', 'things.json', 'hero.png', 'clouds.png'];
  const [tiles, things, heroes, clouds] = await Promise.all(names.map((name) => PIXI.Assets.load(name)));
  const hero = new PIXI.Texture({ source: heroes.source, frame: new PIXI.Rectangle(0, 0, 16, 20) });
  Object.assign(window, { PIXI, app, lightContainer, textures: { ...things.textures, tiles, hero, clouds } });
  window.kit = startKit({
    art: artOf([tiles, things, heroes, clouds]),
    reset() {
      for (const child of app.stage.removeChildren()) child.destroy({ children: true });
      window.world = app.stage.addChild(new PIXI.Container());
    },
    light: (night, options) => lightContainer(app.renderer, world, night, options),
    look: (x, y, zoom) => Object.assign(world, { pivot: { x, y }, scale: zoom }),
    box: (x, y, width, height, color = 0xe0c8a0) =>
      world.addChild(new PIXI.Graphics().rect(x, y, width, height).fill(color)),
    put: (name, x, y) => world.addChild(new PIXI.Sprite({ texture: textures[name], x, y })),
    hold: (x, y, ...children) => world.addChild(new PIXI.Container({ x, y, children })),
    tileLayer(sheet, cells) {
      const { source } = PIXI.Texture.from(sheet);
      const children = cells.map(([tile, column, row]) => {
        const frame = new PIXI.Rectangle((tile * 16) % sheet.width, Math.floor((tile * 16) / sheet.width) * 16, 16, 16);
        return new PIXI.Sprite({ texture: new PIXI.Texture({ source, frame }), x: column * 16, y: row * 16 });
      });
      return world.addChild(new PIXI.Container({ children }));
    },
    enlarge: (sprite, scale) => Object.assign(sprite, { scale }),
    screen: () => screenOf(app.canvas, () => app.render()),
  });
}

start();
