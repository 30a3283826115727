// When a layer runs, in frames of the animation on show.

import { number } from '../../options/fields.ts';
import { isKeyframes } from '../../options/motion.ts';
import type { Time } from '../../options/time.ts';
import { LIMITS } from '../../pixels/limits.ts';
import { clamp } from '../../pixels/math.ts';
import type { LayerDocument } from '../../scene/document.ts';
import { BEGINNING } from '../../scene/time/when.ts';
import { type LayerNode, layerOf, treeOf, withOptions } from '../project/layer-tree.ts';
import type { Project } from '../project/project.ts';
import { Clock, clipLength } from './clock.ts';
import { edit, type Gesture, project } from './history.ts';
import { keysOf, type Movable, withKeyframes } from './motions.ts';
import { createOption, type Option, optionsOf } from './option.ts';
import { moment, outline } from './preview.ts';
import { canGrow, withLengthKept } from './scene-time.ts';
import { layerName } from './words.ts';

/** Its first frame, and the one after the last in which it shows. */
export type Bar = readonly [start: number, end: number];

const timesOf = (id: number): { start?: Time; end?: Time } => layerOf(project.value, id) as object;

/** The frames of a one-shot that is given no end, if it then runs for its own length. */
function ownLengthOf(id: number): number | undefined {
  const { isOneShot, period: { start = BEGINNING, end } = {} } = outline.value?.layers.get(id) ?? {};
  return isOneShot && end && end.drawn > start.drawn ? end.drawn - start.drawn : undefined;
}

export function barOf(id: number): Bar {
  const [clock, { start, end }, own] = [new Clock(id), timesOf(id), ownLengthOf(id)];
  const first = start === undefined ? clock.span[0] : clock.frameOf(start);
  if (end === undefined && own) return [first, first + own];
  return [first, end === undefined || end === 1 ? clock.span[1] : clock.frameOf(end)];
}

/** Gives the function that writes a layer's start, end and keys in frames, so many later. */
function retimer(id: number): (frames: number) => Partial<LayerDocument> {
  const [clock, { start, end }, bar] = [new Clock(id), timesOf(id), barOf(id)];
  const keyed = optionsOf(id).flatMap(({ key, value }) =>
    isKeyframes(value) ? { key, motion: value as Movable, keys: keysOf(value as Movable, clock) } : [],
  );
  return (frames) => {
    const motions = keyed.map(({ key, motion, keys }) => {
      const moved = keys.map((one) => ({ ...one, time: clock.timeAt(one.frame + frames) }));
      // Keys that are pushed against the start would share its frame.
      return [
        key,
        withKeyframes(
          motion,
          moved.filter(({ time }, index) => time !== moved[index + 1]?.time),
        ),
      ];
    });
    return {
      ...Object.fromEntries(motions),
      start: start === undefined && bar[0] + frames <= clock.span[0] ? undefined : clock.timeAt(bar[0] + frames),
      end: end === undefined || end === 1 ? undefined : clock.timeAt(Math.max(clock.span[0] + 1, bar[1] + frames)),
    };
  };
}

/** Gives the function that makes a scene long enough for a frame. Shares then become frames, so that they stay put. */
function lengthener(): (now: Project, frames: number) => Project {
  const [length, grows] = [clipLength(), canGrow()];
  const fixed = treeOf(project.peek()).map(({ id }) => ({ id, times: retimer(id)(0) }));
  return (now, frames) => {
    if (!grows || frames <= length) return withLengthKept(now);
    const timed = fixed.reduce((all, { id, times }) => withOptions(all, id, times), now);
    return withOptions(timed, undefined, { frames: Math.min(frames, LIMITS.frames) });
  };
}

/** Each function moves a part of a layer's bar to a frame, from where it was when the function was made. */
export interface BarMovers {
  /** The whole bar, with the layer's keys. */
  whole(start: number, gesture?: Gesture): void;
  /** A one-shot that runs for its own length goes with its start. */
  start(frame: number, gesture?: Gesture): void;
  end(frame: number, gesture?: Gesture): void;
}

export function barMovers(id: number): BarMovers {
  const [was, clock, [start, end], lengthen] = [project.peek(), new Clock(id), barOf(id), lengthener()];
  const isOneShot = outline.peek()?.layers.get(id)?.isOneShot;
  const isOpenEnded = timesOf(id).end === undefined;
  const [first, last] = [clock.span[0], canGrow() ? LIMITS.frames : clipLength()];
  const retimed = retimer(id);
  const change = (changes: Partial<LayerDocument>, frames: number, gesture?: Gesture): void =>
    edit(() => withOptions(lengthen(was, frames), id, changes), gesture);
  const whole: BarMovers['whole'] = (to, gesture) => {
    const runsOn = isOpenEnded && !isOneShot;
    const by = clamp(to, first, runsOn ? end - 1 : canGrow() ? last - (end - start) : last - 1) - start;
    change(retimed(by), runsOn ? 0 : end + by + Number(Boolean(isOneShot)), gesture);
  };
  return {
    whole,
    start(frame, gesture) {
      if (isOneShot && isOpenEnded) return whole(frame, gesture);
      const kept = clamp(frame, first, end - 1);
      change({ start: kept === first && !isOneShot ? undefined : clock.timeAt(kept) }, 0, gesture);
    },
    end(frame, gesture) {
      const kept = clamp(frame, start + 1, last);
      const time = clock.timeAt(kept);
      if (clock.frameOf(time) <= start) return;
      change(
        { end: kept === clock.span[1] && !isOneShot ? undefined : time },
        kept + Number(Boolean(isOneShot)),
        gesture,
      );
    },
  };
}

/** A layer's start and end, as numbers to type. */
export function timeOptions(id: number): Option<number>[] {
  const [scene, written] = [new Clock(), timesOf(id)];
  const [first, start, end] = [new Clock(id).span[0], ...barOf(id)].map((frame) => scene.countAt(frame));
  const last = canGrow() ? LIMITS.frames : scene.countAt(clipLength());
  const isFree = written.end === undefined && outline.value?.layers.get(id)?.isOneShot;
  const typed = (key: 'start' | 'end', label: string, value: number, least: number, most: number): Option<number> => {
    const field = { ...number('', least, most, true), slider: undefined, default: value };
    return createOption<number>(label, field, written[key] === undefined ? undefined : value, (count, gesture) =>
      count === undefined
        ? edit((now) => withOptions(now, id, { [key]: undefined }), gesture)
        : barMovers(id)[key](scene.frameOf(`${count}f`), gesture),
    );
  };
  return [
    typed('start', 'Starts at frame', start, first, (isFree ? last : end) - 1),
    typed('end', 'Ends at frame', end, start + 1, last),
  ];
}

/** The names of the layers that the scene is too short to reach. */
export function layersPastEnd(): string[] {
  const isLate = ({ id, layer }: LayerNode): boolean =>
    !layer.hidden && layer.start !== undefined && barOf(id)[0] >= clipLength();
  return outline.value && canGrow() && !project.value.classic
    ? treeOf(project.value)
        .filter(isLate)
        .map(({ layer }) => layerName(layer))
    : [];
}

/** Whether a layer runs in the frame on show. */
export function runsNow(id: number): boolean {
  const [[start, end], index] = [barOf(id), moment.value?.index ?? 0];
  return index >= start && index < end;
}
