import type { VNode } from 'preact';
import { clamp } from '../../../pixels/math.ts';
import type { Gesture } from '../../model/history.ts';
import { moment } from '../../model/preview.ts';
import { follow, onArrow } from '../browser.ts';

export const percent = (time: number): string => `${time * 100}%`;

/** How many steps there are from the start of the timeline to its end. */
function stepCount(): number {
  const { moments = [], once } = moment.peek()?.clip ?? {};
  return moments.length > 1 ? moments.length - Number(once) : 48;
}

/** The time under a pointer, at the nearest frame. */
export function timeAt({ clientX }: PointerEvent, track: Element): number {
  const { left, width } = track.getBoundingClientRect();
  return Math.round(clamp((clientX - left) / width, 0, 1) * stepCount()) / stepCount();
}

interface MarkerProps {
  label: string;
  shape: 'key' | 'edge';
  time: number;
  onMove(time: number, gesture?: Gesture): void;
  onPress?(): void;
  onDelete?(): void;
}

/** A point in time that can be dragged along its track, or moved by the arrow keys. */
export function Marker({ label, shape, time, onMove, onPress, onDelete }: MarkerProps): VNode {
  const drag = (down: PointerEvent): void => {
    const [gesture, track] = [{}, (down.currentTarget as Element).closest('.track') as Element];
    down.stopPropagation();
    onPress?.();
    follow(down, (event) => onMove(timeAt(event, track), gesture));
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === 'Enter') onPress?.();
    if (event.key === 'Delete' || event.key === 'Backspace') onDelete?.();
    onArrow(event, ([across, down]) =>
      onMove(clamp((Math.round(time * stepCount()) + across - down) / stepCount(), 0, 1)),
    );
  };
  return (
    <svg class={`marker ${shape}`} x={percent(time)} y="50%" role="presentation">
      <g
        tabindex={0}
        role="slider"
        aria-label={label}
        aria-valuenow={Math.round(time * 100)}
        onPointerDown={drag}
        onKeyDown={onKey}
      >
        <title>{label}</title>
        <rect class="target" x="-12" y="-12" width="24" height="24" />
        <path d={shape === 'key' ? 'M0-7 7 0 0 7-7 0z' : 'M-3-9h6v18h-6z'} />
      </g>
    </svg>
  );
}
