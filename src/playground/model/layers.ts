// Adding, copying, ordering and removing layers.

import { batch } from '@preact/signals';
import { type Field, keyWithRole } from '../../options/fields.ts';
import { LIMITS } from '../../pixels/limits.ts';
import { clamp } from '../../pixels/math.ts';
import type { Size } from '../../pixels/types.ts';
import type { Definition } from '../../render/effect.ts';
import type { LayerDocument, SceneDocument } from '../../scene/document.ts';
import {
  effectOf,
  isEmpty,
  layerOf,
  nextLayerId,
  type Pair,
  type Project,
  withFiles,
  withKeys,
  withLayer,
  withOptions,
  withoutLayer,
} from '../project/project.ts';
import type { Outline } from '../worker/preview.ts';
import { EFFECT_SCENES } from './examples.generated.ts';
import { SAMPLE_SPRITE, sampleFile } from './examples.ts';
import { edit, type Gesture, project } from './history.ts';
import { outline } from './preview.ts';
import { notify, select, selected, tab, tool } from './session.ts';
import { writeSlots } from './slot-ranges.ts';
import { SAMPLE_WORDS, sourceKeys } from './source.ts';
import { layerName, spelledOut } from './words.ts';

/** A place for a new layer. Each is a little to the side of the last, so that they do not hide one another. */
export function freeSpot({ width, height }: Size, layers: number, rises: boolean): Pair {
  const side = [0, 1, -1, 2, -2][layers % 5];
  return [Math.round(width * (0.5 + side / 8)), Math.round(height * (rises ? 0.72 : 0.5))];
}

function requiredValue({ role, kind }: Field, { ramps }: Outline): unknown {
  if (role === 'text') return SAMPLE_WORDS;
  if (role !== 'picture-slots') return kind === 'picture' ? SAMPLE_SPRITE : undefined;
  const ramp = writeSlots(ramps[0] ?? [0, 1]);
  return kind === 'list' ? [ramp] : ramp;
}

/** The main colors and shares that an effect has in its tile. Lengths would not suit another picture. */
function lookOfTile({ name, fields }: Definition): Record<string, unknown> {
  const suitsAny = ([key]: [string, unknown]): boolean =>
    Boolean(fields[key]?.main) && (fields[key].kind === 'color' || fields[key].slider?.[1] === 1);
  return Object.fromEntries(Object.entries(EFFECT_SCENES[name]?.layers[0] ?? {}).filter(suitsAny));
}

/** A layer with all that it needs to show, and a position to drag it by. */
export function newLayer(effect: Definition, canvas: Outline, scene: SceneDocument): LayerDocument {
  const { name, fields } = effect;
  const needed = Object.entries(fields).filter(([, { required }]) => required);
  const position = keyWithRole(fields, 'position');
  // The first layer on an empty canvas may give it another size.
  const hasCanvas = canvas.picture || scene.size || scene.layers.length > 0;
  const [source, words] = [sourceKeys(effect), keyWithRole(fields, 'text')];
  // On a sprite, what could be a spot starts from the sprite's shape. What cannot be one works on the picture, or on words.
  const isPlaced = position && (source ? source.spot && !canvas.picture?.isSprite : hasCanvas);
  const needsWords = words && source && !source.spot && !canvas.picture;
  return withKeys<LayerDocument>(
    { effect: name },
    {
      ...Object.fromEntries(needed.map(([key, field]) => [key, requiredValue(field, canvas)])),
      ...(needsWords && { [words]: SAMPLE_WORDS }),
      ...(isPlaced && {
        [position]: freeSpot(canvas, scene.layers.length, keyWithRole(fields, 'height') !== undefined),
      }),
    },
  );
}

