// What the user is looking at. None of it is part of the project.

import { computed, signal } from '@preact/signals';
import type { OptionPath } from '../../pixels/errors.ts';
import { messageOf } from '../../pixels/errors.ts';
import { nameOf } from '../project/project.ts';
import { Canceled } from './engine.ts';
import { project } from './history.ts';
import { sentence } from './words.ts';

export type Tool = 'move' | 'paint' | 'erase' | 'pan';
export type Tab = 'add' | 'layers' | 'layer' | 'time' | 'scene' | 'colors';

export type Dialog =
  | { readonly kind: 'start' | 'export' }
  /** For the picture that the scene names at `path`. */
  | { readonly kind: 'sheet'; readonly path: OptionPath };

export const tool = signal<Tool>('move');
export const tab = signal<Tab>('layer');
export const dialog = signal<Dialog | undefined>(undefined);
export const notices = signal<readonly string[]>([]);
/** A pointer is down. Storing and planning afresh wait until it is up. */
export const isHeld = signal(false);

const chosen = signal<number | undefined>(undefined);

/** The id of the layer whose options show. */
export const selected = computed<number | undefined>(() => {
  const { layerIds } = project.value;
  return layerIds.find((id) => id === chosen.value) ?? layerIds.at(-1);
});

export function select(id: number | undefined): void {
  chosen.value = id;
}

export function notify(message: string): void {
  notices.value = [...new Set([...notices.peek(), message])];
}

/** Undoes or redoes, and says so if that leads into another project. */
export function travel(step: () => void): void {
  const { id } = project.peek();
  step();
  if (project.peek().id !== id)
    notices.value = [`You are now in ${nameOf(project.peek())}. The other project is under New.`];
}

export function notifyOf(error: unknown): void {
  if (!(error instanceof Canceled)) notify(sentence(messageOf(error)));
}
