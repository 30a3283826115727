import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, it } from 'vitest';
import { concat } from '../src/formats/bytes.ts';
import { encodeSheet, loadScene } from '../src/index.ts';
import { capture, play } from '../src/pixels/animation.ts';
import { pickFrames } from '../src/pixels/picture.ts';
import { sha256 } from './support/pictures.ts';

// After a change that is meant to alter a picture, run `npm test -- examples -u`, and look at what changed in test/examples.
it.each(readdirSync('examples').filter((name) => name.endsWith('.yaml')))('%s looks as it did', async (name) => {
  const loop = capture(
    await loadScene(readFileSync(`examples/${name}`, 'utf8'), (file) => readFileSync(`examples/${file}`)),
  );
  const { width, height, palette, frames } = loop;
  const shown = [0, 1, 2, 3].map((quarter) => (frames.length * quarter) >> 2);
  const sheet = Buffer.from(encodeSheet(play(pickFrames(loop, shown)), { name }).png);
  const golden = `test/examples/${name.replace('.yaml', '.png')}`;
  if (expect.getState().snapshotState.snapshotUpdateState === 'all') writeFileSync(golden, sheet);
  const [now, before] = [sheet, readFileSync(golden)].map((png) => PNG.sync.read(png).data);
  expect(now.equals(before), `its frames differ from ${golden}`).toBe(true);
  // The frames that the picture leaves out.
  expect(
    `${width}x${height}, ${frames.length} frames, ${sha256(concat([new Uint8Array(palette.buffer), ...frames]))}`,
  ).toMatchSnapshot();
});
