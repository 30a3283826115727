// Keeps the worker's scene and frame in step with the project and the playhead. While the worker is busy, edits go
// on, and it is then given only the newest.

import { batch, computed, effect, signal } from '@preact/signals';
import { messageOf } from '../../pixels/errors.ts';
import type { Files, Project } from '../project/project.ts';
import { onlyIn } from '../project/project.ts';
import type { Outline } from '../worker/outline.ts';
import type { Frame, Outcome } from '../worker/preview.ts';
import { Canceled, Engine } from './engine.ts';
import { amend, history, project, undo, visit } from './history.ts';
import { isHeld } from './session.ts';

/** Live changes keep the old canvas and palette. This long after the last, the scene is planned as an export would be. */
const SETTLE_TIME = 300;

export const previewEngine = new Engine();
/** The last plan that was asked for, and how it went. */
export const planned = signal<(Outcome & { readonly project: Project }) | undefined>(undefined);
/** That of the last scene of this project that could be planned. */
export const outline = signal<Outline | undefined>(undefined);
export const playhead = signal(0);
export const picture = signal<Frame | undefined>(undefined);
export const moment = computed(() => outline.value?.moments[playhead.value]);

/** The animation that the user picked. Tags may overlap, so the playhead alone does not tell. */
export const chosenTag = signal<string | undefined>(undefined);

/** The animation that the playhead is in. */
export const currentTag = computed(() => {
  const around = outline.value?.tags?.filter(({ from, to }) => playhead.value >= from && playhead.value <= to) ?? [];
  return around.find(({ name }) => name === chosenTag.value) ?? around.at(0);
});

/** What the worker has. */
let sent: { project?: Project; files?: Files; frame?: number; isDraft?: boolean } = {};
const catchingUp = signal(false);
let isSettling = false;
/** The canvas does not yet show the frame that an export would have. */
export const isBehind = computed(() => catchingUp.value || planned.value?.project !== project.value);

/** Where the playhead was before the scene became too short for that, as it does at the 7 on the way to 72. */
let cutShort: { readonly from: number; readonly at: number } | undefined;

/** The frame of a new plan that shows what the playhead was on: the same frame of the same animation. */
function sameFrameIn({ tags = [], moments }: Outline): number {
  const old = currentTag.peek();
  // A project opens on an animation in which its top layer shows.
  const wanted = outline.peek() ? old?.name : onlyIn(project.peek().scene.layers.at(-1) ?? {})[0];
  const { from = 0, to = moments.length - 1 } = tags.find(({ name }) => name === wanted) ?? {};
  chosenTag.value = wanted;
  const frame = cutShort?.at === playhead.peek() ? cutShort.from : from + playhead.peek() - (old?.from ?? 0);
  cutShort = frame > to ? { from: frame, at: to } : undefined;
  return Math.min(to, frame);
}

async function sendProject(): Promise<void> {
  const [wanted, last] = [project.peek(), planned.peek()];
  const { files, layerIds } = wanted;
  const isAlike = files === sent.files && String(layerIds) === String(last?.project.layerIds) && !last?.project.classic;
  const mayDraft = !isSettling && isAlike && last?.outline !== undefined;
  isSettling = false;
  const outcome = await previewEngine.runShown('Planning', async (api) => {
    if (files !== sent.files) await api.useFiles(files);
    return api.plan({ ...wanted, files: new Map() }, mayDraft);
  });
  sent = { project: wanted, files, isDraft: outcome.isDraft };
  if (outcome.amended) {
    sent = { files };
    if (wanted === project.peek()) amend({ ...wanted, ...outcome.amended });
  } else if (!outcome.isDraft)
    batch(() => {
      planned.value = { ...outcome, project: wanted };
      if (!outcome.outline) return;
      playhead.value = sameFrameIn(outcome.outline);
      outline.value = outcome.outline;
    });
}

async function fetchFrame(): Promise<void> {
  const frame = playhead.peek();
  sent.frame = frame;
  if (outline.peek()) picture.value = await previewEngine.run((api) => api.frame(frame));
}

async function catchUp(): Promise<void> {
  if (catchingUp.peek()) return;
  catchingUp.value = true;
  while (isSettling || sent.project !== project.peek() || sent.frame !== playhead.peek()) {
    try {
      if (isSettling || sent.project !== project.peek()) await sendProject();
      await fetchFrame();
    } catch (error) {
      const isCanceled = error instanceof Canceled;
      const problem = isCanceled ? 'planning was canceled' : messageOf(error);
      if (!isCanceled || sent.project) planned.value = { project: project.peek(), fault: { path: [], problem } };
      sent = isCanceled && !sent.project ? {} : { project: project.peek(), frame: playhead.peek() };
    }
  }
  catchingUp.value = false;
}

/** Stops a plan that takes too long, and takes back the edit that asked for it. */
export function cancelPlanning(): void {
  const canUndo = history.peek().past.length > 0;
  sent = canUndo ? {} : { project: project.peek() };
  previewEngine.cancel();
  undo();
}

/** Resolves once the worker has the project as it is now. */
export function caughtUp(): Promise<void> {
  return new Promise((resolve) => {
    const stop = effect(() => {
      if (catchingUp.value) return;
      resolve();
      queueMicrotask(() => stop());
    });
  });
}

/** Resolves once the outline is that of the project as it is now, even after a live change. */
export async function plannedAfresh(): Promise<void> {
  await caughtUp();
  isSettling = Boolean(sent.isDraft);
  await catchUp();
}

export function startPreview(): void {
  visit.subscribe(() => {
    playhead.value = 0;
    outline.value = picture.value = planned.value = chosenTag.value = undefined;
  });
  project.subscribe(catchUp);
  playhead.subscribe(catchUp);
  effect(() => {
    if (isHeld.value || planned.value?.project === project.value) return;
    // Every edit starts the wait again.
    const waitedFor = project.value;
    const timer = setTimeout(async () => {
      await caughtUp();
      isSettling = sent.project === waitedFor && Boolean(sent.isDraft);
      catchUp();
    }, SETTLE_TIME);
    return () => clearTimeout(timer);
  });
}
