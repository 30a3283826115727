// One effect, from `play` until it is gone.

import type { Lighting } from '../live/lighting.ts';
import { EmberglassError, failOption, quote } from '../pixels/errors.ts';
import { modulo } from '../pixels/math.ts';
import type { Position } from '../pixels/types.ts';
import type { ViewOptions } from './effect-view.ts';
import { EffectView } from './effect-view.ts';
import type { Engine, ShownPicture } from './engine.ts';
import { type Flipbook, isKept } from './flipbook.ts';
import { Playhead } from './playhead.ts';

/** While its angle keeps changing, it turns in steps of so many degrees, so that frames are used again. */
const TURNING_STEP = 5;
/** It has come to rest after so many milliseconds, and then takes its exact angle. */
const RESTS_AFTER = 100;

/** What `play` returns. */
export interface PlayingEffect<Sprite> {
  /** The engine's own object. It is destroyed when the effect ends. */
  readonly sprite: Sprite;
  /** Resolves when it has ended, for whatever reason. */
  readonly finished: Promise<void>;
  /** Where it points, in degrees clockwise from up. It may be changed at any time. */
  angle: number | undefined;
  /** A loop dies down. A one-shot ends at once. */
  stop(): void;
}

/** What a playing effect needs of the rest. */
export interface Stage<Sprite, Frame> {
  readonly engine: Engine<Sprite, Frame>;
  readonly lighting?: Lighting;
  /** Whether this frame of the game has time left for drawing. */
  hasTime(): boolean;
  /** Counts the effects that stand in for a sprite. */
  cover(sprite: Sprite, change: 1 | -1): void;
}

/** Gives the flipbook for an angle and a picture. Unless it `mayPlan`, it gives only one that is there already. */
export type BookFinder<Frame> = (
  angle: number | undefined,
  picture: ShownPicture | undefined,
  mayPlan: boolean,
) => Flipbook<Frame> | undefined;

export class Playing<Sprite extends Position, Frame> implements PlayingEffect<Sprite> {
  readonly finished: Promise<void>;
  readonly view: EffectView<Sprite, Frame>;
  isOver = false;
  private readonly stage: Stage<Sprite, Frame>;
  private readonly find: BookFinder<Frame>;
  private readonly on?: Sprite;
  private at?: Position;
  private book: Flipbook<Frame>;
  private head?: Playhead;
  private wantedAngle?: number;
  private bookAngle?: number;
  private bookPicture?: object;
  private restedFor = RESTS_AFTER;
  private isBehind = true;
  private isCovering = false;
  private resolve!: () => void;

  constructor(
    stage: Stage<Sprite, Frame>,
    find: BookFinder<Frame>,
    options: ViewOptions<Sprite> & { at?: Position; angle?: number },
  ) {
    const { on, at, angle } = options;
    const picture = on && stage.engine.pictureOf(on);
    [this.stage, this.find, this.on, this.at] = [stage, find, on, at];
    this.book = find(angle, picture, true) as Flipbook<Frame>;
    [this.wantedAngle, this.bookAngle, this.bookPicture] = [angle, angle, picture?.key];
    this.view = new EffectView(stage.engine, options, stage.lighting);
    this.finished = new Promise((resolve) => {
      this.resolve = resolve;
    });
    stage.engine.beforeDrawing?.(this.sprite, () => this.place());
    this.place();
  }

  get sprite(): Sprite {
    return this.view.sprite;
  }

  get angle(): number | undefined {
    return this.wantedAngle;
  }

  set angle(given: number | undefined) {
    const angle = wholeAngle(given);
    if (angle === this.wantedAngle) return;
    // An effect that cannot turn is refused here, and not while the game draws.
    if (this.wantedAngle === undefined) this.find(angle, this.on && this.stage.engine.pictureOf(this.on), true);
    this.wantedAngle = angle;
    this.restedFor = 0;
  }

