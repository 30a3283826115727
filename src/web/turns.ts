export const pause = (time = 0): Promise<void> => new Promise((resume) => setTimeout(resume, time));

let queue: Promise<unknown> = Promise.resolve();

/** Elements plan one at a time, so that a page full of them stays responsive. */
export function inTurn(work: () => void): Promise<void> {
  const turn = queue.then(work);
  queue = Promise.allSettled([turn]).then(() => pause());
  return turn;
}

/** Sends an event once the page is parsed, so that a script further down has had the chance to listen. */
export async function announce(target: EventTarget, event: Event): Promise<void> {
  if (document.readyState === 'loading')
    await new Promise((parsed) => document.addEventListener('DOMContentLoaded', parsed, { once: true }));
  await pause();
  target.dispatchEvent(event);
}
