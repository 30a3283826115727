import { toBase64 } from '../formats/bytes.ts';
import { stillPng } from '../formats/png/encode.ts';
import { createBitmap, sameSize } from '../pixels/bitmap.ts';
import { brightness, measure } from '../pixels/picture.ts';
import { BLACK, WHITE } from '../pixels/rgba.ts';
import type { Art, Bitmap } from '../pixels/types.ts';
import type { PixelCanvas } from '../web/pixel-canvas.ts';
import { byId, make } from './dom.ts';
import type { Editor } from './editor.ts';
import { grip, moveLayer, type Pair, showHandles } from './handles.ts';
import { withLayers } from './project.ts';

type Stroke = (to: Pair) => void;

function startDrag(editor: Editor, index: number, start: Pair): Stroke | undefined {
  const held = grip(editor, index);
  const gesture = {};
  editor.select(index);
  return held && (([x, y]) => moveLayer(editor, index, held.at, [x - start[0], y - start[1]], gesture));
}

function line({ width, height, data }: Bitmap, from: Pair, to: Pair, radius: number, ink: number): void {
  const steps = Math.max(1, Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  for (let step = 0; step <= steps; step++) {
    const [cx, cy] = [0, 1].map((axis) => Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps));
    for (let y = Math.max(0, cy - radius); y <= Math.min(height - 1, cy + radius); y++) {
      for (let x = Math.max(0, cx - radius); x <= Math.min(width - 1, cx + radius); x++) {
        if ((x - cx) ** 2 + (y - cy) ** 2 <= radius * (radius + 1)) data[y * width + x] = ink;
      }
    }
  }
}

/** Painted fuel is a mask inside the scene, on the selected fire if that has no fuel of its own, on one that is painted already, or on a new one. */
function startPaint(editor: Editor, start: Pair, ink: number): Stroke {
  const { project, built } = editor;
  const { layers } = project.scene;
  const maskOf = (index: number): Art | undefined => {
    const { from, hidden, at } = layers[index] ?? {};
    const art =
      String(from).startsWith('data:') && !hidden && !at
        ? (built.assetAt?.(editor.selected, 'from') as Art)
        : undefined;
    return art && sameSize(art, built.animation) ? art : undefined;
  };
  // A burning sprite's canvas would shrink under the brush if its fire became a mask.
  const hasRoom = Boolean(built.animation.origin?.y);
  const { effect, from, text, at, hidden } = layers[editor.selected] ?? {};
  const isBare = effect === 'fire' && !from && !text && !at && !hidden && !hasRoom;
  const index = isBare ? editor.selected : ([editor.selected, ...layers.keys()].find(maskOf) ?? layers.length);
  const existing = maskOf(index);
  const fuel = existing ? measure(existing, 0, (color) => brightness(color) >> 7) : createBitmap(built.animation);
  const gesture = {};
  let last = start;
  const stroke: Stroke = (to) => {
    line(fuel, last, to, Number(byId<HTMLInputElement>('brush').value), ink);
    last = to;
    editor.edit(
      (now) => {
        const from = `data:image/png;base64,${toBase64(stillPng(fuel, Uint32Array.of(BLACK, WHITE)))}`;
        return withLayers(
          now,
          now.scene.layers.toSpliced(index, 1, { ...(now.scene.layers[index] ?? { effect: 'fire' }), from }),
        );
      },
      { gesture, select: index },
    );
  };
  stroke(start);
  return stroke;
}

export function setUpPointer(editor: Editor, view: PixelCanvas): void {
  const { frame } = view;
  const handles = frame.appendChild(make('div'));
  const tool = (): string => byId('tools').querySelector<HTMLInputElement>(':checked')?.value ?? 'move';
  let stroke: Stroke | undefined;
  editor.watch(() => showHandles(editor, handles));
  byId('tools').onchange = () => {
    document.body.dataset.tool = tool();
  };
  frame.onpointerdown = (event) => {
    if (editor.project.classic || event.button !== 0) return;
    const start = view.locate(event, editor.built.animation);
    const index = Number((event.target as HTMLElement).dataset.layer ?? editor.selected);
    frame.setPointerCapture(event.pointerId);
    stroke =
      tool() === 'move' ? startDrag(editor, index, start) : startPaint(editor, start, tool() === 'paint' ? 1 : 0);
  };
  frame.onpointermove = (event) => stroke?.(view.locate(event, editor.built.animation));
  frame.onlostpointercapture = () => {
    stroke = undefined;
  };
}
