// The smooth style: heat that rises through noise, in 32 shades.

import type { Clip } from '../../../options/time.ts';
import type { Context } from '../../../render/context.ts';
import type { Controls } from './burner.ts';
import { Burner } from './burner.ts';
import type { Fuel } from './fuel.ts';

/** One simulation for each length of clip, since its noise repeats with the clip. */
export function burnersFor(context: Context, fuel: Fuel, controls: Controls, height: number): Map<Clip, Burner> {
  const byLength = new Map<string, Burner>();
  return new Map(
    context.clips.map((clip) => {
      const length = `${clip.moments.length} ${clip.duration}`;
      const burner = byLength.get(length) ?? new Burner(context, clip, fuel, controls, height);
      byLength.set(length, burner);
      return [clip, burner];
    }),
  );
}
