// A preset, read or written in place as a group.

import { stillPng } from '../../formats/png/still.ts';
import { optionOf } from '../../options/fields.ts';
import { boundsOf } from '../../pixels/bitmap.ts';
import { fail } from '../../pixels/errors.ts';
import { everShown } from '../../pixels/figure.ts';
import type { Art } from '../../pixels/types.ts';
import { builtInPicture, builtInPreset } from '../../scene/assemble.ts';
import type { PresetFile } from '../../scene/asset.ts';
import {
  type LayerDocument,
  PRESET_FILE_FIELDS,
  PRESET_START_FIELDS,
  type SceneDocument,
} from '../../scene/document.ts';
import { type FileRef, normalizePreset, renameFiles } from '../../scene/normalize.ts';
import { PRESET_DOCUMENTS } from '../../scene/presets/built-in.generated.ts';
import { fitToFigure, layersFor } from '../../scene/presets/fit.ts';
import { type AnyLayer, createPresetLayer, PASSED_FIELDS, type Preset } from '../../scene/tree/nodes.ts';
import { effectOf } from '../project/layer-kinds.ts';
import { withLayerReplaced } from '../project/layer-tree.ts';
import { embedded } from '../project/painting-file.ts';
import { cleared, picked } from '../project/picture-options.ts';
import { scaledLayer } from '../project/poses.ts';
import { minus, plus } from '../project/positions.ts';
import { BLANK_SCENE, type Files, type Pair, type Project, sceneOf, withKeys } from '../project/project.ts';
import { firstAlike } from './comparing.ts';
import { asCanvas } from './extent.ts';
import { ProjectFiles } from './files.ts';
import { branchOf, nodeIn, plannedOf } from './planned.ts';
import type { Regrouped } from './regrouping.ts';

type Keys = Record<string, unknown>;

/** A built-in preset as its file has it, with its pictures inside. */
function builtInDocument(name: string): SceneDocument {
  const carried = (file: FileRef): string => {
    const picture = builtInPicture(file);
    return embedded(stillPng({ ...picture, data: picture.frames[0] }, picture.palette));
  };
  return renameFiles(normalizePreset(PRESET_DOCUMENTS[name]), carried) as SceneDocument;
}

/** A preset, by its name or its file's, as a group would hold it. `start` is what its file says to start with. */
async function writtenPreset(
  name: string,
  files: ProjectFiles,
): Promise<{ preset: Preset; box: Keys; start: Keys; layers: LayerDocument[] }> {
  const { files: named, layers: given } = sceneOf({ scene: { ...BLANK_SCENE, layers: [{ preset: name }] } });
  const own = named.length ? ((await files.assetsOf({ files: named }))(named[0]) as PresetFile) : undefined;
  const preset = own?.preset ?? builtInPreset(String(given[0].values.preset));
  const { layers, ...keys } = own?.scene.document ?? builtInDocument(preset.name);
  const { frames, fps, plays } = preset;
  const box = withKeys(picked(keys, Object.keys(PRESET_FILE_FIELDS)), {
    ...cleared(['about', 'family']),
    frames,
    fps,
    plays,
  });
  return { preset, box, start: picked(keys, Object.keys(PRESET_START_FIELDS)), layers };
}

/** A preset's layers without those meant for other sizes. The `handed` options are written into each, to be changed there. */
function asFitted(
  written: readonly LayerDocument[],
  own: readonly AnyLayer[],
  fitted: readonly AnyLayer[],
  handed: Keys,
): LayerDocument[] {
  return written.flatMap((layer, index): LayerDocument[] => {
    const [was, now] = [own[index], fitted[index]];
    if (optionOf(now, 'hidden') && !layer.hidden) return [];
    const taken = [...Object.keys(handed), 'ramp'].filter(
      (key) => optionOf(now, key) !== optionOf(was, key) && (key in handed || handed.colors),
    );
    const inner =
      layer.group &&
      !layer.box &&
      'group' in was &&
      'group' in now &&
      asFitted(layer.group, was.group, now.group, handed);
    const changes = {
      ...Object.fromEntries(taken.map((key) => [key, handed[key] ?? handed.colors])),
      ...cleared(['minSize', 'maxSize', 'onlyIf']),
      ...(inner && { group: inner }),
    };
    return [withKeys(layer, changes)];
  });
}

