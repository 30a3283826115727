import type { Piece } from '../light/piece.ts';
import type { Point } from '../options/motion.ts';

/** An engine's way to find what lamps follow, and to take its world to the art's pixels. */
export interface Locator {
  /** The art's pixels in one of the game's units. */
  readonly scale: number;
  /** Writes a place, in the art's pixels, to `target`. It returns false if what is followed is gone. */
  locate(at: Point, target: { x: number; y: number }): boolean;
  /** The standing piece that one of the engine's objects is, or is part of. */
  pieceOf(object: unknown): Piece | undefined;
}

/** What changes from frame to frame, beside the lamps and the casters. */
export interface Frame {
  readonly time: number;
  readonly locator?: Locator;
}
