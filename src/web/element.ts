import type { Motion, Point } from '../options/motion.ts';
import { messageOf } from '../pixels/errors.ts';
import type { Animation } from '../pixels/types.ts';
import type { Layer } from '../render/effect.ts';
import { assemble } from '../scene/assemble.ts';
import { wordsOf } from '../scene/bundle.ts';
import type { Loop } from '../scene/loop.ts';
import { fetchScene, sourceOf } from './element-scene.ts';
import { onPixelRatioChange } from './pixel-canvas.ts';
import { Player, REDUCED_MOTION } from './player.ts';

type Movable = Layer & { at?: Motion<Point> };

const STYLE = `:host{display:inline-block;max-width:100%}:host([hidden]){display:none}:host([follow]){touch-action:pinch-zoom}
#room{display:flex;justify-content:center;min-width:100%;max-width:100%}#room>div{flex:none}`;

/** After a stall, a live fire catches up by at most this many frames. */
const MOST_STEPS = 4;

/** Elements plan one at a time, so that a page full of them stays responsive. */
let planning: Promise<unknown> = Promise.resolve();

function inTurn<T>(work: () => T): Promise<T> {
  const turn = planning.then(work);
  const pause = (): Promise<unknown> => new Promise((resume) => setTimeout(resume));
  planning = turn.then(pause, pause);
  return turn;
}

/** The loop with its heat carried from frame to frame, so that a torch which follows the pointer leaves a trail. */
function stepping(loop: Loop): Animation {
  let reached = -1;
  return {
    ...loop,
    draw(frame, target) {
      if (frame <= reached) loop.draw(frame, target);
      for (let steps = Math.min(frame - reached, MOST_STEPS); steps > 0; steps--) loop.step(target);
      reached = frame;
    },
  };
}

// A server has no HTMLElement, and must still be able to import this.
const Base = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

export class EmberGlass extends Base {
  private readonly player = new Player();
  private readonly room = document.createElement('div');
  private readonly fallback = document.createElement('span');
  private connection?: AbortController;
  private loop?: Loop;
  private zoom = 1;
  private given?: unknown;
  private signature = '';
  private visible = false;
  private follower?: { layer: Movable; rest?: Motion<Point>; trails: boolean };

  constructor() {
    super();
    const styles = new CSSStyleSheet();
    styles.replaceSync(STYLE);
    this.room.id = 'room';
    this.room.append(this.player.view.frame);
    const root = this.attachShadow({ mode: 'open' });
    root.adoptedStyleSheets = [styles];
    root.append(this.room, this.fallback);
    this.addEventListener('pointermove', (event) => this.follow(event));
    this.addEventListener('pointerleave', () => this.follow());
    // A scene set before the script loaded would hide the accessor.
    if (Object.hasOwn(this, 'scene')) {
      this.given = this.scene;
      Reflect.deleteProperty(this, 'scene');
    }
  }

  /** A scene as an object, in place of `src` and the other attributes. */
  get scene(): unknown {
    return this.given;
  }

  set scene(scene: unknown) {
    this.given = scene;
    this.update();
  }

  /** The frame on show. */
  get frame(): number {
    return this.player.frame % (this.loop?.frames ?? 1);
  }

  set frame(frame: number) {
    this.player.seek(frame);
  }

  connectedCallback(): void {
    this.connection = new AbortController();
    const { signal } = this.connection;
    const seen = new IntersectionObserver((entries) => {
      this.visible = entries[entries.length - 1].isIntersecting;
      this.playOrRest();
    });
    // Resizing within the observer's own call would make it report a loop.
    const resized = new ResizeObserver(() => requestAnimationFrame(() => this.fit()));
    const changed = new MutationObserver(() => this.update());
    seen.observe(this);
    resized.observe(this);
    changed.observe(this, { attributes: true, childList: true, characterData: true, subtree: true });
    signal.addEventListener('abort', () => {
      for (const observer of [seen, resized, changed]) observer.disconnect();
    });
    matchMedia(REDUCED_MOTION).addEventListener('change', () => this.playOrRest(), { signal });
    addEventListener('resize', () => this.update(), { signal });
    onPixelRatioChange(() => this.fit(), signal);
    this.update();
  }

