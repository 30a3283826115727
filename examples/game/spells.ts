// The game's effects. `createEffects` is the same in both engines, so they share these too.

import type { PlayingEffect, PlayOptions } from 'emberglass/phaser';
import type { Actions } from './controls.ts';
import { moved, type Point } from './level.ts';
import type { Slime, World } from './world.ts';

export interface Stage<Sprite> {
  fx: { play(name: string, options: PlayOptions<Sprite>): PlayingEffect<Sprite> };
  /** In the order of the world's slimes. */
  slimes: Sprite[];
  /** Draws a sprite among those whose feet are on this row. */
  sortAt(sprite: Sprite, y: number): void;
}

/** In pixels a second, and in seconds. */
const FIREBALL_SPEED = 140;
const FIREBALL_LASTS = 0.8;
const RETURNS_AFTER = 4;
/** Spells fly this far above the ground. */
const CHEST = 9;

export function spells<Sprite extends { visible: boolean; destroy(): void }>(
  world: World,
  { fx, slimes, sortAt }: Stage<Sprite>,
): Actions {
  const { hero } = world;
  const hand = (): Point => moved({ x: hero.x, y: hero.y - CHEST }, world.aim, 8);
  let isFlameHeld = false;

  function playAt(name: string, options: PlayOptions<Sprite> & { at: Point }): PlayingEffect<Sprite> {
    const effect = fx.play(name, options);
    sortAt(effect.sprite, options.at.y + CHEST + 1);
    return effect;
  }

  async function fireball(): Promise<void> {
    const [at, angle, end] = [hand(), world.aim, world.time + FIREBALL_LASTS];
    const ball = playAt('fireball', { at, angle, size: 28 });
    while (world.time < end && !world.slimeAt(at) && !world.isBlocked(at.x, at.y + CHEST)) {
      Object.assign(at, moved(at, angle, FIREBALL_SPEED * (await world.nextStep())));
      sortAt(ball.sprite, at.y + CHEST + 1);
    }
    ball.sprite.destroy();
    sortAt(fx.play('explosion', { at, size: 36 }).sprite, at.y);
    hit(world.slimeAt(at));
  }

  async function flamethrower(): Promise<void> {
    const at = hand();
    const jet = playAt('flamethrower', { at, angle: world.aim, size: 64 });
    for (; isFlameHeld; await world.nextStep()) {
      jet.angle = world.aim;
      sortAt(jet.sprite, Object.assign(at, hand()).y + CHEST + 1);
      for (const reach of [16, 36]) hit(world.slimeAt(moved(at, world.aim, reach)));
    }
    jet.stop();
  }

  /** The first hit makes it flash, the second freezes it, and the third burns it away. */
  async function hit(slime?: Slime): Promise<void> {
    if (!slime || world.time < slime.safeUntil) return;
    const on = slimes[world.slimes.indexOf(slime)];
    slime.safeUntil = world.time + 0.5;
    slime.ice?.destroy();
    const effect = fx.play(['hit-flash', 'frozen', 'burn'][slime.hits++], { on });
    if (slime.hits === 2) slime.ice = effect.sprite;
    if (slime.hits === 3) await effect.finished.then(() => comeBack(slime, on));
  }

  async function comeBack(slime: Slime, sprite: Sprite): Promise<void> {
    const end = world.time + RETURNS_AFTER;
    while (world.time < end) await world.nextStep();
    Object.assign(slime, { hits: 0, ice: undefined });
    sprite.visible = true;
    playAt('poof', { at: { x: slime.x, y: slime.y - 8 }, size: 28 });
  }

  async function carryTorch(): Promise<void> {
    const flame = fx.play('torch', { at: world.torch, size: 20, cast: false });
    for (;;) {
      sortAt(flame.sprite, hero.y + 0.6);
      await world.nextStep();
    }
  }

  carryTorch();
  sortAt(fx.play('campfire', { at: world.fire, size: 36, cast: false }).sprite, world.fire.y);
  return {
    cast: fireball,
    holdFlame(isHeld) {
      const wasHeld = isFlameHeld;
      isFlameHeld = isHeld;
      if (isHeld && !wasHeld) flamethrower();
    },
  };
}
