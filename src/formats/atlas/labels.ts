// An atlas's tags and slices.

import { fail, quote } from '../../pixels/errors.ts';
import { fromHex, withAlpha } from '../../pixels/rgba.ts';
import type { Label, Slice, SliceKey, Tag } from '../../pixels/types.ts';
import { DIRECTIONS } from '../aseprite/spec.ts';
import { integer, type Keys, keys, list, position, rect, text, wrong } from '../values.ts';

function readLabel({ name, color, data }: Keys, where: string): Label {
  const [, rgb, opacity = 'ff'] = /^#([0-9a-f]{6})([0-9a-f]{2})?$/i.exec(typeof color === 'string' ? color : '') ?? [];
  return {
    name: text(name, `the name of ${where}`),
    ...(rgb && { color: withAlpha(fromHex(rgb), Number.parseInt(opacity, 16)) }),
    ...(typeof data === 'string' && { data }),
  };
}

export function readTag(value: unknown): Tag {
  const tag = keys(value, 'a tag');
  const label = readLabel(tag, 'a tag');
  const where = `tag ${quote(label.name)}`;
  const [from, to] = [integer(tag.from, `${where}: from`, 0), integer(tag.to, `${where}: to`, 0)];
  if (from > to) fail(`${where} starts at frame ${from}, after its end at ${to}`);
  const written = text(tag.direction ?? 'forward', `${where}: direction`).toLowerCase();
  const direction =
    DIRECTIONS.find((name) => name === written) ?? wrong(`${where}: direction`, DIRECTIONS.join(' or '), written);
  const repeat = integer(tag.repeat ?? 0, `${where}: repeat`, 0);
  return { ...label, from, to, direction, ...(repeat && { repeat }) };
}

export function readSlice(value: unknown): Slice {
  const slice = keys(value, 'a slice');
  const label = readLabel(slice, 'a slice');
  const where = `slice ${quote(label.name)}`;
  const read = list(slice.keys, `${where}: keys`).map((key): SliceKey => {
    const { frame, bounds, center, pivot } = keys(key, `${where}: a key`);
    return {
      frame: integer(frame, `${where}: frame`, 0),
      bounds: rect(bounds, `${where}: bounds`),
      ...(center !== undefined && { center: rect(center, `${where}: center`) }),
      ...(pivot !== undefined && { pivot: position(pivot, `${where}: pivot`) }),
    };
  });
  return { ...label, keys: read.sort((a, b) => a.frame - b.frame) };
}
