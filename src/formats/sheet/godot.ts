import { drawFrame } from '../../pixels/animation.ts';
import { colorOfLight, lightOfFrame } from '../../pixels/frame-light.ts';
import { playedFrames, stops } from '../../pixels/picture.ts';
import { channels } from '../../pixels/rgba.ts';
import type { Animation, Color, Tag } from '../../pixels/types.ts';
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

const rgbOf = (color: Color): string =>
  `${channels(color)
    .map((part) => float(part / 255))
    .join(', ')}, 1`;

/** For the add-on's EmberglassEffect: the colors that shine, and each frame's lamp as x, y, radius and strength. */
function writeLight(animation: Animation, clips: readonly Tag[]): string {
  const { palette, shining = [] } = animation;
  const slots = Uint8Array.from(palette, (color) => Number(shining.includes(color)));
  const color = colorOfLight(palette, slots);
  if (color === undefined) return '';
  const lamps = animation.durations.map((_, frame) => {
    const { x = 0, y = 0, radius = 0, intensity = 0 } = lightOfFrame(drawFrame(animation, frame), palette, slots) ?? {};
    return `${x}, ${y}, ${radius}, ${intensity.toFixed(2)}`;
  });
  const ofClip = (clip: Tag): string =>
    `${text(clip.name)}: PackedFloat32Array(${playedFrames(clip)
      .map((frame) => lamps[frame])
      .join(', ')})`;
  return [
    `metadata/shining = PackedColorArray(${shining.map(rgbOf).join(', ')})`,
    `metadata/light_color = Color(${rgbOf(color)})`,
    `metadata/lamps = {\n${clips.map(ofClip).join(',\n')}\n}\n`,
  ].join('\n');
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
  const clips = clipsOf(animation, name);
  const facing = animation.facing ? `metadata/facing = ${float(animation.facing)}\n` : '';
  // What a centered sprite's `offset` must be for it to stand on the pivot.
  const offset = pivot ? `metadata/offset = Vector2(${width / 2 - pivot.x}, ${height / 2 - pivot.y})\n` : '';
  // Where the user's picture is, on a canvas that has grown round it.
  const corner = origin?.x || origin?.y ? `metadata/origin = Vector2(${origin.x}, ${origin.y})\n` : '';
  return [
    '[gd_resource type="SpriteFrames" format=3]',
    `[ext_resource type="Texture2D" path=${text(`${name}.png`)} id="sheet"]`,
    ...textures,
    `[resource]\nanimations = [${clips.map((clip) => writeClip(clip, durations)).join(', ')}]\n${offset}${corner}${facing}${writeLight(animation, clips)}`,
  ].join('\n\n');
}
