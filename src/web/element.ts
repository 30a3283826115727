import { kebabCase } from '../options/option-text.ts';
import { messageOf } from '../pixels/errors.ts';
import { assemble } from '../scene/assemble.ts';
import type { PlannedLoop } from '../scene/loop.ts';
import { wordsOf } from '../scene/words.ts';
import { isEmpty, subjectOf, textOf } from './attribute-scene.ts';
import { ATTRIBUTES, isOn, mirrorAttributes, optionNamed } from './attributes.ts';
import { alignOf } from './headline.ts';
import { isParsed, type Request, readRequest } from './request.ts';
import { Room } from './room.ts';
import { type Loaded, SceneLoader } from './scene-loader.ts';
import { Showing } from './showing.ts';
import { type Placed, Sizing } from './sizing.ts';
import { announce, inTurn, pause } from './turns.ts';
import { notesOnUnused } from './unused.ts';
import { watch } from './watch.ts';

export { vueOptions } from './vue-options.ts';

/** Once a live option has been still for this many milliseconds, the scene is planned for it, as an export would be. */
const SETTLING_TIME = 200;
/** How often to look whether the parser has passed the element. */
const PARSER_WAIT = 10;

// A server has no HTMLElement, and must still be able to import this.
const Base = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

export class EmberGlass extends Base {
  readonly #showing = new Showing(() => announce(this, new Event('ended')));
  readonly #room = new Room(this, this.#showing.player.view);
  readonly #sizing = new Sizing(this, this.#room);
  #loader = new SceneLoader();
  #shown?: Placed;
  #subject?: string;
  #given?: unknown;
  /** The last request, as JSON. */
  #asked = '';
  #hasFailed = false;
  /** Counts the builds, so that one which is overtaken can stop. */
  #builds = 0;
  #notes: readonly string[] = [];
  #hadWords = false;
  #visible = false;
  #parserTimer?: ReturnType<typeof setTimeout>;
  #stopWatching?: () => void;

