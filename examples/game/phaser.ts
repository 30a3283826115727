import { createLighting } from 'emberglass';
import { artOf, lightCamera } from 'emberglass/phaser';
import Phaser from 'phaser';
import { controls } from './controls.ts';
import { SETTINGS, SPELL_LASTS, World, zoomFor } from './world.ts';

class Town extends Phaser.Scene {
  preload(): void {
    this.load.tilemapTiledJSON('town', 'town.tmj');
    this.load.image('tiles', 'tiles.png');
    this.load.spritesheet('hero', 'hero.png', { frameWidth: 16, frameHeight: 20 });
    this.load.spritesheet('door', 'door.png', { frameWidth: 32, frameHeight: 16 });
    for (const name of ['flame', 'fire', 'spell']) this.load.aseprite(name, `${name}.png`, `${name}.json`);
  }

  create(): void {
    const map = this.make.tilemap({ key: 'town' });
    const tiles = map.addTilesetImage('tiles') ?? [];
    const [, , walls, windows] = map.layers.map(({ name }) => map.createLayer(name, tiles));
    const door = this.add.sprite(0, 0, 'door').setOrigin(0);
    const hero = this.add.sprite(0, 0, 'hero').setOrigin(0.5, 1);
    const [flame, fire, spell] = ['flame', 'fire', 'spell'].map((name) => this.addEffect(name));
    const camera = this.cameras.main.setBounds(0, 0, map.widthInPixels, map.heightInPixels);

    const night = createLighting(artOf(this, ['tiles', 'hero', 'door']), SETTINGS);
    lightCamera(camera, night).addWalls(walls, door).addGlows(windows).keepUnlit(flame, fire, spell);

    const world = new World(this.cache.tilemap.get('town').data, night);
    const headingFrom = controls(world);
    door.copyPosition(world.door);
    fire.copyPosition(world.fire).play({ key: 'fire', repeat: -1 });
    flame.play({ key: 'flame', repeat: -1 });
    spell.play('spell').anims.pause();
    this.events.on('update', (_time: number, milliseconds: number) => {
      world.step(milliseconds / 1000, headingFrom(camera.matrixCombined.transformPoint(hero.x, hero.y)));
      hero.copyPosition(world.hero).setFrame(world.heroFrame).setScale(world.facing, 1);
      flame.copyPosition(world.flame);
      door.setFrame(world.doorFrame);
      spell.copyPosition(world.spell).setVisible(world.spell.age < SPELL_LASTS);
      spell.anims.setProgress(Math.min(1, world.spell.age / SPELL_LASTS));
      camera.setZoom(zoomFor(camera.width, camera.height)).centerOn(hero.x, hero.y - 8);
    });
  }

  private addEffect(name: string): Phaser.GameObjects.Sprite {
    this.anims.createFromAseprite(name);
    return this.add.sprite(0, 0, name, 0);
  }
}

new Phaser.Game({
  type: Phaser.WEBGL,
  pixelArt: true,
  scale: { mode: Phaser.Scale.RESIZE },
  audio: { noAudio: true },
  scene: Town,
});
