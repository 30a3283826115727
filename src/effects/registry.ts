import type { Effects } from '../render/effect.ts';
import * as all from './all.ts';

/** Sorted, since loaders differ in the order of a module's exports. */
const definitions = Object.values(all)
  .map(({ definition }) => definition)
  .sort((a, b) => (a.name < b.name ? -1 : 1));

export const EFFECTS: Effects = new Map(definitions.map((definition) => [definition.name, definition]));
