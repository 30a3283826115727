import { type ReadonlySignal, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { clamp } from '../../../pixels/math.ts';
import { rgba } from '../../../pixels/rgba.ts';
import type { Painting } from '../../model/painting.ts';
import { outline } from '../../model/preview.ts';
import { brushSize, startStroke } from '../../model/strokes.ts';
import { plus } from '../../project/positions.ts';
import type { Pair } from '../../project/project.ts';
import { onArrow } from '../browser.ts';
import { ImageCanvas } from '../image-canvas.tsx';
import { zoom } from './zoom.ts';

const PAINTED = rgba(255, 70, 220, 130);

/** The pixel that the brush is over. */
export const brushAt = signal<Pair | undefined>(undefined);

/** The arrow keys move the brush, and paint while Shift is down. Enter paints one dab. */
export function paintByKey(event: KeyboardEvent): void {
  const { width = 1, height = 1 } = outline.peek() ?? {};
  const from = brushAt.peek() ?? [width >> 1, height >> 1];
  const paintTo = (to: Pair): void => {
    const stroke = startStroke(from);
    stroke?.to(to);
    stroke?.end();
  };
  if (event.key === 'Enter') paintTo(from);
  onArrow(event, (way) => {
    const step = Math.ceil(brushSize.peek() / 2);
    const [x, y] = plus(from, [way[0] * step, way[1] * step]);
    brushAt.value = [clamp(x, 0, width - 1), clamp(y, 0, height - 1)];
    if (event.shiftKey) paintTo(brushAt.value);
  });
}

const box = (x: number, y: number, width: number, height: number): Record<string, string> => ({
  left: `${x * zoom.value}px`,
  top: `${y * zoom.value}px`,
  width: `${width * zoom.value}px`,
  height: `${height * zoom.value}px`,
});

/** Tints the pixels that are set. */
export function Marks({ marks }: { marks: ReadonlySignal<Painting | undefined> }): VNode {
  const shown = marks.value;
  const image = useMemo(() => {
    const colors = shown && Uint32Array.from(shown.data, (bit) => bit * PAINTED);
    return colors && new ImageData(new Uint8ClampedArray(colors.buffer), shown.width);
  }, [shown]);
  return (
    <div class="painting">
      {image && shown && <ImageCanvas image={image} style={box(shown.x, shown.y, shown.width, shown.height)} />}
    </div>
  );
}

/** The brush's outline. */
export function Brush(): VNode {
  const [at, size] = [brushAt.value, brushSize.value];
  return (
    <div class="painting">
      {at && <div class="brush" style={box(at[0] - (size >> 1), at[1] - (size >> 1), size, size)} />}
    </div>
  );
}
