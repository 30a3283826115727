// Plays effects in a running game, for any engine.

import type { LiveColor } from '../live/checked.ts';
import { checkedColor } from '../live/checked.ts';
import { asArt } from '../live/game-art.ts';
import type { Lighting } from '../live/lighting.ts';
import { number } from '../options/fields.ts';
import type { Point } from '../options/motion.ts';
import { check } from '../options/validate.ts';
import { fail, failOption, type OptionError, quote, underOption } from '../pixels/errors.ts';
import { LIMITS } from '../pixels/limits.ts';
import type { Art, Position } from '../pixels/types.ts';
import { planScene } from '../scene/plan.ts';
import type { Renderer } from '../scene/renderer.ts';
import { Atlas } from './atlas.ts';
import type { Engine, ShownPicture } from './engine.ts';
import type { Store } from './flipbook.ts';
import { asSprite, Flipbook, isKept } from './flipbook.ts';
import { Playhead } from './playhead.ts';
import type { BookFinder, PlayingEffect, Stage } from './playing.ts';
import { Playing, wholeAngle } from './playing.ts';
import { Recent } from './recent.ts';
import type { Options, Subject } from './request.ts';
import { keyOf, partsToPlay } from './request.ts';

/** Once a frame of the game has spent so many milliseconds here, what is not yet drawn waits for the next. */
const TIME_FOR_DRAWING = 6;
/** After a longer stall, effects go on from where they were. */
const LONGEST_STEP = 250;
const MOST_FLIPBOOKS = 512;
const MOST_PLANS = 32;
const USUAL_CACHE = 16;
const WARM_UP = ['campfire', 'slash', 'poof'];

const SCALE = number('', 0.001, 1000).schema;
const CAST = number('', 1, LIMITS.side).schema;

export interface EffectsOptions extends Options {
  /** With a lighting, what shines is unlit and gives light. */
  readonly lighting?: Lighting;
  /** Megabytes of textures for the frames that have been drawn. */
  readonly cache?: number;
  /** The game's units in one pixel of an effect. By default that of the lit art, or 1. */
  readonly scale?: number;
}

/** Beside these, it takes the preset's or the effect's own options. */
export interface PlayOptions<Sprite> extends Options {
  readonly at?: Point;
  readonly on?: Sprite;
  readonly angle?: number;
  readonly size?: number | string | readonly [number, number];
  readonly scale?: number;
  readonly cast?: number | false;
  readonly castColor?: LiveColor;
}

function placeOf(at: unknown): Position {
  const place = (Array.isArray(at) ? { x: at[0], y: at[1] } : at) as Position | undefined;
  if (Number.isFinite(place?.x) && Number.isFinite(place?.y)) return place as Position;
  return failOption(
    'at',
    at === undefined
      ? 'give a place, or a sprite as on'
      : `expected a point, or something with an x and a y, not ${quote(at)}`,
  );
}

const pictures = new WeakMap<object, Art>();

function artOf(picture: ShownPicture): Art {
  const { key, width, height } = picture;
  if (!pictures.has(key)) pictures.set(key, asSprite(asArt({ width, height, data: picture.read() })));
  return pictures.get(key) as Art;
}

export class Effects<Sprite extends Position, Frame> {
  private playing: Playing<Sprite, Frame>[] = [];
  private readonly books = new Recent<string, Flipbook<Frame>>(MOST_FLIPBOOKS);
  private readonly covered = new Map<Sprite, number>();
  private readonly warned = new Set<string>();
  private readonly store: Store<Frame>;
  private readonly stage: Stage<Sprite, Frame>;
  private readonly defaults: Options;
  private readonly scale?: number;
  private readonly release: () => void;
  /** Milliseconds that this frame of the game has spent on planning, and when the time for drawing ends. */
  private spent = 0;
  private deadline = 0;
  /** Those whose frame has gone from the atlas. */
  private emptied: Playing<Sprite, Frame>[] = [];
  private isDestroyed = false;

  /** `connect` has the engine call `tick` in each frame, and returns what undoes that. */
  constructor(
    engine: Engine<Sprite, Frame>,
    options: EffectsOptions,
    connect: (tick: (milliseconds: number) => void) => () => void,
  ) {
    const { lighting, cache = USUAL_CACHE, scale, ...defaults } = options;
    if (lighting !== undefined && typeof lighting?.addLamp !== 'function')
      failOption('lighting', `expected what createLighting gives, not ${quote(lighting)}`);
    underOption(['cache'], () => check(number('', 2, 1024).schema, cache));
    this.scale = scale === undefined ? undefined : underOption(['scale'], () => check<number>(SCALE, scale));
    this.defaults = defaults;
    const atlas = new Atlas(engine, cache * 2 ** 20, () => this.emptyLostFrames());
    const renderers = new Recent<object, Renderer>(MOST_PLANS, (renderer) => renderer.discard());
    this.store = { atlas, renderers, isLit: lighting !== undefined };
    this.stage = {
      engine,
      lighting,
      hasTime: () => performance.now() < this.deadline,
      cover: (sprite, change) => this.cover(sprite, change),
    };
    // This checks the defaults, and compiles most of the code that a first play will run, while the game loads.
    for (const name of WARM_UP) planScene(partsToPlay(name, { ...defaults, angle: 30 }, {}, null)).discard();
    this.release = connect((milliseconds) => this.tick(milliseconds));
  }

