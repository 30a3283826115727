import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Field } from '../../../options/fields.ts';
import type { Palette } from '../../../pixels/types.ts';
import { outline } from '../../model/preview.ts';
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
import { type ControlProps, TextControl } from './plain.tsx';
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

/** A list of ranges. Each is picked by its first slot and its last. */
export function RangesControl({ option: { field, label, value, set } }: ControlProps): VNode {
  const ranges = readRanges(value);
  const palette = paletteFor(field);
  const first = useSignal<number | undefined>(undefined);
  /** The range that the next pick replaces. At first that is a lone one, which is likely only a guess. */
  const chosen = useSignal(ranges.length === 1 ? 0 : ranges.length);
  const choose = (index: number): void => {
    chosen.value = index;
  };
  const setRange = (from: number, to: number): void => {
    const slots = slotsBetween(from, to);
    const { turns = 1 } = ranges[chosen.value] ?? {};
    const others = ranges.filter(
      (range, index) =>
        index !== chosen.value && !(hasTurns(field) && range.slots.some((slot) => slots.includes(slot))),
    );
    set(writeRanges(others.toSpliced(chosen.value, 0, { slots, turns })));
    first.value = undefined;
    choose(others.length + 1);
  };
  const pick = (slot: number): void => {
    if (first.value === undefined || first.value === slot) first.value = first.value === slot ? undefined : slot;
    else setRange(first.value, slot);
  };
  const onPoint = usePicture(field, (slot) => {
    const ramp = outline.peek()?.ramps.find((slots) => slots.includes(slot));
    if (ramp && first.value === undefined) setRange(ramp[0], ramp[ramp.length - 1]);
    else pick(slot);
  });
  const row = ({ slots, turns }: SlotRange, index: number): VNode => {
    const write = (written: string, gesture: object): string | undefined =>
      set(writeRanges(ranges)?.with(index, written), gesture);
    const withTurns = (text: string): string => (hasTurns(field) ? `${text}:${turns}` : text);
    return (
      <div class="range" key={index}>
        <button
          type="button"
          class="quiet"
          aria-label={`Pick range ${index + 1} again`}
          aria-pressed={index === chosen.value}
          onClick={() => choose(index === chosen.value ? ranges.length : index)}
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
                'Use a whole number from -100 to 100. Less than 0 runs backward.'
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
  const marked = first.value === undefined ? ranges.flatMap(({ slots }) => slots) : [first.value];
  const purpose = ranges[chosen.value] ? `change range ${chosen.value + 1}` : 'add a range';
  return (
    <>
      <p class="hint steps" role="status">
        {first.value === undefined
          ? `To ${purpose}, click its first color and then its last${onPoint ? ', or click it in the picture' : ''}.`
          : 'Now click the last color of the range.'}
      </p>
      <Swatches label={label} palette={palette} marked={marked} onPick={pick} onSweep={setRange} onPoint={onPoint} />
      {ranges.map(row)}
    </>
  );
}
