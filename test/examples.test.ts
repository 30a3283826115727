import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { concat } from '../src/formats/bytes.ts';
import { loadScene } from '../src/index.ts';
import { capture } from '../src/pixels/animation.ts';
import { sha256 } from './support/pictures.ts';

// After a change that is meant to alter a picture, look at it, and then run `npm test -- examples -u`.
it.each(readdirSync('examples').filter((name) => name.endsWith('.yaml')))('%s looks as it did', async (name) => {
  const { width, height, palette, frames } = capture(
    await loadScene(readFileSync(`examples/${name}`, 'utf8'), (file) => readFileSync(`examples/${file}`)),
  );
  expect(
    `${width}x${height}, ${frames.length} frames, ${sha256(concat([new Uint8Array(palette.buffer), ...frames]))}`,
  ).toMatchSnapshot();
});
