import * as all from './all.ts';
import type { Definition } from './core/effect.ts';

export const EFFECTS: ReadonlyMap<string, Definition> = new Map(
  Object.values(all).map(({ definition }) => [definition.name, definition]),
);