  /** The bytes that its textures take now. */
  get cached(): number {
    return this.store.atlas.bytes;
  }

  play(subject: Subject, options: PlayOptions<Sprite> = {}): PlayingEffect<Sprite> {
    const { at, on, cast, castColor, scale: given } = options;
    const { lighting } = this.stage;
    const began = performance.now();
    if (on !== undefined && at !== undefined) failOption('at', 'give at or on, not both');
    if (on !== undefined && given !== undefined) failOption('scale', 'an effect on a sprite takes its scale from that');
    if (cast !== undefined && cast !== false) underOption(['cast'], () => check(CAST, cast));
    if (castColor !== undefined) checkedColor('castColor', castColor);
    if (!lighting && (cast || castColor !== undefined))
      failOption(cast ? 'cast' : 'castColor', 'there is no lighting; give one to createEffects');
    const scale = underOption(['scale'], () =>
      check<number>(SCALE, given ?? this.scale ?? 1 / (lighting?.locator?.scale ?? 1)),
    );
    const find = this.finderFor(subject, options);
    const playing = new Playing(this.stage, find, {
      on,
      at: on ? undefined : placeOf(at),
      angle: wholeAngle(options.angle),
      scale,
      cast,
      castColor,
    });
    this.playing.push(playing);
    this.spent += performance.now() - began;
    return playing;
  }

  /** Draws all its frames now, so that playing it costs nothing. On a sprite, that is for the picture that it shows. */
  prepare(subject: Subject, options: PlayOptions<Sprite> = {}): void {
    const find = this.finderFor(subject, options);
    const book = find(
      wholeAngle(options.angle),
      options.on && this.stage.engine.pictureOf(options.on),
      true,
    ) as Flipbook<Frame>;
    while (!book.phases) book.measurePhases();
    const head = new Playhead(book.durations, book.phases, book.plays);
    for (let frame = 0; frame < book.phases[0] + book.durations.length; frame++) {
      if (!book.kept(head)) book.draw(head);
      head.advance(book.durations[head.index]);
    }
    this.store.atlas.upload();
  }

  /** Ends every effect, and frees the textures. */
  destroy(): void {
    if (this.isDestroyed) return;
    this.isDestroyed = true;
    this.release();
    for (const playing of this.playing.splice(0)) playing.end();
    this.store.atlas.clear();
    this.store.renderers.keep(0);
    this.books.keep(0);
  }

  private finderFor(subject: Subject, options: PlayOptions<Sprite>): BookFinder<Frame> {
    const { at: _at, on, angle: _angle, scale: _scale, cast: _cast, castColor: _castColor, ...own } = options;
    const { engine } = this.stage;
    if (this.isDestroyed)
      fail(
        'these effects have been destroyed, as they are when their scene or container ends; call createEffects again',
      );
    if (on !== undefined && !(engine.isSprite(on) && !engine.isDestroyed(on)))
      failOption('on', 'expected a sprite that has not been destroyed');
    const warn = ({ path, problem }: OptionError): void => {
      const note = `emberglass: ${path.at(-1)}: ${problem}`;
      if (String(path.at(-1)) in own && !this.warned.has(note)) console.warn(note);
      this.warned.add(note);
    };
    const base = keyOf(subject, own);
    return (angle, picture, mayPlan) => {
      const art = picture ? artOf(picture) : null;
      const key = art ? base + keyOf(angle, art) : base + angle;
      if (!mayPlan && !this.books.has(key)) return undefined;
      return this.books.get(
        key,
        () => new Flipbook(partsToPlay(subject, { ...own, angle }, this.defaults, art), this.store, warn),
      );
    };
  }

  private tick(milliseconds: number): void {
    const { atlas } = this.store;
    // Some time is always left, or a game that plays something new in every frame would never see it.
    this.deadline = performance.now() + Math.max(TIME_FOR_DRAWING / 3, TIME_FOR_DRAWING - this.spent);
    this.spent = 0;
    atlas.clock++;
    let left = 0;
    for (const playing of this.playing) {
      if (!playing.isOver) playing.advance(Math.min(milliseconds, LONGEST_STEP));
      if (playing.isOver) continue;
      this.playing[left++] = playing;
      const { drawn } = playing.view;
      if (drawn?.plain) drawn.plain.page.usedAt = atlas.clock;
      if (drawn?.shining) drawn.shining.page.usedAt = atlas.clock;
    }
    this.playing.length = left;
    for (const playing of this.emptied.splice(0)) {
      if (playing.isOver) continue;
      playing.catchUp(true);
      playing.place();
    }
    atlas.upload();
  }

  private emptyLostFrames(): void {
    for (const playing of this.playing) {
      const { view, isOver, sprite } = playing;
      if (isOver || !view.drawn || isKept(view.drawn) || this.stage.engine.isDestroyed(sprite)) continue;
      view.show();
      this.emptied.push(playing);
    }
  }

  private cover(sprite: Sprite, change: number): void {
    const count = (this.covered.get(sprite) ?? 0) + change;
    if (count) this.covered.set(sprite, count);
    else this.covered.delete(sprite);
    if (!this.stage.engine.isDestroyed(sprite)) this.stage.engine.setCovered(sprite, count > 0);
  }
}
