import { channels, rgba } from '../pixels/rgba.ts';
import type { Color } from '../pixels/types.ts';
import { color, colorOf, type Field } from './fields.ts';
import type { Keyframes } from './motion.ts';
import { keyframesSchema } from './motion-schema.ts';
import type { Moment } from './time.ts';
import { Track } from './track.ts';
import { isRecord, oneOf } from './validate.ts';

/** A color, or keyframes of colors. */
export type ColorMotion = string | Keyframes<string>;

/** A color that can follow keyframes. Tables are built for it, so changing it between frames makes a new plan. */
export function movingColor(about: string): Field<ColorMotion> {
  const plain = color(about);
  const keys = keyframesSchema(plain.schema);
  const schema = oneOf([plain.schema, keys], (input) => (isRecord(input) ? keys : plain.schema));
  return { ...plain, default: undefined, movable: true, schema };
}

function channelMotion(motion: Keyframes<string>, channel: number): Keyframes<number> {
  const part = (written: string): number => channels(colorOf(written))[channel];
  const keys = motion.keys.map((key) => (typeof key === 'string' ? part(key) : { ...key, value: part(key.value) }));
  return { ...motion, keys } as Keyframes<number>;
}

/** The color in each frame, with no transparency. Red, green and blue each follow the keys as a number would. */
export function colorsAt(motion: ColorMotion, moments: readonly Moment[]): Color[] {
  const keyframes = typeof motion === 'string' ? { keys: [motion] } : motion;
  const [r, g, b] = [0, 1, 2].map((channel) => {
    const keys = channelMotion(keyframes, channel);
    return new Track(() => keys, { seed: 0, stagger: 0 });
  });
  const colors: Color[] = [];
  for (const moment of moments) {
    for (const track of [r, g, b]) track.seek(moment);
    colors[moment.frame] = rgba(r.rounded, g.rounded, b.rounded);
  }
  return colors;
}
