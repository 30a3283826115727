import { signal, useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { clamp } from '../../../pixels/math.ts';
import { rgba } from '../../../pixels/rgba.ts';
import { plus } from '../../model/motions.ts';
import { brushSize, painting, startStroke } from '../../model/painting.ts';
import { outline } from '../../model/preview.ts';
import type { Pair } from '../../model/project.ts';
import { onArrow } from '../browser.ts';
import { ImageCanvas } from '../image-canvas.tsx';
import { zoom } from './zoom.ts';

const PAINTED = rgba(90, 200, 255, 110);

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

/** The painting, and the brush's outline. */
export function Brush(): VNode {
  const image = useComputed(() => {
    const { data, width, height } = painting.value ?? {};
    const colors = data && Uint32Array.from(data, (bit) => bit * PAINTED);
    return colors && new ImageData(new Uint8ClampedArray(colors.buffer), width as number, height);
  }).value;
  const [shown, at, size] = [painting.value, brushAt.value, brushSize.value];
  return (
    <div class="painting">
      {image && shown && <ImageCanvas image={image} style={box(shown.x, shown.y, shown.width, shown.height)} />}
      {at && <div class="brush" style={box(at[0] - (size >> 1), at[1] - (size >> 1), size, size)} />}
    </div>
  );
}
