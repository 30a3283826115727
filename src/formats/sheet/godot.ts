import { playedFrames, stops } from '../../pixels/picture.ts';
import type { Animation, Tag } from '../../pixels/types.ts';
import { clipsOf } from '../clips.ts';
import type { Layout } from './layout.ts';

/** Godot reads JSON's escapes. */
const text = (value: string): string => JSON.stringify(value);

/** A float always has its point. */
const float = (value: number): string => value.toFixed(6).replace(/0{1,5}$/, '');

/** A frame lasts `duration / speed` seconds. The clip's shortest frame has a duration of 1. */
function writeClip(clip: Tag, durations: readonly number[]): string {
  const order = playedFrames(clip);
  const shortest = Math.min(...order.map((frame) => durations[frame])) || 1;
  const frames = order.map(
    (frame) => `{\n"duration": ${float(durations[frame] / shortest)},\n"texture": SubResource("frame_${frame}")\n}`,
  );
  const fields = [
    `"frames": [${frames.join(', ')}]`,
    `"loop": ${!stops(clip)}`,
    `"name": &${text(clip.name)}`,
    `"speed": ${float(1000 / shortest)}`,
  ];
  return `{\n${fields.join(',\n')}\n}`;
}

/** Godot 4's SpriteFrames. The picture's path is relative, so the two files can go in any folder of a project. */
export function godotSpriteFrames(animation: Animation, layout: Layout, name: string): string {
  const { width, height, durations, origin, pivot = animation.pivots?.[0] ?? animation.foot } = animation;
  const textures = layout.places.map(({ x, y }, frame) =>
    [
      `[sub_resource type="AtlasTexture" id="frame_${frame}"]`,
      'atlas = ExtResource("sheet")',
      `region = Rect2(${x}, ${y}, ${width}, ${height})`,
    ].join('\n'),
  );
  const clips = clipsOf(animation, name).map((clip) => writeClip(clip, durations));
  // What a centered sprite's `offset` must be for it to stand on the pivot.
  const offset = pivot ? `metadata/offset = Vector2(${width / 2 - pivot.x}, ${height / 2 - pivot.y})\n` : '';
  // Where the user's picture is, on a canvas that has grown round it.
  const corner = origin?.x || origin?.y ? `metadata/origin = Vector2(${origin.x}, ${origin.y})\n` : '';
  return [
    '[gd_resource type="SpriteFrames" format=3]',
    `[ext_resource type="Texture2D" path=${text(`${name}.png`)} id="sheet"]`,
    ...textures,
    `[resource]\nanimations = [${clips.join(', ')}]\n${offset}${corner}`,
  ].join('\n\n');
}
