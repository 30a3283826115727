// What the front does to the picture's own pixels.

import { blendTable } from '../../color/blend-table.ts';
import { hexList } from '../../color/names.ts';
import { addSwatch, type Swatches } from '../../color/planner.ts';
import { Compositor } from '../../kernels/compositor.ts';
import { Plane } from '../../kernels/plane.ts';
import { alpha } from '../../pixels/rgba.ts';
import { identityTable } from '../../pixels/table.ts';
import type { Color } from '../../pixels/types.ts';
import type { Context } from '../../render/context.ts';
import { Offsets } from '../../render/offsets.ts';
import { colorsFor, type LevelColors } from '../../render/particles/level-pass.ts';
import { around, type TablePass } from '../../render/pass.ts';
import type { Front } from './front.ts';

export const [CHAR, DARK_SCORCH, LIGHT_SCORCH] = hexList('2b1b24 5c3028 a05a30');
export interface Stripe {
  readonly width: number;
  /** What a pixel becomes, given the flames' bands. */
  color(under: Color, bands: readonly Color[]): Color;
}

export const EMBERS: readonly Stripe[] = [
  { width: 1, color: (_, bands) => bands[Math.round((bands.length - 1) * 0.7)] },
  { width: 1.1, color: (_, bands) => bands[0] },
];

/** With `erases`, what is gone becomes the background; otherwise it is left as it is. */
export function charPass(
  context: Context,
  front: Front,
  ahead: readonly Stripe[],
  flames: LevelColors,
  erases: boolean,
): TablePass {
  const stripes = ahead.toReversed();
  const burnt = (level: number, under: Color, bands: readonly Color[]): Color => {
    if (level > stripes.length) return erases ? context.background : under;
    // A faint halo must not turn solid.
    return level && alpha(under) >= 128 ? stripes[level - 1].color(under, bands) : under;
  };
  return {
    kind: 'table',
    wants(under) {
      const wanted: Swatches = new Map();
      for (const level of stripes.keys())
        for (const [own, weight] of under) addSwatch(wanted, burnt(level + 1, own, flames.wanted), weight);
      return wanted;
    },
    tables({ scenePalette, slots }) {
      const bands = colorsFor(flames, scenePalette);
      const wanted = (level: number, under: Color): Color => burnt(level, under, bands);
      return [
        {
          inks: blendTable(scenePalette, { rows: stripes.length + 2, slots, wanted, solid: () => true }),
          idleLevel: 0,
        },
      ];
    },
    draw: (_, tables) => tables[0].apply(context.screen, front.levels, front.left, front.top),
  };
}

/** Gives the function that brings what is left of the picture down to its floor. */
export function sinking(context: Context, front: Front): () => void {
  const offsets = new Offsets(context, front.levels);
  return () => {
    const { sunkNow, remains } = front;
    if (sunkNow === 0) return;
    const { values } = offsets;
    for (let i = 0; i < remains.length; i++) values[2 * i + 1] = -sunkNow * remains[i];
    offsets.apply(front.left, front.top);
  };
}

/** The pass that draws a sprite, leaving out what of it is gone. */
export function unlessGone(context: Context, front: Front, sprite: TablePass, sink?: () => void): TablePass {
  const { screen, workspace } = context;
  const { gone } = front;
  const [before, holes] = [new Plane(workspace, context), new Plane(workspace, context)];
  const marks = identityTable(gone + 1).fill(255, gone * 256);
  const marker = new Compositor(workspace, marks, 0);
  return around({ ...sprite, hide: undefined }, (_, draw) => {
    before.bytes.set(screen.bytes);
    draw();
    sink?.();
    holes.bytes.fill(0);
    marker.apply(holes, front.levels, front.left, front.top);
    screen.choose(holes, before, screen);
  });
}
