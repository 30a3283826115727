import { createLighting } from 'emberglass';
import { artOf, lightContainer } from 'emberglass/pixi';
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
} from 'pixi.js';
import { controls } from './controls.ts';
import { SETTINGS, SPELL_LASTS, TILE, type TiledMap, World, zoomFor } from './world.ts';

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

async function loadEffect(name: string): Promise<AnimatedSprite> {
  const { textures, data } = await Assets.load<Spritesheet>({ src: `${name}.json`, data: { cachePrefix: `${name}/` } });
  const timed = (frame: string) => ({ texture: textures[frame], time: Reflect.get(data.frames[frame], 'duration') });
  return new AnimatedSprite({ textures: Object.keys(textures).map(timed), updateAnchor: true });
}

/** The camera keeps to the town. */
const scrollTo = (place: number, view: number, town: number): number =>
  Math.max(0, Math.min(town - view, place - view / 2));

async function start(): Promise<void> {
  TextureStyle.defaultOptions.scaleMode = 'nearest';
  const app = new Application();
  await app.init({ resizeTo: window });
  document.body.append(app.canvas);
  const map: TiledMap = await (await fetch('town.tmj')).json();
  const art = await Promise.all(['tiles', 'hero', 'door'].map((name) => Assets.load<Texture>(`${name}.png`)));
  const [flame, fire, spell] = await Promise.all(['flame', 'fire', 'spell'].map(loadEffect));

  const tiles = cut(art[0], TILE, TILE);
  const layers = map.layers.flatMap(({ data }) => (data ? tileLayer(data, map.width, tiles) : []));
  const [, , walls, windows] = layers;
  const hero = new AnimatedSprite({ textures: cut(art[1], 16, 20), anchor: { x: 0.5, y: 1 } });
  const door = new AnimatedSprite(cut(art[2], 32, 16));
  const town = new Container({ children: [...layers, door, hero] });
  // The flames are beside the town, not in it, so they stay unlit.
  app.stage.addChild(town, fire, flame, spell);

  const night = createLighting(artOf(art), SETTINGS);
  lightContainer(app.renderer, town, night).addWalls(walls, door).addGlows(windows);

  const world = new World(map, night);
  const headingFrom = controls(world);
  door.position = world.door;
  fire.position = world.fire;
  fire.play();
  flame.play();
  app.ticker.add(({ deltaMS }) => {
    world.step(deltaMS / 1000, headingFrom(hero.getGlobalPosition()));
    hero.position = world.hero;
    hero.currentFrame = world.heroFrame;
    hero.scale.x = world.facing;
    flame.position = world.flame;
    door.currentFrame = world.doorFrame;
    spell.position = world.spell;
    spell.visible = world.spell.age < SPELL_LASTS;
    if (spell.visible) spell.currentFrame = Math.floor((world.spell.age / SPELL_LASTS) * spell.totalFrames);

    const { width, height } = app.screen;
    const zoom = zoomFor(width, height);
    app.stage.scale = zoom;
    app.stage.x = Math.round(-zoom * scrollTo(hero.x, width / zoom, map.width * TILE));
    app.stage.y = Math.round(-zoom * scrollTo(hero.y - 8, height / zoom, map.height * TILE));
  });
}

start();
