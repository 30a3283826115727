// The town of support/lit-town.ts, in Phaser. The page's hash holds more of the game's settings, as JSON.

import Phaser from 'phaser';
import { artOf, lightCamera } from '../../../src/engines/phaser.ts';
import { createLighting } from '../../../src/index.ts';

const { composite, ...config } = JSON.parse(decodeURIComponent(location.hash.slice(1)));

function preload() {
  this.load.json('scene', 'scene.json').tilemapTiledJSON('town', 'town.tmj');
  this.load.image('tiles', 'tiles.png').image('stray', 'stray.png');
  this.load.spritesheet('hero', 'hero.png', { frameWidth: 16, frameHeight: 20 });
  this.load.spritesheet('door', 'door.png', { frameWidth: 32, frameHeight: 16 });
}

function create() {
  const town = this.cache.json.get('scene');
  const map = this.make.tilemap({ key: 'town' });
  const tiles = map.addTilesetImage('tiles');
  const [, , walls, windows] = map.layers.map(({ name }) => map.createLayer(name, tiles, ...town.corner));
  const put = (at, key) => this.add.sprite(...at, key).setOrigin(0);
  const [door, hero] = [put(town.door, 'door'), put([0, 0], 'hero')];
  const holder = this.add.container(0, 0, [hero]);
  const unlit = put(town.unlit, 'stray');
  put(town.stray, 'stray');
  const camera = this.cameras.main.setOrigin(0).setForceComposite(Boolean(composite));
  const night = createLighting(artOf(this, ['tiles', 'hero', 'door']), town.settings);
  const [torch] = town.lamps.map((lamp) => night.addLamp(lamp));
  let light;

  window.game = {
    night,
    canvas: this.game.canvas,
    light() {
      light = lightCamera(camera, night).addWalls(walls, holder, door).addGlows(windows).keepUnlit(unlit);
    },
    unlight: () => light.destroy(),
    restart: () => this.scene.restart(),
    fade: () => camera.fadeOut(1, 10, 20, 30),
    show: (shot) => {
      if (String(shot.size) !== String([this.scale.width, this.scale.height])) this.scale.resize(...shot.size);
      camera.setZoom(shot.zoom).setScroll(...shot.scroll);
      holder.setPosition(...shot.hero.at);
      hero.setFrame(shot.hero.frame).setFlipX(shot.hero.flip);
      door.setFrame(shot.door);
      for (const cell of shot.gaps) walls.removeTileAt(...cell);
      torch.at = shot.torch;
      light.clock = () => shot.time;
      Object.assign(night, { ambient: shot.ambient, ambientColor: shot.ambientColor });
    },
    draw: () => this.game.step(performance.now(), 16),
  };
  setTimeout(() => this.game.loop.stop());
}

new Phaser.Game({
  type: Phaser.WEBGL,
  width: 64,
  height: 64,
  antialias: false,
  antialiasGL: false,
  banner: false,
  audio: { noAudio: true },
  scene: { preload, create },
  ...config,
});
