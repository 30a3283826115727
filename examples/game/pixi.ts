import { createLighting } from 'emberglass';
import { artOf, createEffects, lightContainer } from 'emberglass/pixi';
import {
  AnimatedSprite,
  Application,
  Assets,
  Container,
  Rectangle,
  Sprite,
  type Spritesheet,
  Texture,
  TextureStyle,
  TilingSprite,
} from 'pixi.js';
import { controls } from './controls.ts';
import { BACKDROPS, cornerFor, LEVEL, objectsOf, TILE, type TiledMap, zoomFor } from './level.ts';
import { spells } from './spells.ts';
import { SETTINGS, type Walker, World } from './world.ts';

const ON_ITS_FOOT = { x: 0.5, y: 1 };

function cut({ source }: Texture, width: number, height: number): Texture[] {
  const columns = source.width / width;
  return Array.from({ length: (columns * source.height) / height }, (_, i) => {
    const frame = new Rectangle((i % columns) * width, Math.floor(i / columns) * height, width, height);
    return new Texture({ source, frame });
  });
}

function tileLayer(cells: number[], columns: number, tiles: Texture[]): Container {
  const layer = new Container();
  for (const [i, tile] of cells.entries()) {
    const [x, y] = [(i % columns) * TILE, Math.floor(i / columns) * TILE];
    if (tile) layer.addChild(new Sprite({ texture: tiles[tile - 1], x, y }));
  }
  return layer;
}

function show(sprite: AnimatedSprite, { x, y, frame, facing }: Walker): void {
  sprite.position.set(x, y);
  sprite.zIndex = y + 0.5;
  sprite.currentFrame = frame;
  sprite.scale.x = facing;
}

async function start(): Promise<void> {
  TextureStyle.defaultOptions.scaleMode = 'nearest';
  const app = new Application();
  await app.init({ resizeTo: window });
  document.body.append(app.canvas);
  const level: TiledMap = await (await fetch(`${LEVEL}.tmj`)).json();
  const atlas = await Assets.load<Spritesheet>('things.json');
  const names = ['tiles', 'hero', 'slime', ...BACKDROPS.map(([name]) => name)];
  const art = await Promise.all(names.map((name) => Assets.load<Texture>(`${name}.png`)));
  const [tileset, heroSheet, slimeSheet, ...skies] = art;

  const scene = app.stage.addChild(new Container());
  const night = createLighting(artOf([atlas, ...art]), SETTINGS);
  const light = lightContainer(app.renderer, scene, night);
  const world = new World(level, night);

  const backdrops = skies.map((texture) => new TilingSprite({ texture, width: 960, height: 176 }));
  const tiles = cut(tileset, TILE, TILE);
  const layers = level.layers.flatMap(({ data }) => (data ? tileLayer(data, level.width, tiles) : []));
  const things = new Container({ sortableChildren: true });
  scene.addChild(...backdrops, ...layers, things);

  const windows: Sprite[] = [];
  for (const { name, x, y } of objectsOf(level, 'Things')) {
    const stand = (texture: Texture) => things.addChild(new Sprite({ texture, x, y, zIndex: y, anchor: ON_ITS_FOOT }));
    stand(atlas.textures[name]);
    if (atlas.textures[`${name}-lit`]) windows.push(stand(atlas.textures[`${name}-lit`]));
  }
  const walker = (textures: Texture[]) => things.addChild(new AnimatedSprite({ textures, anchor: ON_ITS_FOOT }));
  const hero = walker(cut(heroSheet, 16, 20));
  const slimes = world.slimes.map(() => walker(cut(slimeSheet, 24, 24)));
  light
    .addFar(...backdrops)
    .addWater(layers[1])
    .addStanding(things)
    .addGlows(...windows);
  world.carryTorch(hero);

  const fx = createEffects(things, { lighting: night, ticker: app.ticker });
  const sortAt = (sprite: Sprite, zIndex: number) => Object.assign(sprite, { zIndex });
  const headingFrom = controls(spells<Sprite>(world, { fx, slimes, sortAt }));
  app.ticker.add(({ deltaMS }) => {
    world.step(deltaMS / 1000, headingFrom(hero.getGlobalPosition()));
    show(hero, world.hero);
    for (const [i, slime] of slimes.entries()) show(slime, world.slimes[i]);
    for (const pane of windows) pane.visible = world.isDark;
    const { width, height } = app.screen;
    const zoom = zoomFor(level, width, height);
    const { x, y } = cornerFor(level, hero, width / zoom, height / zoom);
    app.stage.scale = zoom;
    app.stage.position.set(-Math.round(x * zoom), -Math.round(y * zoom));
    for (const [i, [, speed]] of BACKDROPS.entries()) backdrops[i].x = x * (1 - speed);
  });
}

start();
