import * as v from 'valibot';
import { SlotMap } from '../kernels/compositor.ts';
import { type Field, oneOrMany, required, slotsSchema } from '../options/fields.ts';
import { MOTION_LIMITS, numberSchema, wordSchema } from '../options/motion-schema.ts';
import { listSlots, type Slots } from '../options/slots.ts';
import { expected, isRecord, keyed, oneOf } from '../options/validate.ts';
import { fail, underOption } from '../pixels/errors.ts';
import { modulo } from '../pixels/math.ts';
import { defineEffect } from '../render/effect.ts';
import type { MovePass } from '../render/pass.ts';

interface Range {
  readonly slots: Slots;
  /** Whole turns in a loop. */
  readonly speed?: number;
  readonly direction?: 'forward' | 'reverse';
}

const written = v.pipe(
  v.string(expected('slots such as 32-39')),
  v.regex(/^[\d\s,-]+(:\s*-?\d{1,3}\s*)?$/, expected('slots such as 32-39, or 32-39:2 for two turns')),
);
const spelledOut = keyed({
  slots: slotsSchema(),
  speed: v.optional(numberSchema(...MOTION_LIMITS.turns, true)),
  direction: v.optional(wordSchema(['forward', 'reverse'])),
});
const shorthand = v.pipe(
  written,
  v.transform((text): unknown => ({ slots: text.split(':')[0], speed: Number(text.split(':')[1] ?? 1) })),
  spelledOut,
);

const ranges: Field<string | Range | readonly (string | Range)[]> = {
  kind: 'list',
  role: 'picture-slots',
  main: true,
  label: 'Colors that move',
  about:
    'Slots that rotate; give it once for each range. A-B:2 makes two turns in a loop, and A-B:-1 one turn backward',
  hint: 'A-B[:TURNS]',
  schema: oneOrMany(oneOf([written, spelledOut], (input) => (isRecord(input) ? spelledOut : shorthand))),
};

interface Cycle {
  readonly slots: readonly number[];
  readonly turns: number;
}

function movedTo(cycles: readonly Cycle[], movedSlots: Uint8Array): Cycle[] {
  return cycles.map(({ slots, turns }) => ({ slots: [...new Set(slots.map((slot) => movedSlots[slot]))], turns }));
}

function resolve(given: readonly Range[], count: number): Cycle[] {
  const taken = new Set<number>();
  return given.map(({ slots: written, speed = 1, direction }) => {
    const slots = listSlots(written, count);
    if (slots.length < 2) fail(`${written} is only one slot, and a cycle needs two or more`);
    for (const slot of slots) {
      if (taken.has(slot)) fail(`slot ${slot} is in two ranges`);
      taken.add(slot);
    }
    return { slots, turns: direction === 'reverse' ? -speed : speed };
  });
}

export const cycle = defineEffect({
  name: 'cycle',
  about: 'Color cycling',
  examples: ['falls.png --range 16-23 -o falls.gif', 'falls.png --range 16-23:3 --range 24-27:-1 -o river.gif'],
  fields: { range: required(ranges) },
  goesFirst: true,
  moves: () => true,
  create(layer, context) {
    // The schema has spelled every range out.
    const cycles = underOption(['range'], () => resolve([layer.range].flat() as Range[], context.palette.length));
    const map = new SlotMap(context.workspace, context);
    let moved: Cycle[] | undefined;
    const draw: MovePass['draw'] = ({ phase }, movedSlots) => {
      moved ??= movedTo(cycles, movedSlots);
      const row = map.slots;
      for (let range = 0; range < moved.length; range++) {
        const { slots, turns } = moved[range];
        // The small addition keeps a step that falls exactly on a frame from being rounded to the next.
        const places = Math.floor(phase * Math.abs(turns) * slots.length + 1e-7) * Math.sign(turns);
        for (let i = 0; i < slots.length; i++) row[slots[i]] = slots[modulo(i + places, slots.length)];
      }
      map.apply(context.screen);
    };
    return { passes: [{ kind: 'move', claims: cycles.flatMap(({ slots }) => slots), draw }] };
  },
});
