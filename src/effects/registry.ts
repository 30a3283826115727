import type { Effects } from '../render/effect.ts';
import * as all from './all.ts';

export const EFFECTS: Effects = new Map(Object.values(all).map(({ definition }) => [definition.name, definition]));
