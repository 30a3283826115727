import type { Definition } from '../render/effect.ts';
import * as all from './all.ts';

export const EFFECTS: ReadonlyMap<string, Definition> = new Map(
  Object.values(all).map(({ definition }) => [definition.name, definition]),
);
