// The town of support/lit-town.ts, in PixiJS. The page's hash holds more of the application's settings, as JSON.

import { Application, Assets, Container, Rectangle, RenderLayer, Sprite, Texture, TextureStyle } from 'pixi.js';
import { artOf, lightContainer } from '../../../src/engines/pixi.ts';
import { createLighting } from '../../../src/index.ts';

function frameOf({ source }, width, height, frame) {
  const [x, y] = [(frame * width) % source.width, Math.floor((frame * width) / source.width) * height];
  return new Texture({ source, frame: new Rectangle(x, y, width, height) });
}

async function start() {
  TextureStyle.defaultOptions.scaleMode = 'nearest';
  const app = new Application();
  const settings = JSON.parse(decodeURIComponent(location.hash.slice(1)));
  await app.init({ autoStart: false, ...settings });
  document.body.append(app.canvas);
  const [town, map] = await Promise.all(['scene.json', 'town.tmj'].map(async (name) => (await fetch(name)).json()));
  const art = await Promise.all(['tiles', 'hero', 'door', 'stray'].map((name) => Assets.load(`${name}.png`)));
  const world = app.stage.addChild(new Container());
  const put = (parent, [x, y], texture, label) => parent.addChild(new Sprite({ x, y, texture, label }));
  const [, , walls, windows] = map.layers.map(({ data = [] }) => {
    const layer = world.addChild(new Container({ x: town.corner[0], y: town.corner[1] }));
    data.forEach((tile, i) => {
      const cell = [i % map.width, Math.floor(i / map.width)];
      if (tile) put(layer, [cell[0] * 16, cell[1] * 16], frameOf(art[0], 16, 16, tile - 1), String(cell));
    });
    return layer;
  });
  const [door, hero] = [put(world, town.door), put(world, [0, 0])];
  put(world, town.stray, art[3]);
  app.stage.addChild(new RenderLayer()).attach(put(world, town.unlit, art[3]));
  const night = createLighting(artOf(art.slice(0, 3)), town.settings);
  const [torch] = town.lamps.map((lamp) => night.addLamp(lamp));
  const { resolution } = app.renderer;
  let light;

  window.game = {
    night,
    canvas: app.canvas,
    renderer: app.renderer.name,
    light() {
      light = lightContainer(app.renderer, world, night).addWalls(walls, hero, door).addGlows(windows);
    },
    unlight: () => light.destroy(),
    show(shot) {
      app.renderer.resize(...shot.size.map((length) => length / resolution));
      app.stage.scale = shot.zoom / resolution;
      app.stage.pivot.set(...shot.scroll);
      hero.texture = frameOf(art[1], 16, 20, shot.hero.frame);
      hero.position.set(...shot.hero.at);
      hero.anchor.x = Number(shot.hero.flip);
      hero.scale.x = shot.hero.flip ? -1 : 1;
      door.texture = frameOf(art[2], 32, 16, shot.door);
      for (const cell of shot.gaps) walls.getChildByLabel(String(cell))?.destroy();
      torch.at = shot.torch;
      light.clock = () => shot.time;
      Object.assign(night, { ambient: shot.ambient, ambientColor: shot.ambientColor });
    },
    draw: () => app.render(),
  };
}

start();
