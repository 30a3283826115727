import { signal } from '@preact/signals';
import { createBitmap, crop, sameSize } from '../../pixels/bitmap.ts';
import { fail } from '../../pixels/errors.ts';
import type { Bitmap, Rect } from '../../pixels/types.ts';
import type { LayerDocument } from '../../scene/document.ts';
import { effectOf } from '../project/layer-kinds.ts';
import { layerOf, nodeOf, withOptions } from '../project/layer-tree.ts';
import { paintingFile } from '../project/painting-file.ts';
import { minus } from '../project/positions.ts';
import { type Pair, withKeys } from '../project/project.ts';
import { hasMargins } from './canvas.ts';
import { edit, type Gesture, project, visit } from './history.ts';
import { editAndSelect, withNewLayer } from './layers.ts';
import { kindOf } from './motions.ts';
import { optionOf, type SceneOption } from './option.ts';
import { holdsPainting, isMask, isSource, paintOn, paintTarget } from './paint-targets.ts';
import {
  asShown,
  boxUnder,
  type Painting,
  painting,
  paintingOf,
  paintingSpace,
  positionWith,
  strokes,
} from './painting.ts';
import { pause } from './playback.ts';
import { caughtUp, outline, playhead, previewEngine } from './preview.ts';
import { resizeCanvas } from './resizing.ts';
import { notifyOf, selected, tool } from './session.ts';
import { noSource, sourceKeys, sourceOf } from './source.ts';
import { uprightSpaceOf } from './space.ts';
import { thingsIn } from './things.ts';

export interface Stroke {
  to(point: Pair): void;
  /** Resolves once the stroke is in the project. */
  end(): Promise<void>;
}

/** A copy of a painting to paint on. One that is not `onCanvas` goes where its layer's position puts it. */
interface Sheet extends Painting {
  readonly onCanvas: boolean;
}

/** Up to this many pixels, the scene follows the brush. Above it, the scene waits for the end of the stroke. */
const FOLLOWED_PIXELS = 250_000;

/** The brush's width in pixels. */
export const brushSize = signal(5);
/** A click takes a whole thing of the picture, or a whole area of its ground or sky. */
export const picksThings = signal(false);
/** Each stroke starts from what the last one left. */
let lastStroke = Promise.resolve();

export const strokesDone = (): Promise<void> => lastStroke;

const countOf = ({ data }: Bitmap): number => data.reduce((all, bit) => all + bit, 0);

const cutOut = (old: Painting, box: Rect): Painting => ({
  ...crop(old, { ...box, x: box.x - old.x, y: box.y - old.y }),
  ...box,
});

/** Grown by the same on both sides, so that its center stays, until it covers the canvas. */
function covering(old: Painting, canvas: Rect): Painting {
  const across = Math.max(0, old.x, canvas.width - old.x - old.width);
  const down = Math.max(0, old.y, canvas.height - old.y - old.height);
  return cutOut(old, {
    x: old.x - across,
    y: old.y - down,
    width: old.width + 2 * across,
    height: old.height + 2 * down,
  });
}

function sheetFor(target: SceneOption, old: Painting | undefined, ink: number): Sheet {
  const box = boxUnder(target);
  const { width = 1, height = 1 } = (box && sameSize(box, old ?? box) ? box : outline.peek()) ?? {};
  const canvas = { x: 0, y: 0, width, height };
  if (!old) {
    const { data } = createBitmap(canvas);
    return { ...canvas, data: data.fill(isMask(target) && !ink ? 1 : 0), onCanvas: true };
  }
  const moved = cutOut(old, canvas);
  const fits = countOf(moved) === countOf(old) && kindOf(positionWith(target)?.value) === 'still';
  return fits ? { ...moved, onCanvas: true } : { ...covering(old, canvas), onCanvas: false };
}

function drawLine({ width, height, data, x: left, y: top }: Painting, from: Pair, to: Pair, ink: number): void {
  const size = brushSize.peek();
  const steps = Math.max(1, Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
  const middle = (size - 1) / 2;
  for (let step = 0; step <= steps; step++) {
    const [cx, cy] = [0, 1].map((axis) => Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps));
    for (let cell = 0; cell < size * size; cell++) {
      const [dx, dy] = [cell % size, Math.floor(cell / size)];
      const [x, y] = [cx - left + dx - (size >> 1), cy - top + dy - (size >> 1)];
      const isUnderBrush = Math.hypot(dx - middle, dy - middle) <= size / 2;
      if (isUnderBrush && x >= 0 && x < width && y >= 0 && y < height) data[y * width + x] = ink;
    }
  }
}

type Draw = (from: Pair, to: Pair) => void;

