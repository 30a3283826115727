import type { Effects } from '../render/effect.ts';
import * as all from './all.ts';

const definitions = Object.values(all).map(({ definition }) => definition);

/** By name, in the alphabet's order, since loaders differ in the order of a module's exports. */
export const EFFECTS: Effects = new Map(
  definitions.sort((a, b) => a.name.localeCompare(b.name, 'en')).map((definition) => [definition.name, definition]),
);
