// Effects and presets that work on a sprite, put on the sprite that is selected and not on the scene's picture.

import { keyWithRole } from '../../options/fields.ts';
import { isMoving, type Motion, type Value } from '../../options/motion.ts';
import { mapMotion } from '../../render/scaled.ts';
import type { LayerDocument } from '../../scene/document.ts';
import type { FileRef } from '../../scene/normalize.ts';
import { effectOf, type LayerKind } from '../project/layer-kinds.ts';
import { flattened, type LayerNode, nodeOf, optionPath, withLayerReplaced } from '../project/layer-tree.ts';
import { cleared, picked } from '../project/picture-options.ts';
import { shifted } from '../project/positions.ts';
import { fileAt, type Pair, withKeys } from '../project/project.ts';
import { edit, type Gesture, project } from './history.ts';
import { fileEngine } from './incoming.ts';
import { editAndSelect, withNewLayer } from './layers.ts';
import { optionOf } from './option.ts';
import { inset, positionOf, usualValue } from './placement.ts';
import { withLengthKept } from './scene-time.ts';
import { notifyOf, select, selected } from './session.ts';
import { layerName } from './words.ts';

interface Sprite extends LayerNode {
  readonly file: FileRef;
  /** Its layer only draws it. */
  readonly isPlain: boolean;
  readonly center: Motion<Pair>;
}

const TIMING = ['start', 'end', 'only', 'behind'];

function spriteOf(node: LayerNode): Sprite | [] {
  const isPlain = keyWithRole(effectOf(node.layer).fields, 'overlay') !== undefined;
  const file = fileAt(project.peek(), optionPath(project.peek(), node.id, isPlain ? 'picture' : 'sprite'));
  const position = file && !node.layer.lightOnly && positionOf(node.id);
  if (!file || !position) return [];
  const center = shifted(position.value ?? (usualValue(position) as Motion<Pair>), inset(position));
  return { ...node, file, isPlain, center };
}

/** The selected layer, or else the first in the selected group, that draws a sprite. */
export function selectedSprite(): Sprite | undefined {
  const node = nodeOf(project.peek(), selected.peek());
  return node && flattened([node]).flatMap(spriteOf)[0];
}

/** A picture's opacity, for an effect that takes its place. Keys stay, and the effect's own opacity scales them. */
function opacityWith({ id, layer }: Sprite, own: unknown): unknown {
  if (!isMoving(layer.opacity)) return own ?? layer.opacity;
  const scaled = (share: Value): number => Number(((share as number) * Number(own ?? 1)).toFixed(3));
  return mapMotion(optionOf(id, 'opacity').value as Motion<Value>, scaled);
}

/** Says whether there was a sprite to put it on. */
export function applyToSelectedSprite(effect: LayerKind, look: Record<string, unknown>): boolean {
  const sprite = effect.fields.sprite && selectedSprite();
  if (!sprite) return false;
  const { id, layer: shown, file, center, parent, path } = sprite;
  const own = { ...look, effect: effect.name, sprite: { file: file.name, ...file.image }, at: center };
  const layer: LayerDocument = { ...own, ...picked(shown, [...TIMING, 'mask']) };
  const hasOpacity = Boolean(effect.erases) && 'opacity' in effect.fields;
  const isFaded = isMoving(shown.opacity) && !hasOpacity;
  if (sprite.isPlain && !isFaded) {
    // The effect draws the sprite itself, so it takes a plain picture's place.
    const kept = {
      name: shown.name ?? look.name,
      opacity: hasOpacity ? opacityWith(sprite, look.opacity) : look.opacity,
    };
    edit((now) => withLayerReplaced(effect.oneShotFrames ? withLengthKept(now) : now, id, withKeys(layer, kept)));
    select(id);
  } else {
    const over = effect.fields.lightOnly && { lightOnly: true, opacity: opacityWith(sprite, look.opacity) };
    editAndSelect((now) => withNewLayer(now, { ...layer, ...over }, { parent, index: path[path.length - 1] + 1 }));
  }
  return true;
}

/** The sprite and a preset's layers become one group, which has the sprite's place and time. */
export async function applyPresetToSprite(sprite: Sprite, preset: string, gesture: Gesture): Promise<void> {
  const { id, layer, file, center, isPlain } = sprite;
  const was = project.peek();
  const fitted = await fileEngine
    .runShown('Planning', (api) => api.presetOnSprite(preset, file, was.files))
    .catch(notifyOf);
  if (!fitted || project.peek() !== was) return;
  const { behind, front, corner } = fitted;
  const isSeeThrough = (inner: LayerDocument): boolean =>
    Boolean(effectOf(inner).erases) && (inner.opacity ?? inner.fade) !== undefined;
  const inner = front.group?.map((one) =>
    isSeeThrough(one) ? { ...one, opacity: opacityWith(sprite, one.opacity) } : one,
  );
  // What makes the sprite see-through draws it too, and the plain one would show behind that.
  const hidden = front.group?.some(isSeeThrough) || undefined;
  const plain = withKeys(layer, { ...cleared(TIMING), at: isPlain ? corner : [0, 0], hidden });
  const name = layerName({ preset });
  const layers = [behind && { ...behind, name: `${name}, behind` }, plain, { ...front, name, group: inner }];
  const group = {
    name: `${name} sprite`,
    at: center,
    ...picked(layer, TIMING),
    group: layers.filter((one) => one !== undefined),
  };
  edit((now) => withLayerReplaced(withLengthKept(now), id, group), gesture);
  select(id);
}
