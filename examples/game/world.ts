// The game itself, which both web engines share. godot/town.gd is its twin.

import type { Lighting } from 'emberglass';
import { FOG, IS_SIDE_VIEW, objectsOf, type Place, type Point, placesOf, TILE, type TiledMap } from './level.ts';

const FIRELIGHT = '#ffd090';
export const SETTINGS = { colors: [FIRELIGHT, '#70c8ff'] };

/** In seconds, and in pixels a second. */
const DAY_LASTS = 48;
const PACE = 64;
const SLIME_PACE = 12;
/** In degrees a second. */
const TURNING = 900;
const NIGHT = 0.35;
const LAMPS_LIT_UNDER = 0.7;

/** Someone's feet, and the frame and the side that show. */
export interface Walker extends Point {
  frame: number;
  facing: number;
}

export interface Slime extends Walker {
  readonly home: number;
  hits: number;
  /** No hit counts before this time. */
  safeUntil: number;
  ice?: { destroy(): void };
}

const isNear = (solid: Place, x: number, y: number): boolean =>
  x + 4 >= solid.x && x - 4 <= solid.x + solid.width && y >= solid.y && y - 4 <= solid.y + solid.height;

export class World {
  readonly hero: Walker;
  /** The way that the hero last went, in degrees from up. */
  aim = 90;
  /** In seconds. */
  time = 0;
  /** Where the flames stand. */
  readonly torch = { x: 0, y: 0 };
  readonly fire: Point;
  readonly slimes: Slime[];
  private readonly map: TiledMap;
  private readonly night: Lighting;
  private readonly streetLamps;
  private waiting: ((seconds: number) => void)[] = [];

  constructor(map: TiledMap, night: Lighting) {
    this.map = map;
    this.night = night;
    this.hero = { ...placesOf(map, 'start')[0], frame: 0, facing: 1 };
    [this.fire] = placesOf(map, 'fire');
    this.slimes = placesOf(map, 'slime').map((at) => ({
      ...at,
      home: at.x,
      frame: 0,
      facing: -1,
      hits: 0,
      safeUntil: 0,
    }));
    this.streetLamps = objectsOf(map, 'Things')
      .filter(({ name }) => name === 'lamp')
      .map(({ x, y }) => night.addLamp({ at: [x, y - 6], radius: 52, squash: 0.3, color: FIRELIGHT }));
    if (IS_SIDE_VIEW) night.addEffect('fog', { area: FOG, opacity: 0.4 });
    night.addLamp({ at: this.fire, radius: 70, squash: 0.3, color: FIRELIGHT, flicker: 0.5 });
  }

  get isDark(): boolean {
    return this.night.ambient < LAMPS_LIT_UNDER;
  }

  /** The torch lights the ground at the hero's feet. */
  carryTorch(hero: Point): void {
    this.night.addLamp({ at: hero, radius: 56, squash: 0.3, color: FIRELIGHT, flicker: 0.5 });
  }

  /** The living slime that covers this point. */
  slimeAt({ x, y }: Point): Slime | undefined {
    return this.slimes.find((slime) => slime.hits < 3 && Math.hypot(slime.x - x, slime.y - 8 - y) < 13);
  }

  /** Whether something stands on this point of the ground. The pond's rectangles have no name. */
  isBlocked(x: number, y: number): boolean {
    return objectsOf(this.map, 'Solids').some((solid) => solid.name && isNear(solid, x, y));
  }

  /** Resolves after the next step, with its seconds. */
  nextStep(): Promise<number> {
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  /** `heading` is the way that the player wants to go, of any length. */
  step(seconds: number, heading: Point): void {
    const { hero, night } = this;
    this.time += seconds;
    this.walk(seconds, heading);
    this.torch.x = hero.x + 6 * hero.facing;
    this.torch.y = hero.y - (hero.frame === 2 || hero.frame === 4 ? 15 : 14);
    for (const slime of this.slimes) if (slime.hits < 2) this.hop(slime, seconds);

    // It begins at noon, and lingers by day and by night.
    const turn = (this.time / DAY_LASTS) * 2 * Math.PI;
    night.ambient = Math.max(NIGHT, 0.6 + 0.4 * Math.cos(turn));
    const morning = Math.sin(turn) < 0;
    // Seen from the side, shadows lie along the bank.
    night.sun = IS_SIDE_VIEW ? { angle: morning ? 270 : 90 } : { clouds: 0.12, morning };
    for (const lamp of this.streetLamps) lamp.intensity = Number(this.isDark);
    for (const resolve of this.waiting.splice(0)) resolve(seconds);
  }

  private hop(slime: Slime, seconds: number): void {
    slime.frame = Math.floor(this.time * 8 + slime.home) % 6;
    if (slime.frame >= 2) slime.x += slime.facing * SLIME_PACE * seconds;
    if (Math.abs(slime.x - slime.home) > 20) slime.facing = Math.sign(slime.home - slime.x);
  }

  private walk(seconds: number, heading: Point): void {
    const { hero } = this;
    if (heading.x || heading.y) this.turn(seconds, (Math.atan2(heading.x, -heading.y) * 180) / Math.PI);
    const down = IS_SIDE_VIEW ? 0 : heading.y;
    const length = Math.hypot(heading.x, down);
    hero.frame = length ? 1 + (Math.floor(this.time * 8) % 4) : 0;
    if (!length) return;
    const x = hero.x + (heading.x / length) * PACE * seconds;
    const y = hero.y + (down / length) * PACE * seconds;
    if (this.hasRoom(x, hero.y)) hero.x = x;
    if (this.hasRoom(hero.x, y)) hero.y = y;
    hero.facing = Math.sign(heading.x) || hero.facing;
  }

  /** The aim swings round the short way. */
  private turn(seconds: number, toward: number): void {
    const left = ((toward - this.aim + 540) % 360) - 180;
    this.aim = (this.aim + Math.sign(left) * Math.min(Math.abs(left), TURNING * seconds) + 360) % 360;
  }

  private hasRoom(x: number, y: number): boolean {
    const { map } = this;
    if (x < 8 || x > map.width * TILE - 8 || y < 24 || y > map.height * TILE - 4) return false;
    return !objectsOf(map, 'Solids').some((solid) => isNear(solid, x, y));
  }
}
