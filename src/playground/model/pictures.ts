// Putting a picture, a palette or a font to use.

import { keyWithRole } from '../../options/fields.ts';
import { sameSize } from '../../pixels/bitmap.ts';
import type { LayerDocument } from '../../scene/document.ts';
import type { FileRef } from '../../scene/normalize.ts';
import { effectOf, fieldsOf } from '../project/layer-kinds.ts';
import { layerOf, nodesOf, optionAt, optionPath, withOptions } from '../project/layer-tree.ts';
import { cleared, gridOf, withPicture } from '../project/picture-options.ts';
import { fileAt, nameOf, type Project } from '../project/project.ts';
import type { Fault } from '../worker/faults.ts';
import type { PictureFacts } from '../worker/inspect.ts';
import { SAMPLE_NAMES } from './examples.ts';
import { amend, before, edit, type Gesture, history, project } from './history.ts';
import { factsOf } from './incoming.ts';
import { editAndSelect, withNewLayer } from './layers.ts';
import { caughtUp, planned } from './preview.ts';
import { dialog, notify, selected } from './session.ts';
import { SAMPLE_WORDS } from './source.ts';
import { describeFault, layerName } from './words.ts';

/** The project without the option at fault, or else with its layer hidden, and the words for that. */
export function setAside(now: Project, fault: Fault): [Project, string] | undefined {
  const { id, key } = optionAt(now, fault.path);
  const layer = layerOf(now, id);
  const field = fieldsOf(layer)[key ?? ''];
  const isNeeded = layer && (!field || field.required || field.role === 'text');
  if (isNeeded) return [withOptions(now, id, { hidden: true }), 'The layer is now hidden.'];
  if (key === undefined || key === 'picture' || (layer ?? now.scene)[key] === undefined) return undefined;
  return [withOptions(now, id, { [key]: undefined }), 'It is now left out.'];
}

/** Sets aside whatever suited only the last picture, such as its maps, as part of the same step to undo. */
async function fitToPicture(gesture: Gesture): Promise<void> {
  for (await caughtUp(); history.peek().gesture === gesture; await caughtUp()) {
    const fault = planned.peek()?.fault;
    const [fitted, words] = (fault && setAside(project.peek(), fault)) ?? [];
    if (!fault || !fitted) return;
    const layer = fault.path.includes('marker')
      ? layerOf(project.peek(), optionAt(project.peek(), fault.path).id)
      : undefined;
    if (layer)
      notify(
        `The points that you clicked for ${layerName(layer)} belong to the old picture. Click them again on this one.`,
      );
    else notify(`${describeFault(fault, project.peek())} ${words}`);
    edit(() => fitted, gesture);
  }
}

/** Cuts a picture that looks like a sheet, as part of the step that brought it, and asks whether that is right. */
export function offerGrid(id: number | undefined, key: string, { cells }: PictureFacts): void {
  const path = optionPath(project.peek(), id, key);
  const file = fileAt(project.peek(), path);
  if (!cells || !file) return;
  amend(withPicture(project.peek(), file, file.name, { ...file.image, ...gridOf(cells) }));
  dialog.value = { kind: 'sheet', path };
}

/** Whether what says how to read the old picture suits the new one: a new version, or a sheet of the same layout. */
async function isAlike(old: FileRef, name: string, facts: PictureFacts, earlier: Project): Promise<boolean> {
  if (old.name === name) return true;
  const was = await factsOf(old.name, earlier.files).catch(() => undefined);
  if (!was) return false;
  const sharesSide = was.width === facts.width || was.height === facts.height;
  return sameSize(was, facts) || (sharesSide && facts.cells !== undefined && old.image.grid !== undefined);
}

/** Gives a picture option of a layer or the scene another file or, with no name, none. All else stays, where it fits. */
export async function setPicture(
  id: number | undefined,
  key: string,
  name: string | undefined,
  gesture: Gesture,
): Promise<void> {
  const [{ visit }, earlier] = [history.peek(), before(gesture)];
  const old = fileAt(earlier, optionPath(earlier, id, key));
  const facts = name === undefined ? undefined : await factsOf(name, project.peek().files);
  const keepsCut = old && name && facts && (await isAlike(old, name, facts, earlier));
  if (history.peek().visit !== visit) return;
  const isFirst = id === undefined && key === 'picture';
  edit((now) => {
    const keepsName = isFirst && old && !SAMPLE_NAMES.includes(old.name);
    const named = keepsName ? { ...now, name: nameOf(earlier) } : now;
    if (keepsCut) return withPicture(named, old, name, old.image);
    return withOptions(named, id, {
      ...cleared([...(old?.besideKeys ?? []), ...(isFirst ? ['size'] : [])]),
      [key]: name,
    });
  }, gesture);
  if (isFirst) await fitToPicture(gesture);
  const { role } = fieldsOf(layerOf(earlier, id))[key];
  const isCut = keepsCut && old.image.grid !== undefined;
  if (facts && !isCut && name !== old?.name && (role === 'overlay' || key === 'picture' || key === 'sprite'))
    offerGrid(id, key, facts);
}

export function layOnTop(name: string, facts: PictureFacts, gesture: Gesture): void {
  editAndSelect((now) => withNewLayer(now, { effect: 'picture', picture: name }), gesture);
  offerGrid(selected.peek(), 'picture', facts);
}

export function setPalette(name: string, gesture?: Gesture): void {
  edit((now) => withOptions(now, undefined, { palette: name }), gesture);
}

/** Gives the font to every layer that has words, or to a new one. */
export function setFont(font: string, gesture?: Gesture): void {
  const hasWords = (layer: LayerDocument): boolean =>
    layer[keyWithRole(effectOf(layer).fields, 'text') ?? ''] !== undefined;
  const lettered = nodesOf(project.peek()).filter(({ layer }) => hasWords(layer));
  if (lettered.length) edit((now) => lettered.reduce((all, { id }) => withOptions(all, id, { font }), now), gesture);
  else editAndSelect((now) => withNewLayer(now, { effect: 'text', text: SAMPLE_WORDS, font }), gesture);
}
