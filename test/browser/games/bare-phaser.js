// An empty Phaser game with the demo's art, for a test to fill.

import Phaser from 'phaser';
import { artOf, lightCamera } from '../../../src/engines/phaser.ts';
import { SIZE, screenOf, startKit } from './kit.js';

function preload() {
  this.load.image('tiles', 'tiles.png').image('clouds', 'clouds.png').atlas('things', 'things.png', 'things.json');
  this.load.spritesheet('hero', 'hero.png', { frameWidth: 16, frameHeight: 20 });
}

function create() {
  const { game } = this;
  const step = () => game.step(0, 0);
  setTimeout(() => {
    game.loop.stop();
    Object.assign(window, { Phaser, scene: this, lightCamera });
    window.kit ??= startKit({
      art: artOf(this, ['tiles', 'things', 'hero', 'clouds']),
      reset: () => {
        this.children.getAll().forEach((child) => void child.destroy());
        for (const camera of this.cameras.cameras.slice(1)) this.cameras.remove(camera);
        this.cameras.main.setViewport(0, 0, ...SIZE).setOrigin(0);
      },
      light: (night, options) => lightCamera(this.cameras.main, night, options),
      look: (x, y, zoom) => this.cameras.main.setScroll(x, y).setZoom(zoom),
      box: (x, y, width, height, color = 0xe0c8a0) => this.add.rectangle(x, y, width, height, color).setOrigin(0),
      put: (name, x, y) =>
        (name === 'hero' ? this.add.sprite(x, y, name) : this.add.sprite(x, y, 'things', name)).setOrigin(0),
      hold: (x, y, ...children) => this.add.container(x, y, children),
      tileLayer: (sheet, cells) => {
        this.textures.addCanvas('sheet', sheet);
        const map = this.make.tilemap({ tileWidth: 16, tileHeight: 16, width: 12, height: 12 });
        const layer = map.createBlankLayer('layer', map.addTilesetImage('sheet'));
        for (const cell of cells) layer.putTileAt(...cell);
        return layer;
      },
      enlarge: (sprite, scale) => sprite.setScale(scale),
      screen: () => screenOf(game.canvas, step),
    });
  });
}

new Phaser.Game({
  type: Phaser.WEBGL,
  width: SIZE[0],
  height: SIZE[1],
  pixelArt: true,
  banner: false,
  audio: { noAudio: true },
  scene: { preload, create },
});
