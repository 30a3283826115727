// What a new layer starts as, so that it shows at once and has a position to drag it by.

import { batch } from '@preact/signals';
import { type Field, keyWithRole } from '../../options/fields.ts';
import type { Size } from '../../pixels/types.ts';
import type { LayerDocument, SceneDocument } from '../../scene/document.ts';
import { effectOf, isPreset, type LayerKind } from '../project/layer-kinds.ts';
import { type LayerNode, layerOf, lineageOf, nextLayerId, nodeOf, withOptions } from '../project/layer-tree.ts';
import { plus } from '../project/positions.ts';
import { isEmpty, type Pair, type Project, withKeys } from '../project/project.ts';
import type { Outline } from '../worker/outline.ts';
import { withCanvasKept } from './canvas.ts';
import { Clock, clipLength } from './clock.ts';
import { EFFECT_SCENES } from './examples.generated.ts';
import { SAMPLE_SPRITE } from './examples.ts';
import { type Gesture, history, project } from './history.ts';
import { editAndSelect, withNewLayer } from './layers.ts';
import { kindOf } from './motions.ts';
import { valueNow } from './moving-option.ts';
import { positionOf } from './placement.ts';
import { isPlaying, pictureTagOnShow, playsOnce } from './playback.ts';
import { caughtUp, moment, outline } from './preview.ts';
import { guessedRanges } from './range-picker.ts';
import { canGrow, withLengthKept, withPaceKept } from './scene-time.ts';
import { inform, notify, selected, tab, tool, unfolded } from './session.ts';
import { writeSlots } from './slot-ranges.ts';
import { SAMPLE_WORDS, sourceKeys } from './source.ts';
import { spaceOf } from './space.ts';
import { applyToSelectedSprite } from './sprite-effects.ts';
import { barMovers, barOf } from './timing.ts';
import { layerName, spelledOut } from './words.ts';

/** A place for a new layer. Each is a little to the side of the last, so that they do not hide one another. */
export function freeSpot({ width, height }: Size, layers: number, rises: boolean): Pair {
  const side = [0, 1, -1, 2, -2][layers % 5];
  return [Math.round(width * (0.5 + side / 8)), Math.round(height * (rises ? 0.72 : 0.5))];
}

function requiredValue({ role, kind }: Field, { ramps, height }: Outline): unknown {
  if (role === 'text') return SAMPLE_WORDS;
  if (kind === 'number') return Math.round(height * 0.7);
  if (role !== 'picture-slots') return kind === 'picture' ? SAMPLE_SPRITE : undefined;
  const ramp = writeSlots(ramps[0] ?? [0, 1]);
  guessedRanges.add(ramp);
  return kind === 'list' ? [ramp] : ramp;
}

/** The main colors, shares and choices that an effect has in its tile. Lengths would not suit another picture. */
function lookOfTile({ name, fields }: LayerKind): Record<string, unknown> {
  const suitsAny = ([key, value]: [string, unknown]): boolean =>
    Boolean(fields[key]?.main) &&
    (fields[key].kind === 'color' ||
      fields[key].slider?.[1] === 1 ||
      Boolean(fields[key].choices?.includes(String(value))));
  return Object.fromEntries(Object.entries(EFFECT_SCENES[name]?.layers[0] ?? {}).filter(suitsAny));
}

function newLayer(effect: LayerKind, canvas: Outline, scene: SceneDocument): LayerDocument {
  const { name, fields } = effect;
  const needed = Object.entries(fields).filter(([, { required }]) => required);
  const position = keyWithRole(fields, 'position');
  // The first layer on an empty canvas may give it another size.
  const hasCanvas = canvas.picture || scene.size || scene.layers.length > 0;
  const [source, words] = [sourceKeys(effect), keyWithRole(fields, 'text')];
  // On a sprite, what could be a spot starts from the sprite's shape. What cannot be one works on the picture, or on words.
  const isPlaced = position && (source ? source.spot && !canvas.picture?.isSprite : hasCanvas && !fields.sprite);
  const needsWords = words && source && !source.spot && !canvas.picture;
  return withKeys<LayerDocument>(
    { effect: name },
    {
      ...Object.fromEntries(needed.map(([key, field]) => [key, requiredValue(field, canvas)])),
      ...(needsWords && { [words]: SAMPLE_WORDS }),
      ...(isPlaced && {
        [position]: freeSpot(canvas.stage, scene.layers.length, keyWithRole(fields, 'height') !== undefined),
      }),
    },
  );
}

/** The innermost unfolded group that is selected, or holds the selected layer. New layers go into it. */
function openGroup(): LayerNode | undefined {
  return lineageOf(project.peek(), selected.peek()).findLast(({ id }) => unfolded.peek().includes(id));
}

