// From a group to a preset file that draws the same.

import { extent, isAnchor, type Motion } from '../../options/motion.ts';
import { boundsOf } from '../../pixels/bitmap.ts';
import { EmberglassError, fail } from '../../pixels/errors.ts';
import { everShown } from '../../pixels/figure.ts';
import type { Rect } from '../../pixels/types.ts';
import { isEmbedded } from '../../scene/asset.ts';
import { IN_PRESET_FIELDS, type LayerDocument, PRESET_START_FIELDS, type SceneDocument } from '../../scene/document.ts';
import { normalizePreset, renameFiles } from '../../scene/normalize.ts';
import { writeScene } from '../../scene/scene-text.ts';
import { type Branch, lineOf } from '../../scene/tree/leaves.ts';
import type { Preset } from '../../scene/tree/nodes.ts';
import { seedInside } from '../../scene/tree/placed.ts';
import { layerOf, withLayerReplaced } from '../project/layer-tree.ts';
import { embedded } from '../project/painting-file.ts';
import { cleared, picked } from '../project/picture-options.ts';
import { motionIn, reseeded, withHeightsKept } from '../project/poses.ts';
import { firstPoint, minus, positionIn, withPosition } from '../project/positions.ts';
import { BLANK_SCENE, type Files, type Pair, type Project, withKeys } from '../project/project.ts';
import { firstAlike } from './comparing.ts';
import { asCanvas, extentOf, LOOK_KEYS } from './extent.ts';
import { readerOf } from './files.ts';
import { branchOf, originOf, type Planned, plannedOf, seedIn } from './planned.ts';

type Keys = Record<string, unknown>;

export interface SavedPreset {
  readonly text: string;
  /** In the group's place, it draws every frame that the group does. */
  readonly isExact: boolean;
}

/** A preset file's keys, and its layers. */
interface Draft {
  readonly box: Keys;
  readonly layers: LayerDocument[];
  readonly seed?: unknown;
}

/** What says where and when a group runs in its scene. The rest is its look. */
const PLACING = ['at', 'start', 'end', 'only', 'behind', 'name', 'seed', ...Object.keys(IN_PRESET_FIELDS)];

/** Without what is hidden, or holds only on the picture that it was made on. */
function withoutTies(layer: LayerDocument): LayerDocument {
  const group = layer.group?.filter(({ hidden }) => !hidden).map(withoutTies);
  return withKeys(layer, { at: isAnchor(layer.at) ? [0, 0] : layer.at, only: undefined, group });
}

/** Whether it has a mask that lies on the canvas. One in a group with a box lies on that box instead. */
const hasMask = ({ mask, box, group }: LayerDocument): boolean => !box && Boolean(mask ?? group?.some(hasMask));

/** The point of the stage that the preset is held by: the group's origin, the scene's pivot, or its first layer's place. */
function pivotFor(planned: Planned, id: number): Pair {
  const { pivot, stage } = planned.loop.plan.layout;
  const first = layerOf(planned.project, id)?.group?.map(positionIn).find(Boolean);
  const place = originOf(planned, id) ?? (pivot ? ([pivot.x, pivot.y] as const) : first);
  const [x, y] = (place && firstPoint(place)) ?? [stage.width >> 1, stage.height >> 1];
  return [Math.round(x), Math.round(y)];
}

/** How long it runs, and where it points. */
function timeAndFacing({ loop }: Planned, branch: Branch, look: LayerDocument, frames: number): Keys {
  const { leaves, timeline, facing } = loop.plan.layout;
  const inside = leaves.filter((leaf) => lineOf(leaf).includes(branch));
  const usual = 'preset' in branch.layer ? branch.layer.preset.facing : 0;
  const [angle] = extent((motionIn(look, 'angle') ?? usual) as Motion<number>);
  return {
    // A one-shot's bar ends at its last frame, which is empty.
    frames: Math.max(2, frames + Number(Boolean(branch.oneShotFrames))),
    fps: Number((1000 / timeline.sceneClips[0].times[0]).toFixed(4)),
    plays: inside.some((leaf) => lineOf(leaf).some(({ oneShotFrames }) => oneShotFrames)) ? 1 : 'forever',
    facing: (inside[0] === leaves[0] ? facing : look.flip ? -angle : angle) || undefined,
  };
}

/** The box that holds what is drawn round the pivot. */
function boxRound({ x, y, width, height }: Rect): Keys {
  const [left, top] = [Math.min(0, x), Math.min(0, y)];
  return { size: `${Math.max(1, x + width) - left}x${Math.max(1, y + height) - top}`, pivot: [-left || 0, -top || 0] };
}

/** The box of a preset that works on the scene's sprite. */
function boxOfSprite({ loop }: Planned, [x, y]: Pair): Keys {
  const { picture, stage } = loop.plan.layout;
  if (!picture) return {};
  const figure = boundsOf(everShown(picture.art));
  const pivot = [x + stage.x - picture.x - figure.x, y + stage.y - picture.y - figure.y];
  return { size: `${figure.width}x${figure.height}`, pivot, fits: 'sprite' };
}

