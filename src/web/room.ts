import type { Size } from '../pixels/types.ts';
import type { PixelCanvas } from './pixel-canvas.ts';

// The art lies over the box and takes no part in layout. The box's one column gives it a natural width from which it
// can shrink to nothing, as an image's does in a grid, a flex row or a table.
const STYLE = `
:host { display: inline-block; width: fit-content; height: fit-content; min-width: 0; max-width: 100% }
:host([hidden]), [hidden] { display: none !important }
#box { position: relative; height: 100%; max-height: inherit }
#box.sized { display: grid; width: 100% }
.sized > * { position: absolute; inset: 0; align-content: center }
.sized > #words { overflow: hidden }
#stage { display: flex; align-items: center; line-height: 0; font-size: 0; text-indent: 0 }
#stage > div { width: 100% }
#stage > div > div { display: inline-block; vertical-align: top }`;

/** Layout rounds a length down by less than this many CSS pixels. */
const ROUNDING = 0.05;

function div(id: string, ...children: Node[]): HTMLDivElement {
  const element = document.createElement('div');
  element.id = id;
  element.append(...children);
  return element;
}

/** An element's shadow tree: the room that it takes in the page, with either the art or its own content in it. */
export class Room {
  /** Stands in for content that the element does not have. */
  private readonly caption = document.createElement('span');
  private readonly words = div('words', document.createElement('slot'), this.caption);
  private readonly root: ShadowRoot;
  private readonly stage: HTMLDivElement;
  private readonly box: HTMLDivElement;
  private readonly view: PixelCanvas;
  private scale = 1;
  private size?: Size;
  private unwrappedWidth?: number;

  constructor(host: HTMLElement, view: PixelCanvas) {
    this.view = view;
    this.stage = div('stage', div('line', view.frame));
    this.box = div('box', this.stage, this.words);
    this.root = host.attachShadow({ mode: 'open' });
    this.root.append(this.box);
    this.adoptStyles();
    this.showContent('');
  }

  /** A style sheet belongs to one document, and is dropped when the element moves to another. */
  adoptStyles(): void {
    const view = this.root.ownerDocument.defaultView;
    if (!view) return;
    const styles = new view.CSSStyleSheet();
    styles.replaceSync(STYLE);
    this.root.adoptedStyleSheets = [styles];
  }

  /** Takes the room of art of this size. Wrapped words ask for the width that they would have on one line. */
  hold(size: Size | undefined, scale = 1, unwrappedWidth?: number): void {
    [this.size, this.scale, this.unwrappedWidth] = [size, scale, unwrappedWidth];
    this.sizeBox();
  }

  /** How many pixels of art there is room for across, up to `most`. It is 0 where nothing is laid out. */
  across(most: number, scale: number): number {
    const held = [this.size, this.scale, this.unwrappedWidth] as const;
    this.hold({ width: most, height: 0 }, scale, most);
    const room = Math.floor(this.measure().width / this.cssPixels);
    this.hold(...held);
    return room;
  }

  /** Draws the art at the largest whole size that the box has room for. */
  fit(): void {
    if (!this.size || this.stage.hidden) return;
    this.sizeBox();
    const { width, height } = this.measure();
    const zoom = Math.min(width / this.size.width, height / this.size.height);
    this.view.fit(this.size, zoom || this.cssPixels);
  }

  /** Words stand where the page's `text-align` puts them, and a picture in the middle. */
  showArt(isHeadline: boolean): void {
    [this.stage.hidden, this.words.hidden] = [false, true];
    this.stage.style.textAlign = isHeadline ? '' : 'center';
    this.fit();
  }

  showContent(caption: string): void {
    [this.stage.hidden, this.words.hidden] = [true, false];
    this.caption.textContent = caption;
  }

  /** An empty label marks the art as decoration, as an empty `alt` does an image. */
  describe(label: string): void {
    this.stage.setAttribute('role', label ? 'img' : 'none');
    this.stage.setAttribute('aria-label', label);
    this.stage.ariaHidden = label ? null : 'true';
  }

  /** To a pixel of art: the scale, rounded to whole device pixels. */
  private get cssPixels(): number {
    return Math.max(1, Math.round(this.scale * devicePixelRatio)) / devicePixelRatio;
  }

  private measure(): Size {
    const style = getComputedStyle(this.box);
    const [width, height] = [style.width, style.height].map((length) =>
      length.endsWith('px') ? Number.parseFloat(length) + ROUNDING : 0,
    );
    return { width, height };
  }

  private sizeBox(): void {
    const { size, unwrappedWidth, cssPixels } = this;
    const upTo = (pixels: number): string => `minmax(0, ${pixels * cssPixels}px)`;
    this.box.className = size ? 'sized' : '';
    Object.assign(this.box.style, {
      gridTemplateColumns: size ? upTo(unwrappedWidth ?? size.width) : '',
      gridTemplateRows: size && unwrappedWidth ? upTo(size.height) : '',
      aspectRatio: size && !unwrappedWidth ? `${size.width} / ${size.height}` : '',
    });
  }
}
