import { expect, it } from 'vitest';
import { classic, PROGRAMS } from '../src/classic/classic.ts';
import { borlandC, borlandPascal } from '../src/classic/random.ts';
import { drawFrame } from '../src/pixels/animation.ts';
import vectors from './classic-vectors.json' with { type: 'json' };
import { sha256 } from './support/pictures.ts';

it.each(vectors)('$program, seed $seed, frame $frame, $shades shades, at $at', (row) => {
  expect(sha256(PROGRAMS[row.program]({ shades: 64, ...row }).dac)).toBe(row.dacSha256);
  expect(sha256(drawFrame(classic(row.program, row), row.frame ?? 0).data)).toBe(row.indexSha256);
});

it("has Borland's random numbers", () => {
  const five = (random, limit) => Array.from({ length: 5 }, () => random(limit));
  expect(five(borlandC(1), 32_768)).toEqual([346, 130, 10_982, 1090, 11_656]);
  expect(five(borlandPascal(123), 1000)).toEqual([859, 80, 869, 854, 317]);
});

it.each(Object.keys(PROGRAMS))('%s animates, and can go back', (name) => {
  const animation = classic(name);
  const early = drawFrame(animation, 3);
  expect(drawFrame(animation, 9)).not.toEqual(early);
  expect(drawFrame(animation, 3)).toEqual(early);
});
