// From a pointer's move or a slider's input to the new pixels on the editor's canvas, in Chromium.

import { withEditor } from '../scripts/open-editor.ts';
import { findChromium } from '../test/support/chromium.ts';
import { ms, report } from './measure.ts';

const MOVES = 60;
const ONE_FRAME = 16;

/** Runs in the page, and so can use nothing outside itself. */
async function timeMoves([selector, moves]: readonly [string, number]): Promise<number[]> {
  const target = document.querySelector(selector) as HTMLElement;
  const context = document.querySelector<HTMLCanvasElement>('#preview canvas')?.getContext('2d');
  const put = CanvasRenderingContext2D.prototype.putImageData.bind(context as CanvasRenderingContext2D);
  const pointer = { bubbles: true, isPrimary: true, buttons: 1 };
  const times: number[] = [];
  target.dispatchEvent(new PointerEvent('pointerdown', pointer));
  for (let move = 1; move <= moves; move++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    const step = 1 + (move % 20);
    await new Promise<void>((shown) => {
      Object.assign(context ?? {}, {
        putImageData(image: ImageData): void {
          put(image, 0, 0);
          shown();
        },
      });
      if (target instanceof HTMLInputElement) {
        target.value = String(20 + step);
        target.dispatchEvent(new Event('input', { bubbles: true }));
      } else dispatchEvent(new PointerEvent('pointermove', { ...pointer, clientX: step * 8 }));
    });
    times.push(performance.now() - start);
  }
  dispatchEvent(new PointerEvent('pointerup'));
  return times.sort((one, other) => one - other);
}

const JOBS = [
  ['Dungeon', 'dragging a torch that casts light', '.handle.position.selected'],
  ['Wall of fire', "the height's slider", '[aria-label="Height slider"]'],
  ['Flashlight', "the radius's slider", '[aria-label="Radius slider"]'],
];

export async function playground(): Promise<void> {
  if (!findChromium()) return;
  for (const [example, job, selector] of JOBS) {
    const times = await withEditor(example, {}, (page) => page.evaluate(timeMoves, [selector, MOVES] as const));
    const [median, slow] = [times[MOVES >> 1], times[Math.floor(MOVES * 0.95)]];
    report(
      `Editor, ${example}: ${job}, to the next frame`,
      `${ms(median)}; 95% within ${ms(slow)}`,
      '',
      median,
      ' ms',
      { most: ONE_FRAME },
    );
  }
}
