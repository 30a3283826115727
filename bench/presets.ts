import { readFileSync } from 'node:fs';
import { type Art, decode, preset, presets } from '../src/index.ts';
import { capture } from '../src/pixels/animation.ts';
import { ms, race, report, timed } from './measure.ts';

/** Each preset, from its name to all of its frames. Those that fit a sprite get the examples' knight. */
export function presetTimes(): void {
  const knight: Art = decode(readFileSync('examples/art/knight.png'), { grid: [24, 24], tags: 'rows' });
  const all = presets();
  const trials = all.map(({ name, fits }) =>
    timed(() => capture(preset(name, { picture: fits === 'sprite' ? knight : undefined }))),
  );
  const times = race(trials);
  const slowest = Math.max(...times);
  const median = times.toSorted((p, q) => p - q)[times.length >> 1];
  const job = `The slowest of ${all.length} presets (${all[times.indexOf(slowest)].name}), planned and drawn`;
  report(job, `${ms(slowest)}; the median is ${ms(median)}`, '', slowest, ' ms', { most: 20 });
}