  disconnectedCallback(): void {
    this.connection?.abort();
    this.signature = '';
    this.visible = false;
    this.show();
  }

  private async update(): Promise<void> {
    // The parser adds the children after it connects the element.
    if (document.readyState === 'loading')
      await new Promise((parsed) => document.addEventListener('DOMContentLoaded', parsed));
    if (!this.isConnected) return;
    this.playOrRest();
    let signature = this.signature;
    try {
      const source = this.given ? { scene: this.given } : sourceOf(this);
      signature = JSON.stringify([source, this.getAttribute('alt'), this.hasAttribute('follow')]);
      if (signature === this.signature) return;
      this.signature = signature;
      const { scene, assets } = await fetchScene(source, this.baseURI);
      const built = await inTurn(() =>
        signature === this.signature
          ? assemble(
              { ...scene, settings: { ...scene.settings, values: { ...scene.settings.values, scale: 1 } } },
              assets,
            )
          : undefined,
      );
      if (!built || signature !== this.signature) return;
      this.zoom = Number(scene.settings.values.scale ?? 1);
      this.describe(wordsOf(scene));
      this.show(built.loop, built.layers);
      this.dispatchEvent(new Event('load'));
    } catch (error) {
      if (signature === this.signature) this.report(error);
    }
  }

  private report(error: unknown): void {
    this.show();
    this.fallback.textContent =
      this.getAttribute('alt') ?? this.getAttribute('text') ?? (this.querySelector('script') ? '' : this.textContent);
    console.error(`<ember-glass>: ${messageOf(error)}`);
    this.dispatchEvent(new ErrorEvent('error', { error, message: messageOf(error) }));
  }

  /** An empty `alt` marks it as decoration, as on an image. */
  private describe(letters: string): void {
    const label = this.getAttribute('alt') ?? (letters || 'Animated pixel art');
    this.room.setAttribute('role', label ? 'img' : 'none');
    this.room.setAttribute('aria-label', label);
    this.room.ariaHidden = label ? null : 'true';
  }

  private show(loop?: Loop, layers: readonly Layer[] = []): void {
    this.loop?.rest();
    this.loop = loop;
    const named = (name: string): Movable | undefined => layers.findLast(({ effect }) => effect.name === name);
    const layer = this.hasAttribute('follow') ? (named('light') ?? named('fire') ?? layers.at(-1)) : undefined;
    const trails = layer?.effect.name === 'fire';
    this.follower = layer && { layer, rest: (layer as Movable).at, trails };
    this.fallback.textContent = '';
    this.room.style.display = loop ? '' : 'none';
    this.fit();
    this.player.load(loop && trails ? stepping(loop) : loop);
    this.playOrRest();
  }

  private playOrRest(): void {
    this.player.playing = this.visible && !this.hasAttribute('paused') && !matchMedia(REDUCED_MOTION).matches;
  }

  private fit(): void {
    if (!this.loop) return;
    const devicePixels = Math.max(1, Math.round(this.zoom * devicePixelRatio));
    this.room.style.width = `${(this.loop.width * devicePixels) / devicePixelRatio}px`;
    const width = Number.parseFloat(getComputedStyle(this.room).width) || this.loop.width;
    this.player.view.fit(this.loop, width / this.loop.width);
  }

  private follow(event?: PointerEvent): void {
    const { follower, loop, player } = this;
    if (!follower || !loop) return;
    follower.layer.at = event ? player.view.locate(event, loop) : follower.rest;
    if (!follower.trails || !player.playing) player.redraw();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'ember-glass': EmberGlass;
  }
}

if (globalThis.customElements && !customElements.get('ember-glass')) customElements.define('ember-glass', EmberGlass);
