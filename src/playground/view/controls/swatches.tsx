import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { clamp } from '../../../pixels/math.ts';
import { alpha, toHex } from '../../../pixels/rgba.ts';
import type { Palette } from '../../../pixels/types.ts';
import { follow, onArrow } from '../browser.ts';

interface SwatchesProps {
  label: string;
  palette: Palette;
  marked?: readonly number[];
  /** One slot was clicked. `extend` is the Shift key. */
  onPick?(slot: number, extend: boolean): void;
  /** A pointer was dragged from one slot to another. */
  onSweep?(from: number, to: number): void;
  /** The slot that the pointer or the keyboard is on, or none. */
  onPoint?(slots: number[]): void;
}

const slotAt = ({ clientX, clientY }: PointerEvent): number =>
  Number((document.elementFromPoint(clientX, clientY) as HTMLElement | null)?.dataset.slot);

/** A palette to look at, or to pick from. It is one stop for the Tab key, and the arrow keys move within it. */
export function Swatches({ label, palette, marked = [], onPick, onSweep, onPoint }: SwatchesProps): VNode {
  const focused = useSignal(0);
  const swept = useSignal<readonly number[]>([]);
  const fill = (color: number): { background?: string } => (alpha(color) ? { background: `#${toHex(color)}` } : {});
  const sweep = (down: PointerEvent, from: number): void => {
    let to = from;
    const move = (event: PointerEvent): void => {
      to = Number.isNaN(slotAt(event)) ? to : slotAt(event);
      swept.value = [Math.min(from, to), Math.max(from, to)];
    };
    follow(down, move, () => {
      swept.value = [];
      if (to !== from) onSweep?.(from, to);
    });
  };
  const step = (event: KeyboardEvent, slot: number): void =>
    onArrow(event, ([across, down]) => {
      const grid = (event.target as HTMLElement).parentElement as HTMLElement;
      const columns = getComputedStyle(grid).gridTemplateColumns.split(' ').length;
      focused.value = clamp(slot + across + down * columns, 0, palette.length - 1);
      (grid.children[focused.value] as HTMLElement).focus();
    });
  if (!onPick)
    return (
      <div class="swatches small" role="img" aria-label={label}>
        {Array.from(palette, (color, slot) => (
          <span
            key={slot}
            class={marked.includes(slot) ? 'marked' : ''}
            style={fill(color)}
            title={`${slot}: #${toHex(color)}`}
          />
        ))}
      </div>
    );
  return (
    <div class="swatches" role="toolbar" aria-label={label}>
      {Array.from(palette, (color, slot) => (
        <button
          type="button"
          key={slot}
          data-slot={slot}
          style={fill(color)}
          title={`${slot}: #${toHex(color)}`}
          aria-label={`Slot ${slot}, ${alpha(color) ? `#${toHex(color)}` : 'transparent'}`}
          aria-pressed={marked.includes(slot) || (slot >= swept.value[0] && slot <= swept.value[1])}
          tabIndex={slot === Math.min(focused.value, palette.length - 1) ? 0 : -1}
          onClick={(event) => onPick(slot, event.shiftKey)}
          onPointerDown={onSweep && ((event) => sweep(event, slot))}
          onPointerEnter={() => onPoint?.([slot])}
          onFocus={() => onPoint?.([slot])}
          onPointerLeave={() => onPoint?.([])}
          onBlur={() => onPoint?.([])}
          onKeyDown={(event) => step(event, slot)}
        />
      ))}
    </div>
  );
}
