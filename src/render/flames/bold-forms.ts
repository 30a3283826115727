// Bold flames: a few fat strokes, which each shell repeats inside the last.

import { clamp } from '../../pixels/math.ts';
import { trait, wave } from '../particles/chance.ts';
import { BALL } from './ball.ts';
import { type FlameBrush, type Stroke, strokeWith } from './brush.ts';
import type { Form } from './form.ts';
import { PILLAR } from './pillar.ts';
import type { Stem } from './stem.ts';
import type { FlameStyle } from './style.ts';
import { FLAME } from './tongues.ts';

/** A flame with a smaller radius than this has tongues only in its outer shell. */
const INNER_TONGUES_FROM = 6;
/** A pillar is this many strokes, one above another. */
const TIERS = 5;

interface Parts {
  readonly body: Stroke;
  readonly tongue: Stroke;
  /** Every shell has tongues, however small the flame. */
  readonly hasInnerTongues?: boolean;
  /** How many lanes of tongues it has. A lane takes the flanks in turn, but in a fan of three or more only the first does. */
  lanesOf?(style: FlameStyle): number;
  /** Shapes the body, and draws it if the flame is still lit. */
  paintBody(brush: FlameBrush, stem: Stem, body: Stroke, isLit: boolean): void;
  /** Shapes the stem's particle as a tongue on the right flank. */
  shapeTongue(stem: Stem, tongue: Stroke, body: Stroke, lane: number): void;
}

/** A body, and tongues that climb its two flanks in turn. */
function boldPaint({ body, tongue, lanesOf, hasInnerTongues, paintBody, shapeTongue }: Parts): Form['paint'] {
  return (brush, stem) => {
    const { particle, style } = stem;
    const { depth } = stem.shell;
    const { alive } = stem.stream.pace;
    const lanes = lanesOf?.(style) ?? 1;
    const isLit = stem.pickAged(0, 1);
    // Once a flame is put out, its tongues rise on with no body, and the youngest gives its size.
    for (let rank = 0; !isLit && !stem.pick(0, rank); rank++) if (rank === alive - 1) return;
    body.rim = tongue.rim = depth ? 0.5 : 0.6 + stem.radius * 0.06;
    body.tipRim = tongue.tipRim = depth ? 0.5 : 1 + stem.radius * 0.3;
    body.radius = depth
      ? Math.max(stem.shellRadius, 1.9 - depth * 0.4)
      : Math.max(stem.radius < 2 ? 1.55 : 2.05, Math.round(stem.radius) - 0.45);
    paintBody(brush, stem, body, isLit);
    if (!hasInnerTongues && depth > (style.radius < INNER_TONGUES_FROM ? 0 : 1)) return;
    for (let index = alive * lanes - 1; index >= 0; index--) {
      const lane = index % lanes;
      if (!stem.pick(lane, (index / lanes) | 0)) continue;
      shapeTongue(stem, tongue, body, lane);
      const way = (lane + (lane && lanes > 2 ? 0 : particle.serial)) & 1 ? 1 : -1;
      tongue.side *= way;
      tongue.lean *= way;
      tongue.length = Math.min(tongue.length, stem.shellHeight + 0.5 - tongue.rise);
      brush.draw(stem, tongue);
    }
  };
}

/** From 0 for a calm flame with no tongues, to 1 at the usual turbulence. */
const wildnessOf = ({ turbulence }: FlameStyle): number => clamp(turbulence * 2 - 1, 0, 1);