/** The layer with a seed and a name that no other has. With a seed of its own, dragging does not change its flames. */
function distinct(layer: LayerDocument, others: readonly LayerDocument[]): LayerDocument {
  const { fields } = effectOf(layer);
  const [seedKey, nameKey] = (['seed', 'name'] as const).map((role) => keyWithRole(fields, role) as string);
  let seed = Number(layer[seedKey] ?? 1);
  while (others.some((other) => (other[seedKey] ?? 0) === seed)) seed = (seed + 1) % 2 ** 32;
  let name = layerName(layer);
  const stem = name.replace(/ \d+$/, '');
  for (let count = 2; others.some((other) => layerName(other) === name); count++) name = `${stem} ${count}`;
  return withKeys(layer, { [seedKey]: seed, [nameKey]: name === spelledOut(effectOf(layer).name) ? undefined : name });
}

/** By default on top, or at the bottom if it works on the picture's own slots. */
export function withNewLayer(now: Project, layer: LayerDocument, index?: number): Project {
  const { layers } = now.scene;
  const needsSample = Object.values(layer).includes(SAMPLE_SPRITE) && !now.files.has(SAMPLE_SPRITE);
  const stocked = needsSample ? withFiles(now, [sampleFile(SAMPLE_SPRITE)]) : now;
  return withLayer(stocked, index ?? (effectOf(layer).goesFirst ? 0 : layers.length), distinct(layer, layers));
}

/** Makes an edit that adds layers, and selects the last of them. */
export function editAndSelect(change: (now: Project) => Project, gesture?: Gesture): void {
  const changed = change(project.peek());
  if (changed.layerIds.length > LIMITS.layers) {
    notify(`A scene can have ${LIMITS.layers} layers.`);
    return;
  }
  batch(() => {
    edit(() => changed, gesture);
    select(nextLayerId(project.peek()) - 1);
  });
}

/** With no picture, a new layer could give the canvas another size, and leave the others off it. */
function withRoomFor(layers: readonly LayerDocument[], now: Project): Project {
  const { picture, size, layers: others } = now.scene;
  const canvas = now.classic ? undefined : outline.peek();
  const isAtRisk = !picture && !size && others.length > 0 && layers.some((layer) => effectOf(layer).canvas);
  const shown = withKeys(now, { classic: undefined });
  return canvas && isAtRisk ? withOptions(shown, undefined, { size: [canvas.width, canvas.height] }) : shown;
}

export function addLayers(layers: readonly LayerDocument[], gesture?: Gesture): void {
  batch(() => {
    editAndSelect((now) => layers.reduce((all, layer) => withNewLayer(all, layer), withRoomFor(layers, now)), gesture);
    tool.value = 'move';
    tab.value = 'layer';
  });
}

/** `ready` is a layer of that effect to start from. One that names its source needs nothing more. */
export function addEffect(effect: Definition, ready?: LayerDocument): void {
  const [{ scene }, canvas] = [project.peek(), outline.peek()];
  if (!effect.standsAlone && isEmpty(project.peek()))
    notify(`${spelledOut(effect.name)} works on a picture. Open yours, or choose a sample under Scene.`);
  else if (ready && sourceKeys(effect)) addLayers([ready]);
  else if (canvas) addLayers([{ ...(ready ?? lookOfTile(effect)), ...newLayer(effect, canvas, scene) }]);
}

export function duplicateLayer(id: number): void {
  editAndSelect((now) => withNewLayer(now, layerOf(now, id) as LayerDocument, now.layerIds.indexOf(id) + 1));
}

export function removeLayer(id: number): void {
  const { layerIds } = project.peek();
  const index = layerIds.indexOf(id);
  batch(() => {
    select(selected.peek() === id ? (layerIds[index - 1] ?? layerIds[index + 1]) : selected.peek());
    edit((now) => withoutLayer(now, id));
  });
}

export function moveLayer(id: number, to: number, gesture?: Gesture): void {
  select(selected.peek());
  edit((now) => {
    const index = clamp(to, 0, now.layerIds.length - 1);
    const layer = layerOf(now, id);
    return layer && index !== now.layerIds.indexOf(id) ? withLayer(withoutLayer(now, id), index, layer, id) : now;
  }, gesture);
}

export function toggleLayer(id: number): void {
  edit((now) => withOptions(now, id, { hidden: layerOf(now, id)?.hidden ? undefined : true }));
}
