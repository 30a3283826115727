import { encodePng } from '../../src/index.ts';
import { play } from '../../src/pixels/animation.ts';
import { serve } from './browser.ts';
import { sandbox } from './command.ts';
import { drawing } from './pictures.ts';

/** Counts events, paints, layout shifts and WebAssembly memory. `e` is the page's first element. */
export const SPY = `loads = paints = endings = shift = 0;
  faults = [];
  warnings = [];
  console.warn = (line) => warnings.push(line);
  Object.defineProperty(window, 'e', { get: () => document.querySelector('ember-glass') });
  const ours = (type, call) => document.addEventListener(type, (event) => event.target.localName === 'ember-glass' && call(event), true);
  ours('load', () => loads++);
  ours('ended', () => endings++);
  ours('error', ({ message }) => faults.push(message));
  new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shift += value))).observe({ type: 'layout-shift' });
  const { putImageData } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.putImageData = function (...rest) { paints++; putImageData.apply(this, rest); };
  WebAssembly.Instance = class extends WebAssembly.Instance { constructor(...rest) { super(...rest); window.memory = this.exports.memory; } };`;

export const PHONE = { viewport: { width: 390, height: 700 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

const STRIPES = encodePng(play(drawing(37, 11, 'ff0000 0000ff', (x, y) => (x + y) & 1)));

/**
 * Opens a page with the component's script and `markup`, and waits `until` something is true in it. `before` may
 * write files or set routes. Other options are the browser page's.
 */
export async function show(open, markup, { until = 'loads > 0', prelude = '', before = undefined, ...options } = {}) {
  const box = sandbox();
  box.write('stripes.png', STRIPES);
  box.write(
    'index.html',
    `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
    <script>${SPY}${prelude}</script><script src="/ember-glass.js"></script><body style="margin:0">${markup}`,
  );
  const page = await open(options);
  const requests = [];
  page.on('request', (request) => requests.push(new URL(request.url()).pathname));
  await before?.({ ...box, page });
  await page.goto(`${await serve(box.folder, 'dist/element', 'examples')}/index.html`, { waitUntil: 'commit' });
  await page.waitForFunction(`window.faults && (${until})`, null, { polling: 20 });
  return { ...box, page, requests };
}

/** Where the art of the first element is on the screen. */
export function artBox(page) {
  return page.evaluate("e.shadowRoot.querySelector('canvas').parentNode.getBoundingClientRect().toJSON()");
}

/** Lets the page lay itself out, and the component answer that. */
export function settle(page) {
  return page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
}

/** Holds back a file until `release` is called. */
export function slow(name) {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  const before = ({ page, write }) => {
    write('slow.js', '');
    return page.route(`**/${name}`, (route) => released.then(() => route.continue()));
  };
  return { before, release };
}