/** Whether a preset's box holds a drawn area. The area's spare pixel may lie outside. */
const holds = ({ size, pivot }: Preset, { x, y, width, height }: Rect): boolean =>
  x + pivot[0] >= -1 &&
  y + pivot[1] >= -1 &&
  x + width + pivot[0] <= size[0] + 1 &&
  y + height + pivot[1] <= size[1] + 1;

/** Ways to write the group as a preset, the plainest first. */
async function draftsOf(planned: Planned, id: number, pivot: Pair, frames: number): Promise<Draft[]> {
  const { project, loop, files } = planned;
  const [given, branch] = [layerOf(project, id) as LayerDocument, branchOf(planned, id)];
  if (!branch) fail('the group has no layer that shows');
  const hasOrigin = originOf(planned, id) !== undefined;
  const centered = hasOrigin ? given : withPosition(given, (point) => minus(point, pivot));
  const look = withKeys(withoutTies(withHeightsKept(centered, loop.plan.layout.stage)), cleared(PLACING));
  const { angle, flip, box, group = [], ...more } = look;
  const isBare = (angle ?? flip) === undefined && Object.keys(more).length === 0;
  const { stage, picture } = loop.plan.layout;
  const time = timeAndFacing(planned, branch, look, frames);
  const at = hasOrigin ? [0, 0] : undefined;

  const onCanvas = withKeys(asCanvas(stage, pivot, [withKeys({ group }, { at })]), { at: [0, 0], angle, flip });
  const plain = isBare && !box && group.every((inner) => inner.at) ? group : [withKeys(look, { at })];
  const drafts: Draft[] = [];
  for (const layers of box ? [plain] : hasMask(look) ? [[onCanvas]] : [plain, [onCanvas]]) {
    const settings = { ...picked(project.scene, LOOK_KEYS), ...picked(time, ['frames', 'fps']) };
    const scene = { ...BLANK_SCENE, ...settings, layers: [withKeys({ group: layers }, { seed: given.seed })] };
    // What cannot be drawn without the picture works on a sprite.
    const drawn = await extentOf(scene, files).catch((error) =>
      picture && error instanceof EmberglassError ? undefined : Promise.reject(error),
    );
    if (isBare && 'preset' in branch.layer && (!drawn || holds(branch.layer.preset, drawn)))
      drafts.push({ box: box as Keys, layers: group });
    const keys = withKeys(drawn ? boxRound(drawn) : boxOfSprite(planned, pivot), time);
    // A small box would turn bold what was flat on a larger canvas.
    drafts.push({ box: keys, layers }, { box: { ...keys, keepFlat: true }, layers });
  }
  return drafts;
}

/** A preset with no seed takes a head start from where it stands, which layers with seeds of their own did not. */
function withSeed({ box, layers }: Draft, outer: number): Draft {
  return { box, seed: 1, layers: layers.map((layer) => reseeded(layer, outer, seedInside(outer, { seed: 1 }))) };
}

/** The preset as YAML, with its files embedded. */
async function textOf(preset: Keys, files: Files): Promise<string> {
  const checked = normalizePreset(preset);
  const carried = new Map<string, string>();
  for (const { name } of checked.files.filter((file) => !isEmbedded(file.name)))
    carried.set(name, embedded(await readerOf(files)(name)));
  return writeScene(renameFiles(checked, ({ name }) => carried.get(name) ?? name) as SceneDocument, 'yaml');
}

/** `frames` is how long the group runs. */
export async function presetText(project: Project, id: number, frames: number): Promise<SavedPreset> {
  const planned = await plannedOf(project);
  const [given, pivot] = [layerOf(project, id) as LayerDocument, pivotFor(planned, id)];
  const plain = (await draftsOf(planned, id, pivot, frames)).map((draft) => ({ ...draft, seed: given.seed }));
  const drafts =
    given.seed === undefined ? [...plain, ...plain.map((draft) => withSeed(draft, seedIn(planned, id)))] : plain;
  let exact: Draft | undefined;
  for (const draft of drafts) {
    const at = given.at ?? (draft.box === given.box ? undefined : pivot);
    const group = withKeys(picked(given, PLACING), { at, seed: draft.seed, box: draft.box, group: draft.layers });
    exact ??= (await firstAlike(planned.loop, [withLayerReplaced(project, id, group)], planned.files)) && draft;
  }
  const { box, layers, seed } = exact ?? plain.findLast((draft) => !draft.box.keepFlat) ?? plain[0];
  const start = { ...picked(project.scene, Object.keys(PRESET_START_FIELDS)), seed };
  const preset = withKeys({ version: BLANK_SCENE.version, family: 'mine', ...box }, { ...start, layers });
  return { text: await textOf(preset, project.files), isExact: exact !== undefined };
}
