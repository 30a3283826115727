export const pause = (time = 0): Promise<void> => new Promise((resume) => setTimeout(resume, time));

/** After this many milliseconds of work, the page gets a turn. */
const LONGEST_WORK = 8;

let queue: Promise<unknown> = Promise.resolve();
let worked = 0;

/** Elements plan one at a time, so that a page full of them stays responsive. */
export function inTurn<T>(work: () => T): Promise<T> {
  const turn = queue.then(() => {
    const start = performance.now();
    try {
      return work();
    } finally {
      worked += performance.now() - start;
    }
  });
  queue = Promise.allSettled([turn]).then(async () => {
    if (worked < LONGEST_WORK) return;
    worked = 0;
    await pause();
  });
  return turn;
}

/** Sends an event once the page is parsed, so that a script further down has had the chance to listen. */
export async function announce(target: EventTarget, event: Event): Promise<void> {
  if (document.readyState === 'loading')
    await new Promise((parsed) => document.addEventListener('DOMContentLoaded', parsed, { once: true }));
  await pause();
  target.dispatchEvent(event);
}