/** A round belly, with tongues that leave as drops. */
export const BOLD_FLAME: Form = {
  ...FLAME,
  heights: [1, 0.62, 0.36],
  radii: [1, 0.66, 0.42],
  melting: 0.05,
  sway: 0.3,
  lean: 0,
  width: 0.6,
  widest: 1.5,
  paint: boldPaint({
    body: strokeWith(),
    tongue: strokeWith({ fullness: 0.3 }),
    lanesOf: ({ radius, tallest }) => (radius > tallest * 0.4 ? 2 : 1),
    paintBody(brush, stem, body, isLit) {
      const { style, shell } = stem;
      const wild = wildnessOf(style);
      // A wide one has a shallow foot. Each shell sits as low in the last as its rim allows.
      const foot = Math.min((stem.radius * 0.85) / (style.girth ?? 1), Math.max(1, stem.height * 0.16));
      const lowest = Math.floor(foot) + 0.6 - shell.depth * Math.max(0.9, foot * 0.2);
      body.foot = Math.min(lowest + Math.max(0, stem.radius * 0.7 - foot), body.radius * 0.95);
      body.rise = body.foot - lowest;
      const flare = stem.stream.births.flare ?? 0;
      const share = 0.95 - 0.25 * wild + flare + 0.06 * wave(stem.wave * 2 - shell.depth * 0.2);
      body.length = (stem.shellHeight + 0.5) * Math.min(1, share + 0.12 * shell.depth * wild) - body.rise;
      body.fullness = 0.5 - 0.2 * wild;
      body.lean = (1 - wild) * Math.min(1, style.turbulence) * body.radius * 0.6 * wave(stem.wave + 0.1);
      if (isLit) brush.draw(stem, body);
    },
    shapeTongue({ particle: { age, traits }, shellRadius, shellHeight, style }, tongue, { rise, foot }, lane) {
      const wild = wildnessOf(style);
      // A wide flame has lower tongues on its shoulders.
      const height = shellHeight * (lane ? 0.8 : 1);
      const radius = Math.min(shellRadius, shellHeight * 0.36);
      const tip = height * (0.3 + (1.5 - 0.72 * age) * age * (0.94 + 0.12 * trait(traits, 0)));
      tongue.radius = radius * 0.56 * Math.sqrt((1 - age * age) * wild) * Math.min(1, 0.6 + age * 2, 2.6 - 2.4 * age);
      tongue.rise = rise + (height - rise) * (0.08 + 0.9 * age * age);
      tongue.length = tip - tongue.rise;
      tongue.foot = Math.min(tongue.radius * 1.3, foot - rise + tongue.rise - 1);
      tongue.side = lane ? shellRadius - radius * (0.56 + 0.1 * age) : radius * (0.44 - 0.2 * age * age);
      tongue.lean = radius * (0.55 - (lane ? 0.7 : 0.9) * age);
    },
  }),
};

/** A round head, a tail that tapers from it, and licks that slide down its flanks. */
export const BOLD_BALL: Form = {
  ...BALL,
  alive: 3,
  sway: 0.04,
  heights: [1, 0.6, 0.33],
  radii: [1, 0.72, 0.5],
  melting: 0.05,
  paint: boldPaint({
    body: strokeWith(),
    tongue: strokeWith({ fullness: 0.25 }),
    paintBody(brush, stem, body, isLit) {
      if (!isLit) return;
      const { depth } = stem.shell;
      const { girth = 1 } = stem.style;
      // In a stretched box the head stays round, and sits further back.
      body.foot = Math.min(body.radius, (Math.min(body.radius, stem.shellRadius - 0.2) * 1.4) / girth);
      body.rise = stem.radius * (body.foot / body.radius - 1 / girth) - 0.06 * depth * body.foot;
      const share = 0.88 + (0.11 + 0.05 * depth) * wave(stem.wave * 2 - depth * 0.1);
      body.isBlunt = false;
      body.length = (stem.shellHeight + 0.5) * share - Math.max(0, body.rise);
      brush.draw(stem, body);
      body.isBlunt = true;
      body.length = Math.min(stem.height, body.foot);
      brush.draw(stem, body);
    },
    shapeTongue({ particle: { age, traits }, shellRadius, shellHeight, style }, tongue) {
      const wild = Math.min(1, style.turbulence);
      tongue.radius = shellRadius * (0.35 + 0.1 * trait(traits, 0)) * Math.min(1, 1.35 - 1.2 * age) * Math.sqrt(wild);
      tongue.rise = shellHeight * (0.12 + age * (0.26 + 0.6 * age));
      tongue.length = shellHeight * (0.3 + age * (0.4 - 0.6 * age));
      tongue.foot = tongue.radius * (1 + age * 0.5);
      tongue.side = shellRadius * (0.58 + 0.06 * age) * wild;
      tongue.lean = shellRadius * (0.3 - 0.35 * age) * wild;
    },
  }),
};

