// The canvas grows to hold all that is drawn round a sprite, or all of an effect that is turned.

import { optionOf } from '../options/fields.ts';
import { withMargins } from './canvas.ts';
import { overhangOf } from './drawn-bounds.ts';
import { type Layout, withLayers } from './layout.ts';
import { fillsCanvas, hasMaskOnBox, hasPlace, type Leaf, lineOf } from './tree/leaves.ts';
import { angleOf } from './tree/nodes.ts';

/** A picture with a longer side is a map or a backdrop, whatever holes it has. */
const LARGEST_SPRITE = 512;

/** Pictures and letters may slide off the canvas, and a mask lies on it as it is, unless it lies on a preset's box. */
function needsRoom(leaf: Leaf): boolean {
  const { effect, mask } = leaf.layer;
  return (!mask || hasMaskOnBox(leaf)) && !effect.sceneFields && !effect.isArt;
}

const isPlaced = (leaf: Leaf): boolean =>
  leaf.layer.effect.surrounds || lineOf(leaf).some((branch) => hasPlace(branch) || angleOf(branch.layer) !== undefined);

/** The layout on a canvas that holds all that is drawn, if it is a sprite's or turned, and was given no size. */
export function withRoom(layout: Layout): Layout {
  const { picture, settings, pivot, leaves, fitted, width, height } = layout;
  const isSprite = picture?.isSprite && Math.max(picture.art.width, picture.art.height) <= LARGEST_SPRITE;
  const isMoved = (leaf: Leaf): boolean =>
    lineOf(leaf.parent).some(
      ({ layer }) => angleOf(layer) !== undefined || optionOf(layer, 'flip') || optionOf(layer, 'wind'),
    );
  // A preset's size is that of its box, so a canvas that holds its directions is larger.
  const mayGrow = settings.size
    ? settings.directions && leaves.some((leaf) => lineOf(leaf).some((branch) => fillsCanvas(branch, layout.ground)))
    : isSprite || (fitted && (settings.directions || leaves.some(isMoved)));
  if (!mayGrow) return layout;

  // What rises from the sprite itself stands on the floor with it.
  const over = overhangOf(layout, leaves.filter(needsRoom), {
    countsBelow: (leaf) => Boolean(settings.directions) || isPlaced(leaf),
  });
  if (!over) return layout;
  let [left, top, right, bottom] = [over.left, over.top, over.right, over.bottom].map((past) =>
    past > 0 ? past + 1 : 0,
  );
  if (left + top + right + bottom === 0) return layout;
  if (picture) left = right = Math.max(left, right);
  else if (pivot && settings.directions) {
    const far = Math.max(pivot.x + left, pivot.y + top, width - pivot.x + right, height - pivot.y + bottom);
    [left, top, right, bottom] = [far - pivot.x, far - pivot.y, far - width + pivot.x, far - height + pivot.y];
  }
  return withLayers({ ...layout, ...withMargins(layout, { left, top, right, bottom }) }, leaves);
}
