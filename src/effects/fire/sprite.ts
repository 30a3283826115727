// What makes a sprite be on fire, and not just stand before one: low tongues in front of it, and light on its rim.

import { blendTable } from '../../color/blend-table.ts';
import { toLab } from '../../color/oklab.ts';
import type { BoundedTrack } from '../../options/track.ts';
import { boundsOf, createBitmap } from '../../pixels/bitmap.ts';
import { measure } from '../../pixels/picture.ts';
import { alpha } from '../../pixels/rgba.ts';
import type { Art, Bitmap, Color } from '../../pixels/types.ts';
import { AnimatedPlane } from '../../render/animated-plane.ts';
import type { Context } from '../../render/context.ts';
import { flameRadius } from '../../render/flames/style.ts';
import { FLAME } from '../../render/flames/tongues.ts';
import { masked } from '../../render/mask.ts';
import type { LevelColors } from '../../render/particles/level-pass.ts';
import { colorsFor } from '../../render/particles/level-pass.ts';
import { figureHeight, type PlacedSource, type Shaped } from '../../render/particles/placed-source.ts';
import { ROOT_SIZE, type Roots } from '../../render/particles/roots.ts';
import type { TablePass } from '../../render/pass.ts';
import type { Build } from './builds.ts';
import type { Fire } from './fields.ts';
import { Flames } from './flames.ts';

/** Tongues in front rise this share of the sprite's height at its sides. A small sprite is mostly face, and gets less. */
const frontShare = (height: number): number => Math.min(0.5, 0.25 + height / 160);
/** Those in its middle are lower still. */
const FRONT_MIDDLE = 0.7;
/** A color darker than this, in Oklab, is an outline, and stays. */
const OUTLINE_LIGHTNESS = 0.36;
const THICKEST_OUTLINE = 3;
/** The rim is lit where the flames behind it are at least this hot, and by a color at least this much lighter. */
const RIM_HEAT = 0.62;
const RIM_STEP = 0.1;

/** Roots at the lowest pixels of evenly spaced columns. */
function findFeet(shape: Bitmap, roots: Roots): void {
  const { x, y, width, height } = boundsOf(shape);
  const count = roots.length / ROOT_SIZE;
  roots.fill(0);
  for (let index = 0; index < count; index++) {
    const share = (index + 0.3) / (count - 0.4);
    const column = x + Math.floor(width * share);
    let row = y + height - 1;
    while (row >= y && !shape.data[row * shape.width + column]) row--;
    // One that starts higher up is shorter, so that none reaches the face.
    const room = 1 - (y + height - 1 - row) / (height * frontShare(height) * 1.1);
    const side = FRONT_MIDDLE + (1 - FRONT_MIDDLE) * Math.min(1, Math.abs(share - 0.5) * 3);
    roots.set([column, row, Math.floor(255 * side * Math.max(0, room))], index * ROOT_SIZE);
  }
}

export function frontFlames(context: Context, source: PlacedSource & Shaped, options: Fire, bands: number): Flames {
  const height = figureHeight(source.art);
  const tallest = Math.min(source.tallest, Math.max(3, height * frontShare(height)));
  const radius = Math.max(2.4, flameRadius(tallest) * 0.95);
  const widest = boundsOf(measure(source.art, 0, alpha)).width;
  const finder = { count: Math.max(3, Math.round(widest / (radius * 2.3))), find: findFeet };
  // It follows the layer's options as they change, at its own height.
  const lower = Object.create(options, { height: { value: undefined } });
  const build: Build = {
    form: FLAME,
    radius,
    crowding: 0.2,
    warmth: 1,
    isLoose: true,
    roots: { spacing: 0, width: 0, finder },
  };
  return new Flames(context, { ...source, tallest }, lower, build, bands);
}

/** 255 on the outermost pixels that are not outline. */
function rimOf(art: Art, frame: number): Bitmap {
  const [open, outline, body] = [0, 1, 2];
  const kindOf = (color: Color): number =>
    alpha(color) < 128 ? open : toLab(color).l < OUTLINE_LIGHTNESS ? outline : body;
  const { width, height, data } = measure(art, frame, kindOf);
  const at = (x: number, y: number): number =>
    x < 0 || y < 0 || x >= width || y >= height ? open : data[y * width + x];
  const rim = createBitmap(art);
  for (let i = 0; i < data.length; i++) {
    if (data[i] !== body) continue;
    const [x, y] = [i % width, Math.floor(i / width)];
    const faces = (dx: number, dy: number): boolean => {
      let step = 1;
      while (step <= THICKEST_OUTLINE && at(x + dx * step, y + dy * step) === outline) step++;
      // A thin part would be all rim.
      return (
        at(x + dx * step, y + dy * step) === open && at(x - dx, y - dy) === body && at(x - 2 * dx, y - 2 * dy) === body
      );
    };
    if (faces(-1, 0) || faces(1, 0) || faces(0, -1)) rim.data[i] = 255;
  }
  // A pixel of light by itself would look like a speck.
  const hasNeighbor = (i: number): boolean => [-1, 1, -width, width].some((step) => rim.data[i + step]);
  return { ...rim, data: rim.data.map((lit, i) => (lit && hasNeighbor(i) ? lit : 0)) };
}

/** Lights the rim in the flames' own colors, wherever they are hot behind it. */
export function rimPass(
  context: Context,
  art: Art,
  flames: Flames,
  colors: LevelColors,
  opacity: BoundedTrack,
): TablePass {
  const bands = colors.wanted.length;
  const pass: TablePass = {
    kind: 'table',
    wants: () => new Map(),
    tables({ scenePalette, slots }) {
      const own = colorsFor(colors, scenePalette);
      const lit = (under: Color): Color =>
        own.slice(1).find((band) => toLab(band).l > toLab(under).l + RIM_STEP) ?? under;
      const wanted = (level: number, under: Color): Color => (level > bands * RIM_HEAT ? lit(under) : under);
      return [{ inks: blendTable(scenePalette, { rows: bands + 1, slots, wanted, solid: () => true }), idleLevel: 0 }];
    },
    draw(_, tables) {
      if (opacity.value >= 0.5) flames.levels.show(tables[0]);
    },
  };
  return masked(context, pass, new AnimatedPlane(context, art, (frame) => rimOf(art, frame), 0));
}