/** The project with a preset written in place, as a group. */
export async function unpacked(project: Project, id: number, name: string): Promise<Regrouped> {
  const planned = await plannedOf(project);
  const [{ layer }, branch] = [nodeIn(project, id), branchOf(planned, id)];
  if (!branch?.fit || !('preset' in branch.layer)) fail('show the preset first');
  const { box, layers, preset } = await writtenPreset(String(layer.preset), planned.files);
  const whole = withKeys(layer, { preset: undefined, name, box, group: layers });
  // An outline takes room in the box, so it stays the group's.
  const handed = picked(
    layer,
    Object.keys(PASSED_FIELDS).filter((key) => !key.startsWith('outline')),
  );
  const plain = withKeys(whole, {
    ...cleared(Object.keys(handed)),
    group: asFitted(layers, preset.layers, layersFor(branch.layer, branch.fit), handed),
  });
  const ways = [plain, whole].map((group) => withLayerReplaced(project, id, group));
  const { scene, layerIds } = (await firstAlike(planned.loop, ways, planned.files)) ?? ways[1];
  return { scene, layerIds };
}

export type PresetFacts = Pick<Preset, 'size' | 'fits' | 'plays' | 'touches'> & {
  /** What its file says to start with. */
  readonly start?: Keys;
};

export async function presetFacts(name: string, files: Files): Promise<PresetFacts> {
  const { preset, start } = await writtenPreset(name, new ProjectFiles(files));
  const { size, fits, plays, touches } = preset;
  return { size, fits, plays, touches, start };
}

/** A preset's layers, as groups round the center of a sprite. `corner` is that sprite's own. */
export interface PresetOnSprite {
  readonly behind?: LayerDocument;
  readonly front: LayerDocument;
  readonly corner: Pair;
}

/** A preset that works on the scene's picture, written for a sprite that a layer draws. */
export async function presetOnSprite(name: string, file: FileRef, given: Files): Promise<PresetOnSprite> {
  const files = new ProjectFiles(given);
  const art = (await files.assetsOf({ files: [file] }))(file) as Art;
  const { box, layers, preset } = await writtenPreset(name, files);
  const figure = boundsOf(everShown(art));
  if (!figure.width) fail('the sprite is empty');
  const fit = fitToFigure(preset, figure);
  const corner: Pair = [-(art.width >> 1), -(art.height >> 1)];
  const at = plus(corner, [figure.x + fit.pivot.x, figure.y + fit.pivot.y]);
  const [sprite, center] = [{ file: file.name, ...file.image }, minus([0, 0], at)];
  const onSprite = (layer: LayerDocument): LayerDocument => {
    const { fields } = effectOf(layer);
    const sized = scaledLayer(layer, fit.scale);
    if (layer.group) return { ...sized, group: layer.group.map(onSprite) };
    if (fields.sprite) return { ...sized, sprite, at: center, ...(fields.lightOnly && { lightOnly: true }) };
    const isFromShape = fields.from && (layer.from ?? layer.at ?? 'shape') === 'shape';
    return isFromShape ? { ...sized, from: sprite, at: center } : sized;
  };
  const shown = asFitted(layers, preset.layers, layersFor(createPresetLayer(preset, {}), fit), {}).map(onSprite);
  const boxed = (isBehind: boolean): LayerDocument => {
    const own = shown
      .filter(({ behind = false }) => behind === isBehind)
      .map((one) => withKeys(one, cleared(['behind'])));
    const canvas = asCanvas(figure, [fit.pivot.x, fit.pivot.y], own);
    return { ...canvas, at, box: { ...(canvas.box as Keys), ...picked(box, ['frames', 'fps', 'plays']) } };
  };
  return { behind: shown.some(({ behind }) => behind) ? boxed(true) : undefined, front: boxed(false), corner };
}
