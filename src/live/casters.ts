// Sprites that cast shadows.

import { STANDING, WALL } from '../kernels/constants.ts';
import { Cutout } from '../light/cutout.ts';
import type { Piece } from '../light/piece.ts';
import type { Point } from '../options/motion.ts';
import { underOption } from '../pixels/errors.ts';
import { modulo } from '../pixels/math.ts';
import { measure, mirrored } from '../pixels/picture.ts';
import { alpha } from '../pixels/rgba.ts';
import { checkedFronts, checkNumber, checkPicture, checkPoint } from './checked.ts';
import { asArt, type GameArt } from './game-art.ts';
import { columnOf, rowOf } from './pixel-of.ts';

/** A sprite, wherever it is at least half opaque. Any of this may be changed between frames. */
export interface Caster {
  picture: GameArt;
  /** Its top left corner in the world. */
  at: Point;
  frame: number;
  /** Mirrors it from left to right. */
  flip: boolean;
  /** It stands on its lowest row. Otherwise all of it is a wall. */
  stands: boolean;
}

/** For each picture, its frames as they are and mirrored. */
const cutouts = [new WeakMap<GameArt, Cutout[]>(), new WeakMap<GameArt, Cutout[]>()];

function cutoutsOf(picture: GameArt, flip: boolean): Cutout[] {
  const known = cutouts[flip ? 1 : 0].get(picture);
  return known ?? cutOut(picture, flip);
}

function cutOut(picture: GameArt, flip: boolean): Cutout[] {
  const art = flip ? mirrored(asArt(picture)) : asArt(picture);
  const frames = art.frames.map((_, frame) => new Cutout(measure(art, frame, (color) => alpha(color) >> 7)));
  cutouts[flip ? 1 : 0].set(picture, frames);
  return frames;
}

const frontOf = checkedFronts<Caster>({
  picture: (key, value) => checkPicture(key, value) && underOption([key], () => cutoutsOf(value as GameArt, false)),
  at: checkPoint,
  frame: checkNumber,
  flip: () => true,
  stands: () => true,
});

/** A caster as the light takes it. */
export class PlacedCaster implements Piece {
  /** What the game holds. */
  readonly caster: Caster;
  cutout!: Cutout;
  x = 0;
  y = 0;
  kind = WALL;
  private readonly values: Caster;

  constructor({ picture, at = [0, 0], frame = 0, flip = false, stands = false }: Partial<Caster>) {
    this.values = { picture: picture as GameArt, at, frame, flip, stands };
    this.caster = Object.assign(frontOf(this.values), this.values);
    this.update();
  }

  update(): void {
    const { picture, at, frame, flip, stands } = this.values;
    const frames = cutoutsOf(picture, flip);
    this.cutout = frames[modulo(frame | 0, frames.length)];
    this.x = columnOf(at);
    this.y = rowOf(at);
    this.kind = stands ? STANDING : WALL;
  }
}
