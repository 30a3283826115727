// The controls for numbers, words and choices.

import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Field } from '../../../options/fields.ts';
import type { Gesture } from '../../model/history.ts';
import type { Option } from '../../model/option.ts';
import { outline } from '../../model/preview.ts';
import { typeInto, typeIntoPair } from '../../model/typing.ts';
import { spelledOut } from '../../model/words.ts';
import type { Pair } from '../../project/project.ts';
import { IconButton } from '../icons.tsx';
import { Entry } from './entry.tsx';

export interface ControlProps<T = unknown> {
  option: Option<T>;
  /** What is in effect while the option has no value. */
  usual?: unknown;
}

/** The handlers of a slider or a color well, which make each movement of it one step to undo. */
export function useMovement(
  set: (text: string, gesture: Gesture) => unknown,
): Record<'onInput' | 'onChange', (event: Event) => void> {
  const gesture = useRef({});
  return {
    onInput: (event) => set((event.target as HTMLInputElement).value, gesture.current),
    onChange() {
      gesture.current = {};
    },
  };
}

export function TextControl({ option }: ControlProps): VNode {
  const { field, label, value } = option;
  return (
    <Entry
      label={label}
      kind={field.role === 'text' ? 'lines' : field.kind === 'number' ? 'number' : undefined}
      text={String(value ?? '')}
      placeholder={String(field.default ?? (field.kind === 'number' ? 'auto' : ''))}
      onText={(text, gesture) => typeInto(option, text, gesture)}
    />
  );
}

/** A length on the canvas needs no slider that is much longer than the canvas. */
function sliderOf({ slider, role }: Field): readonly number[] {
  const { width = 0, height = 0 } = outline.value ?? {};
  return slider && (role === 'radius' || role === 'height')
    ? slider.with(1, Math.max(32, width, height))
    : (slider ?? []);
}

export function NumberControl({ option, usual }: ControlProps): VNode {
  const { field, label, value = field.default, set } = option;
  const movement = useMovement((text, gesture) => set(Number(text), gesture));
  const [min, max, step] = sliderOf(field);
  return (
    <>
      {field.slider && (
        <input
          type="range"
          class={value === undefined ? 'unset' : ''}
          aria-label={`${label} slider`}
          {...{ min, max, step, ...movement }}
          value={Number(value ?? usual ?? min)}
        />
      )}
      <TextControl option={option} />
    </>
  );
}

/** A point or a size. */
export function PairControl({ option, usual }: ControlProps): VNode {
  const { field, label, value, set } = option;
  const names = field.kind === 'point' ? ['x', 'y'] : ['width', 'height'];
  const shown = (value ?? usual) as Pair | undefined;
  return (
    <>
      {names.map((name, axis) => (
        <>
          <span class="axis" aria-hidden="true">
            {name[0].toUpperCase()}
          </span>
          <Entry
            label={`${label} ${name}`}
            text={String((value as Pair | undefined)?.[axis] ?? '')}
            placeholder={field.kind === 'point' ? 'auto' : String(shown?.[axis] ?? 'auto')}
            onText={(text, gesture) => typeIntoPair(option, shown, axis, text, gesture)}
          />
        </>
      ))}
      {value !== undefined && !field.required && (
        <IconButton icon="close" label={`Make ${label} automatic`} onClick={() => set(undefined)} />
      )}
    </>
  );
}

export function FlagControl({ option: { label, value, set } }: ControlProps): VNode {
  return (
    <input
      type="checkbox"
      aria-label={label}
      checked={value === true}
      onChange={(event) => set(event.currentTarget.checked || undefined)}
    />
  );
}

interface ChipProps {
  label: string;
  isOn: boolean;
  onClick(): void;
}

export function Chip({ label, isOn, onClick }: ChipProps): VNode {
  return (
    <button type="button" class="chip" aria-pressed={isOn} onClick={onClick}>
      {label}
    </button>
  );
}

export function ChoiceControl({ option: { field, value = field.default, set } }: ControlProps): VNode {
  const canBeUnset = field.default === undefined && !field.required;
  return (
    <>
      {canBeUnset && <Chip label="Auto" isOn={value === undefined} onClick={() => set(undefined)} />}
      {field.choices?.map((word) => (
        <Chip key={word} label={spelledOut(word)} isOn={word === value} onClick={() => set(word)} />
      ))}
    </>
  );
}
