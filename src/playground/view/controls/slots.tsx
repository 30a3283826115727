import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Field } from '../../../options/fields.ts';
import { MOTION_LIMITS } from '../../../options/motion-schema.ts';
import type { Palette } from '../../../pixels/types.ts';
import { outline } from '../../model/preview.ts';
import { RangePicker } from '../../model/range-picker.ts';
import { linkToPicture, litSlots } from '../../model/slot-picker.ts';
import {
  hasTurns,
  readRanges,
  readSlots,
  type SlotRange,
  slotsBetween,
  writeRanges,
  writeSlots,
} from '../../model/slot-ranges.ts';
import { IconButton } from '../icons.tsx';
import { Entry } from './entry.tsx';
import { Chip, type ControlProps, TextControl } from './plain.tsx';
import { Swatches } from './swatches.tsx';

function paletteFor({ role }: Field): Palette {
  return (role === 'picture-slots' ? outline.value?.picturePalette : outline.value?.palette) ?? new Uint32Array();
}

/** Marks the pixels of the swatch that is pointed at, and sends clicks on the picture to `pick`. */
function usePicture({ role }: Field, pick?: (slot: number) => void): ((slots: number[]) => void) | undefined {
  const latest = useRef(pick);
  latest.current = pick;
  const isLinked = role === 'picture-slots';
  useEffect(() => (isLinked ? linkToPicture(pick && ((slot) => latest.current?.(slot))) : undefined), []);
  const light = (slots: number[]): void => {
    litSlots.value = slots;
  };
  return isLinked ? light : undefined;
}

/** Any slots. A click switches one on or off. */
export function SlotsControl({ option }: ControlProps): VNode {
  const slots = readSlots(option.value);
  const onPoint = usePicture(option.field);
  const set = (next: readonly number[]): unknown =>
    option.set(writeSlots([...new Set(next)].sort((p, q) => p - q)) || undefined);
  const addRange = (from: number, to: number): unknown => set([...slots, ...slotsBetween(from, to)]);
  const pick = (slot: number, extend: boolean): unknown =>
    slots.includes(slot)
      ? set(slots.filter((other) => other !== slot))
      : addRange(extend ? (slots.at(-1) ?? slot) : slot, slot);
  return (
    <>
      <Swatches
        label={option.label}
        palette={paletteFor(option.field)}
        marked={slots}
        onPick={pick}
        onSweep={addRange}
        onPoint={onPoint}
      />
      <TextControl option={option} />
    </>
  );
}

/** A list of ranges. Colors are put into the chosen one, and taken out, one by one. */
export function RangesControl({ option }: ControlProps): VNode {
  const { field, label, value, set } = option;
  const ranges = readRanges(value);
  const palette = paletteFor(field);
  const picker = useMemo(() => new RangePicker(), []);
  const chosen = picker.indexIn(ranges);
  const pick = (slot: number, extend = false): void =>
    picker.pick(option, extend ? slotsBetween(picker.slotsIn(ranges).at(-1) ?? slot, slot) : [slot]);
  const onPoint = usePicture(field, pick);
  const row = ({ slots, turns }: SlotRange, index: number): VNode => {
    const write = (written: string, gesture: object): string | undefined =>
      set(writeRanges(ranges)?.with(index, written), gesture);
    const withTurns = (text: string): string => (hasTurns(field) ? `${text}:${turns}` : text);
    return (
      <div class="range" key={index}>
        <button
          type="button"
          class="quiet"
          aria-label={`Pick the colors of range ${index + 1}`}
          aria-pressed={index === chosen}
          onClick={() => picker.choose(index)}
        >
          <Swatches
            label={`Slots ${writeSlots(slots)}`}
            palette={Uint32Array.from(slots, (slot) => palette[slot] ?? 0)}
          />
        </button>
        <Entry
          label={`${label} ${index + 1}`}
          kind="number"
          text={writeSlots(slots)}
          onText={(text, gesture) => write(withTurns(text), gesture)}
        />
        {hasTurns(field) && (
          <span class="speed" title="Turns in a loop. Less than 0 runs backward">
            <span class="axis">Speed</span>
            <Entry
              label={`Speed of range ${index + 1}`}
              kind="number"
              text={String(turns)}
              onText={(text, gesture) =>
                write(`${writeSlots(slots)}:${text}`, gesture) &&
                `Use a whole number from ${MOTION_LIMITS.turns.join(' to ')}. Less than 0 runs backward.`
              }
            />
          </span>
        )}
        <IconButton
          icon="close"
          label={`Remove range ${index + 1}`}
          disabled={field.required && ranges.length === 1}
          onClick={() => set(writeRanges(ranges.toSpliced(index, 1)))}
        />
      </div>
    );
  };
  return (
    <>
      <p class="hint steps" role="status">
        Click each color{onPoint && ', here or in the picture,'} to put it in or take it out. Drag to take a run of
        them.
      </p>
      <Swatches
        label={label}
        palette={palette}
        marked={picker.slotsIn(ranges)}
        onPick={pick}
        onSweep={(from, to) => picker.pick(option, slotsBetween(from, to))}
        onPoint={onPoint}
      />
      {ranges.map(row)}
      {ranges.length > 0 && (
        <Chip label="Another range" isOn={chosen === ranges.length} onClick={() => picker.choose(ranges.length)} />
      )}
    </>
  );
}
