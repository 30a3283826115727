// What 0.1.0 drew for these version 1 scenes. The goldens came from that release, and are never written again.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, it } from 'vitest';
import { encodeSheet, loadScene } from '../src/index.ts';
import times from './released/goldens/times.json' with { type: 'json' };

const SCENES = 'test/released/scenes';

it.each(readdirSync(SCENES).map((file) => file.replace('.yaml', '')))('%s looks as it did in 0.1.0', async (name) => {
  const text = readFileSync(`${SCENES}/${name}.yaml`, 'utf8');
  const { png, json } = encodeSheet(await loadScene(text, (file) => readFileSync(join(SCENES, file))), { name });
  const drawn = PNG.sync.read(Buffer.from(png));
  const golden = PNG.sync.read(readFileSync(`test/released/goldens/${name}.png`));
  expect([drawn.width, drawn.height]).toEqual([golden.width, golden.height]);
  expect(Object.values(JSON.parse(json).frames).map(({ duration }) => duration)).toEqual(times[name]);
  expect(drawn.palette).toEqual(golden.palette);
  expect(drawn.data.filter((byte, i) => byte !== golden.data[i]).length).toBe(0);
});
