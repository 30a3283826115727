// What the views need of the browser itself.

import { signal } from '@preact/signals';
import type { Pair } from '../project/project.ts';

/** The style sheets switch at the same width. */
const narrow = matchMedia('(max-width: 899px)');

export const isPhone = signal(narrow.matches);
narrow.addEventListener('change', () => {
  isPhone.value = narrow.matches;
});

const ARROWS: Record<string, Pair> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Handles an arrow key, as a step across and down. */
export function onArrow(event: KeyboardEvent, step: (by: Pair) => void): void {
  if (!ARROWS[event.key]) return;
  event.preventDefault();
  event.stopPropagation();
  step(ARROWS[event.key]);
}

export function onDelete(event: KeyboardEvent, remove: () => void): void {
  if (event.key !== 'Delete' && event.key !== 'Backspace') return;
  event.preventDefault();
  if (!event.repeat) remove();
}

const followed = new Set<() => void>();

/** Follows a pointer from the event that pressed it until it is let go. */
export function follow(down: PointerEvent, move: (event: PointerEvent) => void, end?: () => void): void {
  const stop = new AbortController();
  const listen = (type: 'pointermove' | 'pointerup' | 'pointercancel', then: typeof move): void =>
    addEventListener(type, (event) => event.pointerId === down.pointerId && then(event), { signal: stop.signal });
  const finish = (): void => {
    stop.abort();
    followed.delete(finish);
    end?.();
  };
  followed.add(finish);
  listen('pointermove', move);
  listen('pointerup', finish);
  listen('pointercancel', finish);
}

/** Ends every drag, as if its pointer had been let go. */
export function stopFollowing(): void {
  for (const finish of followed) finish();
}

/** Moves the focus among the buttons of a grid, which is one stop for the Tab key. */
export function stepInGrid(event: KeyboardEvent): void {
  onArrow(event, ([across, down]) => {
    const grid = event.currentTarget as HTMLElement;
    const buttons = [...grid.querySelectorAll<HTMLButtonElement>('.tile, .chip')];
    const columns = getComputedStyle(grid).gridTemplateColumns.split(' ').length;
    buttons[buttons.indexOf(event.target as HTMLButtonElement) + across + down * columns]?.focus();
  });
}

export function pickFiles(then: (files: File[]) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
  input.onchange = () => then([...(input.files ?? [])]);
  input.click();
}

export function download(file: File | undefined): void {
  if (!file) return;
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Gives the canvas the focus, if nothing has it. */
export function keepFocus(): void {
  if (document.activeElement === document.body)
    document.querySelector<HTMLElement>('.viewport')?.focus({ preventScroll: true });
}
