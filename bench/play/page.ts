// Runs in a page: effects in a Phaser game. The address names what is measured.

import Phaser from 'phaser';
import { createEffects } from '../../src/engines/phaser.ts';
import { createBitmap, preset, presets, toRgba } from '../../src/index.ts';
import { sequence } from '../../src/pixels/math.ts';

const COUNT = 500;
const STEP = 1000 / 60;
const LOOPS = ['torch', 'fireball', 'smoke', 'candle', 'wisp'];
const NAMES = presets().flatMap(({ name, fits }) => (fits === 'box' ? name : []));

const placeOf = (index: number): [number, number] => [20 + ((index * 37) % 600), 40 + ((index * 53) % 300)];

/** The milliseconds of one frame, until the GPU has finished it. */
function timeFrame(scene: Phaser.Scene, first?: () => unknown): number {
  const { gl } = scene.renderer as Phaser.Renderer.WebGL.WebGLRenderer;
  const start = performance.now();
  first?.();
  scene.game.step(start, STEP);
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  return performance.now() - start;
}

function medianFrame(scene: Phaser.Scene): number[] {
  const times = sequence(240).map(() => timeFrame(scene));
  return [times.slice(120).sort((p, q) => p - q)[60]];
}

/** A preset as a sheet and an animation of the engine's own. */
function bake(scene: Phaser.Scene, name: string): void {
  const loop = preset(name);
  const { width, height, frames } = loop;
  const [bitmap, bytes] = [createBitmap(loop), new Uint8Array(width * height * frames * 4)];
  for (const frame of sequence(frames)) {
    loop.draw(frame, bitmap);
    toRgba(bitmap, loop.palette, bytes.subarray(frame * width * height * 4, (frame + 1) * width * height * 4));
  }
  const texture = scene.textures.addUint8Array(name, bytes, width, height * frames);
  for (const frame of sequence(frames)) texture?.add(frame, 0, 0, frame * height, width, height);
  const all = sequence(frames).map((frame) => ({ key: name, frame }));
  scene.anims.create({ key: name, frames: all, frameRate: 1000 / loop.durations[0], repeat: -1 });
}

const WAYS: Record<string, (scene: Phaser.Scene) => number[] | Promise<number[]>> = {
  ours(scene) {
    const fx = createEffects(scene);
    for (const name of LOOPS) fx.prepare(name);
    for (const index of sequence(COUNT)) fx.play(LOOPS[index % LOOPS.length], { at: placeOf(index) });
    return medianFrame(scene);
  },
  theirs(scene) {
    for (const name of LOOPS) bake(scene, name);
    for (const index of sequence(COUNT)) scene.add.sprite(...placeOf(index), '').play(LOOPS[index % LOOPS.length]);
    return medianFrame(scene);
  },
  /** For each preset, the longest of its first 20 frames. */
  first(scene) {
    const fx = createEffects(scene);
    // Phaser compiles a shader for each number of textures that it draws, which a game has done before its first effect.
    const [, second] = ['__WHITE', '__MISSING'].map((key) => scene.add.image(0, 0, key));
    timeFrame(scene);
    second.destroy();
    for (const _ of sequence(10)) timeFrame(scene);
    return NAMES.map((name) => {
      let stop = (): void => {};
      const play = (): void => {
        const { sprite } = fx.play(name, { at: [320, 180] });
        stop = () => sprite.destroy();
      };
      const times = sequence(20).map((frame) => timeFrame(scene, frame ? undefined : play));
      stop();
      return Math.max(...times);
    });
  },
  /** The heap and the textures, in bytes, after 1,000 plays and after 10,000. */
  async memory(scene) {
    const fx = createEffects(scene);
    const page = globalThis as unknown as { gc(): void; performance: { memory: { usedJSHeapSize: number } } };
    const taken: number[] = [];
    const random = new Phaser.Math.RandomDataGenerator(['1']);
    for (let index = 1; index <= 10_000; index++) {
      const options = { angle: random.between(0, 359), size: random.between(16, 48), seed: random.between(0, 9999) };
      const { sprite } = fx.play(random.pick(NAMES), { at: placeOf(index), ...options });
      for (const _ of sequence(3)) scene.events.emit('postupdate', 0, 100);
      sprite.destroy();
      if (index !== 1000 && index !== 10_000) continue;
      await new Promise((done) => setTimeout(done, 100));
      // Buffers that one collection finds are freed by the next.
      page.gc();
      page.gc();
      taken.push(page.performance.memory.usedJSHeapSize, fx.cached);
    }
    return taken;
  },
};

class Bench extends Phaser.Scene {
  create(): void {
    setTimeout(async () => {
      this.game.loop.stop();
      Object.assign(window, { figures: await WAYS[location.search.slice(1)](this) });
    });
  }
}

new Phaser.Game({
  type: Phaser.WEBGL,
  width: 640,
  height: 360,
  pixelArt: true,
  audio: { noAudio: true },
  scene: Bench,
});
