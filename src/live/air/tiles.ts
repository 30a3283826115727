// The drawings of fog, shafts and glints as loops that tile. A game of any size reads them, and so can a shader.

import { banksOf, type DrawLevels } from '../../effects/fog/banks.ts';
import { patchesOf } from '../../effects/fog/patches.ts';
import { glintsOf } from '../../effects/mirror/surface.ts';
import { beamsOf } from '../../effects/shafts/beams.ts';
import type { Size } from '../../pixels/types.ts';

export const TILE_FRAMES = 32;
const SEED = 1;
/** A breath of wind moves the banks against each other. The rest moves the whole tile. */
const BREATH = { value: 0.1 };

export class Tile implements Size {
  readonly width: number;
  readonly height: number;
  /** The length of its loop. */
  readonly seconds: number;
  private readonly drawingOf: (size: Size) => DrawLevels;
  private readonly frames: Uint8Array[] = [];
  private draw?: DrawLevels;

  constructor(width: number, height: number, seconds: number, drawingOf: (size: Size) => DrawLevels) {
    this.width = width;
    this.height = height;
    this.seconds = seconds;
    this.drawingOf = drawingOf;
  }

  /** Its levels, from 0 to 3. A frame is drawn when it is first shown. */
  frame(index: number): Uint8Array {
    if (this.frames[index]) return this.frames[index];
    this.draw ??= this.drawingOf(this);
    this.frames[index] = new Uint8Array(this.width * this.height);
    this.draw(this.frames[index], { phase: index / TILE_FRAMES, clip: { duration: this.seconds * 1000 } });
    return this.frames[index];
  }

  at({ time }: { readonly time: number }): Uint8Array {
    return this.frame(Math.floor((time / this.seconds) * TILE_FRAMES) & (TILE_FRAMES - 1));
  }
}

/** Their sides are powers of two. */
export const TILES = {
  banks: new Tile(512, 64, 4, (size) => banksOf(SEED, size, size.height, { value: size.height }, BREATH)),
  patches: new Tile(256, 256, 4, (size) => patchesOf(SEED, size, BREATH)),
  beams: new Tile(256, 128, 4, (size) =>
    beamsOf({ ...size, stage: size, seed: SEED }, { value: 180 }, { value: size.height, given: true }, false),
  ),
  glints: new Tile(128, 64, 2, (size) => glintsOf(SEED, size)),
};
