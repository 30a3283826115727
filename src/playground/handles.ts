import { schemaOf } from '../options/fields.ts';
import { isMoving, type Motion, type Point } from '../options/motion.ts';
import { Track } from '../options/track.ts';
import { check } from '../options/validate.ts';
import { clamp } from '../pixels/math.ts';
import type { Art } from '../pixels/types.ts';
import { planTimeline } from '../scene/timeline.ts';
import { button, labelOf, refill } from './dom.ts';
import type { Editor } from './editor.ts';
import { effectOf, withLayerKey } from './project.ts';

export type Pair = [number, number];

const ARROWS: Record<string, Pair> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** A whole path moves together. */
function shifted(at: unknown, dx: number, dy: number): unknown {
  if (Array.isArray(at)) return [at[0] + dx, at[1] + dy];
  const entries = Object.entries(at as object).map(([key, value]) => {
    if (key === 'keys') return [key, value.map((item: unknown) => shifted(item, dx, dy))];
    return [key, ['orbit', 'flicker', 'value'].includes(key) ? shifted(value, dx, dy) : value];
  });
  return Object.fromEntries(entries);
}

/** A layer's position and the middle of its handle, if it has a position. */
export function grip({ project, built }: Editor, index: number): { at: Motion<Point>; middle: Pair } | undefined {
  const layer = project.scene.layers[index];
  const field = layer && effectOf(layer).fields.at;
  if (!field || layer.hidden || project.classic) return undefined;
  // Giving a wall or a burning sprite a position would turn it into a torch.
  if (effectOf(layer).name === 'fire' && layer.at === undefined && layer.text === undefined) return undefined;
  const art = layer.picture ? (built.assetAt?.(index, 'picture') as Art) : { width: 0, height: 0 };
  const { width, height } = built.animation;
  const home = [(width - art.width) >> 1, (height - art.height) >> 1];
  const { at } = check<{ at: Motion<Point> }>(schemaOf({ at: field }), { at: layer.at ?? home });
  const anchor = isMoving(at) && 'orbit' in at ? at.orbit : at;
  const track = new Track(() => anchor, { seed: 1, stagger: 0 });
  track.seek(planTimeline(undefined, [], { moves: false }).moments[0]);
  const { x, y } = track;
  return { at, middle: [x + art.width / 2, y + art.height / 2] };
}

export function moveLayer(editor: Editor, index: number, from: Motion<Point>, [dx, dy]: Pair, gesture?: object): void {
  editor.edit((project) => withLayerKey(project, index, 'at', shifted(from, dx, dy)), { gesture });
}

/** A handle over each layer that has a position. Arrow keys move the one in focus. */
export function showHandles(editor: Editor, parent: HTMLElement): void {
  const { width, height } = editor.built.animation;
  const handles = editor.project.scene.layers.flatMap((layer, index) => {
    const held = grip(editor, index);
    if (!held) return [];
    const handle = button('', () => editor.select(index), {
      id: `handle-${index}`,
      className: index === editor.selected ? 'handle selected' : 'handle',
      ariaLabel: `${labelOf(effectOf(layer).name)} layer ${index + 1}: drag, or use the arrow keys`,
    });
    handle.dataset.layer = String(index);
    const within = (share: number): string => `${clamp(share, 0, 1) * 100}%`;
    Object.assign(handle.style, { left: within(held.middle[0] / width), top: within(held.middle[1] / height) });
    handle.onkeydown = (event) => {
      if (!ARROWS[event.key]) return;
      event.preventDefault();
      const [dx, dy] = ARROWS[event.key].map((step) => step * (event.shiftKey ? 8 : 1));
      editor.edit((project) => withLayerKey(project, index, 'at', shifted(grip(editor, index)?.at, dx, dy)));
    };
    return [handle];
  });
  refill(parent, handles);
}
