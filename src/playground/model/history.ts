// The project, and the states that it has been in.

import { batch, computed, signal } from '@preact/signals';
import { BLANK_SCENE, createProject, type Project } from '../project/project.ts';

const UNDO_STEPS = 200;

/** Any object. Edits that share one, such as those of a drag, are one step to undo. */
export type Gesture = object;

interface History {
  readonly past: readonly Project[];
  readonly now: Project;
  readonly future: readonly Project[];
  readonly gesture?: Gesture;
}

export const history = signal<History>({ past: [], now: createProject(BLANK_SCENE), future: [] });
export const project = computed(() => history.value.now);
/** Counts undos and redos, so that a box can drop what was half typed. */
export const travels = signal(0);

function push(now: Project, gesture?: Gesture): void {
  const last = history.peek();
  const goesOn = gesture !== undefined && gesture === last.gesture;
  history.value = {
    past: goesOn ? last.past : [...last.past, last.now].slice(-UNDO_STEPS),
    now,
    future: [],
    gesture,
  };
}

export function edit(change: (project: Project) => Project, gesture?: Gesture): void {
  const changed = change(project.peek());
  if (changed !== project.peek()) push({ ...changed, untouched: false }, gesture);
}

/** Puts right what the last edit left, as part of that step. */
export function amend(now: Project): void {
  history.value = { ...history.peek(), now };
}

/** The project as it was when a gesture began. */
export function before(gesture: Gesture | undefined): Project {
  const { past, now, gesture: last } = history.peek();
  return gesture && gesture === last ? past[past.length - 1] : now;
}

/** Goes to another project. This too can be undone, and an untouched one leaves nothing stored behind it. */
export function start(next: Project, gesture?: Gesture): void {
  const { untouched, id } = project.peek();
  push(untouched ? { ...next, id } : next, gesture);
}

/** Goes to a stored project, with its own history. */
export function resume(now: Project, past: readonly Project[]): void {
  history.value = { past, now, future: [] };
}

/** Takes back what a gesture has done, as if it had never begun. */
export function abandon(gesture: Gesture): void {
  const { past, gesture: last } = history.peek();
  if (last === gesture) resume(past[past.length - 1], past.slice(0, -1));
}

function travel(to: History): void {
  batch(() => {
    history.value = to;
    travels.value++;
  });
}

export function undo(): void {
  const { past, now, future } = history.peek();
  if (past.length) travel({ past: past.slice(0, -1), now: past[past.length - 1], future: [now, ...future] });
}

export function redo(): void {
  const { past, now, future } = history.peek();
  if (future.length) travel({ past: [...past, now], now: future[0], future: future.slice(1) });
}