/** A straight column with a pointed top, whose flanks are notched by its tongues. */
export const BOLD_PILLAR: Form = {
  ...PILLAR,
  heights: [1, 0.82, 0.64],
  radii: [1, 0.66, 0.38],
  melting: 0.05,
  sway: 0.08,
  widest: 1,
  paint: boldPaint({
    body: strokeWith({ fullness: 0.7 }),
    tongue: strokeWith({ fullness: 0.35 }),
    paintBody(brush, stem, body, isLit) {
      const foot = Math.max(1, (stem.radius * 0.5) / (stem.style.girth ?? 1) + 0.6 - stem.shell.depth);
      const radius = Math.max(1.1, stem.shellRadius * 0.74);
      for (let tier = 0; tier < TIERS; tier++) {
        body.radius = tier ? radius : Math.max(radius, stem.shellRadius * 1.15);
        body.rise = (stem.shellHeight * 0.54 * tier) / (TIERS - 1);
        body.length = (stem.shellHeight + 2) * (tier ? 0.34 + 0.05 * wave(stem.wave * 2) : 0.2);
        body.foot = foot + body.rise * 0.6;
        if (isLit) brush.draw(stem, body);
      }
    },
    shapeTongue({ particle: { age, traits }, shellRadius, shellHeight, style }, tongue, { rise, foot }) {
      tongue.radius = shellRadius * (0.38 + 0.14 * trait(traits, 0)) * Math.min(1, (1 - age) * 3);
      tongue.rise = shellHeight * age * (0.8 + 0.12 * trait(traits, 1));
      tongue.length = shellHeight * 0.28;
      tongue.foot = Math.min(tongue.radius * 3, foot - rise * 0.6 + tongue.rise);
      tongue.side = shellRadius * (0.6 - 0.3 * age * age);
      tongue.lean = shellRadius * (0.55 - 0.65 * age * age) * Math.min(1, style.turbulence);
    },
  }),
};

/** A jet's cone is this many strokes. */
const CONE = 8;

/** A cone that ends in a flame's tongues. `mouth` is its first radius, as a share of its widest. */
export const boldJet = (mouth: number): Form => ({
  ...BOLD_FLAME,
  heights: [1, 0.74, 0.54],
  radii: [1, 0.6, 0.36],
  sway: 0,
  flank: 1.3,
  foot: mouth,
  bends: true,
  paint: boldPaint({
    body: strokeWith({ fullness: 0.3 }),
    tongue: strokeWith({ fullness: 0.3 }),
    hasInnerTongues: true,
    lanesOf: ({ radius, tallest }) => (radius < tallest * 0.2 ? 1 : radius < tallest * 0.56 ? 3 : 5),
    paintBody(brush, stem, body) {
      // Each stroke keeps the aim that the jet had when it left.
      for (let step = 0; step <= CONE; step++) {
        if (!stem.pickAged(step, CONE * 2)) continue;
        const share = step / CONE;
        const widest = Math.min(stem.shellRadius, stem.shellHeight * 0.36);
        body.radius = Math.max(1.05, widest * (mouth + (0.74 - mouth) * share * (0.7 + 0.3 * share)));
        body.rise = stem.shellHeight * 0.55 * share;
        body.length = stem.shellHeight * (0.1 + share * (0.28 - 0.04 * stem.shell.depth + 0.05 * wave(stem.wave * 2)));
        body.foot = Math.min(body.radius * 1.5, body.rise + 1);
        brush.draw(stem, body);
      }
    },
    shapeTongue({ particle: { age, traits }, shellRadius, shellHeight, style }, tongue, _, lane) {
      const radius = Math.min(shellRadius, shellHeight * 0.22);
      const height = shellHeight * (lane ? 0.72 + 0.22 * trait(traits, 0) : 1);
      const girth = 0.54 + 0.16 * style.turbulence * (trait(traits, 1) - 0.5);
      tongue.radius = radius * girth * Math.min(0.15 + age * 1.9, 1.1, 2 - 1.9 * age);
      tongue.rise = height * (0.3 + 0.66 * age);
      tongue.length = height * (0.2 + age * (0.75 - 0.9 * age));
      tongue.foot = tongue.radius * 2.2;
      const slope = (shellRadius * (lane > 2 ? 0.55 : 1)) / height;
      tongue.side = lane
        ? slope * tongue.rise * (0.7 + 0.2 * trait(traits, 2))
        : radius * Math.min(0.2 + age, 0.85 - 0.6 * age);
      tongue.lean = lane ? slope * tongue.length * 1.05 : radius * (0.6 - 0.9 * age);
    },
  }),
});
