import { effect } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { sameSize } from '../../../pixels/bitmap.ts';
import type { Size } from '../../../pixels/types.ts';
import { PixelCanvas } from '../../../web/pixel-canvas.ts';
import { project } from '../../model/history.ts';
import { isPainting, painting } from '../../model/painting.ts';
import { positionHandle } from '../../model/placement.ts';
import { isBehind, outline, picture, planned } from '../../model/preview.ts';
import { selected, tool } from '../../model/session.ts';
import { litPixels, pickSlotAt } from '../../model/slot-picker.ts';
import { startStroke } from '../../model/strokes.ts';
import { isEmpty, type Pair } from '../../project/project.ts';
import { follow } from '../browser.ts';
import { Messages } from '../messages.tsx';
import { Brush, brushAt, Marks, paintByKey } from './brush.tsx';
import { dragHandle, Handles } from './handles.tsx';
import { BrushOptions, Toolbar } from './toolbar.tsx';
import { room, zoom, zoomBy } from './zoom.ts';

/** How far a wheel turns for one step of zoom. */
const WHEEL_STEP = 40;

const view = new PixelCanvas();
const pixelAt = (event: MouseEvent): Pair => view.locate(event, outline.peek() ?? { width: 1, height: 1 });

function keepingMiddle(viewport: HTMLElement, resize: () => void): void {
  const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = viewport;
  resize();
  viewport.scrollTo(
    ((scrollLeft + clientWidth / 2) * viewport.scrollWidth) / scrollWidth - clientWidth / 2,
    ((scrollTop + clientHeight / 2) * viewport.scrollHeight) / scrollHeight - clientHeight / 2,
  );
}

/** Frames go straight to the canvas, with no view drawn again. */
function showFrames(viewport: HTMLElement): () => void {
  let fitted: (Size & { zoom: number }) | undefined;
  return effect(() => {
    if (!picture.value) return;
    const { bitmap, palette } = picture.value;
    if (!fitted || !sameSize(fitted, bitmap) || fitted.zoom !== zoom.value) {
      // The canvas is a little larger than the art, and its margin would keep the last picture's pixels.
      view.release();
      keepingMiddle(viewport, () => view.fit(bitmap, zoom.value));
      fitted = { width: bitmap.width, height: bitmap.height, zoom: zoom.value };
    }
    view.show(bitmap, palette);
  });
}

function pan(down: PointerEvent, viewport: HTMLElement): void {
  const { scrollLeft, scrollTop } = viewport;
  follow(down, ({ clientX, clientY }) =>
    viewport.scrollTo(scrollLeft + down.clientX - clientX, scrollTop + down.clientY - clientY),
  );
}

function press(down: PointerEvent): void {
  const id = selected.peek();
  const viewport = down.currentTarget as HTMLElement;
  if (down.button === 2 || !down.isPrimary || down.target === viewport) return;
  const canEdit = down.button === 0 && !project.peek().classic;
  const isOnCanvas = (down.target as Element).closest('.canvas') !== null;
  const isPointing = canEdit && isOnCanvas && tool.peek() === 'move';
  const handle = isPointing && id !== undefined && positionHandle(id);
  const stroke = canEdit && isPainting.peek() && startStroke(pixelAt(down));
  if (stroke) follow(down, (event) => stroke.to(pixelAt(event)), stroke.end);
  else if (handle) dragHandle(down, handle);
  else if (!isPointing || !pickSlotAt(pixelAt(down))) pan(down, viewport);
}

let turned = 0;

/** Zooms about the pointer. */
function wheel(event: WheelEvent): void {
  event.preventDefault();
  turned += event.deltaY;
  if (Math.abs(turned) < WHEEL_STEP) return;
  const [viewport, [x, y]] = [event.currentTarget as HTMLElement, pixelAt(event)];
  zoomBy(turned < 0 ? 1 : -1);
  turned = 0;
  const { left, top } = view.frame.getBoundingClientRect();
  viewport.scrollBy(left + (x + 0.5) * zoom.peek() - event.clientX, top + (y + 0.5) * zoom.peek() - event.clientY);
}

function Overlay(): VNode | null {
  if (project.value.classic || !outline.value) return null;
  if (isEmpty(project.value)) return <p class="invitation">Drop your picture here, or add an effect.</p>;
  return (
    <>
      <Marks marks={isPainting.value ? painting : litPixels} />
      {isPainting.value && <Brush />}
      {tool.value === 'move' && <Handles />}
    </>
  );
}

export function Stage(): VNode {
  const [viewport, holder] = [useRef<HTMLElement>(null), useRef<HTMLDivElement>(null)];
  useLayoutEffect(() => {
    holder.current?.append(view.frame);
    new ResizeObserver(([{ target }]) => {
      const margin = 2 * Number.parseFloat(getComputedStyle(target.firstElementChild as Element).paddingLeft);
      const { offsetWidth, offsetHeight } = target as HTMLElement;
      room.value = { width: offsetWidth - margin, height: offsetHeight - margin };
    }).observe(viewport.current as HTMLElement, { box: 'border-box' });
    return showFrames(viewport.current as HTMLElement);
  }, []);
  const hover = (event: PointerEvent): void => {
    brushAt.value = event.type === 'pointerleave' ? undefined : pixelAt(event);
  };
  const isStale = planned.value !== undefined && !planned.value.outline;
  return (
    <div class="stage">
      <Toolbar />
      <BrushOptions />
      <section
        ref={viewport}
        class={`viewport tool-${tool.value}`}
        aria-label={
          isPainting.value ? 'Canvas. The arrow keys move the brush, and paint while Shift is down' : 'Canvas'
        }
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll it, or move the brush
        tabIndex={0}
        onPointerDown={press}
        onPointerMove={hover}
        onPointerLeave={hover}
        onWheel={wheel}
        onKeyDown={(event) => isPainting.peek() && paintByKey(event)}
      >
        <div class="desk">
          <div class={isStale ? 'canvas stale' : 'canvas'}>
            <div ref={holder} id="preview" role="img" aria-label="The animation" aria-busy={isBehind} />
            <Overlay />
          </div>
        </div>
      </section>
      <Messages />
    </div>
  );
}
