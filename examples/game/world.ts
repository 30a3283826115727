// The game itself, which both web engines share. godot/town.gd is its twin.

import type { Lighting } from 'emberglass';

export interface Point {
  x: number;
  y: number;
}

/** The part of a Tiled map that the game reads. */
export interface TiledMap {
  width: number;
  height: number;
  layers: { name: string; data?: number[]; objects?: ({ name: string } & Point)[] }[];
}

export const TILE = 16;
const FIRELIGHT = '#ffd090';
const MAGIC = '#70c8ff';
export const SETTINGS = { colors: [FIRELIGHT, MAGIC], wallDepth: 18 };

/** In seconds, and in pixels a second. */
const DUSK_LASTS = 12;
export const SPELL_LASTS = 0.75;
const PACE = 64;
const DUSK = { ambient: 0.8, color: [0xff, 0x98, 0x78] };
const NIGHT = { ambient: 0.3, color: [0x58, 0x60, 0xd0] };
const HOURS = 32;

/** Pixels on the screen to one of the art: enough for the town to fill any window. */
export const zoomFor = (width: number, height: number): number =>
  Math.ceil(Math.max(width / 560, height / 400, Math.min(width, height) / 240));

export class World {
  /** Where the hero's feet are, and where the torch's flame stands. */
  readonly hero: Point;
  readonly flame = { x: 0, y: 0 };
  facing = 1;
  heroFrame = 0;
  readonly door: Point;
  doorFrame = 0;
  readonly fire: Point;
  readonly spell = { x: 0, y: 0, age: SPELL_LASTS };
  private readonly map: TiledMap;
  private readonly night: Lighting;
  private readonly torchLamp;
  private readonly spellLamp;
  private time = 0;
  private opening = 0;

  constructor(map: TiledMap, night: Lighting) {
    const places = map.layers.flatMap((layer) => layer.objects ?? []);
    const named = (name: string): Point[] =>
      places.filter((place) => place.name === name).map(({ x, y }) => ({ x, y }));
    this.map = map;
    this.night = night;
    [this.hero] = named('start');
    [this.door] = named('door');
    [this.fire] = named('fire');
    for (const at of named('lamp')) night.addLamp({ at, radius: 44, color: FIRELIGHT });
    night.addLamp({ at: this.fire, radius: 84, color: FIRELIGHT, flicker: 0.5 });
    this.torchLamp = night.addLamp({ at: this.hero, radius: 64, color: FIRELIGHT, flicker: 0.5 });
    this.spellLamp = night.addLamp({ at: this.spell, radius: 110, color: MAGIC, intensity: 0 });
  }

  cast(): void {
    if (this.spell.age >= SPELL_LASTS) Object.assign(this.spell, { x: this.hero.x, y: this.hero.y - 4, age: 0 });
  }

  /** `heading` is the way that the player wants to go, of any length. */
  step(seconds: number, heading: Point): void {
    const { hero, door, spell, night } = this;
    this.time += seconds;
    this.walk(seconds, heading);
    this.flame.x = hero.x + 6 * this.facing;
    this.flame.y = hero.y - (this.heroFrame === 2 || this.heroFrame === 4 ? 15 : 14);
    this.torchLamp.at = { x: hero.x, y: hero.y - 3 };

    const isNear = Math.hypot(hero.x - door.x - TILE, hero.y - door.y - TILE / 2) < 40;
    this.opening = Math.max(0, Math.min(1, this.opening + (isNear ? 3 : -3) * seconds));
    this.doorFrame = Math.round(this.opening * 3);

    spell.age += seconds;
    this.spellLamp.at = spell;
    this.spellLamp.intensity = Math.max(0, 1 - (spell.age / SPELL_LASTS) ** 3);

    const hour = Math.min(HOURS, Math.round((this.time / DUSK_LASTS) * HOURS)) / HOURS;
    const between = (from: number, to: number): number => from + (to - from) * hour;
    const digits = DUSK.color.map((from, i) => Math.round(between(from, NIGHT.color[i])).toString(16));
    night.ambient = between(DUSK.ambient, NIGHT.ambient);
    night.ambientColor = `#${digits.join('')}`;
  }

  private walk(seconds: number, heading: Point): void {
    const { hero } = this;
    const length = Math.hypot(heading.x, heading.y);
    this.heroFrame = length ? 1 + (Math.floor(this.time * 8) % 4) : 0;
    if (!length) return;
    const x = hero.x + (heading.x / length) * PACE * seconds;
    const y = hero.y + (heading.y / length) * PACE * seconds;
    if (this.hasRoom(x, hero.y)) hero.x = x;
    if (this.hasRoom(hero.x, y)) hero.y = y;
    this.facing = Math.sign(heading.x) || this.facing;
  }

  private hasRoom(x: number, y: number): boolean {
    const { width, layers } = this.map;
    const walls = layers.find((layer) => layer.name === 'Walls')?.data ?? [];
    const isFree = (across: number, down: number): boolean =>
      walls[Math.floor(down / TILE) * width + Math.floor(across / TILE)] === 0;
    return isFree(x - 4, y) && isFree(x + 4, y) && isFree(x - 4, y - 5) && isFree(x + 4, y - 5);
  }
}
