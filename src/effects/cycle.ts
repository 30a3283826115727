import { SlotMap } from '../kernels/compositor.ts';
import { listSlots } from '../options/slots.ts';
import { fail, underOption } from '../pixels/errors.ts';
import { modulo } from '../pixels/math.ts';
import { defineEffect } from '../render/effect.ts';
import type { MovePass } from '../render/pass.ts';
import { CYCLE, type Range } from './cycle/description.ts';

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

export const cycle = defineEffect(CYCLE, {
  prepare(layer, context) {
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
