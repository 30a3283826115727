// The XML atlases of Sparrow and Starling, which Animate, ShoeBox and Kenney's packs use too, and TexturePacker's own.

import { fail, quote } from '../../pixels/errors.ts';
import { checkFrameCount } from '../../pixels/limits.ts';
import type { Position } from '../../pixels/types.ts';
import { integer, isOn, number } from '../values.ts';
import { childNamed, type Element } from '../xml.ts';
import { readMesh } from './mesh.ts';
import { numberedRuns, splitName } from './runs.ts';
import type { Atlas, Piece } from './types.ts';

function readPiece(element: Element, index: number): Piece {
  const { attributes: given } = element;
  const name = given.name ?? given.n ?? `${index}`;
  const where = `frame ${quote(name)}`;
  const read = (key: string, value: unknown = given[key], least?: number): number =>
    integer(value, `${where}: ${key}`, least);
  const isRotated = isOn(given.rotated ?? given.r);
  // The size is that of the rectangle in the sheet, turned or not.
  const sides = [read('width', given.width ?? given.w, 0), read('height', given.height ?? given.h, 0)];
  const [width, height] = isRotated ? sides.reverse() : sides;
  const whole = {
    width: read('frameWidth', given.frameWidth ?? given.oW ?? 0, 0) || width,
    height: read('frameHeight', given.frameHeight ?? given.oH ?? 0, 0) || height,
  };
  // Animate writes an empty frame as a rectangle with no area, in a frame that has some.
  if (!whole.width || !whole.height) fail(`${where} has no pixels: its size is ${width}x${height}`);
  const along = (axis: 'X' | 'Y', side: number): [inset: number, pivot: number | undefined] => {
    const [pixels, share] = [given[`pivot${axis}`], given[`p${axis}`]];
    const pivot = pixels ?? share;
    return [
      read(`o${axis}`, given[`o${axis}`] ?? 0) - read(`frame${axis}`, given[`frame${axis}`] ?? 0),
      pivot === undefined ? undefined : number(pivot, `${where}: pivot${axis}`) * (pixels === undefined ? side : 1),
    ];
  };
  const [[x, pivotX], [y, pivotY]] = [along('X', whole.width), along('Y', whole.height)];
  const [corners, triangles] = ['verticesUV', 'triangles'].map((key) => childNamed(element, key)?.text.match(/\S+/g));
  return {
    name,
    sheet: 0,
    packed: { x: read('x'), y: read('y'), width, height },
    isRotated,
    whole,
    inset: { x, y },
    pivot: (pivotX ?? pivotY) === undefined ? undefined : { x: pivotX ?? 0, y: pivotY ?? 0 },
    mesh: corners && triangles ? readMesh(corners, triangles, where) : undefined,
  };
}

export function sparrowAtlas({ attributes, children }: Element): Atlas {
  const elements = children.filter(({ name }) => /^(subtexture|sprite)$/i.test(name));
  if (elements.length === 0) fail('the atlas has no frames');
  checkFrameCount(elements.length);
  // A pivot holds for the later frames of its animation.
  const pivots = new Map<string, Position | undefined>();
  const pieces = elements.map(readPiece).map((piece) => {
    const { title } = splitName(piece.name);
    pivots.set(title, piece.pivot ?? pivots.get(title));
    return { ...piece, pivot: pivots.get(title) };
  });
  const { imagePath: image, width, height } = attributes;
  const size = width && height ? { width: integer(width, 'width'), height: integer(height, 'height') } : undefined;
  return { ...numberedRuns(pieces), sheets: [{ image, size }] };
}
