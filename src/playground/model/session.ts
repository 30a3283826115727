// What the user is looking at. None of it is part of the project.

import { computed, signal } from '@preact/signals';
import { messageOf, type OptionPath } from '../../pixels/errors.ts';
import { treeOf } from '../project/layer-tree.ts';
import type { Project } from '../project/project.ts';
import { Canceled } from './engine.ts';
import { project, travels, visit } from './history.ts';
import { plainWords } from './words.ts';

/** With `anchor`, a click says where the selected layer is in the frame on show. */
export type Tool = 'move' | 'paint' | 'erase' | 'pan' | 'anchor';
export type Tab = 'add' | 'layers' | 'layer' | 'time' | 'scene' | 'colors';

export type Dialog =
  | { readonly kind: 'start' | 'export' }
  /** For the picture that the scene names at `path`. */
  | { readonly kind: 'sheet'; readonly path: OptionPath };

export const tool = signal<Tool>('move');
export const tab = signal<Tab>('layer');
export const dialog = signal<Dialog | undefined>(undefined);
export const notices = signal<readonly string[]>([]);
/** A message whose button gives another outcome of the last edit. It shows only while `project` is the current one. */
export const offer = signal<{ project: Project; words: string; label: string; take(): unknown } | undefined>(undefined);
/** A pointer is down. Storing and planning afresh wait until it is up. */
export const isHeld = signal(false);
/** The groups whose layers are listed. */
export const unfolded = signal<readonly number[]>([]);

const chosen = signal<number | undefined>(undefined);

/** The id of the layer whose options show. */
export const selected = computed<number | undefined>(
  () => project.value.layerIds.find((id) => id === chosen.value) ?? treeOf(project.value).at(-1)?.id,
);

export function select(id: number | undefined): void {
  chosen.value = id;
}

export function setUnfolded(id: number, isUnfolded: boolean): void {
  unfolded.value = [...unfolded.peek().filter((other) => other !== id), ...(isUnfolded ? [id] : [])];
}

visit.subscribe(() => {
  chosen.value = undefined;
  unfolded.value = [];
  tool.value = 'move';
});

// What was said of a step is no longer true once that is undone.
travels.subscribe(() => {
  notices.value = [];
});

export function notify(message: string): void {
  notices.value = [...new Set([...notices.peek(), message])];
}

/** Milliseconds. */
const NEWS_TIME = 10_000;

export function dismiss(message: string): void {
  notices.value = notices.peek().filter((other) => other !== message);
}

/** For what needs no action, and so goes by itself. */
export function inform(message: string): void {
  notify(message);
  setTimeout(() => dismiss(message), NEWS_TIME);
}

export function notifyOf(error: unknown): undefined {
  if (!(error instanceof Canceled)) notify(plainWords(messageOf(error)));
}

export function withdrawOffer(): void {
  offer.value = undefined;
}
