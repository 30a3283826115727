// An empty Phaser game in which a test plays effects, one frame at a time.

import Phaser from 'phaser';
import { artOf, createEffects, lightCamera } from '../../../src/engines/phaser.ts';
import { createLighting } from '../../../src/live/lighting.ts';
import { SIZE, screenOf } from './kit.js';

function create() {
  const { game } = this;
  setTimeout(() => {
    game.loop.stop();
    window.kit = {
      reset: () => {
        window.fx?.destroy();
        window.light?.destroy();
        this.children.getAll().forEach((child) => void child.destroy());
        this.time.timeScale = 1;
        this.add.rectangle(0, 0, ...SIZE, 0x406040).setOrigin(0);
      },
      effects: (options) => createEffects(this, options),
      night: () => {
        const night = createLighting(artOf(this, 'hero'), { colors: ['#ffd090'] });
        window.light = lightCamera(this.cameras.main, night);
        return night;
      },
      hero: (x, y) => this.add.sprite(x, y, 'hero').setOrigin(0),
      pose: (hero, frame) => hero.setFrame(frame),
      mirror: (hero) => hero.setFlipX(true),
      block: (x, y, depth) => this.add.rectangle(x, y, 8, 8, 0xff00ff).setOrigin(0).setDepth(depth),
      slow: (speed) => Object.assign(this.time, { timeScale: speed }),
      count: () => this.children.length,
      end: () => this.events.emit('shutdown'),
      step: (milliseconds) => game.step(0, milliseconds),
      screen: () => screenOf(game.canvas, () => game.step(0, 0)),
      gl: game.renderer.gl,
      canvas: game.canvas,
    };
  });
}

function preload() {
  this.load.spritesheet('hero', 'hero.png', { frameWidth: 16, frameHeight: 20 });
}

const [width, height] = SIZE;
new Phaser.Game({
  type: Phaser.WEBGL,
  width,
  height,
  pixelArt: true,
  banner: false,
  audio: { noAudio: true },
  scene: { preload, create },
});
