import fc from 'fast-check';
import { expect, it } from 'vitest';
import { animate, explosion, fire, preset } from '../../src/index.ts';
import { OPTION_CASES } from '../support/option-cases.ts';

it('changes the result, or draws a message, with each option that it accepts', () => {
  const anyCase = fc.nat(OPTION_CASES.length - 1);
  const counts = (index, style, seed) => {
    const { name, run } = OPTION_CASES[index];
    expect(run(style, seed, true) !== run(style, seed, false), name).toBe(true);
  };
  fc.assert(fc.property(anyCase, fc.constantFrom('flat', 'smooth'), fc.nat(99), counts), { endOnFailure: true });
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
});
