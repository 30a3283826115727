import { playedFrames, playOrder } from '../../pixels/picture.ts';
import { alpha, rgba, toHex } from '../../pixels/rgba.ts';
import type { Animation, Color, Label, Rect, Slice, Tag } from '../../pixels/types.ts';
import { wholeMilliseconds } from '../cadence.ts';
import { clipsOf, tagsAsPlayed, wholeTag } from '../clips.ts';
import type { Layout } from './layout.ts';

/** What Aseprite gives a new slice. */
const SLICE_BLUE = rgba(0, 0, 255);

const writeRect = ({ x, y, width, height }: Rect): object => ({ x, y, w: width, h: height });
const writeColor = (color: Color): string => `#${toHex(color)}${alpha(color).toString(16).padStart(2, '0')}`;

function writeLabel({ name, color, data }: Label): object {
  return { name, color: color === undefined ? undefined : writeColor(color), data };
}

function writeTag(tag: Tag): object {
  const { from, to, direction, repeat } = tag;
  return { ...writeLabel(tag), from, to, direction, repeat: repeat?.toString() };
}

function writeSlice(slice: Slice): object {
  const keys = slice.keys.map(({ frame, bounds, center, pivot }) => ({
    frame,
    bounds: writeRect(bounds),
    center: center && writeRect(center),
    pivot,
  }));
  return { ...writeLabel({ color: SLICE_BLUE, ...slice }), keys };
}

/** Aseprite's hash form, which Phaser reads, with the `animations` that PixiJS reads. */
export function sheetJson(animation: Animation, layout: Layout, name: string): string {
  const {
    width: w,
    height: h,
    origin = { x: 0, y: 0 },
    tags = [],
    slices,
    pivots,
    foot,
    pivot: held = foot,
    offset,
    plays,
  } = animation;
  const isNameTaken = tags.some((tag) => tag.name === name);
  const whole = isNameTaken ? [] : [wholeTag(animation, name)];
  const durations = wholeMilliseconds(animation.durations);
  const frames = layout.places.map((place, index) => {
    // TexturePacker and Phaser call it the pivot, and PixiJS the anchor.
    const point = pivots?.[index] ?? held;
    const pivot = point && { x: point.x / w, y: point.y / h };
    return {
      frame: { ...place, w, h },
      rotated: false,
      trimmed: false,
      spriteSourceSize: { x: 0, y: 0, w, h },
      sourceSize: { w, h },
      duration: durations[index],
      pivot,
      anchor: pivot,
    };
  });
  // Two tags may share a name, so the keys come from the clips, whose names are unique.
  const clips = clipsOf(animation, name);
  const animations = Object.fromEntries([
    ...whole.map((tag) => [name, playOrder(tag).map(String)]),
    ...tags.map((tag, index) => [clips[index].name, playedFrames(tag).map(String)]),
  ]);
  const meta = {
    app: 'emberglass',
    // From version 2 on, the picture has a stamp.
    version: '2',
    image: `${name}.png`,
    format: 'I8',
    size: { w: layout.width, h: layout.height },
    scale: '1',
    origin,
    offset,
    plays,
    ownTagsOnly: isNameTaken || undefined,
    frameTags: [...whole, ...tagsAsPlayed(animation)].map(writeTag),
    slices: slices?.map(writeSlice),
  };
  return `${JSON.stringify({ frames: { ...frames }, animations, meta }, null, 1)}\n`;
}
