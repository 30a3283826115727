// The sprites and the lamp that show one playing effect.

import { squaredDistance, toLab } from '../color/oklab.ts';
import type { LiveColor } from '../live/checked.ts';
import type { Lighting } from '../live/lighting.ts';
import type { LiveLamp } from '../live/live-lamp.ts';
import { toHex } from '../pixels/rgba.ts';
import type { Color, Position } from '../pixels/types.ts';
import type { Engine } from './engine.ts';
import type { Drawn, Flipbook } from './flipbook.ts';

/** Each lamp costs time in every frame, so effects beyond so many have none. */
const MOST_LAMPS = 64;

export interface ViewOptions<Sprite> {
  readonly on?: Sprite;
  /** The game's units in one pixel of the effect. */
  readonly scale: number;
  /** The lamp's radius, or false for none. By default it goes by the effect's size. */
  readonly cast?: number | false;
  readonly castColor?: LiveColor;
}

export class EffectView<Sprite extends Position, Frame> {
  readonly sprite: Sprite;
  drawn?: Drawn<Frame>;
  /** What shines, in front of the rest, in frames that have both. */
  private front?: Sprite;
  private lamp?: LiveLamp;
  private book?: Flipbook<Frame>;
  private isUnlit?: boolean;
  private depth?: number;
  /** The pixel of the whole frame that is at the sprite's position. */
  private readonly origin = { x: 0, y: 0 };
  /** The middle of what shines, in the world. */
  private readonly lampAt = { x: 0, y: 0 };
  /** Takes the origin that `imitate` writes, where that is not needed. */
  private readonly unused = { x: 0, y: 0 };
  private readonly engine: Engine<Sprite, Frame>;
  private readonly options: ViewOptions<Sprite>;
  private readonly lighting?: Lighting;

  constructor(engine: Engine<Sprite, Frame>, options: ViewOptions<Sprite>, lighting?: Lighting) {
    this.engine = engine;
    this.options = options;
    this.lighting = lighting;
    this.sprite = engine.createSprite(options.on);
    engine.setScale(this.sprite, options.scale);
  }

  /** With no frame, it shows nothing. */
  show(book?: Flipbook<Frame>, drawn?: Drawn<Frame>): void {
    const { engine, sprite } = this;
    const { plain, shining } = drawn ?? {};
    this.book = book;
    this.drawn = drawn;
    engine.show(sprite, (plain ?? shining)?.frame);
    if (!this.lighting) return;
    if (this.isUnlit !== !plain) engine.mark(sprite, !plain, this.options.on);
    this.isUnlit = !plain;
    if (plain && shining && !this.front) {
      this.front = engine.createSprite(sprite);
      engine.mark(this.front, true);
    }
    if (this.front) engine.show(this.front, plain && shining?.frame);
    this.light(this.lighting);
  }

  /** Goes to `at`, or stays with the sprite that it is on. */
  place(at?: Position): void {
    const { engine, sprite, front, origin, book, drawn } = this;
    const { on } = this.options;
    if (on) engine.imitate(sprite, on, origin);
    else if (at) {
      engine.moveTo(sprite, at);
      // The game may sort the effect by itself, so only a change is passed on.
      const depth = engine.depthOf(at);
      if (depth !== undefined && depth !== this.depth) engine.setDepth(sprite, depth);
      this.depth = depth;
    }
    const cell = drawn?.plain ?? drawn?.shining;
    if (!book || !cell) return;
    const x = book.origin.x + origin.x;
    const y = book.origin.y + origin.y;
    engine.setOrigin(sprite, x - cell.x, y - cell.y);
    if (drawn?.light) {
      this.lampAt.x = sprite.x + (drawn.light.x - x) * this.options.scale;
      this.lampAt.y = sprite.y + (drawn.light.y - y) * this.options.scale;
    }
    if (front && drawn?.shining) {
      engine.imitate(front, sprite, this.unused);
      engine.setOrigin(front, x - drawn.shining.x, y - drawn.shining.y);
    }
  }

  destroy(): void {
    if (this.lamp) this.lighting?.removeLamp(this.lamp);
    for (const sprite of [this.front, this.sprite]) {
      if (!sprite) continue;
      // The light forgets destroyed sprites only while it draws, and a game may hide it for long.
      this.engine.mark(sprite, false);
      if (!this.engine.isDestroyed(sprite)) this.engine.destroy(sprite);
    }
  }

  private light(lighting: Lighting): void {
    const { cast, castColor, scale } = this.options;
    const light = this.drawn?.light;
    const color = this.book?.lightColor;
    if (!this.lamp && light && color !== undefined && cast !== false && lighting.lamps.length < MOST_LAMPS)
      this.lamp = lighting.addLamp({
        at: this.options.on ?? this.lampAt,
        color: castColor ?? lampColor(color, lighting),
      });
    if (!this.lamp) return;
    this.lamp.intensity = light?.intensity ?? 0;
    if (light) this.lamp.radius = (cast ? cast * light.intensity : light.radius) * scale;
  }
}

/** In Oklab, squared. */
const NEAR_ENOUGH = 0.08 ** 2;

/** A new color makes the lighting build new tables, so one that it has is used if that is near. */
function lampColor(wanted: Color, { rules }: Lighting): string {
  const gap = (color: Color): number => squaredDistance(toLab(color), toLab(wanted));
  const [nearest] = rules.colors.filter((color) => gap(color) < NEAR_ENOUGH).sort((p, q) => gap(p) - gap(q));
  return toHex(nearest ?? wanted);
}
