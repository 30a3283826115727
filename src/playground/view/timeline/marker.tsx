import type { ComponentChildren, VNode } from 'preact';
import { Clock, clipLength } from '../../model/clock.ts';
import type { Gesture } from '../../model/history.ts';
import { follow, onArrow, onDelete } from '../browser.ts';

/** Each frame is a cell of the track. This is where one starts. */
export const percent = (frame: number): string => `${(frame / clipLength()) * 100}%`;

/** Calls back with the number of frames that the pointer has been dragged. A track that grows keeps its first scale. */
export function dragFrames(down: PointerEvent, move: (frames: number, gesture: Gesture) => void): void {
  const track = (down.currentTarget as Element).closest('.track') as Element;
  const [gesture, cell] = [{}, track.getBoundingClientRect().width / clipLength()];
  let last = 0;
  down.stopPropagation();
  follow(down, ({ clientX }) => {
    const frames = Math.round((clientX - down.clientX) / cell);
    if (frames !== last) move(frames, gesture);
    last = frames;
  });
}

interface MarkerProps {
  label: string;
  /** A key is in the middle of its frame, and an edge at the start. */
  shape: 'key' | 'edge';
  frame: number;
  /** Gives the function that moves it, when a move begins. */
  mover(): (frame: number, gesture?: Gesture) => void;
  onPress?(): void;
  onRemove?(): void;
  /** Drawn in place of its shape. */
  children?: ComponentChildren;
}

/** A point in time that can be dragged along its track, or moved by the arrow keys. */
export function Marker({ label, shape, frame, mover, onPress, onRemove, children }: MarkerProps): VNode {
  const drag = (down: PointerEvent): void => {
    onPress?.();
    const move = mover();
    dragFrames(down, (frames, gesture) => move(frame + frames, gesture));
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === 'Enter') onPress?.();
    if (onRemove) onDelete(event, onRemove);
    onArrow(event, ([across, down]) => mover()(frame + across - down));
  };
  return (
    <svg
      class={`marker ${shape}`}
      x={percent(Math.min(clipLength(), frame + (shape === 'key' ? 0.5 : 0)))}
      y="50%"
      role="presentation"
    >
      <g
        tabindex={0}
        role="slider"
        aria-label={label}
        aria-valuenow={frame}
        aria-valuemin={0}
        aria-valuemax={clipLength()}
        onPointerDown={drag}
        onKeyDown={onKey}
      >
        <title>{`${label}: frame ${new Clock().countAt(frame)}`}</title>
        <rect class="target" x="-8" y="-12" width="16" height="24" />
        {children ?? <path d={shape === 'key' ? 'M0-7 7 0 0 7-7 0z' : 'M-3-9h6v18h-6z'} />}
      </g>
    </svg>
  );
}
