import type { Brush } from './brush.ts';
import type { Coat } from './coats.ts';
import type { Proportions } from './style.ts';

/** One shape of flame. */
export interface Form extends Proportions {
  /** Adds a root's strokes to a coat. */
  paint(brush: Brush, coat: Coat): void;
  /** Cuts into a coat, once every root has painted it. */
  carve(brush: Brush, coat: Coat): void;
}
