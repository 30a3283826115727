import { FAR, WATER } from '../kernels/constants.ts';
import { Box, type Plane } from '../kernels/plane.ts';
import type { Block } from '../kernels/workspace.ts';
import type { Size } from '../pixels/types.ts';
import { Beam } from './beam.ts';
import { List } from './list.ts';
import type { Piece } from './piece.ts';
import type { Sun } from './sun.ts';
import { Mask } from './world-mask.ts';

/** Levels that stand in for a lamp's round pool. */
export interface BeamPicture extends Size {
  readonly bytes: Uint8Array;
}

/** The most light that reaches each pixel round a lamp. It holds until the lamp moves or grows, or the walls change. */
export class KeptShadow {
  limits?: Block = undefined;
  /** The part of the world that they cover, and what they were worked out for. */
  readonly area = new Box();
  x = 0;
  y = 0;
  fan = 0;
  steps = 0;
  version = -1;
  meetsWall = false;
}

/** A lamp, and what shapes its light. The planes are laid out as the field's rows are. */
export class WorldLamp {
  readonly beam = new Beam();
  /** The thing that holds it. Without one, `carrierAt` finds it by the lamp's place. */
  carrier?: Piece = undefined;
  /** It is a fire, which no sprite picks up by passing in front of it. */
  isFixed = false;
  picture?: BeamPicture = undefined;
  /** Given only if its shadow is to be kept from frame to frame. */
  shadow?: KeptShadow = undefined;
  normalX?: Plane = undefined;
  normalY?: Plane = undefined;
  /** 255 where the relief shows, and where the lamp may shine. */
  exposed?: Plane = undefined;
  mask?: Plane = undefined;
}

/** All that flat light is drawn from, for a scene or a game. Any view of it may be drawn. */
export class LitWorld {
  readonly walls = new Mask();
  readonly glows = new Mask();
  readonly far = new Mask(FAR);
  readonly water = new Mask(WATER);
  /** These are filled for each frame: the lamps, aimed, and the pieces in the order of their drawing. */
  readonly lamps = new List<WorldLamp>();
  readonly pieces = new List<Piece>();
  sun?: Sun = undefined;
  /** Fog reads the surfaces, so they are drawn even if all is ground. */
  needsSurfaces = false;
}
