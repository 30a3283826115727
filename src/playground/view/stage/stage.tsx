import { effect } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { sameSize } from '../../../pixels/bitmap.ts';
import type { Size } from '../../../pixels/types.ts';
import { PixelCanvas } from '../../../web/pixel-canvas.ts';
import { placeAnchor } from '../../model/anchors.ts';
import { project, rewind } from '../../model/history.ts';
import { isPainting } from '../../model/paint-targets.ts';
import { painting } from '../../model/painting.ts';
import { grabLayerAt } from '../../model/placement.ts';
import { isBehind, outline, picture, planned } from '../../model/preview.ts';
import { tool } from '../../model/session.ts';
import { litPixels, pickSlotAt } from '../../model/slot-picker.ts';
import { startStroke, strokesDone } from '../../model/strokes.ts';
import { isEmpty, type Pair } from '../../project/project.ts';
import { follow } from '../browser.ts';
import { Messages } from '../messages.tsx';
import { AnchorMarks, AnchorOptions } from './anchor.tsx';
import { Brush, brushAt, Marks, paintByKey } from './brush.tsx';
import { Handles, handleMover } from './handles.tsx';
import { navigate, pan } from './navigation.ts';
import { BrushOptions, hasLightBackdrop, Toolbar } from './toolbar.tsx';
import { room, zoom } from './zoom.ts';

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

/** Drags the layer whose pixels are under the pointer. Off any layer that can be moved, it pans. */
function dragOrPan(down: PointerEvent, viewport: HTMLElement): void {
  const panTo = pan(down, viewport);
  // The worker knows which layer it is, so the first moves wait for its answer.
  const mover = grabLayerAt(pixelAt(down)).then((handle) => (handle ? handleMover(down, handle) : panTo));
  follow(down, (event) => mover.then((move) => move(event)));
}

function press(down: PointerEvent): void {
  const viewport = down.currentTarget as HTMLElement;
  if (down.button === 2 || !down.isPrimary || down.target === viewport) return;
  const canEdit = down.button === 0 && !project.peek().classic;
  const isPointing = canEdit && (down.target as Element).closest('.canvas') !== null;
  const stroke = canEdit && isPainting.peek() && startStroke(pixelAt(down));
  if (stroke) follow(down, (event) => stroke.to(pixelAt(event)), stroke.end);
  else if (isPointing && tool.peek() === 'anchor') placeAnchor(pixelAt(down));
  else if (!isPointing || tool.peek() !== 'move') follow(down, pan(down, viewport));
  else if (!pickSlotAt(pixelAt(down))) dragOrPan(down, viewport);
}

function Overlay(): VNode | null {
  if (project.value.classic || !outline.value) return null;
  if (isEmpty(project.value)) return <p class="invitation">Drop your picture here, or add an effect.</p>;
  return (
    <>
      <Marks marks={isPainting.value ? painting : litPixels} />
      {isPainting.value && <Brush />}
      {tool.value === 'move' && <Handles />}
      {tool.value === 'anchor' && <AnchorMarks />}
    </>
  );
}

/** The canvas grows round what is drawn. While the sprite is being clicked, it is the sprite that stays in the middle. */
function offsetForAnchor(): string {
  const { width = 0, height = 0, picture: sprite } = outline.value ?? {};
  if (tool.value !== 'anchor' || !sprite) return 'none';
  const [x, y] = [(width - sprite.width) / 2 - sprite.x, (height - sprite.height) / 2 - sprite.y];
  return `${x * zoom.value}px ${y * zoom.value}px`;
}

export function Stage(): VNode {
  const [viewport, holder] = [useRef<HTMLElement>(null), useRef<HTMLDivElement>(null)];
  useLayoutEffect(() => {
    holder.current?.append(view.frame);
    new ResizeObserver(([{ target }]) => {
      room.value = { width: (target as HTMLElement).offsetWidth, height: (target as HTMLElement).offsetHeight };
    }).observe(viewport.current as HTMLElement, { box: 'border-box' });
    navigate(viewport.current as HTMLElement, view.frame, (before) => strokesDone().then(() => rewind(before)));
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
      <AnchorOptions />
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
        onKeyDown={(event) => isPainting.peek() && paintByKey(event)}
      >
        <div class="desk">
          <div
            class={`canvas${isStale ? ' stale' : ''}${hasLightBackdrop.value ? ' light' : ''}`}
            style={{ translate: offsetForAnchor() }}
          >
            <div ref={holder} id="preview" role="img" aria-label="The animation" aria-busy={isBehind} />
            <Overlay />
          </div>
        </div>
      </section>
      <Messages />
    </div>
  );
}
