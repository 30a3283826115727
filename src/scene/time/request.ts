// What a scene's layers ask of its time.

import type { Fields, Filled } from '../../options/fields.ts';
import { isArt } from '../../options/file-fields.ts';
import { isKey, isKeyframes, isMoving } from '../../options/motion.ts';
import { suggest } from '../../options/validate.ts';
import { failOption, quote, underOption } from '../../pixels/errors.ts';
import { tagNamed } from '../../pixels/picture.ts';
import type { Art } from '../../pixels/types.ts';
import { SETTINGS } from '../settings.ts';
import { type Branch, type Leaf, lineOf, runsInTag, tagsOnly } from '../tree/leaves.ts';
import { optionPathOf, type Preset } from '../tree/nodes.ts';
import { DEFAULT_FRAME_TIME } from './frame-times.ts';
import { framesFor, type Shot } from './runs.ts';
import { isAnimated, isCharacter, planTimeline, type Timeline } from './timeline.ts';
import { framesToFit, type When, whenIn } from './when.ts';

type Settings = Filled<typeof SETTINGS>;

/** Something that starts is given this many frames to be seen in. */
const FRAMES_AFTER_START = 12;

function checkTagsOnly({ layer, path }: Branch, art: Art | undefined, settings: Settings): void {
  // Once one tag has been chosen to play, the others are not known.
  if (art?.whole && art.tags?.length === 1) return;
  const names = art?.tags?.map(({ name }) => name) ?? [];
  const unknown = tagsOnly(layer)?.find((name) => !art || !tagNamed(art, name));
  if (unknown === undefined) return;
  const advice = names.length ? suggest(unknown, names) : `it has no tags${settings.phases ? ' of its own' : ''}`;
  underOption(optionPathOf(path), () => failOption('only', `the picture has no tag ${quote(unknown)}; ${advice}`));
}

function shotOf(branch: Branch, art: Art | undefined): Shot[] {
  const { period, oneShotFrames: frames, waitsFor } = branch;
  if (!frames) return [];
  const isCued = isCharacter(art) && lineOf(branch).some(({ layer, places }) => layer.only !== undefined || places);
  return [{ period, frames, isCued, waitsFor, runsIn: (tag) => runsInTag(branch, tag) }];
}

/** The times of the keys among some options. */
function keyTimesOf(options: object, period: Branch['period'] = {}): When[] {
  const keys = Object.values(options).flatMap((value) => (isKeyframes(value) ? value.keys.filter(isKey) : []));
  return keys.map((key) => whenIn(period, key.time));
}

/** The times that a branch names, which a scene that is given no length must be long enough for. */
function timesOf({ layer, period, parent, oneShotFrames }: Branch): When[] {
  const { start, end } = period;
  const begun = start && !end && !oneShotFrames && { ...start, drawn: start.drawn + FRAMES_AFTER_START };
  return [...keyTimesOf(layer, parent?.period), ...(end ? [end] : []), ...(begun && !start.share ? [begun] : [])];
}

/** The presets of a scene that has nothing else to time it, which then goes at their pace. */
export function onlyPresets(leaves: readonly Leaf[]): Preset[] {
  const presets = leaves.flatMap((leaf) => {
    const outermost = lineOf(leaf).find(({ fit }) => fit)?.layer;
    return outermost && 'preset' in outermost ? [outermost.preset] : [];
  });
  return presets.length === leaves.length ? presets : [];
}

/** The values of a scene's or a layer's options that may have a say in its time. */
function timedValues(options: Settings | Branch['layer']): unknown[] {
  const fields: Fields = 'effect' in options ? options.effect.fields : SETTINGS;
  return Object.entries(options).flatMap(([key, value]) => (fields[key]?.role === 'silhouette' ? [] : [value]));
}

export function timelineOf(
  art: Art | undefined,
  leaves: readonly Leaf[],
  settings: Settings,
  takes: string[],
): Timeline {
  const branches = [...new Set(leaves.flatMap(lineOf))];
  for (const branch of branches) checkTagsOnly(branch, art, settings);
  const values = [settings, ...branches.map(({ layer }) => layer)].flatMap(timedValues);
  const shots = branches.flatMap((branch) => shotOf(branch, art));
  const ends = shots.some(({ isCued }) => !isCued);
  const own = isAnimated(art) ? art?.plays : undefined;
  const plays = settings.plays === 'forever' ? undefined : (settings.plays ?? (ends ? 1 : own));
  if (settings.phases && plays !== undefined)
    failOption('phases', `this is for a loop, and the scene ${plays === 1 ? 'plays once' : 'comes to an end'}`);

  const isInShot = (leaf: Leaf): boolean => lineOf(leaf).some(({ oneShotFrames }) => oneShotFrames);
  const loops = leaves.some(
    (leaf) => !isInShot(leaf) && (leaf.layer.effect.moves?.(leaf.layer) || leaf.layer.effect.oneShotFrames),
  );
  const isStaged = values.some(isMoving) || branches.some(({ period }) => period.start ?? period.end);
  const presets = onlyPresets(leaves);
  const fps = settings.fps ?? (isAnimated(art) ? undefined : presets[0]?.fps);
  const frameTime = fps ? 1000 / fps : DEFAULT_FRAME_TIME;
  const named = [...keyTimesOf(settings), ...branches.filter(({ isInPreset }) => !isInPreset).flatMap(timesOf)];
  const most = (counts: readonly number[]): number | undefined =>
    counts.reduce((one, other) => Math.max(one, other), 0) || undefined;
  return planTimeline(art, values.filter(isArt), {
    frames: settings.frames,
    fps,
    plays,
    takes,
    shots,
    loops,
    moves: shots.length > 0 || loops || isStaged,
    oneShotFrames: most(shots.map((shot) => framesFor(shot, frameTime))),
    usualFrames: most(presets.map(({ frames }) => frames)),
    usualLength: most(presets.map((preset) => (1000 * preset.frames) / preset.fps)),
    leastFrames: most([
      ...named.map((when) => framesToFit(when, frameTime)),
      ...leaves.map(({ layer }) => layer.effect.usualFrames?.(layer) ?? 0),
    ]),
    singlePass: plays !== undefined && (own !== undefined || !(settings.frames || shots.length || isStaged)),
  });
}
