// Small GIFs of projects, which a worker of their own draws one at a time.

import { type Signal, signal } from '@preact/signals';
import { withOptions } from '../project/layer-tree.ts';
import type { Project } from '../project/project.ts';
import { Engine } from './engine.ts';
import { prefersStill } from './playback.ts';

const engine = new Engine();
const addresses = new WeakMap<Project, Signal<string | undefined>>();
let queue = Promise.resolve();

/** The address of a project's thumbnail, once it has been drawn. */
export function thumbnailOf(project: Project): Signal<string | undefined> {
  const address = addresses.get(project) ?? signal<string | undefined>(undefined);
  addresses.set(project, address);
  return address;
}

/** Returns the function that says it is no longer wanted. One that cannot be drawn stays blank. */
export function drawThumbnail(project: Project, still = prefersStill()): () => void {
  const address = thumbnailOf(project);
  let isWanted = true;
  const draw = async (): Promise<void> => {
    if (!isWanted || address.peek()) return;
    // A GIF would show what is half transparent as a pattern of holes.
    const background = project.scene.background === 'none' ? undefined : project.scene.background;
    const plain = withOptions(project, undefined, { scale: undefined, background: background ?? 'black' });
    address.value = URL.createObjectURL(await engine.run((api) => api.thumbnail(plain, still)));
  };
  queue = queue.then(draw).catch(() => {});
  return () => {
    isWanted = false;
  };
}
