// How each kind of source burns in the flat style.

import { clamp, hash, sine } from '../../pixels/math.ts';
import { girthOf, isBold } from '../../render/bold/style.ts';
import type { Context } from '../../render/context.ts';
import { BALL } from '../../render/flames/ball.ts';
import { BOLD_BALL, BOLD_FLAME, BOLD_PILLAR, boldJet } from '../../render/flames/bold-forms.ts';
import type { Form } from '../../render/flames/form.ts';
import type { GlowStyle } from '../../render/flames/glow.ts';
import { PILLAR } from '../../render/flames/pillar.ts';
import { type FlameStyle, flameRadius } from '../../render/flames/style.ts';
import { FLAME } from '../../render/flames/tongues.ts';
import type { PlacedSource, Shaped } from '../../render/particles/placed-source.ts';
import { ROOT_SIZE, RootFinder } from '../../render/particles/roots.ts';
import { usualTurn } from '../../render/particles/source.ts';
import type { Spacing } from '../../render/particles/source-roots.ts';
import type { Fire } from './fields.ts';

export interface Build extends Pick<FlameStyle<Form>, 'form' | 'radius' | 'crowding' | 'warmth'> {
  readonly bed?: number;
  readonly isLoose?: boolean;
  readonly isBold?: boolean;
  readonly roots: Spacing;
  readonly glow?: Pick<GlowStyle, 'rim' | 'deepest' | 'isDarkBelow'>;
}

const FORMS = { flame: FLAME, ball: BALL, pillar: PILLAR };
const BOLD_FORMS = { flame: BOLD_FLAME, ball: BOLD_BALL, pillar: BOLD_PILLAR };

/** A small flame is plumper, or it would be a stick. */
const usualWidth = (height: number, form: Form): number =>
  Math.max(height * form.width, Math.min(height * 0.75, 4 + height * 0.3));

function spotBuild(form: Form, height: number, width = usualWidth(height, form)): Build {
  if (width <= Math.max(6, height * form.widest))
    return { form, radius: width / 2, crowding: 0, warmth: 1, roots: { spacing: width, width: 0 } };
  const radius = Math.max(2.5, height * 0.27);
  // A long one is a piece of wall.
  if (width > height * 1.7)
    return { form, radius: radius * 1.1, crowding: 1, warmth: 1, roots: { spacing: radius * 1.3, width, dome: 0.3 } };
  return {
    form,
    radius,
    crowding: 0.25,
    warmth: 1,
    bed: width / 2 - 0.3,
    roots: { spacing: radius * 0.95, width: width - radius * 0.8, dome: 0.32 },
  };
}

/** Within a mask, one row of cells in so many burns. */
const ROW_EVERY = 3;

/** Flames all round a mask's edge, which make one thing of it, and wavy rows of them within, where the art shows between. */
function maskBuild(form: Form, source: Shaped, layer: Fire, seed: number): Build {
  const radius = Math.max(3.2, flameRadius(source.tallest) * 0.9);
  const spacing = radius * 1.36;
  const up = [sine(usualTurn(layer)), -sine(usualTurn(layer) + 0.25)] as const;
  const all = new RootFinder(source.art, spacing, up, true, seed);
  const { count, columns } = all;
  const find: RootFinder['find'] = (shape, roots) => {
    all.find(shape, roots);
    for (let root = 0; root < count; root++) {
      if (all.isOpen(root)) continue;
      const column = root % columns;
      const row = (root / columns) | 0;
      const bend = Math.abs(((column + (row >> 2) * 3) % 12) - 6) >> 1;
      const isSide = !all.has(column - 1, row) || !all.has(column + 1, row);
      const isKept = !all.has(column, row + 1) || (isSide ? row % 2 : (row + bend) % ROW_EVERY) === 0;
      // Every other root was made shorter, which would break a row up.
      const gain = (column & 1 ? 125 : 105) + (hash(seed, root, 1) % 60);
      roots[root * ROOT_SIZE + 2] *= isKept ? gain / 100 : 0;
    }
  };
  return {
    form,
    radius,
    crowding: 0.8,
    warmth: 0.72,
    roots: { spacing, width: 0, finder: { count, find } },
    glow: { rim: 0, deepest: radius },
  };
}

/** A spot that is too wide for one bold flame has a row of them, whose shells run together. */
function boldRow(form: Form, height: number, width = usualWidth(height, form)): Build {
  if (width <= Math.max(6, height * form.widest)) return spotBuild(form, height, width);
  const radius = Math.max(2.5, height * form.width * 0.66);
  const roots = { spacing: radius * 1.15, width: width - radius * 0.6, dome: 0.25 };
  return { form, radius, crowding: 1, warmth: 1, roots };
}

function boldBuild(source: PlacedSource, layer: Fire, context: Context): Build {
  const { shape = 'flame', spread, width } = layer;
  const { tallest, kind } = source;
  if (spread) {
    const girth = girthOf(context, layer);
    const radius = Math.max(1.6, tallest * (0.08 + 0.75 * sine(spread / 720)) * girth);
    const form = boldJet(clamp((width ?? 0) / 2 / radius, 0.15, 0.5));
    // In a preset that is stretched far across it, a jet is several side by side.
    return boldRow(girth > 2 ? form : { ...form, widest: Number.POSITIVE_INFINITY }, tallest, radius * 2);
  }
  if (kind === 'point') return boldRow(BOLD_FORMS[shape], tallest, width);
  return flatBuild((kind === 'edge' ? BOLD_FORMS : FORMS)[shape], source, layer, context);
}

export const buildFor = (source: PlacedSource, layer: Fire, context: Context): Build =>
  isBold(context)
    ? { ...boldBuild(source, layer, context), isBold: true }
    : flatBuild(FORMS[layer.shape ?? 'flame'], source, layer, context);

function flatBuild(form: Form, source: PlacedSource, layer: Fire, context: Context): Build {
  const { tallest } = source;
  if (source.kind === 'point') return spotBuild(form, tallest, layer.width);
  if (source.kind === 'mask') return maskBuild(form, source, layer, context.seed);
  const usual = flameRadius(tallest);
  if (source.kind === 'edge') {
    // A narrow tile still gets a tall flame and a short one.
    const length = source.quarters % 2 ? context.height : context.width;
    const radius = Math.max(1.5, Math.min(Math.max(usual * 1.3, Math.min(6, tallest * 0.45)), length / 2.6));
    return { form, radius, crowding: 1, warmth: 1, roots: { spacing: radius * 1.46, width: 0, depth: 1 } };
  }
  const radius = Math.max(3, usual * (source.kind === 'text' ? 0.95 : 1.1));
  return {
    form,
    radius,
    crowding: 0.6,
    warmth: 0.72,
    roots: { spacing: radius * 1.5, width: 0 },
    glow: { rim: Math.max(1, radius * 0.2), isDarkBelow: source.kind === 'shape' && usualTurn(layer) === 0 },
  };
}
