import { blendTable } from '../color/blend-table.ts';
import { type BlendMode, over } from '../color/mix.ts';
import { addSwatch, heaviest, type Swatches } from '../color/planner.ts';
import { washInk } from '../color/wash-ink.ts';
import type { Compositor } from '../kernels/compositor.ts';
import type { Motion } from '../options/motion.ts';
import type { Moment } from '../options/time.ts';
import { alpha } from '../pixels/rgba.ts';
import type { Color } from '../pixels/types.ts';
import type { Context } from './context.ts';
import type { TablePass } from './pass.ts';
import { ShareSteps } from './share-steps.ts';

/** A see-through layer of one color. */
export interface Wash {
  readonly color: Color;
  readonly share: number;
  readonly mode?: BlendMode;
}

/** The planner weighs at most this many mixes for a layer. */
const MIXES = 4000;
/** Roughly the share of the canvas that one level covers. */
const COVER = 0.15;

/** The pass that lays a wash for each level from 1 up. `show` applies the table that it is given. */
export function washPass(
  context: Context,
  washes: readonly Wash[],
  opacity: () => Motion<number>,
  show: (table: Compositor, moment: Moment) => void,
): TablePass {
  const rows = washes.length + 1;
  const steps = new ShareSteps(context.tracks.followShare(opacity), rows * 256);
  const washed = (under: Color, { color, share, mode }: Wash, opacity: number): Color =>
    over(under, color, Math.min(1, share * opacity), mode);
  return {
    kind: 'table',
    wants(under) {
      const wanted: Swatches = new Map();
      const backdrops = heaviest(under, Math.ceil((MIXES * context.effort) / rows / steps.shares.length));
      for (const share of steps.shares)
        for (const wash of washes)
          for (const [backdrop, weight] of backdrops)
            addSwatch(wanted, washed(backdrop, wash, share), (weight * COVER) / steps.shares.length);
      return wanted;
    },
    tables: ({ scenePalette, slots }) =>
      steps.shares.map((share) => {
        const { palette, rules } = scenePalette;
        const wanted = (level: number, under: Color): Color =>
          level ? washed(under, washes[level - 1], share) : under;
        const inks = blendTable(scenePalette, { rows, slots, wanted, solid: () => true });
        for (const slot of rules.fixed ? slots.filter((each) => alpha(palette[each]) === 255) : [])
          for (let level = 1; level < rows; level++)
            inks[level * 256 + slot] = washInk(
              slot,
              washes[level - 1].color,
              wanted(level, palette[slot]),
              scenePalette,
            );
        return { inks, idleLevel: 0 };
      }),
    draw: (moment, tables) => show(tables[steps.index], moment),
  };
}
