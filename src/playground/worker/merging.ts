// A layer as it must be written outside its group, or inside one, to draw as it did.

import type { Time } from '../../options/time.ts';
import { IN_PRESET_FIELDS, type LayerDocument } from '../../scene/document.ts';
import { BEGINNING, END, frameOf, isShare, type Period, type When, whenIn } from '../../scene/time/when.ts';
import { PASSED_FIELDS } from '../../scene/tree/nodes.ts';
import { effectOf } from '../project/layer-kinds.ts';
import { cleared } from '../project/picture-options.ts';
import { moved, negated, reseeded, retimed, scaledLayer, turnedLayer } from '../project/poses.ts';
import { withKeys } from '../project/project.ts';
import { branchOf, facingOf, nodeIn, originOf, type Planned, seedIn, turnOf } from './planned.ts';

/** A layer with its times counted in another period. */
function inPeriod({ loop }: Planned, layer: LayerDocument, from: Period, to: Period): LayerDocument {
  if (JSON.stringify(from) === JSON.stringify(to)) return layer;
  const [clip] = loop.plan.layout.timeline.sceneClips;
  const origin = to.start ?? BEGINNING;
  const timeOf = (time: Time): Time => {
    const when = whenIn(from, time);
    if (isShare(when) && !to.start && !to.end) return when.share;
    // A character's frames are counted as they were drawn.
    const areCounted = [when, origin].every((each) => isShare({ ...each, frames: 0 }) && !each.share);
    return `${Math.round(areCounted ? when.frames - origin.frames : frameOf(when, clip) - frameOf(origin, clip))}f`;
  };
  const goesRound = !clip.clip.once && !(from.start ?? from.end);
  return retimed(layer, timeOf, (index, count) => index / (goesRound ? count : Math.max(1, count - 1)));
}

/** A period as a layer's `start` and `end`, in frames of another. */
function barIn({ loop }: Planned, { start = BEGINNING, end = END }: Period, outer: Period): { start: Time; end: Time } {
  const [clip] = loop.plan.layout.timeline.sceneClips;
  const timeOf = (when: When): Time => `${Math.round(frameOf(when, clip) - frameOf(outer.start ?? BEGINNING, clip))}f`;
  return { start: timeOf(start), end: timeOf(end) };
}

/** The only layer of a group, with the group's options folded in, so that it can take the group's place. */
export function merged(planned: Planned, id: number): LayerDocument | undefined {
  const { layer: group, children, parent } = nodeIn(planned.project, id);
  const [branch, own] = [branchOf(planned, id), branchOf(planned, children[0].id)];
  const { fields } = effectOf(children[0].layer);
  const passed = Object.keys(PASSED_FIELDS).filter((key) => group[key] !== undefined && key in fields);
  let layer: LayerDocument | undefined = withKeys(children[0].layer, {
    ...Object.fromEntries(children[0].layer.ownColors ? [] : passed.map((key) => [key, group[key]])),
    ...(branch?.isInPreset ? {} : cleared(Object.keys(IN_PRESET_FIELDS))),
  });
  if (branch?.fit) layer = scaledLayer(layer, branch.fit.scale);
  if (branch) layer = inPeriod(planned, layer, branch.period, branch.parent?.period ?? {});
  // In a preset that plays once, a layer's time is a part of that preset's.
  if (branch?.oneShotFrames && own) layer = { ...layer, ...barIn(planned, own.period, branch.parent?.period ?? {}) };
  layer = turnedLayer(layer, turnOf(planned, id), group.flip === true, facingOf(own));
  const origin = originOf(planned, id);
  if (layer && origin) layer = moved(layer, origin, !group.box && typeof layer.from !== 'string' && 'at' in fields);
  if (!layer) return undefined;
  const inherited = [
    'start',
    'end',
    'only',
    'behind',
    'hidden',
    ...('stands' in fields ? ['stands'] : []),
    ...(layer.effect ? [] : ['seed']),
  ];
  return withKeys(
    layer.effect || layer.seed !== undefined ? reseeded(layer, seedIn(planned, id), seedIn(planned, parent)) : layer,
    Object.fromEntries(inherited.flatMap((key) => (layer[key] === undefined ? [[key, group[key]]] : []))),
  );
}

/** The reverse: a layer that stands beside a group, as it must be written inside it. */
export function entered(planned: Planned, id: number, group: number): LayerDocument | undefined {
  const [{ layer: given, parent }, { flip }] = [nodeIn(planned.project, id), nodeIn(planned.project, group).layer];
  const [branch, own, turn] = [branchOf(planned, group), branchOf(planned, id), turnOf(planned, group)];
  const [origin, home] = [originOf(planned, group), originOf(planned, id)];
  let layer: LayerDocument | undefined = given;
  if (origin) layer = moved(withKeys(given, { at: given.at ?? home }), negated(origin), false);
  // A turn followed by a mirror is its own inverse, so only a plain turn is negated.
  layer &&= turnedLayer(layer, flip || turn === undefined ? turn : negated(turn), flip === true, facingOf(own));
  if (layer && branch) layer = inPeriod(planned, layer, branch.parent?.period ?? {}, branch.period);
  return layer && reseeded(layer, seedIn(planned, parent), seedIn(planned, group));
}
