// A sprite's canvas grows to hold all that is drawn round it. What is drawn is found by drawing it, in one color.

import { ScenePalette } from '../color/scene-palette.ts';
import { Box } from '../kernels/plane.ts';
import { boundsOf, createBitmap } from '../pixels/bitmap.ts';
import { alpha, CLEAR, WHITE } from '../pixels/rgba.ts';
import type { Color } from '../pixels/types.ts';
import { type Margins, withMargins } from './canvas.ts';
import { compile } from './compile.ts';
import { draft } from './draft.ts';
import { type Layout, withLayers } from './layout.ts';
import { Renderer } from './renderer.ts';
import { type Leaf, lineOf } from './tree/leaves.ts';

/** A picture with a longer side is a map or a backdrop, whatever holes it has. */
const LARGEST_SPRITE = 512;
/** What goes further than this from the stage is flying off it. */
const FURTHEST = 512;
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

/** How far past the stage some layers might reach. One that cannot say fills the canvas, and needs no room. */
function reachOf(layout: Layout): { leaves: Leaf[]; margins: Margins } {
  const scene = draft(layout);
  const [all, box] = [new Box().set(0, 0, layout.width, layout.height), new Box()];
  const leaves = new Set<number>();
  for (const [id, { tracks, drawing }] of scene.layers.entries()) {
    for (const moment of layout.timeline.moments) {
      if (!drawing.bounds || !drawing.passes.length || !layout.placed[id].isShown[moment.clip.number]) continue;
      tracks.seek(moment, false);
      drawing.bounds(box.set(0, 0, 0, 0));
      all.include(box);
      leaves.add(layout.leaves.indexOf(layout.placed[id].leaf));
    }
  }
  scene.workspace.discard();
  const past = (pixels: number): number => (pixels > 0 ? Math.min(FURTHEST, pixels + 2) : 0);
  const margins = {
    left: past(-all.left),
    top: past(-all.top),
    right: past(all.right - layout.width),
    bottom: past(all.bottom - layout.height),
  };
  return { leaves: [...leaves].map((index) => layout.leaves[index]), margins };
}

/** How far past the stage some layers do draw, with a pixel to spare. */
function overhangOf(layout: Layout, given: readonly Leaf[]): Margins {
  if (given.length === 0) return NONE;
  const { leaves, margins } = reachOf(bare(layout, given, NONE));
  if (Object.values(margins).every((margin) => margin === 0)) return NONE;
  const roomy = bare(layout, leaves, margins);
  const rules = { fixed: true, dither: true, reserved: [], ramps: [] };
  const renderer = new Renderer(compile(draft(roomy), new AllOrNothing(ONE_COLOR, rules)));
  const all = createBitmap(roomy);
  for (const moment of roomy.timeline.moments) {
    renderer.seek(moment, false);
    const frame = renderer.drawOnScreen(moment, false);
    for (let i = 0; i < frame.length; i++) all.data[i] |= frame[i];
  }
  renderer.plan.workspace.discard();
  const { x, y, width, height } = boundsOf(all);
  if (width === 0) return NONE;
  const needed = (margin: number, unused: number): number =>
    margin > unused && (unused > 0 || margin < FURTHEST) ? margin - unused + 1 : 0;
  return {
    left: needed(margins.left, x),
    top: needed(margins.top, y),
    right: needed(margins.right, roomy.width - x - width),
    bottom: needed(margins.bottom, roomy.height - y - height),
  };
}

/** Pictures and letters may slide off the canvas, and a mask lies on it as it is. */
function needsRoom({ layer: { effect, mask } }: Leaf): boolean {
  return !mask && effect.light !== 'lamp' && !effect.isArt;
}

const isPlaced = (leaf: Leaf): boolean =>
  leaf.layer.effect.surrounds ||
  lineOf(leaf).some(({ layer, fit }) => fit || ['at', 'angle'].some((key) => Reflect.get(layer, key) !== undefined));

/** The layout on a canvas that holds all that is drawn, if it is a sprite's or turned, and was given no size. */
export function withRoom(layout: Layout): Layout {
  const { picture, settings, pivot, leaves, fitted, width, height } = layout;
  const isSprite = picture?.isSprite && Math.max(picture.art.width, picture.art.height) <= LARGEST_SPRITE;
  const isMoved = (leaf: Leaf): boolean =>
    lineOf(leaf.parent).some(({ layer }) => ['angle', 'flip', 'wind'].some((key) => Reflect.get(layer, key)));
  if (settings.size || !(isSprite || (fitted && (settings.directions || leaves.some(isMoved))))) return layout;

  const drawn = leaves.filter(needsRoom);
  const [placed, standing] = [true, false].map((kind) =>
    overhangOf(
      layout,
      drawn.filter((leaf) => Boolean(settings.directions || isPlaced(leaf)) === kind),
    ),
  );
  // What rises from the sprite itself stands on the floor with it.
  let { left, top, right, bottom } = placed;
  [left, top, right] = [Math.max(left, standing.left), Math.max(top, standing.top), Math.max(right, standing.right)];
  if (left + top + right + bottom === 0) return layout;
  if (picture) left = right = Math.max(left, right);
  else if (pivot && settings.directions) {
    const far = Math.max(pivot.x + left, pivot.y + top, width - pivot.x + right, height - pivot.y + bottom);
    [left, top, right, bottom] = [far - pivot.x, far - pivot.y, far - width + pivot.x, far - height + pivot.y];
  }
  return withLayers({ ...layout, ...withMargins(layout, { left, top, right, bottom }) }, leaves);
}
