// Runs in a page: a town with 300 walking, y-sorted sprites under 10 moving lamps, ours with shadows or Phaser's own without.

import Phaser from 'phaser';
import { artOf, lightCamera } from '../../src/engines/phaser.ts';
import { createLighting } from '../../src/index.ts';
import { sequence } from '../../src/pixels/math.ts';

const LAMPS = 10;
const SPRITES = 300;
const RADIUS = 96;
const COLORS = [0xffd090, 0x70c8ff];
const FRAMES = 60;

type Layer = Phaser.Tilemaps.TilemapLayer;
type Sprite = Phaser.GameObjects.Sprite;
type Place = { x: number; y: number };

const WAYS = {
  ours(scene: Phaser.Scene, layers: Layer[], sprites: Sprite[]): Place[] {
    const colors = COLORS.map((color) => `#${color.toString(16)}`);
    const night = createLighting(artOf(scene, ['tiles', 'hero']), { colors });
    lightCamera(scene.cameras.main, night)
      .addWalls(layers[2])
      .addStanding(...sprites);
    return sequence(LAMPS).map(
      (i) => night.addLamp({ at: { x: 0, y: 0 }, radius: RADIUS, color: colors[i % 2] }).at as Place,
    );
  },
  theirs(scene: Phaser.Scene, layers: Layer[], sprites: Sprite[]): Place[] {
    for (const object of [...layers, ...sprites]) object.setLighting(true);
    scene.lights.enable().setAmbientColor(0x505080);
    return sequence(LAMPS).map((i) => scene.lights.addLight(0, 0, RADIUS, COLORS[i % 2]));
  },
};

/** The median of the milliseconds that a frame takes, until the GPU has finished it. */
function timeFrames(scene: Phaser.Scene, lamps: Place[], sprites: Sprite[]): number {
  const { gl } = scene.renderer as Phaser.Renderer.WebGL.WebGLRenderer;
  const times = sequence(FRAMES).map((frame) => {
    const start = performance.now();
    for (const [i, lamp] of lamps.entries()) {
      lamp.x = 64 + (i % 5) * 128 + 20 * Math.cos(i + frame / 10);
      lamp.y = 90 + Math.floor(i / 5) * 180 + 20 * Math.sin(i + frame / 10);
    }
    for (const [i, sprite] of sprites.entries()) {
      const y = 20 + ((i * 53) % 340) + 8 * Math.sin(i + frame / 10);
      sprite
        .setPosition(((i * 97) % 640) + frame / 2, y)
        .setDepth(y)
        .setFrame((i + (frame >> 2)) % 5);
    }
    scene.game.step(start, 16);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return performance.now() - start;
  });
  return times.sort((p, q) => p - q)[FRAMES >> 1];
}

class Town extends Phaser.Scene {
  preload(): void {
    this.load.tilemapTiledJSON('town', 'town.tmj').image('tiles', 'tiles.png');
    this.load.spritesheet('hero', 'hero.png', { frameWidth: 16, frameHeight: 20 });
  }

  create(): void {
    const map = this.make.tilemap({ key: 'town' });
    const tiles = map.addTilesetImage('tiles') ?? [];
    const layers = map.layers.map(({ name }) => map.createLayer(name, tiles) as Layer);
    const sprites = sequence(SPRITES).map(() => this.add.sprite(0, 0, 'hero').setOrigin(0.5, 1));
    const lamps = WAYS[location.search.slice(1) as keyof typeof WAYS](this, layers, sprites);
    setTimeout(() => {
      this.game.loop.stop();
      Object.assign(window, { frameTime: timeFrames(this, lamps, sprites) });
    });
  }
}

new Phaser.Game({ type: Phaser.WEBGL, width: 640, height: 360, pixelArt: true, audio: { noAudio: true }, scene: Town });
