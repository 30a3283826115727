// What the tests of both engines do in the page, in the same words.

import { createLighting } from '../../../src/index.ts';

export const SIZE = [160, 120];
/** A color of the art that no sprite has. */
const GRASS = 0x6cac50;

export function screenOf(canvas, draw) {
  const context = new OffscreenCanvas(...SIZE).getContext('2d', { willReadFrequently: true });
  draw();
  context.drawImage(canvas, 0, 0);
  return new Uint32Array(context.getImageData(0, 0, ...SIZE).data.buffer);
}

export function startKit(engine) {
  return {
    ...engine,
    newNight: () => createLighting(engine.art, { colors: ['#ffd090'] }),

    /** Starts afresh, with a floor and a light whose clock stands still. */
    begin(options) {
      engine.reset();
      engine.look(0, 0, 1);
      window.floor = engine.box(-500, -500, 1500, 1500, GRASS);
      window.night = this.newNight();
      window.light = Object.assign(engine.light(night, options), { clock: () => 0 });
    },

    daylight() {
      light.visible = light.enabled = false;
      const screen = engine.screen();
      light.visible = light.enabled = true;
      return screen;
    },

    /** The screen as `apply` lights it, with the camera at this corner. */
    applied(lighting, x = 0, y = 0) {
      const screen = this.daylight();
      lighting.apply({ width: SIZE[0], height: SIZE[1], data: new Uint8Array(screen.buffer) }, { x, y });
      return screen;
    },

    differences: (one, other) => one.filter((color, i) => color !== other[i]).length,

    /** One frame of the art, as a picture for `addCaster`. */
    pictureOf(name) {
      const sprite = engine.put(name, 0, 0);
      const { width, height } = sprite;
      const { x, y } = sprite.frame ? { x: sprite.frame.cutX, y: sprite.frame.cutY } : sprite.texture.frame;
      sprite.destroy();
      const sheet = engine.art[name === 'hero' ? 2 : 1];
      const data = new Uint8ClampedArray(width * height * 4).map(
        (_, i) => sheet.data[((y + Math.floor(i / 4 / width)) * sheet.width + x) * 4 + (i % (width * 4))],
      );
      return { width, height, data };
    },

    /** With only unlit things on the floor, the light must leave exactly their pixels alone. */
    compareUnlit() {
      const [day, dark] = [this.daylight(), engine.screen()];
      const covered = day.filter((color) => color !== day[0]).length;
      const wrong = dark.filter((color, i) => color !== (day[i] === day[0] ? dark[0] : day[i])).length;
      return { covered, wrong, isDark: dark[0] !== day[0] };
    },
  };
}
