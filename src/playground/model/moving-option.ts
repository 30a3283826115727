// An option that can follow a motion, as the plain options that its controls change.

import { choice, type Field, number } from '../../options/fields.ts';
import { EASINGS, type Orbit } from '../../options/motion.ts';
import { MOTION_LIMITS } from '../../options/motion-schema.ts';
import type { Time } from '../../options/time.ts';
import { clamp } from '../../pixels/math.ts';
import { layerOf, withOptions } from '../project/layer-tree.ts';
import { plus } from '../project/positions.ts';
import { type Pair, withKeys } from '../project/project.ts';
import { Clock, clipLength } from './clock.ts';
import type { Gesture } from './history.ts';
import { edit, project } from './history.ts';
import {
  endsOf,
  type FrameKey,
  keysOf,
  kindOf,
  type MotionKind,
  type Movable,
  type Plain,
  shownValue,
  startMotion,
  timeAmong,
  withEnds,
  withKeyframes,
  withShownValue,
} from './motions.ts';
import { createOption, type Option, optionOf, type SceneOption } from './option.ts';
import { pause, playsOnce, seek } from './playback.ts';
import { moment, outline } from './preview.ts';
import { select } from './session.ts';
import { barOf } from './timing.ts';

type MovingOption = SceneOption<Movable>;

export const keysIn = <T extends Plain = Plain>({ id, value }: MovingOption): FrameKey<T>[] =>
  keysOf<T>(value, new Clock(id));

/** The value at the playhead. Changing a keyframed one pauses, so that all of a drag goes to one key. */
export function atPlayhead(option: MovingOption): Option<Plain> {
  const { id, value: motion } = option;
  const [isStill, isKeyed] = [kindOf(motion) === 'still', kindOf(motion) === 'keys'];
  if (isStill) return option as Option<Plain>;
  const [now, clock] = [isKeyed ? moment.value : outline.value?.moments[0], new Clock(id)];
  return {
    ...option,
    // With no value, the whole motion would go.
    field: { ...option.field, required: true },
    value: motion && now && shownValue(motion, now, clock),
    set(value, gesture) {
      if (value === undefined) return 'Type a value.';
      if (isKeyed) pause();
      return option.set(withShownValue(motion, now?.index ?? 0, value as Plain, clock), gesture);
    },
  };
}

export const valueNow = (option: MovingOption): Plain | undefined => atPlayhead(option).value;

/** A second value for a new motion: toward the middle of the canvas or the slider. */
function otherThan(value: Plain, { slider: [low, high, step] = [0, 1, 0.01] }: Field): Plain {
  if (typeof value === 'string') return value;
  if (typeof value !== 'number') {
    const width = outline.peek()?.width ?? 0;
    return [value[0] + Math.round(width / 3) * (value[0] > width / 2 ? -1 : 1), value[1]];
  }
  // A share, such as an opacity, goes all the way.
  if (low === 0 && high === 1) return value > 0.25 ? 0 : 1;
  const distance = Math.min(Math.abs(value) || high, high - low) / 2;
  const other = clamp(value - distance < low ? value + distance : value - distance, low, high);
  return Number(other.toFixed(step < 1 ? 2 : 0));
}

/** Those of a new motion's two keys: across the layer's bar or, in a loop, there and back. */
function firstTimes(id: number | undefined): Time[] {
  const clock = new Clock(id);
  const [start, end] = id === undefined ? clock.span : barOf(id);
  const goesRound = !playsOnce.peek() && end - start >= clipLength();
  // A scene that gives no length may take another once something moves, and a character's animations differ in length.
  const mayStretch = project.peek().scene.frames === undefined && start === 0 && end >= clipLength();
  if (mayStretch || clipLength() === 1 || (outline.peek()?.picture?.tags.length ?? 0) > 1)
    return [0, goesRound ? 0.5 : 1];
  const last = goesRound ? (start + end) >> 1 : Math.min(end, clipLength() - 1);
  return [...new Set([clock.timeAt(start), clock.timeAt(last)])];
}

/** 1 for a preset that flies to the right, -1 for one that flies to the left, and otherwise 0. */
function headingOf(id: number | undefined): number {
  const facing = outline.peek()?.layers.get(id ?? -1)?.preset?.facing;
  if (!facing) return 0;
  const degrees = Number(valueNow(optionOf<Movable>(id, 'angle')) ?? facing);
  return Math.sign(Math.round(Math.sin((degrees * Math.PI) / 180))) * (layerOf(project.peek(), id)?.flip ? -1 : 1);
}

/** `usual` is the value to start from if the option has none. */
export function setMotionKind(option: MovingOption, kind: MotionKind, usual: Plain): void {
  const value = valueNow(option) ?? usual;
  const heading = kind === 'keys' && option.field.kind === 'point' ? headingOf(option.id) : 0;
  if (heading) {
    const flown = plus(value as Pair, [Math.round((outline.peek()?.stage.width ?? 0) / 3) * heading, 0]);
    const [times, gesture] = [firstTimes(option.id), {}];
    option.set({ ...(startMotion(kind, value, flown, times) as object), ease: 'linear' }, gesture);
    // It ends where it lands, since it would otherwise fly back tail first.
    if (times.length > 1) optionOf(option.id, 'end').set(optionOf(option.id, 'end').value ?? times[1], gesture);
    return;
  }
  option.set(startMotion(kind, value, otherThan(value, option.field), firstTimes(option.id)));
}

