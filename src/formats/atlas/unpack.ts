import { carry, IN_PLACE } from '../../pixels/carried.ts';
import { fail, quote } from '../../pixels/errors.ts';
import { checkPicture } from '../../pixels/limits.ts';
import { DEFAULT_DURATION } from '../../pixels/picture.ts';
import type { Art, Grid, Size } from '../../pixels/types.ts';
import { flatten } from '../flatten.ts';
import { paintOf } from '../paints.ts';
import type { Atlas, AtlasFrame } from './parse.ts';

function checkFrame({ name, packed, isRotated, whole, inset }: AtlasFrame, sheet: Size): void {
  const { x, y } = packed;
  const [width, height] = isRotated ? [packed.height, packed.width] : [packed.width, packed.height];
  if (Math.min(x, y) < 0 || x + width > sheet.width || y + height > sheet.height) {
    const where = `${width}x${height} at ${x},${y}`;
    fail(`frame ${quote(name)}, ${where}, lies outside the picture, which is ${sheet.width}x${sheet.height}`);
  }
  if (Math.min(inset.x, inset.y) < 0 || inset.x + packed.width > whole.width || inset.y + packed.height > whole.height)
    fail(`frame ${quote(name)} lies outside its own sourceSize of ${whole.width}x${whole.height}`);
}

/** The frames' cells, if they are whole, and evenly spaced from the sheet's corner. */
function gridOf(frames: readonly AtlasFrame[], cell: Size, sheet: Size): Grid | undefined {
  const isWhole = ({ packed, isRotated }: AtlasFrame): boolean =>
    !isRotated && packed.width === cell.width && packed.height === cell.height;
  const along = (axis: 'x' | 'y', side: number): { first: number; step: number; indices: number[] } => {
    const places = frames.map(({ packed }) => packed[axis]);
    const [first, second = first + side] = [...new Set(places)].sort((a, b) => a - b);
    const step = second - first < 2 * side ? Math.max(side, second - first) : side;
    return { first, step, indices: places.map((place) => (place - (first % step)) / step) };
  };
  const [across, down] = [along('x', cell.width), along('y', cell.height)];
  const columns = Math.floor((sheet.width - (across.first % across.step) - cell.width) / across.step) + 1;
  const cells = down.indices.map((row, frame) => row * columns + across.indices[frame]);
  const isEven = [...across.indices, ...down.indices].every(Number.isInteger) && new Set(cells).size === cells.length;
  return isEven && frames.every(isWhole) ? { columns, cells } : undefined;
}

/** An atlas's frames, upright and untrimmed. Where their sizes differ, each is at the top left of the largest. */
export function unpackAtlas({ frames, carried }: Atlas, sheet: Art): Art {
  for (const frame of frames) checkFrame(frame, sheet);
  const width = Math.max(...frames.map(({ whole }) => whole.width));
  const height = Math.max(...frames.map(({ whole }) => whole.height));
  checkPicture(width, height, frames.length);
  const [pixels] = sheet.frames;
  const art = flatten({
    width,
    height,
    palette: sheet.palette,
    durations: frames.map(({ duration }) => duration ?? DEFAULT_DURATION),
    paint(buffer, frame) {
      const { packed, inset, isRotated } = frames[frame];
      buffer.each({ ...packed, ...inset }, (at, from) => {
        const [x, y] = [from % packed.width, Math.floor(from / packed.width)];
        const offset = isRotated ? x * sheet.width + packed.height - 1 - y : y * sheet.width + x;
        const value = pixels[packed.y * sheet.width + packed.x + offset];
        buffer.paints[at] = sheet.palette ? value : paintOf(value);
      });
    },
  });
  const grid = frames.length > 1 && gridOf(frames, { width, height }, sheet);
  const pivots = frames.some(({ pivot }) => pivot) && frames.map(({ pivot }) => pivot ?? { x: 0, y: 0 });
  return {
    ...art,
    ...(sheet.palette && sheet.trueColor && art.palette && { trueColor: true }),
    ...carry({ profile: sheet.profile, ratio: sheet.ratio }, IN_PLACE, []),
    ...carried,
    ...(grid && { grid }),
    ...(pivots && { pivots }),
  };
}
