// Putting a picture, a palette or a font to use.

import { keyWithRole } from '../../options/fields.ts';
import type { LayerDocument } from '../../scene/document.ts';
import { type FileRef, renameFiles } from '../../scene/normalize.ts';
import { effectOf, fieldsOf } from '../project/layer-kinds.ts';
import { layerOf, nodesOf, optionAt, optionPath, withOptions } from '../project/layer-tree.ts';
import { cleared, gridOf, withPicture } from '../project/picture-options.ts';
import { fileAt, nameOf, type Project, sceneOf } from '../project/project.ts';
import type { Fault } from '../worker/faults.ts';
import type { PictureFacts } from '../worker/inspect.ts';
import type { Replacement } from '../worker/replacing.ts';
import { SAMPLE_NAMES } from './examples.ts';
import { amend, before, edit, type Gesture, history, project } from './history.ts';
import { factsOf, fileEngine } from './incoming.ts';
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

/** What was read from the old picture's file, such as a map's layer of walls, is read from the new one. */
function withPartsFollowing(now: Project, old: string, name: string, markers: Replacement['markers']): Project {
  const follows = (file: FileRef): boolean =>
    file.name === old && (file.image.layer !== undefined || file.role === 'paintable');
  const scene = renameFiles(sceneOf(now), (file) => (follows(file) ? name : (markers.get(file.name) ?? file.name)));
  return { ...now, scene };
}

/** Gives a picture option of a layer or the scene another file or, with no name, none. All else stays, where it fits. */
export async function setPicture(
  id: number | undefined,
  key: string,
  name: string | undefined,
  gesture: Gesture,
): Promise<void> {
  const [{ visit }, earlier, { files }] = [history.peek(), before(gesture), project.peek()];
  const path = optionPath(earlier, id, key);
  const old = fileAt(earlier, path);
  const facts = name === undefined || old ? undefined : await factsOf(name, files);
  const found =
    old && name
      ? await fileEngine.runShown(`Reading ${name}`, (api) => api.replacement(earlier, old, name, files))
      : undefined;
  if (history.peek().visit !== visit) return;
  const isFirst = id === undefined && key === 'picture';
  const { role } = fieldsOf(layerOf(earlier, id))[key];
  const mayBeSheet = role === 'overlay' || ['picture', 'sprite', 'shape'].includes(key);
  edit((now) => {
    const keepsName = isFirst && old && !SAMPLE_NAMES.includes(old.name);
    const named = keepsName ? { ...now, name: nameOf(earlier) } : now;
    const sized = isFirst && !found?.isAlike ? withOptions(named, undefined, { size: undefined }) : named;
    if (!old || !name || !found) return withOptions(sized, id, { ...cleared(old?.besideKeys ?? []), [key]: name });
    // A mask with no grid of its own is cut as the picture is, so it is given no guessed one.
    const replaced = withPicture(
      sized,
      old,
      name,
      mayBeSheet || found.isAlike ? found.image : { layer: found.image.layer },
    );
    return isFirst ? withPartsFollowing(replaced, old.name, name, found.markers) : replaced;
  }, gesture);
  if (facts && mayBeSheet) offerGrid(id, key, facts);
  if (isFirst) await fitToPicture(gesture);
  if (found?.isGuess && mayBeSheet) dialog.value = { kind: 'sheet', path };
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