  stop(): void {
    if (this.head && !this.book.plays) this.head.stop();
    else this.end();
  }

  end(): void {
    if (this.isOver) return;
    this.isOver = true;
    if (this.on && this.isCovering) this.stage.cover(this.on, -1);
    this.view.destroy();
    this.resolve();
  }

  advance(milliseconds: number): void {
    const { engine } = this.stage;
    const { on, at, head } = this;
    if (engine.isDestroyed(this.sprite) || (on && engine.isDestroyed(on))) this.end();
    else if (at && engine.isDestroyed(at)) {
      // A one-shot plays out where its target last was.
      this.at = undefined;
      if (!this.book.plays) this.stop();
    }
    if (this.isOver) return;

    if (!head) this.begin();
    else if (head.advance(milliseconds)) this.isBehind = true;
    this.restedFor += milliseconds;
    if (head?.isOver) this.finish();
    else if (this.head) {
      this.chooseBook();
      if (this.isBehind) this.catchUp(false);
      if (!engine.beforeDrawing) this.place();
    }
  }

  /** Shows the present frame. If that has to be drawn and time is short, the last one stays, unless it `isUrgent`. */
  catchUp(isUrgent: boolean): void {
    const { book, head, stage, on } = this;
    const drawn = head && (book.kept(head) ?? (isUrgent || stage.hasTime() ? book.draw(head) : undefined));
    if (!drawn) return;
    this.isBehind = false;
    this.view.show(book, isKept(drawn) ? drawn : undefined);
    if (on && !this.isCovering) stage.cover(on, 1);
    this.isCovering = true;
  }

  place(): void {
    const { on, at, stage } = this;
    const target = on ?? at;
    if (!(on && stage.engine.isDestroyed(on)))
      this.view.place(target && stage.engine.isDestroyed(target) ? undefined : at);
  }

  /** Its clock starts once its first frame can be shown. */
  private begin(): void {
    const { book, stage } = this;
    while (!book.phases && stage.hasTime()) book.measurePhases();
    if (!book.phases) return;
    const head = new Playhead(book.durations, book.phases, book.plays);
    if (book.kept(head) || stage.hasTime()) this.head = head;
  }

  private chooseBook(): void {
    const { on, wantedAngle: wanted, stage } = this;
    const picture = on && stage.engine.pictureOf(on);
    const isTurning = wanted !== undefined && this.restedFor < RESTS_AFTER;
    const angle = isTurning ? (Math.round(wanted / TURNING_STEP) * TURNING_STEP) % 360 : wanted;
    if ((angle === this.bookAngle && picture?.key === this.bookPicture) || (on && this.book.holdsPose)) return;
    let book: Flipbook<Frame> | undefined = this.book;
    try {
      book = this.find(angle, picture, stage.hasTime());
    } catch (error) {
      // A throw here would stop the game, so the effect keeps the frames that it has.
      if (!(error instanceof EmberglassError)) throw error;
      console.warn(`emberglass: ${error.message}`);
    }
    if (!book) return;
    [this.book, this.bookAngle, this.bookPicture, this.isBehind] = [book, angle, picture?.key, true];
  }

  /** A sprite that has burned away stays gone. */
  private finish(): void {
    const { book, on } = this;
    const last = { index: book.durations.length - 1, started: 0, stopped: 0 };
    const drawn = on && book.plays ? (book.kept(last) ?? book.draw(last)) : undefined;
    if (on && drawn && !drawn.plain && !drawn.shining) this.stage.engine.setInvisible(on);
    this.end();
  }
}

/** Whole degrees from 0 to 359, so that equal angles share their frames. */
export function wholeAngle(angle: unknown): number | undefined {
  if (angle === undefined) return undefined;
  if (!Number.isFinite(angle)) failOption('angle', `expected a number of degrees, not ${quote(angle)}`);
  return modulo(Math.round(angle as number), 360);
}
