import { onPixelRatioChange } from './pixel-canvas.ts';
import { REDUCED_MOTION } from './player.ts';

export interface Watcher {
  /** Its attributes or its content, or the viewer's wish for motion. */
  changed(attributes?: readonly string[]): void;
  resized(): void;
  seen(visible: boolean): void;
}

/** Tells `watcher` of all that concerns an element in a page. It returns the function that stops it. */
export function watch(element: Element, { changed, resized, seen }: Watcher): () => void {
  const sight = new IntersectionObserver((entries) => seen(entries[entries.length - 1].isIntersecting));
  // Resizing within the observer's own call would make it report a loop.
  const size = new ResizeObserver(() => requestAnimationFrame(() => resized()));
  const content = new MutationObserver((records) =>
    changed(records.flatMap(({ attributeName }) => attributeName ?? [])),
  );
  const listeners = new AbortController();
  sight.observe(element);
  size.observe(element);
  content.observe(element, { attributes: true, childList: true, characterData: true, subtree: true });
  matchMedia(REDUCED_MOTION).addEventListener('change', () => changed(), { signal: listeners.signal });
  onPixelRatioChange(resized, listeners.signal);
  return () => {
    listeners.abort();
    for (const observer of [sight, size, content]) observer.disconnect();
  };
}