/** A scene of only presets takes their speed and a clear background. This writes both down, so that an effect keeps them. */
function withLookKept(now: Project): Project {
  if (now.scene.picture !== undefined || isEmpty(now) || !now.scene.layers.every(isPreset)) return now;
  const background = now.scene.background ?? (outline.peek()?.isClear ? 'none' : undefined);
  return withOptions(withPaceKept(now), undefined, { background });
}

/** The canvas and the time stay as they are, so that a new layer moves no other. In a cutscene, it starts at a paused playhead. */
function withLayerAdded(shown: Project, layer: LayerDocument, isOneShot: boolean): Project {
  const group = layer.at === undefined || isOneShot ? undefined : openGroup();
  if (group) {
    const place = { parent: group.id, index: group.children.length };
    return withNewLayer(
      shown,
      { ...layer, ...((group.layer.at ?? group.layer.box) !== undefined && { at: [0, 0] }) },
      place,
    );
  }
  const now = withKeys(withLookKept(withCanvasKept(shown)), { classic: undefined });
  const tag = pictureTagOnShow();
  if (isEmpty(now)) return withNewLayer({ ...now, title: now.title ?? layerName(layer).toLowerCase() }, layer);
  // In all of a character's animations, a one-shot would make each of them play once.
  if (isOneShot && tag !== undefined) return withNewLayer(now, { only: [tag], ...layer });
  const frame = isPlaying.peek() ? 0 : (moment.peek()?.index ?? 0);
  const isCued = isOneShot || (frame > 0 && playsOnce.peek() && layer.at !== undefined);
  if (!isCued || outline.peek()?.picture?.isSprite) return withNewLayer(now, layer);
  const at = (frame > 0 && layer.at !== undefined && placeOfAction()) || layer.at;
  return withNewLayer(withLengthKept(now), withKeys(layer, { at, start: new Clock().timeAt(frame) }));
}

/** Where the selected layer is, if it follows a path or is cued: what is added next is likely what happens there. */
function placeOfAction(): Pair | undefined {
  const node = nodeOf(project.peek(), selected.peek());
  const position = node && node.parent === undefined ? positionOf(node.id) : undefined;
  const isAction = kindOf(position?.value) === 'keys' || node?.layer.start !== undefined;
  return position && isAction && position.field.role === 'position'
    ? (valueNow(position) as Pair | undefined)
    : undefined;
}

/** Makes the scene long enough for a one-shot that has just been added, and says what that did to a loop. */
async function fitOneShot(id: number, looped: boolean, gesture: Gesture): Promise<void> {
  await caughtUp();
  if (history.peek().gesture !== gesture || !outline.peek()?.layers.has(id)) return;
  const [start, end] = barOf(id);
  if (canGrow() && layerOf(project.peek(), id)?.start !== undefined && end >= clipLength())
    barMovers(id).whole(start, gesture);
  if (looped && playsOnce.peek())
    inform('The scene now plays once, as this effect does. Click “Plays once” to make it loop again.');
}

export async function addLayer(
  layer: LayerDocument,
  gesture: Gesture = {},
  isOneShot = Boolean(effectOf(layer).oneShotFrames),
): Promise<void> {
  const [id, looped] = [nextLayerId(project.peek()), !playsOnce.peek() && clipLength() > 1];
  batch(() => {
    editAndSelect((now) => withLayerAdded(now, layer, isOneShot), gesture);
    tool.value = 'move';
    tab.value = 'layer';
  });
  if (isOneShot) await fitOneShot(id, looped, gesture);
}

/** `ready` is a layer of that effect to start from. One that names its source needs nothing more. */
export async function addEffect(effect: LayerKind, ready?: LayerDocument): Promise<void> {
  const [{ scene }, canvas, look] = [project.peek(), outline.peek(), ready ?? lookOfTile(effect)];
  if (applyToSelectedSprite(effect, look)) return;
  if (!effect.standsAlone && isEmpty(project.peek()))
    notify(`${spelledOut(effect.name)} works on a picture. Open yours, or choose a sample under Scene.`);
  else if (ready && sourceKeys(effect)) await addLayer(ready);
  else if (canvas) await addLayer({ ...look, ...newLayer(effect, canvas, scene) });
}

/** What makes a layer's source one spot. On a sprite it is in the middle, and small enough to leave the sprite in view. */
export function spotChanges(id: number): Partial<LayerDocument> {
  const { stage, picture } = outline.peek() ?? {};
  const box = picture?.isSprite ? picture : stage;
  if (!box) return {};
  const at = spaceOf(id).fromCanvas(plus(freeSpot(box, 0, box === stage), [box.x, box.y]));
  const height = layerOf(project.peek(), id)?.height ?? (box === stage ? undefined : Math.max(8, box.height >> 1));
  return { at, height };
}
