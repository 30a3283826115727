import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { bundled } from '../bench/sizes.ts';

it('has a `createLighting` of under 58 kB gzipped', async () => {
  expect(gzipSync(await bundled('createLighting')).length).toBeLessThan(58_000);
});

it('has a component whose script is under 145 kB gzipped', () => {
  expect(gzipSync(readFileSync('dist/element/ember-glass.js')).length).toBeLessThan(145_000);
});