function setKeys(option: MovingOption, keys: readonly FrameKey[], gesture?: Gesture): void {
  option.set(withKeyframes(option.value, keys), gesture);
}

export const keyAtPlayhead = (option: MovingOption): number =>
  keysIn(option).findIndex(({ frame }) => frame === moment.value?.index);

/** Goes to a key, and selects its layer. */
export function goToKey(option: MovingOption, index: number): void {
  if (option.id !== undefined) select(option.id);
  seek(Math.min(keysIn(option)[index].frame, clipLength() - 1));
}

export function addKey(option: MovingOption): void {
  const shown = atPlayhead(option);
  shown.set(shown.value);
}

/** Without its last key, an option stands still. */
export function removeKey(option: MovingOption, index: number): void {
  const keys = keysIn(option);
  if (keys.length > 1) setKeys(option, keys.toSpliced(index, 1));
  else option.set(keys[0].value);
}

/**
 * Gives the function that moves a key to a frame. It keeps its place in the order. An end of the layer's bar goes with
 * the first or last key if they were together, and is pushed along otherwise.
 */
export function keyMover(option: MovingOption, index: number): (to: number, gesture?: Gesture) => void {
  const { id } = option;
  const [keys, clock, layer] = [keysIn(option), new Clock(id), layerOf(project.peek(), id)];
  const [start, end] = id === undefined ? clock.span : barOf(id);
  const was = keys[index].frame;
  // A one-shot keeps its length.
  const hasBar = layer !== undefined && keys.length > 1 && !outline.peek()?.layers.get(id ?? -1)?.isOneShot;
  const movesStart = hasBar && index === 0 && layer.start !== undefined && was >= start;
  const movesEnd = hasBar && index === keys.length - 1 && layer.end !== undefined && was <= end;
  return (to, gesture) => {
    const frame = clamp(
      to,
      (keys[index - 1]?.frame ?? clock.span[0] - 1) + 1,
      (keys[index + 1]?.frame ?? clipLength()) - 1,
    );
    const time = timeAmong(keys, frame, clock);
    const changes = {
      [option.key]: withKeyframes(option.value, keys.with(index, { ...keys[index], frame, time })),
      ...(movesStart && { start: was === start || frame < start ? time : layer.start }),
      ...(movesEnd && { end: was === end || frame > end ? time : layer.end }),
    };
    edit((now) => withOptions(now, id, changes), gesture);
  };
}

export function placeKey(option: MovingOption, index: number, value: Pair, gesture?: Gesture): void {
  const keys = keysIn(option);
  setKeys(option, keys.with(index, { ...keys[index], value }), gesture);
}

function waveEnds(option: MovingOption): Option[] {
  const wave = option.value as Orbit<number>;
  const ends = endsOf(wave);
  const field = { ...option.field, about: '', required: true };
  return ['From', 'To'].map((label, side) =>
    createOption<number>(label, field, ends[side], (value = 0, gesture) =>
      option.set(withEnds(wave, ends.with(side, value)), gesture),
    ),
  );
}

/** The settings of an option's motion, such as an orbit's radius. */
export function motionSettings(option: MovingOption): Option[] {
  const motion = option.value as unknown as Record<string, unknown>;
  const isPoint = option.field.kind === 'point';
  const [low, high, step] = option.field.slider ?? [0, 120, 1];
  const distance: Field = { ...number('', 0, 32_768), slider: [0, (high - low) / 2, step], required: true };
  const turns: Field = { ...number('', ...MOTION_LIMITS.turns, true), slider: [-6, 6, 1], default: 1 };
  const change = (changes: Record<string, unknown>, gesture?: Gesture): string | undefined =>
    option.set(withKeys(motion, changes), gesture);
  const setting = (label: string, key: string, field: Field): Option => ({
    ...createOption(label, field, motion[key], () => {}),
    set: (value, gesture) => change({ [key]: value }, gesture),
  });
  const perAxis = (label: string, key: string, field: Field): Option[] => {
    if (!isPoint) return [setting(label, key, field)];
    const given = motion[key] ?? field.default;
    const both = Array.isArray(given) ? given : [given, given];
    return ['across', 'down'].map((way, axis) =>
      createOption(`${label} ${way}`, field, both[axis], (value, gesture) =>
        change({ [key]: both.with(axis, value ?? field.default) }, gesture),
      ),
    );
  };
  switch (kindOf(option.value)) {
    case 'keys':
      return [setting('Easing', 'ease', { ...choice('', Object.keys(EASINGS)), default: 'smooth' })];
    case 'orbit':
      return [
        ...(isPoint ? perAxis('Reach', 'radius', distance) : waveEnds(option)),
        ...perAxis(isPoint ? 'Turns' : 'Waves in a loop', 'turns', turns),
        setting('Head start', 'phase', {
          ...number('Starts this share of the way through', ...MOTION_LIMITS.phase),
          default: 0,
        }),
      ];
    case 'flicker':
      return [
        ...perAxis('Amount', 'amount', distance),
        setting('Speed', 'speed', { ...number('', ...MOTION_LIMITS.speed), slider: [1, 25, 1] }),
      ];
    default:
      return [];
  }
}
