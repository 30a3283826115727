// When an effect is drawn in the bold style, and how it then lies in its box.

import { extent, type Motion } from '../../options/motion.ts';
import { sameSize } from '../../pixels/bitmap.ts';
import type { Position, Size } from '../../pixels/types.ts';
import type { Context } from '../context.ts';
import type { PlacedBox } from '../transform.ts';

/** Up to this many pixels across, there is no room for the flat style's finer shapes. */
export const BOLD_UP_TO = 24;
/** The same for a preset at its own size, which was drawn for that. */
const OWN_SIZE_BOLD_UP_TO = 20;
/** A bold flame has no more bands than a flat one of this height. */
export const BOLD_FLAME_HEIGHT = 15;

export const SAME: Position = { x: 1, y: 1 };
export const ON_A_PIXEL: Position = { x: 0, y: 0 };

export const shorterOf = ({ width, height }: Size): number => Math.min(width, height);

/** Whether a preset that was written for its `own` size is bold in a box, whatever the style. */
export const isSmall = (box: Size, own: Size): boolean =>
  shorterOf(box) <= (sameSize(box, own) ? OWN_SIZE_BOLD_UP_TO : BOLD_UP_TO);

/**
 * Whether an effect that is `size` pixels across is bold. In a preset the box decides, so that its layers are alike. With
 * no size an empty canvas decides. A picture does not, since a sprite's canvas grows to hold a flame of any height.
 */
export const isBold = ({ bold, box, stage, picture }: Context, size = picture ? Infinity : shorterOf(stage)): boolean =>
  bold ?? (box ? box.isBold : size <= BOLD_UP_TO);

/** Something of a preset's two axes, as they lie on the canvas. Only by quarters does a box turn into another. */
function onCanvas({ transform }: PlacedBox, { x, y }: Position, otherwise: Position): Position {
  const [least, most] = extent(transform.direction());
  if (least !== most || least % 90) return otherwise;
  return least % 180 ? { x: y, y: x } : { x, y };
}

/** How much more a preset has been scaled one way than the other. */
export function stretchOf(context: Context): Position {
  const { box } = context;
  if (!box || !isBold(context)) return SAME;
  const least = Math.min(box.scale.x, box.scale.y);
  return onCanvas(box, { x: box.scale.x / least, y: box.scale.y / least }, SAME);
}

/**
 * The middle of an even box lies between two pixels. This is 1 on each axis where a bold effect is centered there, on
 * the left or top edge of its own pixel. One that the user has placed stays on that pixel.
 */
export function betweenPixels({ box, stage }: Context, isPlaced: boolean): Position {
  if (!box) return isPlaced ? ON_A_PIXEL : { x: 1 - (stage.width % 2), y: 1 - (stage.height % 2) };
  const own = { x: Number(box.pivot.x * 2 === box.width), y: Number(box.pivot.y * 2 === box.height) };
  return onCanvas(box, own, ON_A_PIXEL);
}

/** The pixels that a band of color is wide, in a drawing that is so many across. */
export const bandFor = (size: number): number => Math.max(1, Math.round(size / 17));

/** How much more a preset has been scaled across a layer than along it. One at a slant is scaled alike both ways. */
export function girthOf(context: Context, { angle = 0 }: { readonly angle?: Motion<number> }): number {
  const { box } = context;
  if (!box || !isBold(context)) return 1;
  const [own, boxes] = [extent(angle), extent(box.transform.direction())];
  const quarters = (own[0] - boxes[0]) / 90;
  const isSquare = Math.abs(quarters - Math.round(quarters)) + Math.abs(own[1] - boxes[1] - quarters * 90) < 1e-6;
  if (!isSquare) return 1;
  return Math.round(quarters) % 2 ? box.scale.y / box.scale.x : box.scale.x / box.scale.y;
}
