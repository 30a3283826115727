// Tags and slices, and the color and text that a user data chunk gives the one before it.

import type { Label, Rect, Slice, Tag } from '../../pixels/types.ts';
import type { Reader } from '../bytes.ts';
import { DIRECTIONS, SLICE_FLAG, USER_DATA_FLAG } from './spec.ts';

export const readName = (data: Reader): string => data.text(data.u16());

export function readTags(data: Reader, frameCount: number): Tag[] {
  const count = data.u16();
  data.skip(8);
  return Array.from({ length: count }, () => {
    const [from, to, direction, repeat] = [data.u16(), data.u16(), DIRECTIONS[data.u8()] ?? 'forward', data.u16()];
    data.skip(10);
    return { name: readName(data), from, to: Math.min(to, frameCount - 1), direction, ...(repeat && { repeat }) };
  });
}

export function readSlice(data: Reader): Slice {
  const [count, flags] = [data.u32(), data.u32(), data.u32()];
  const readRect = (): Rect => ({ x: data.i32(), y: data.i32(), width: data.u32(), height: data.u32() });
  const name = readName(data);
  const keys = [];
  while (keys.length < count) {
    keys.push({
      frame: data.u32(),
      bounds: readRect(),
      ...(flags & SLICE_FLAG.center && { center: readRect() }),
      ...(flags & SLICE_FLAG.pivot && { pivot: { x: data.i32(), y: data.i32() } }),
    });
  }
  return { name, keys: keys.sort((a, b) => a.frame - b.frame) };
}

export function readUserData(data: Reader): Omit<Label, 'name'> {
  const flags = data.u32();
  return {
    ...(flags & USER_DATA_FLAG.text && { data: readName(data) }),
    ...(flags & USER_DATA_FLAG.color && { color: data.u32() }),
  };
}
