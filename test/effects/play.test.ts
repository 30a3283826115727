// `createEffects` with no engine. test/browser/play.test.ts has the real ones.

import { expect, it, vi } from 'vitest';
import { Effects } from '../../src/play/effects.ts';

/** A game whose sprites only note what they are told. */
function game() {
  const told = {
    createTexture: () => ({ upload() {}, frame: (rect) => rect, destroy() {} }),
    createSprite: () => ({ x: 0, y: 0 }),
    isSprite: (value) => 'picture' in value,
    pictureOf: ({ picture }) => picture,
    show: (sprite, frame) => Object.assign(sprite, { frame }),
    setOrigin: (sprite, x, y) => Object.assign(sprite, { origin: [x, y] }),
    beforeDrawing: undefined,
  };
  const engine = new Proxy(told, { get: (own, key) => (key in own ? own[key] : () => {}) });
  let tick: (milliseconds: number) => void;
  const fx = new Effects(engine, {}, (own) => {
    tick = own;
    return () => {};
  });
  // A clock that stands still leaves every frame time to draw.
  vi.spyOn(performance, 'now').mockReturnValue(0);
  return { fx, run: (frames: number) => Array.from({ length: frames }, () => tick(50)) };
}

const block = (side: number, alpha = 255) => ({
  key: {},
  width: side,
  height: side,
  read: () => new Uint8ClampedArray(side * side * 4).map((_, i) => (i % 4 === 3 ? alpha : 90)),
});

it.each(['fire', 'sparks', 'particles', 'smoke'])('plays %s from one spot, whole and at any angle', (name) => {
  const { fx, run } = game();
  const { sprite } = fx.play(name, { at: [0, 0], height: 70, angle: 90 });
  run(40);
  const right = sprite.frame.width - sprite.origin[0];
  expect(right).toBeGreaterThan(36);
  expect(sprite.origin[0]).toBeLessThan(right / 2);
});

it("plays an effect where an option is only the effect's, and not the preset's of that name", () => {
  const { fx, run } = game();
  const { sprite } = fx.play('explosion', { at: [0, 0], shape: 'ring', radius: 10 });
  run(8);
  expect(sprite.frame.width).toBeLessThan(23);
});

it('goes on a sprite that has nothing transparent, and outlives an empty frame of it', () => {
  const { fx, run } = game();
  const crate = { x: 0, y: 0, picture: block(12) };
  const { sprite } = fx.play('tint', { on: crate, color: '#ff0000' });
  run(10);
  expect([sprite.frame.width, ...sprite.origin]).toEqual([12, 0, 0]);
  fx.play('fire', { on: crate });
  crate.picture = block(12, 0);
  expect(() => run(3)).not.toThrow();
});

it('warns once of an option that does nothing', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const { fx } = game();
  for (const angle of [0, 90]) fx.play('hit', { at: [0, 0], wind: 0.5, angle });
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/wind: this does nothing/)]]);
});
