// Putting a picture, a palette or a font to use.

import { EFFECTS } from '../../effects/registry.ts';
import { keyWithRole } from '../../options/fields.ts';
import { IMAGE_FIELDS, type ImageOptions } from '../../options/file-fields.ts';
import type { Definition } from '../../render/effect.ts';
import type { FileRef } from '../../scene/normalize.ts';
import { effectOf, layerOf, type Project, withOptions } from '../project/project.ts';
import type { Fault } from '../worker/preview.ts';
import { edit, type Gesture, history, project } from './history.ts';
import { editAndSelect, withNewLayer } from './layers.ts';
import { caughtUp, planned } from './preview.ts';
import { notify } from './session.ts';
import { SAMPLE_WORDS } from './source.ts';
import { describeFault, placeOf } from './words.ts';

const cleared = (keys: readonly string[]): Record<string, undefined> =>
  Object.fromEntries(keys.map((key) => [key, undefined]));

/** The effect that draws a picture or some words as they are: one that needs them, and can stand alone. */
function plainEffect(role: 'overlay' | 'text'): [Definition, string] {
  const needs = ({ fields, standsAlone }: Definition): boolean =>
    Boolean(standsAlone && fields[keyWithRole(fields, role) ?? '']?.required);
  const effect = [...EFFECTS.values()].find(needs) as Definition;
  return [effect, keyWithRole(effect.fields, role) as string];
}

/** The project without the option at fault, or else with its layer hidden, and the words for that. */
export function setAside(now: Project, fault: Fault): [Project, string] | undefined {
  const { id, key } = placeOf(fault, now);
  const layer = layerOf(now, id);
  const field = layer && effectOf(layer).fields[key ?? ''];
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
    notify(`${describeFault(fault, project.peek())} ${words}`);
    edit(() => fitted, gesture);
  }
}

/** Makes a file the first picture or, with no name, takes that away. The layers and the palette stay. */
export function setPicture(name: string | undefined, gesture: Gesture = {}): Promise<void> {
  const changes = { ...cleared([...Object.keys(IMAGE_FIELDS), 'size']), picture: name };
  edit((now) => withOptions(now, undefined, changes), gesture);
  return fitToPicture(gesture);
}

export function layOnTop(name: string, gesture?: Gesture): void {
  const [effect, key] = plainEffect('overlay');
  editAndSelect((now) => withNewLayer(now, { effect: effect.name, [key]: name }), gesture);
}

export function setPalette(name: string, gesture?: Gesture): void {
  edit((now) => withOptions(now, undefined, { palette: name }), gesture);
}

/** Gives the font to every layer that has words, or to a new one. */
export function setFont(name: string, gesture?: Gesture): void {
  const fontIn = ({ fields }: Definition): Record<string, string> =>
    Object.fromEntries(Object.keys(fields).flatMap((key) => (fields[key].kind === 'font' ? [[key, name]] : [])));
  const { scene, layerIds } = project.peek();
  const lettered = scene.layers.flatMap((layer, index) =>
    layer[keyWithRole(effectOf(layer).fields, 'text') ?? ''] === undefined ? [] : { layer, id: layerIds[index] },
  );
  const [effect, key] = plainEffect('text');
  if (lettered.length)
    edit((now) => lettered.reduce((all, { layer, id }) => withOptions(all, id, fontIn(effectOf(layer))), now), gesture);
  else
    editAndSelect((now) => withNewLayer(now, { effect: effect.name, [key]: SAMPLE_WORDS, ...fontIn(effect) }), gesture);
}

/** Changes how a picture is read. Its options all go under its own key, wherever they were written. */
export function setImageOptions(file: FileRef, changes: ImageOptions, gesture?: Gesture): void {
  const options = Object.entries({ ...file.image, ...changes }).filter(([, value]) => value !== undefined);
  const value = options.length ? { file: file.name, ...Object.fromEntries(options) } : file.name;
  edit((now) => {
    const { id } = placeOf(file, now);
    return withOptions(now, id, { ...cleared(file.besideKeys), [file.key]: value });
  }, gesture);
}
