import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { parseColor } from '../../../color/names.ts';
import { alpha, toHex } from '../../../pixels/rgba.ts';
import type { Gesture } from '../../model/history.ts';
import { outline } from '../../model/preview.ts';
import { spelledOut } from '../../model/words.ts';
import { IconButton } from '../icons.tsx';
import { Chip, type ControlProps, TextControl, useMovement } from './plain.tsx';
import { Swatches } from './swatches.tsx';

/** Where a list of the user's own colors starts. */
const FIRST_COLORS = ['#b81e0e', '#fb8418', '#ffe36e'];

function Well({
  label,
  color,
  set,
}: {
  label: string;
  color: unknown;
  set(color: string, gesture: Gesture): unknown;
}): VNode {
  const parsed = parseColor(String(color));
  return (
    <input
      type="color"
      class={parsed === undefined ? 'unset' : ''}
      aria-label={label}
      value={`#${toHex(parsed ?? 0)}`}
      {...useMovement(set)}
    />
  );
}

/** The artist's own colors, without transparency or the shades that effects added. */
function FromPalette({ label, onColor }: { label: string; onColor(color: string): void }): VNode | null {
  const { palette, addedSlots = [], picture } = outline.value ?? {};
  const own = palette?.filter((color, slot) => alpha(color) > 0 && (!picture || !addedSlots.includes(slot)));
  return own ? (
    <Swatches label={`${label}: the palette`} palette={own} onPick={(slot) => onColor(`#${toHex(own[slot])}`)} />
  ) : null;
}

export function ColorControl({ option }: ControlProps): VNode {
  const { field, label, value = field.default, set } = option;
  const isOpen = useSignal(false);
  const toggle = (): void => {
    isOpen.value = !isOpen.value;
  };
  return (
    <>
      <Well label={`${label} picker`} color={value} set={set} />
      <TextControl option={option} />
      {field.choices?.map((word) => (
        <Chip
          key={word}
          label={spelledOut(word)}
          isOn={value === word}
          onClick={() => set(value === word ? undefined : word)}
        />
      ))}
      <IconButton icon="tiles" label={`Pick ${label} from the palette`} aria-expanded={isOpen.value} onClick={toggle} />
      {isOpen.value && <FromPalette label={label} onColor={set} />}
    </>
  );
}

/** A list of colors, or the name of one. */
export function ColorsControl({ option: { field, label, value = field.default, set } }: ControlProps): VNode {
  const named = field.choices?.find((word) => word === String(value).toLowerCase());
  const colors = named || value === undefined ? [] : String(value).split(',');
  const setColors = (list: readonly string[], gesture?: Gesture): unknown =>
    set(list.length ? list : undefined, gesture);
  return (
    <>
      {field.choices?.map((word) => (
        <Chip key={word} label={spelledOut(word)} isOn={word === named} onClick={() => set(word)} />
      ))}
      <Chip label="My own" isOn={colors.length > 0} onClick={() => colors.length || setColors(FIRST_COLORS)} />
      {colors.length > 0 && (
        <div class="color-list">
          {colors.map((color, index) => (
            <span key={index}>
              <Well
                label={`${label} ${index + 1}`}
                color={color}
                set={(next, gesture) => setColors(colors.with(index, next), gesture)}
              />
              <IconButton
                icon="close"
                label={`Remove color ${index + 1}`}
                onClick={() => setColors(colors.toSpliced(index, 1))}
              />
            </span>
          ))}
          <IconButton icon="add" label="Add a color" onClick={() => setColors([...colors, '#ffffff'])} />
          <p class="hint">From the tips to the core. Click the palette to add a color.</p>
          <FromPalette label={label} onColor={(color) => setColors([...colors, color])} />
        </div>
      )}
    </>
  );
}
