// The user's own presets. The browser keeps them for all projects, and a project that uses one has its own copy.

import { signal } from '@preact/signals';
import { createStore, del, entries, set } from 'idb-keyval';
import { withoutExtension } from '../../scene/output-name.ts';
import { freeName } from '../project/file-names.ts';
import { asFileName } from '../project/project.ts';
import { project } from './history.ts';
import { fileEngine } from './incoming.ts';
import { inform, notify, notifyOf } from './session.ts';
import { barOf } from './timing.ts';

export interface OwnPreset {
  /** That of its file. */
  readonly name: string;
  readonly text: string;
}

const store = createStore('emberglass-presets', 'presets');

export const ownPresets = signal<readonly OwnPreset[]>([]);

export async function loadOwnPresets(): Promise<void> {
  ownPresets.value = (await entries<string, string>(store)).map(([name, text]) => ({ name, text }));
}

export const forgetPreset = (name: string): Promise<void> => del(name, store).then(loadOwnPresets);

/** It never replaces another. */
export async function keepPreset(title: string, text: string): Promise<OwnPreset> {
  await loadOwnPresets();
  const others = ownPresets.peek();
  const name = freeName(
    `${asFileName(title) || 'preset'}.yaml`,
    others.filter((other) => other.text !== text).map((other) => other.name),
  );
  await set(name, text, store);
  await loadOwnPresets();
  return { name, text };
}

/** Puts a group in the gallery, and gives its file. If that fails, it says why and gives nothing. */
export async function saveAsPreset(id: number, title: string): Promise<File | undefined> {
  const [now, [start, end]] = [project.peek(), barOf(id)];
  try {
    const saved = await fileEngine.runShown('Making the preset', (api) => api.presetText(now, id, end - start));
    const { name, text } = await keepPreset(title, saved.text);
    if (!saved.isExact)
      notify(
        `${withoutExtension(name)} will differ a little from the group, which takes some of its look from this scene. See it under New.`,
      );
    inform(`${withoutExtension(name)} is now in the gallery, under Mine. The download is a copy to keep or share.`);
    return new File([text], name);
  } catch (error) {
    return notifyOf(error);
  }
}
