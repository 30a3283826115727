import { fail, quote } from '../../pixels/errors.ts';
import { checkDecodedPixels, checkPicture } from '../../pixels/limits.ts';
import { sum } from '../../pixels/math.ts';
import { DEFAULT_DURATION } from '../../pixels/picture.ts';
import type { Art, Grid, Position, Rect, Size } from '../../pixels/types.ts';
import { mixerFor } from '../aseprite/blend.ts';
import { rememberCut } from '../cut-alike.ts';
import { pathOf } from '../layer-choice.ts';
import type { PaintBuffer } from '../paints.ts';
import { flattenSheets } from '../shared-slots.ts';
import { meshCost, meshMask } from './mesh.ts';
import type { Atlas, Piece } from './types.ts';

/** The rectangle as it lies in the sheet. */
const areaOf = ({ packed, isRotated }: Piece): Rect =>
  isRotated ? { ...packed, width: packed.height, height: packed.width } : packed;

const costOf = (piece: Piece): number =>
  piece.packed.width * piece.packed.height + meshCost(piece.mesh ?? [], areaOf(piece));

function checkPiece(piece: Piece, sheet: Size): void {
  const { name, packed, whole, inset } = piece;
  const { x, y, width, height } = areaOf(piece);
  if (Math.min(x, y) < 0 || x + width > sheet.width || y + height > sheet.height) {
    const where = `${width}x${height} at ${x},${y}`;
    fail(`frame ${quote(name)}, ${where}, lies outside the picture, which is ${sheet.width}x${sheet.height}`);
  }
  if (Math.min(inset.x, inset.y) < 0 || inset.x + packed.width > whole.width || inset.y + packed.height > whole.height)
    fail(`frame ${quote(name)} lies outside its own untrimmed size of ${whole.width}x${whole.height}`);
}

/** The frames' cells, if they are whole, and evenly spaced from the sheet's corner. */
function gridOf(frames: readonly Piece[], cell: Size, sheet: Size): Grid | undefined {
  const isWhole = ({ packed, isRotated }: Piece): boolean =>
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

/** Where each frame goes on a canvas for them all: with their pivots on one point, or else at its top left. */
function placesOf(firsts: readonly Piece[], isLinedUp = false): Position[] {
  if (isLinedUp || !firsts.some(({ pivot }) => pivot)) return firsts.map(() => ({ x: 0, y: 0 }));
  // A pivot is written as a rounded share of the size, so it may fall just short of its pixel.
  const along = (axis: 'x' | 'y'): number[] => {
    const pivots = firsts.map(({ pivot }) => Math.floor((pivot?.[axis] ?? 0) + 0.01));
    const farthest = Math.max(...pivots);
    return pivots.map((pivot) => farthest - pivot);
  };
  const [across, down] = [along('x'), along('y')];
  return across.map((x, frame) => ({ x, y: down[frame] }));
}

function drawPiece(buffer: PaintBuffer, piece: Piece, place: Position, paints: Uint32Array, stride: number): void {
  const { packed, inset, isRotated, layer, mesh } = piece;
  const area = areaOf(piece);
  const mask = mesh && meshMask(mesh, area);
  const mix = layer && mixerFor({ ...layer, opacity: 255 }, false);
  buffer.each({ ...packed, x: place.x + inset.x, y: place.y + inset.y }, (at, from) => {
    const [x, y] = [from % packed.width, Math.floor(from / packed.width)];
    const column = isRotated ? packed.height - 1 - y : x;
    const row = isRotated ? x : y;
    if (mask && !mask[row * area.width + column]) return;
    const paint = paints[(packed.y + row) * stride + packed.x + column];
    if (mix) buffer.cover(at, paint, mix);
    else buffer.paints[at] = paint;
  });
}

/** An atlas's frames, upright and untrimmed. `sheets` are its pictures. */
export function unpackAtlas(atlas: Atlas, sheets: readonly Art[]): Art {
  const { frames, tags, possibleTags, layers, carried, isLinedUp } = atlas;
  for (const piece of frames.flat()) checkPiece(piece, sheets[piece.sheet]);
  const firsts = frames.map(([first]) => first);
  const places = placesOf(firsts, isLinedUp);
  const width = Math.max(...firsts.map(({ whole }, frame) => places[frame].x + whole.width));
  const height = Math.max(...firsts.map(({ whole }, frame) => places[frame].y + whole.height));
  checkPicture(width, height, frames.length);
  checkDecodedPixels(sum(frames.flat().map(costOf)));
  const art = flattenSheets(sheets, (paintsOf) => ({
    width,
    height,
    durations: firsts.map(({ duration }) => duration ?? DEFAULT_DURATION),
    paint(buffer, frame) {
      for (const piece of frames[frame]) {
        const sheet = sheets[piece.sheet];
        if (piece.layer?.visible !== false) drawPiece(buffer, piece, places[frame], paintsOf(sheet), sheet.width);
      }
    },
  }));
  const [sheet, ...others] = sheets;
  const grid = frames.length > 1 && !others.length && gridOf(firsts, { width, height }, sheet);
  const pivots =
    firsts.some(({ pivot }) => pivot) &&
    firsts.map(({ pivot }, frame) => ({ x: places[frame].x + (pivot?.x ?? 0), y: places[frame].y + (pivot?.y ?? 0) }));
  const unpacked: Art = {
    ...art,
    ...(grid && { grid }),
    ...(pivots && { pivots }),
    ...(tags.length && { tags }),
    ...(possibleTags && { possibleTags }),
    ...(layers && { layers: layers.map(pathOf) }),
    ...carried,
  };
  if (!others.length) rememberCut(unpacked, sheet, (twin) => unpackAtlas(atlas, [twin]));
  return unpacked;
}
