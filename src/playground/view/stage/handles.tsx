import type { VNode } from 'preact';
import { handlesOf } from '../../model/handles.ts';
import { type Gesture, project } from '../../model/history.ts';
import { removeLayer } from '../../model/layers.ts';
import { bendHandle, pathOf } from '../../model/paths.ts';
import { type Handle, positionHandle } from '../../model/placement.ts';
import { isPlaying } from '../../model/playback.ts';
import { select, selected, tab } from '../../model/session.ts';
import { sunHandle } from '../../model/sun.ts';
import { runsNow } from '../../model/timing.ts';
import { layerName } from '../../model/words.ts';
import { layerOf, treeOf } from '../../project/layer-tree.ts';
import type { Pair } from '../../project/project.ts';
import { follow, isPhone, onArrow, onDelete } from '../browser.ts';
import { zoom } from './zoom.ts';

/** With Shift, an arrow key moves a handle this many pixels. */
const LONG_STEP = 8;

export const onScreen = ([x, y]: Pair): Pair => [(x + 0.5) * zoom.value, (y + 0.5) * zoom.value];

/** Moves a handle as far as the pointer has gone since it was pressed. */
export function handleMover(down: PointerEvent, handle: Handle, gesture: Gesture = {}): (event: PointerEvent) => void {
  let last: Pair = [0, 0];
  return ({ clientX, clientY }) => {
    const [dx, dy] = [clientX - down.clientX, clientY - down.clientY].map((far) => Math.round(far / zoom.peek()));
    if (dx === last[0] && dy === last[1]) return;
    last = [dx, dy];
    handle.move(last, gesture);
  };
}

function Guide({ handle: { kind, from, at } }: { handle: Handle }): VNode | null {
  if (!from) return null;
  const [[x1, y1], [x2, y2]] = [onScreen(from), onScreen(at)];
  return kind === 'radius' ? (
    <circle cx={x1} cy={y1} r={Math.hypot(x2 - x1, y2 - y1)} />
  ) : (
    <line {...{ x1, y1, x2, y2 }} />
  );
}

function Path({ id }: { id: number }): VNode {
  const points = pathOf(id).map(onScreen).join(' ');
  const bend = (down: PointerEvent): void => {
    const { left, top } = ((down.target as Element).closest('.guides') as Element).getBoundingClientRect();
    const handle = bendHandle(id, [(down.clientX - left) / zoom.peek(), (down.clientY - top) / zoom.peek()]);
    if (!handle || down.button !== 0) return;
    const gesture = {};
    down.stopPropagation();
    handle.move([0, 0], gesture);
    follow(down, handleMover(down, handle, gesture));
  };
  return (
    <>
      <polyline points={points} />
      <polyline class="grab" points={points} onPointerDown={bend} />
    </>
  );
}

function HandleButton({ id, handle }: { id: number; handle: Handle }): VNode {
  const layer = layerOf(project.value, id);
  const [left, top] = onScreen(handle.at);
  const choose = (): void => {
    select(id);
    if (!isPhone.value) tab.value = 'layer';
  };
  const grab = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    event.stopPropagation();
    choose();
    (event.currentTarget as HTMLElement).focus({ preventScroll: true });
    follow(event, handleMover(event, handle));
  };
  const step = (event: KeyboardEvent): void => {
    onDelete(event, handle.remove ?? (() => removeLayer(id)));
    onArrow(event, ([dx, dy]) => {
      choose();
      handle.move(event.shiftKey ? [dx * LONG_STEP, dy * LONG_STEP] : [dx, dy]);
    });
  };
  const label = `${layer && layerName(layer)}: ${handle.label}`;
  return (
    <button
      type="button"
      class={`handle ${handle.kind}${id === selected.value ? ' selected' : ''}`}
      // One that is off the canvas stays at its edge, within reach.
      style={{ left: `clamp(0px, ${left}px, 100%)`, top: `clamp(0px, ${top}px, 100%)` }}
      aria-label={label}
      title={`${label}. Drag, or use the arrow keys`}
      onPointerDown={grab}
      onClick={choose}
      onKeyDown={step}
    />
  );
}

/** Every handle of the selected layer, and one for each other layer that is in no group and in view. */
export function Handles(): VNode {
  const id = selected.value;
  const own = id === undefined ? [] : handlesOf(id);
  const layers = new Set([
    ...treeOf(project.value)
      .map((node) => node.id)
      .filter((other) => other === id || isPlaying.value || runsNow(other)),
    ...(id === undefined ? [] : [id]),
  ]);
  const all = [...layers].flatMap((layer) =>
    (layer === id ? own : [positionHandle(layer) ?? sunHandle(layer) ?? []].flat()).map((handle) => ({
      layer,
      handle,
    })),
  );
  return (
    <>
      <svg class="guides" aria-hidden="true">
        {own.map((handle) => (
          <Guide key={handle.label} handle={handle} />
        ))}
        {id !== undefined && <Path id={id} />}
      </svg>
      {all.map(({ layer, handle }) => (
        <HandleButton key={`${layer} ${handle.label}`} id={layer} handle={handle} />
      ))}
    </>
  );
}