/** Gives the function that paints from one point of the canvas to another. */
async function brushFor(sheet: Sheet, target: SceneOption, ink: number): Promise<Draw> {
  const onSheet = paintingSpace(target, sheet) ?? ((point: Pair): Pair => point);
  const picks = picksThings.peek() && outline.peek()?.picture;
  const slots = picks && (await previewEngine.run((api) => api.pictureSlots(playhead.peek())));
  if (!slots) return (from, to) => drawLine(sheet, onSheet(from), onSheet(to), ink);
  const thingsAt = thingsIn(slots);
  return (from, [column, row]) => {
    // Only a click picks, so that a hand that slips does not take the ground too.
    if (from[0] !== column || from[1] !== row) return;
    if (column < 0 || column >= slots.width || row < 0 || row >= slots.height) return;
    thingsAt(row * slots.width + column).forEach((isTaken, i) => {
      if (!isTaken) return;
      const [x, y] = minus(onSheet([i % slots.width, Math.floor(i / slots.width)]), [sheet.x, sheet.y]);
      if (x >= 0 && x < sheet.width) sheet.data[y * sheet.width + x] = ink;
    });
  };
}

/** Only a source can lie beyond the stage. For any other painting, the room round a sprite becomes part of the stage. */
async function makeRoomFor(target: SceneOption, gesture: Gesture): Promise<void> {
  const { width = 1, stage = { y: 0, height: 1 } } = outline.peek() ?? {};
  if (!hasMargins() || positionWith(target) || boxUnder(target)) return;
  resizeCanvas([width, stage.y + stage.height], gesture);
  await caughtUp();
}

/** A source that lies on the stage needs no position, unless it is in a group, with which it must move. */
function sourceChanges({ id }: SceneOption, { width, height }: Sheet): Record<string, unknown> {
  const node = nodeOf(project.peek(), id);
  const keys = node && sourceKeys(effectOf(node.layer));
  if (!keys?.spot) return {};
  const center =
    node?.parent === undefined && !outline.peek()?.picture?.isSprite && !hasMargins()
      ? undefined
      : uprightSpaceOf(id).fromCanvas([width >> 1, height >> 1]);
  return { ...noSource(keys), [keys.spot]: center };
}

function store(target: SceneOption, sheet: Sheet, gesture: Gesture): void {
  const changes = isSource(target) && sheet.onCanvas ? sourceChanges(target, sheet) : {};
  edit((now) => withOptions(now, target.id, { ...changes, [target.key]: paintingFile(sheet) }), gesture);
}

/** Painting must not replace a layer's words, so it goes on a new layer of the same look. */
function targetOfStroke(target: SceneOption, gesture: Gesture): SceneOption {
  const layer = layerOf(project.peek(), target.id) as LayerDocument;
  const keys = isSource(target) && sourceOf(layer) === 'text' && sourceKeys(effectOf(layer));
  if (!keys) return target;
  const blank = withKeys(layer, { ...noSource(keys), name: undefined, mask: undefined, hidden: undefined });
  editAndSelect((now) => withNewLayer(now, blank), gesture);
  return optionOf(selected.peek(), target.key);
}

/** Gives the layer an empty painting in place of its source, and takes up the brush. */
export function paintSource(target: SceneOption): void {
  store(target, sheetFor(target, undefined, 1), {});
  tool.value = 'paint';
  paintOn(target.key);
}

export function startStroke(start: Pair): Stroke | undefined {
  const [chosen, opened] = [paintTarget.peek(), visit.peek()];
  const ink = tool.peek() === 'paint' ? 1 : 0;
  if (!chosen || !outline.peek() || (!ink && !isMask(chosen) && !holdsPainting(chosen))) return undefined;
  if (kindOf(positionWith(chosen)?.value) !== 'still') pause();
  const gesture = {};
  let last = start;
  strokes.value++;
  // The old painting comes from the worker, so the first points may have to wait for it.
  const ready = lastStroke
    .then(() => makeRoomFor(chosen, gesture))
    .then(() => paintingOf(chosen))
    .then(async (old) => {
      if ((old?.frames ?? 1) > 1)
        fail(
          `${chosen.label} has ${old?.frames} frames, and a painting has one. To paint a new one, choose None for it first`,
        );
      const sheet = sheetFor(chosen, old, ink);
      const target = targetOfStroke(chosen, gesture);
      const draw = await brushFor(sheet, target, ink);
      return { sheet, target, draw, keep: () => visit.peek() === opened && store(target, sheet, gesture) };
    })
    .catch(notifyOf);
  const to = async (point: Pair): Promise<void> => {
    const work = await ready;
    if (!work) return;
    work.draw(last, point);
    last = point;
    painting.value = asShown(work.sheet, work.target);
    if (work.sheet.data.length <= FOLLOWED_PIXELS) work.keep();
  };
  to(start);
  const end = (): Promise<void> => {
    lastStroke = ready.then((work) => {
      work?.keep();
      strokes.value--;
    });
    return lastStroke;
  };
  return { to, end };
}
