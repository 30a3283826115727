// The open project, and the states that it has been in. Undo never leaves it.

import { batch, computed, signal } from '@preact/signals';
import type { ExportChoices } from '../project/export-choices.ts';
import { BLANK_SCENE, createProject, type Project } from '../project/project.ts';

const UNDO_STEPS = 200;

/** Any object. Edits that share one, such as those of a drag, are one step to undo. */
export type Gesture = object;

export interface History {
  readonly past: readonly Project[];
  readonly now: Project;
  readonly future: readonly Project[];
  /** These belong to the project, but are no steps to undo. */
  readonly exporting: ExportChoices;
  /** The same object for as long as one project is open. */
  readonly visit: object;
  readonly gesture?: Gesture;
}

const historyOf = (now: Project): History => ({ past: [], now, future: [], exporting: {}, visit: {} });

export const history = signal(historyOf(createProject(BLANK_SCENE)));
export const project = computed(() => history.value.now);
export const visit = computed(() => history.value.visit);
/** There is nothing of the user's in the project, not even a step to redo. */
export const isUntouched = computed(() => Boolean(project.value.untouched) && history.value.future.length === 0);
/** Counts undos and redos, so that a box can drop what was half typed. */
export const travels = signal(0);

function update(changes: Partial<History>): void {
  history.value = { ...history.peek(), ...changes };
}

export function edit(change: (project: Project) => Project, gesture?: Gesture): void {
  const { past, now, gesture: last } = history.peek();
  const changed = change(now);
  if (changed === now) return;
  const goesOn = gesture !== undefined && gesture === last;
  const steps = goesOn ? past : [...past, now].slice(-UNDO_STEPS);
  update({ past: steps, now: { ...changed, untouched: false }, future: [], gesture });
}

/** Changes the project with no step to undo. */
export function amend(now: Project): void {
  update({ now });
}

export function chooseForExport(changes: ExportChoices): void {
  update({ exporting: { ...history.peek().exporting, ...changes } });
}

/** The project as it was when a gesture began. */
export function before(gesture: Gesture | undefined): Project {
  const { past, now, gesture: last } = history.peek();
  return gesture && gesture === last ? past[past.length - 1] : now;
}

/** Goes to another project. `rest` is what it had when it was last open. */
export function start(now: Project, rest: Partial<History> = {}): void {
  history.value = { ...historyOf(now), ...rest };
}

/** Takes back what a gesture has done, as if it had never begun. */
export function abandon(gesture: Gesture): void {
  const { past, gesture: last } = history.peek();
  if (last === gesture) update({ now: past[past.length - 1], past: past.slice(0, -1), gesture: undefined });
}

/** Goes back to an earlier history of this project, with nothing to redo. */
export function rewind(earlier: History): void {
  if (earlier.visit === visit.peek()) history.value = earlier;
}

function travel(to: Partial<History>): void {
  batch(() => {
    update({ ...to, gesture: undefined });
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