  constructor() {
    super();
    for (const type of ['pointerdown', 'pointermove'] as const)
      this.addEventListener(type, (event) => this.#showing.follow(event));
    // A finger that moves may scroll the page, and from then on sends no pointer events.
    this.addEventListener('touchmove', ({ changedTouches }) => this.#showing.follow(changedTouches[0]), {
      passive: true,
    });
    // A finger leaves as soon as it lifts, and the light should stay where it tapped.
    this.addEventListener('pointerleave', ({ pointerType }) => pointerType === 'touch' || this.#showing.follow());
    // What a page set before this script loaded hides the accessors.
    for (const [key, value] of Object.entries(this).filter(([name]) => Object.hasOwn(EmberGlass.prototype, name))) {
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
    this.#update(true);
  }

  /** The frame on show. Set it to seek; beyond the ends, it wraps around. */
  get frame(): number {
    return this.#showing.frame;
  }

  set frame(frame: number | string) {
    if (!Number.isFinite(Number.parseFloat(String(frame)))) return;
    // The script may just have changed the scene, which the observer has yet to tell.
    this.#update();
    this.#showing.seek(Math.floor(Number.parseFloat(String(frame))));
  }

  /** It has played as many times as it should, and stays on its last frame. */
  get ended(): boolean {
    return this.#showing.player.ended;
  }

  /**
   * Takes `paused` away, and plays a one-shot from its start. An `ended` or an `error` event follows. With `force`, it
   * moves even for a viewer who prefers reduced motion.
   */
  play(options?: { readonly force?: boolean }): void {
    this.removeAttribute('paused');
    this.#update(true);
    this.#showing.replay(options?.force === true);
  }

  pause(): void {
    this.setAttribute('paused', '');
    this.#runOrRest();
  }

  /** Vue clears a number by setting it to 0, and then removing the attribute under the property's name. */
  override removeAttribute(name: string): void {
    super.removeAttribute(name);
    if (ATTRIBUTES.has(name)) super.removeAttribute(kebabCase(name));
  }

  adoptedCallback(): void {
    this.#room.adoptStyles();
  }

  connectedCallback(): void {
    this.#stopWatching?.();
    this.#stopWatching = watch(this, {
      changed: (attributes) => this.#update(attributes?.some(optionNamed)),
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
    this.#showing.setState(this.#visible, isOn(this, 'paused'));
  }

  /** Takes up what has changed. With `retries`, a scene that failed is fetched and built again even if nothing has. */
  #update(retries = false): void {
    this.#runOrRest();
    const triesAgain = retries && this.#hasFailed;
    if (!this.#stopWatching && !triesAgain) return;
    this.#describe();
    const request = readRequest(this, this.#given);
    const asked = JSON.stringify(request);
    if (asked === this.#asked && !triesAgain) {
      // A new class or a new parent can bring another `text-align`.
      if (this.#shown?.headline && this.#shown.headline.align !== alignOf(this)) this.#refit();
      return;
    }
    if (asked === this.#asked) this.#loader = new SceneLoader();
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
    this.#hasFailed = false;
    this.#hadWords ||= !request.source && textOf(request) !== '';
    if (isEmpty(request, this.#hadWords)) return this.#clear('');
    this.#showing.expect();
    try {
      const loaded = await this.#loader.load(request);
      const isDraft = await inTurn(() => isLatest() && this.#show(loaded, request));
      if (!isDraft) return;
      await pause(SETTLING_TIME);
      await inTurn(() => isLatest() && this.#show(loaded, request, true));
    } catch (error) {
      if (!isLatest()) return;
      this.#hasFailed = true;
      const due = this.#showing.answer();
      this.#clear(this.getAttribute('alt') ?? textOf(request));
      console.error(`<ember-glass>: ${messageOf(error)}`);
      for (let sent = 0; sent < due; sent++)
        announce(this, new ErrorEvent('error', { error, message: messageOf(error) }));
    }
  }

  /** Says whether it shows a draft, which only `afresh` makes exact. */
  #show(loaded: Loaded, request: Request, afresh = false): boolean {
    const placed = this.#sizing.place(loaded, request);
    const [loop, isDraft] = afresh ? [assemble(placed.scene, placed.assets), false] : this.#showing.update(placed);
    const isNew = subjectOf(request) !== this.#subject;
    [this.#shown, this.#subject] = [placed, subjectOf(request)];
    if (!isDraft) this.#warn(request, loop);
    this.#sizing.hold(loop, placed);
    this.#room.showArt(placed.headline !== undefined);
    this.#showing.show(loop, { follows: 'follow' in request.attributes, isNew, isDraft });
    if (!this.isConnected) this.#showing.rest();
    this.#describe();
    if (!isDraft) announce(this, new Event('load'));
    return isDraft;
  }

  /** Names what has no effect, once. */
  #warn(request: Request, loop: PlannedLoop): void {
    // What follows the pointer may well wait off the canvas.
    const notes = [
      ...notesOnUnused(this, request),
      ...('follow' in request.attributes ? [] : loop.notes().map(messageOf)),
    ];
    for (const note of notes) if (!this.#notes.includes(note)) console.warn(`<ember-glass>: ${note}`);
    this.#notes = notes;
  }

  #clear(caption: string): void {
    this.#shown = this.#subject = undefined;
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
    const shown = this.#shown;
    if (shown)
      this.#room.describe(this.getAttribute('alt') ?? (wordsOf(shown.scene, shown.assets) || 'Animated pixel art'));
  }
}

mirrorAttributes(EmberGlass.prototype);

declare global {
  interface HTMLElementTagNameMap {
    'ember-glass': EmberGlass;
  }
}

if (globalThis.customElements && !customElements.get('ember-glass')) customElements.define('ember-glass', EmberGlass);
