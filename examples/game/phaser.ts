import { createLighting } from 'emberglass';
import { artOf, createEffects, lightCamera } from 'emberglass/phaser';
import Phaser from 'phaser';
import { controls } from './controls.ts';
import { BACKDROPS, cornerFor, LEVEL, objectsOf, type TiledMap, zoomFor } from './level.ts';
import { spells } from './spells.ts';
import { SETTINGS, type Walker, World } from './world.ts';

const ART = ['tiles', 'things', 'hero', 'slime', ...BACKDROPS.map(([name]) => name)];

function show(sprite: Phaser.GameObjects.Sprite, { x, y, frame, facing }: Walker): void {
  sprite
    .setPosition(x, y)
    .setDepth(y + 0.5)
    .setFrame(frame)
    .setFlipX(facing < 0);
}

class Level extends Phaser.Scene {
  preload(): void {
    this.load.tilemapTiledJSON('level', `${LEVEL}.tmj`).image('tiles', 'tiles.png');
    this.load.atlas('things', 'things.png', 'things.json');
    this.load.spritesheet('hero', 'hero.png', { frameWidth: 16, frameHeight: 20 });
    this.load.spritesheet('slime', 'slime.png', { frameWidth: 24, frameHeight: 24 });
    for (const [name] of BACKDROPS) this.load.image(name, `${name}.png`);
  }

  create(): void {
    const level: TiledMap = this.cache.tilemap.get('level').data;
    const camera = this.cameras.main.setOrigin(0);
    const night = createLighting(artOf(this, ART), SETTINGS);
    const light = lightCamera(camera, night);
    const world = new World(level, night);

    // These scroll slowly behind the world, so the light knows that they are far.
    for (const [name, speed] of BACKDROPS)
      this.add.tileSprite(0, 0, 960, 176, name).setOrigin(0).setScrollFactor(speed, 1);
    const map = this.make.tilemap({ key: 'level' });
    const tiles = map.addTilesetImage('tiles') ?? [];
    const [, water] = map.layers.map(({ name }) => map.createLayer(name, tiles));

    const stand = (x: number, y: number, key: string, frame?: string) =>
      this.add.sprite(x, y, key, frame).setOrigin(0.5, 1).setDepth(y);
    const windows = this.add.group();
    for (const { name, x, y } of objectsOf(level, 'Things')) {
      light.addStanding(stand(x, y, 'things', name));
      if (this.textures.get('things').has(`${name}-lit`)) windows.add(stand(x, y, 'things', `${name}-lit`));
    }
    const hero = stand(0, 0, 'hero');
    const slimes = world.slimes.map(() => stand(0, 0, 'slime'));
    light
      .addStanding(hero, ...slimes)
      .addGlows(windows)
      .addWater(water);
    world.carryTorch(hero);

    const fx = createEffects(this, { lighting: night });
    const headingFrom = controls(spells(world, { fx, slimes, sortAt: (sprite, y) => sprite.setDepth(y) }));
    this.events.on('update', (_time: number, milliseconds: number) => {
      world.step(Math.min(0.1, milliseconds / 1000), headingFrom(camera.matrixCombined.transformPoint(hero.x, hero.y)));
      show(hero, world.hero);
      for (const [i, slime] of slimes.entries()) show(slime, world.slimes[i]);
      windows.setVisible(world.isDark);
      const zoom = zoomFor(level, camera.width, camera.height);
      const { x, y } = cornerFor(level, hero, camera.width / zoom, camera.height / zoom);
      camera.setZoom(zoom).setScroll(Math.round(x * zoom) / zoom, Math.round(y * zoom) / zoom);
    });
  }
}

new Phaser.Game({
  type: Phaser.WEBGL,
  pixelArt: true,
  scale: { mode: Phaser.Scale.RESIZE },
  fps: { smoothStep: false },
  audio: { noAudio: true },
  scene: Level,
});
