import type { FlameBrush } from './brush.ts';
import type { Stem } from './stem.ts';
import type { Proportions } from './style.ts';

/** One shape of flame. */
export interface Form extends Proportions {
  /** Adds a root's strokes to a shell. */
  paint(brush: FlameBrush, stem: Stem): void;
  /** Cuts into a shell, once every root has painted it. */
  carve(brush: FlameBrush, stem: Stem): void;
}
