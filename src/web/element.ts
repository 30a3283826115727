import { messageOf } from '../pixels/errors.ts';
import { assemble } from '../scene/assemble.ts';
import { wordsOf } from '../scene/words.ts';
import { isEmpty, textOf } from './attribute-scene.ts';
import { alignOf } from './headline.ts';
import { isParsed, type Request, readRequest } from './request.ts';
import { Room } from './room.ts';
import { SceneLoader } from './scene-loader.ts';
import { Showing } from './showing.ts';
import { type Placed, Sizing } from './sizing.ts';
import { announce, inTurn, pause } from './turns.ts';
import { watch } from './watch.ts';

/** Once a live option or the width has been still for this many milliseconds, the scene is planned for it. */
const SETTLING_TIME = 200;
/** How often to look whether the parser has passed the element. */
const PARSER_WAIT = 10;

// A server has no HTMLElement, and must still be able to import this.
const Base = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

export class EmberGlass extends Base {
  readonly #showing = new Showing();
  readonly #room = new Room(this, this.#showing.player.view);
  readonly #sizing = new Sizing(this, this.#room);
  readonly #loader = new SceneLoader();
  #shown?: Placed;
  #given?: unknown;
  /** The last request, as JSON. */
  #asked = '';
  /** Counts the builds, so that one which is overtaken can stop. */
  #builds = 0;
  #hadWords = false;
  #visible = false;
  #parserTimer?: ReturnType<typeof setTimeout>;
  #stopWatching?: () => void;

  constructor() {
    super();
    this.#showing.player.onEnd = () => announce(this, new Event('ended'));
    for (const type of ['pointerdown', 'pointermove'] as const)
      this.addEventListener(type, (event) => this.#showing.follow(event));
    // A finger leaves as soon as it lifts, and the light should stay where it tapped.
    this.addEventListener('pointerleave', ({ pointerType }) => pointerType === 'touch' || this.#showing.follow());
    // What a page set before this script loaded hides the accessors.
    for (const key of ['scene', 'frame'].filter((name) => Object.hasOwn(this, name))) {
      const value: unknown = Reflect.get(this, key);
      Reflect.deleteProperty(this, key);
      Reflect.set(this, key, value);
    }
  }

  /** A scene as an object, in place of `src`. */
  get scene(): unknown {
    return this.#given;
  }

  set scene(scene: unknown) {
    this.#given = scene;
    this.#update();
  }

  /** The frame on show. Set it to seek; beyond the ends, it wraps around. */
  get frame(): number {
    return this.#showing.frame;
  }

  set frame(frame: number | string) {
    if (Number.isFinite(Number(frame))) this.#showing.seek(Math.floor(Number(frame)));
  }

  /** Takes `paused` away, and plays a one-shot from its start. */
  play(): void {
    this.removeAttribute('paused');
    this.#showing.replay();
    this.#runOrRest();
  }

  connectedCallback(): void {
    this.#stopWatching?.();
    this.#stopWatching = watch(this, {
      changed: () => this.#update(),
      resized: () => this.#refit(),
      seen: (visible) => {
        this.#visible = visible;
        this.#runOrRest();
      },
    });
    this.#update();
  }

  disconnectedCallback(): void {
    // An element that is only being moved is back by then, and carries on.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#stopWatching?.();
      this.#stopWatching = undefined;
      this.#visible = false;
      this.#runOrRest();
      this.#showing.rest();
    });
  }

  #runOrRest(): void {
    this.#showing.setRunning(this.#visible && !this.hasAttribute('paused'));
  }

  #update(): void {
    if (!this.#stopWatching) return;
    this.#runOrRest();
    this.#describe();
    const request = readRequest(this, this.#given);
    const asked = JSON.stringify(request);
    if (asked === this.#asked) {
      // A new class or a new parent can bring another `text-align`.
      if (this.#shown?.headline && this.#shown.headline.align !== alignOf(this)) this.#refit();
      return;
    }
    if (!this.#shown) {
      this.#showContent(textOf(request));
      this.#sizing.holdFor(request);
    }
    clearTimeout(this.#parserTimer);
    if (!isParsed(this)) this.#parserTimer = setTimeout(() => this.#update(), PARSER_WAIT);
    else {
      this.#asked = asked;
      this.#build(request);
    }
  }

  #refit(): void {
    if (this.#shown && this.#sizing.isOutdated(this.#shown)) this.#build(readRequest(this, this.#given));
    this.#room.fit();
  }

  async #build(request: Request): Promise<void> {
    const build = ++this.#builds;
    const isLatest = (): boolean => build === this.#builds;
    this.#hadWords ||= !request.source && textOf(request) !== '';
    if (isEmpty(request, this.#hadWords)) return this.#clear('');
    try {
      const loaded = await this.#loader.load(request);
      if (!isLatest()) return;
      const isNew = !this.#shown || !this.#showing.takeLive(this.#sizing.place(loaded, request));
      if (!isNew) await pause(SETTLING_TIME);
      await inTurn(() => isLatest() && this.#show(this.#sizing.place(loaded, request), isNew));
    } catch (error) {
      if (!isLatest()) return;
      this.#clear(this.getAttribute('alt') ?? textOf(request));
      console.error(`<ember-glass>: ${messageOf(error)}`);
      announce(this, new ErrorEvent('error', { error, message: messageOf(error) }));
    }
  }

  #show(placed: Placed, isNew: boolean): void {
    const built = assemble(placed.scene, placed.assets);
    this.#shown = placed;
    this.#sizing.hold(built, placed);
    this.#room.showArt(placed.headline !== undefined);
    this.#showing.show(built, this.hasAttribute('follow'), isNew);
    if (!this.isConnected) this.#showing.rest();
    this.#describe();
    announce(this, new Event('load'));
  }

  #clear(caption: string): void {
    this.#shown = undefined;
    this.#showing.clear();
    this.#room.hold(undefined);
    this.#showContent(caption);
  }

  /** `caption` stands in where the element has no content of its own. */
  #showContent(caption: string): void {
    const hasContent = readRequest(this, undefined).words !== '' || this.querySelector(':not(script)') !== null;
    this.#room.showContent(hasContent ? '' : caption);
  }

  #describe(): void {
    if (this.#shown)
      this.#room.describe(this.getAttribute('alt') ?? (wordsOf(this.#shown.scene) || 'Animated pixel art'));
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'ember-glass': EmberGlass;
  }
}

if (globalThis.customElements && !customElements.get('ember-glass')) customElements.define('ember-glass', EmberGlass);
