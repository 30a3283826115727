// Where a scene's layers draw. Each gives bounds that are never too small; drawing in one color then makes them tight.

import { ScenePalette } from '../color/scene-palette.ts';
import { Box } from '../kernels/plane.ts';
import { boundsOf, createBitmap } from '../pixels/bitmap.ts';
import { alpha, CLEAR, WHITE } from '../pixels/rgba.ts';
import type { Color, Rect } from '../pixels/types.ts';
import type { Margins } from './canvas.ts';
import { withMargins } from './canvas.ts';
import { compile } from './compile.ts';
import { type Draft, draft } from './draft.ts';
import type { Layout } from './layout.ts';
import { withLayers } from './layout.ts';
import { Renderer } from './renderer.ts';
import type { Leaf } from './tree/leaves.ts';

/** What goes further than this from the stage is flying off it. */
const FURTHEST = 512;

const SPARE = 8;

const NONE: Margins = { left: 0, top: 0, right: 0, bottom: 0 };

const ONE_COLOR = Uint32Array.of(CLEAR, WHITE);

/** The faintest pixel counts as drawn. */
class AllOrNothing extends ScenePalette {
  override match(colors: ArrayLike<Color>): Uint32Array {
    return Uint32Array.from(colors, (color) => Math.sign(alpha(color)));
  }
}

/** The layout with only these leaves, and nothing of its colors or its light. */
function bare(layout: Layout, leaves: readonly Leaf[], margins: Margins): Layout {
  const settings = { ...layout.settings, scale: 1, phases: false };
  const setup = { ...layout, ...withMargins(layout, margins), settings, lightingOptions: {} };
  const unlit = leaves.map((leaf) => ({ ...leaf, layer: { ...leaf.layer, cast: undefined } }));
  return withLayers({ ...setup, target: ONE_COLOR, background: CLEAR, reserved: [] }, unlit);
}

/** A box round the canvas and all the layers' bounds, and the leaves that have bounds. The rest just fill the canvas. */
function boundsOfLayers(layout: Layout): { leaves: Leaf[]; all: Box } {
  const scene = draft(layout);
  const [all, box] = [new Box().set(0, 0, layout.width, layout.height), new Box()];
  const leaves = new Set<number>();
  for (const [id, { seek, drawing }] of scene.layers.entries()) {
    const { isShown, leaf } = layout.timed[id];
    if (!drawing.bounds || !drawing.passes.length) continue;
    for (const moment of layout.timeline.clips.flatMap((clip) => (isShown[clip.number] ? clip.moments : []))) {
      seek(moment, false);
      drawing.bounds(box.set(0, 0, 0, 0));
      all.include(box);
      leaves.add(layout.leaves.indexOf(leaf));
    }
  }
  scene.workspace.discard();
  return { leaves: [...leaves].map((index) => layout.leaves[index]), all };
}

/** Each frame of a bare draft, with 1 where anything is drawn. It holds until the next is asked for. */
function* shapesOf(scene: Draft): Generator<Uint8Array> {
  const rules = { fixed: true, dither: true, reserved: [], ramps: [] };
  const renderer = new Renderer(compile(scene, new AllOrNothing(ONE_COLOR, rules)), scene);
  for (const moment of scene.layout.timeline.moments) {
    renderer.seek(moment, false);
    yield renderer.drawOnScreen(moment, false);
  }
}

/** Whether two leaves cover the same pixels in every frame. The canvas may fit just one, so they get room round it. */
export function haveOneShape(layout: Layout, ...leaves: [Leaf, Leaf]): boolean {
  const room = { left: SPARE, top: SPARE, right: SPARE, bottom: SPARE };
  const drafts = leaves.map((leaf) => draft({ ...bare(layout, [leaf], room), hidesPicture: true }));
  const [one, other] = drafts.map(shapesOf);
  const first = createBitmap(drafts[0].layout).data;
  const areAlike = layout.timeline.moments.every(() => {
    first.set(one.next().value);
    const second: Uint8Array = other.next().value;
    for (let i = 0; i < first.length; i++) if (first[i] !== second[i]) return false;
    return true;
  });
  for (const { workspace } of drafts) workspace.discard();
  return areAlike;
}

/** A box round every pixel that a draft ever draws. */
function everDrawn(scene: Draft): Rect {
  const drawn = createBitmap(scene.layout);
  for (const frame of shapesOf(scene)) for (let i = 0; i < frame.length; i++) drawn.data[i] |= frame[i];
  return boundsOf(drawn);
}

/** The draft with only the layers that are marked. */
const withOnly = (scene: Draft, isKept: readonly boolean[]): Draft => ({
  ...scene,
  layers: scene.layers.filter((_, id) => isKept[id]),
  passes: scene.passes.filter(({ id }) => isKept[id]),
});

interface Measuring {
  /** It is measured even where the bounds show that it stays inside. */
  readonly isExact?: boolean;
  /** Whether a leaf counts toward the bottom. */
  countsBelow?(leaf: Leaf): boolean;
}

/** How far past each edge of the canvas some layers draw, which is below 0 where they fall short of it. What flies off counts as 0. */
export function overhangOf(
  layout: Layout,
  given: readonly Leaf[],
  { isExact, countsBelow }: Measuring,
): Margins | undefined {
  if (given.length === 0) return undefined;
  const { leaves, all } = boundsOfLayers(bare(layout, given, NONE));
  const past = (pixels: number): number => (pixels > 0 ? Math.min(FURTHEST, pixels + 2) : 0);
  const margins = {
    left: past(-all.left),
    top: past(-all.top),
    right: past(all.right - layout.width),
    bottom: past(all.bottom - layout.height),
  };
  if (!isExact && Object.values(margins).every((margin) => margin === 0)) return undefined;

  const roomy = bare(layout, leaves, margins);
  const scene = draft(roomy);
  const { x, y, width, height } = everDrawn(scene);
  const counts = roomy.timed.map(({ leaf }) => countsBelow?.(leaf) ?? true);
  const low =
    counts.includes(false) && y + height > margins.top + layout.height
      ? everDrawn(withOnly(scene, counts))
      : { y, height };
  scene.workspace.discard();
  if (width === 0) return undefined;
  const over = (margin: number, unused: number): number => (unused > 0 || margin < FURTHEST ? margin - unused : 0);
  return {
    left: over(margins.left, x),
    top: over(margins.top, y),
    right: over(margins.right, roomy.width - x - width),
    bottom: over(margins.bottom, roomy.height - low.y - low.height),
  };
}
