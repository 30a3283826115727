import { over } from '../color/mix.ts';
import { addSwatch, heaviest, type Swatches } from '../color/planner.ts';
import { alpha } from '../pixels/rgba.ts';
import type { Palette } from '../pixels/types.ts';
import { failFullPalette } from './base-picture.ts';
import type { Draft } from './draft.ts';

/** The planner weighs at most this many colors. */
const MOST_WANTED = 200_000;
/** A weight that no mix of colors can beat. */
const ESSENTIAL = 1000;

/** What one or more scenes ask of their palette. */
export interface Wants {
  /** The picture's own palette, and how many pixels use each slot. */
  readonly palette: Palette;
  readonly counts: Uint32Array;
  /** Slots that are shown although no pixel uses them. */
  readonly claims: readonly number[];
  readonly needsClearSlot: boolean;
  /** Empty if no color may be added. */
  readonly colors: Swatches;
  /** The same, by the id of the layer that wants them. */
  readonly byLayer: ReadonlyMap<number, Swatches>;
  /** The slots are not an artist's, so close colors may be merged to make room. */
  readonly mayMerge: boolean;
}

/** Asks each pass, in order, for the colors that it would make from those under it. */
function wantedColors(
  { base, passes, layout: { background } }: Draft,
  claims: readonly number[],
): Pick<Wants, 'colors' | 'byLayer'> {
  const total = base.counts.reduce((all, count) => all + count, 0);
  const wanted: Swatches = new Map();
  const byLayer = new Map<number, Swatches>();
  let under: Swatches = new Map();
  base.palette.forEach((color, slot) => {
    const share = base.counts[slot] / total || (claims.includes(slot) ? 0.01 : 0);
    const shown = over(background, color);
    if (share && shown !== color) addSwatch(wanted, shown, ESSENTIAL);
    // Transparency is among the colors here, because effects draw on it too.
    if (share) under.set(shown, (under.get(shown) ?? 0) + share);
  });
  for (const { id, pass } of passes) {
    if (pass.kind === 'move') continue;
    const own = pass.wants(new Map(under));
    byLayer.set(id, byLayer.has(id) ? new Map([...(byLayer.get(id) as Swatches), ...own]) : own);
    for (const [color, weight] of own) {
      addSwatch(wanted, color, weight);
      addSwatch(under, color, Math.min(weight, 0.25));
    }
    under = heaviest(under, 256);
  }
  return { colors: heaviest(wanted, MOST_WANTED), byLayer };
}

export function gatherWants(scene: Draft): Wants {
  const { palette, counts, givenUp } = scene.base;
  const { target, settings, background, picture } = scene.layout;
  const claims = scene.passes.flatMap(({ pass }) => (pass.kind === 'move' ? pass.claims : []));
  if (claims.includes(givenUp)) failFullPalette();
  const isSeeThrough = palette.some((color, slot) => alpha(color) < 255 && counts[slot] > 0);
  return {
    palette,
    counts,
    claims,
    needsClearSlot: !alpha(background) && (isSeeThrough || scene.base.isErased),
    mayMerge: !picture?.art.palette || picture.art.trueColor === true,
    ...(target || settings.lock ? { colors: new Map(), byLayer: new Map() } : wantedColors(scene, claims)),
  };
}
