import fc from 'fast-check';
import { expect, it } from 'vitest';
import { animate, explosion, fire, light, particles, preset } from '../../src/index.ts';
import { OPTION_CASES } from '../support/option-cases.ts';
import { example } from '../support/pictures.ts';

/** It changes the frames or is refused, or else a note says that it does nothing. */
function counts({ name, run }, style, seed) {
  const [given, plain] = [true, false].map((isGiven) => run(style, seed, isGiven));
  expect(given !== plain, name).toBe(true);
  if (given.includes(`${name.split(' ').at(-1)}: this does nothing`) && plain.startsWith('['))
    expect(JSON.parse(given)[1], name).toEqual(JSON.parse(plain)[1]);
}

it('changes the result, or draws a true message, with each option that it accepts', () => {
  const anyCase = fc.nat(OPTION_CASES.length - 1);
  const holds = (index, style, seed) => counts(OPTION_CASES[index], style, seed);
  fc.assert(fc.property(anyCase, fc.constantFrom('flat', 'smooth'), fc.nat(99), holds), { endOnFailure: true });
});

it('does so where only drawing can tell', () => {
  const hard = /^particles .* (ground|wear)$|^flare-up .* squash$|^lava-pool .* outline$|^halo .* lightOnly$/;
  for (const one of OPTION_CASES.filter(({ name }) => hard.test(name))) counts(one, 'flat', 3);
});

it('says why an option does nothing, and is quiet once it does', () => {
  const notesOn = (loop) => loop.notes().map(({ message }) => message);
  const small = { size: [32, 32], frames: 2 };
  expect(notesOn(animate(null, [explosion({ squash: 0.8 })], small))).toEqual([
    'layers[0].squash: this does nothing without cast',
  ]);
  expect(notesOn(animate(null, [explosion({ squash: 0.8, cast: 9 })], small))).toEqual([]);
  expect(notesOn(animate(null, [fire({ shape: 'ball' })], { ...small, style: 'smooth' }))).toEqual([
    'style: this fire has no smooth drawing, so it is flat',
  ]);
  expect(notesOn(preset('hit', { wind: 0.5 }))).toEqual([
    'layers[0].wind: this does nothing in this preset, since none of its layers takes it',
  ]);
  expect(notesOn(preset('torch', { wind: 0.5, colors: 'ice' }))).toEqual([]);
  expect(notesOn(preset('torch', { facing: 90 }))).toEqual(['facing: this does nothing without directions']);
  expect(notesOn(animate(null, [light()], { ...small, wallDepth: 3, bands: 2 }))).toEqual([
    'wallDepth: this does nothing without walls',
  ]);
  const burst = particles({ at: [8, 15], burst: true, height: 14, ground: true });
  expect(notesOn(animate(example('slime.gif'), [burst]))).toEqual([]);
  const grounded = (spread) =>
    animate(null, [particles({ at: [16, 20], height: 9, spread, ground: true })], { ...small, frames: 12 });
  expect([30, 360].map((spread) => notesOn(grounded(spread)))).toEqual([
    ['layers[0].ground: this does nothing unless they come from one spot, and go below it'],
    [],
  ]);
});
