// Moving about the canvas: panning, the wheel, and a pinch of two fingers.

import { type History, history } from '../../model/history.ts';
import type { Pair } from '../../project/project.ts';
import { follow, stopFollowing } from '../browser.ts';
import { zoom, zoomBy, zoomNear } from './zoom.ts';

/** How far a wheel turns for one step of zoom. */
const WHEEL_STEP = 40;

export function pan(down: PointerEvent, viewport: HTMLElement): (event: PointerEvent) => void {
  const { scrollLeft, scrollTop } = viewport;
  return ({ clientX, clientY }) =>
    viewport.scrollTo(scrollLeft + down.clientX - clientX, scrollTop + down.clientY - clientY);
}

/** The point of the art that is at a point of the window. */
function artAt(canvas: HTMLElement, [x, y]: Pair): Pair {
  const { left, top } = canvas.getBoundingClientRect();
  return [(x - left) / zoom.peek(), (y - top) / zoom.peek()];
}

function scrollUnder(viewport: HTMLElement, canvas: HTMLElement, art: Pair, point: Pair): void {
  const [x, y] = artAt(canvas, point);
  viewport.scrollBy((art[0] - x) * zoom.peek(), (art[1] - y) * zoom.peek());
}

function zoomByWheel(viewport: HTMLElement, canvas: HTMLElement): void {
  let turned = 0;
  viewport.addEventListener('wheel', (event) => {
    event.preventDefault();
    turned += event.deltaY;
    if (Math.abs(turned) < WHEEL_STEP) return;
    const point: Pair = [event.clientX, event.clientY];
    const art = artAt(canvas, point);
    zoomBy(turned < 0 ? 1 : -1);
    turned = 0;
    scrollUnder(viewport, canvas, art, point);
  });
}

function zoomByPinch(viewport: HTMLElement, canvas: HTMLElement, undoFinger: (before: History) => void): void {
  let first: { last: PointerEvent; before: History } | undefined;
  const press = (down: PointerEvent): void => {
    if (down.pointerType !== 'touch') return;
    if (down.isPrimary || !first) {
      const finger = { last: down, before: history.peek() };
      first = finger;
      const track = (event: PointerEvent): void => {
        finger.last = event;
      };
      follow(down, track);
      return;
    }
    down.stopPropagation();
    stopFollowing();
    undoFinger(first.before);
    const fingers = [first.last, down];
    const span = (): number =>
      Math.hypot(fingers[0].clientX - fingers[1].clientX, fingers[0].clientY - fingers[1].clientY);
    const middle = (): Pair => [
      (fingers[0].clientX + fingers[1].clientX) / 2,
      (fingers[0].clientY + fingers[1].clientY) / 2,
    ];
    const [art, zoomPerSpan] = [artAt(canvas, middle()), zoom.peek() / span()];
    for (const [index, finger] of fingers.entries())
      follow(finger, (event) => {
        fingers[index] = event;
        zoomNear(zoomPerSpan * span());
        scrollUnder(viewport, canvas, art, middle());
      });
  };
  viewport.addEventListener('pointerdown', press, true);
}

/** `undoFinger` takes back what the first finger of a pinch did before the second came down. */
export function navigate(viewport: HTMLElement, canvas: HTMLElement, undoFinger: (before: History) => void): void {
  zoomByWheel(viewport, canvas);
  zoomByPinch(viewport, canvas, undoFinger);
}
