// Bold flames: a few fat strokes, which each shell repeats inside the last.

import { trait, wave } from '../particles/chance.ts';
import { BALL } from './ball.ts';
import { type FlameBrush, type Stroke, strokeWith } from './brush.ts';
import type { Form } from './form.ts';
import { PILLAR } from './pillar.ts';
import type { Stem } from './stem.ts';
import { FLAME } from './tongues.ts';

/** A flame with a smaller radius than this has tongues only in its outer shell. */
const INNER_TONGUES_FROM = 6;

/** A pillar is this many strokes, one above another. */
const TIERS = 5;

interface Parts {
  readonly body: Stroke;
  readonly tongue: Stroke;
  /** Shapes the body, and draws it if the flame is still lit. */
  paintBody(brush: FlameBrush, stem: Stem, body: Stroke, isLit: boolean): void;
  /** Shapes the stem's particle as a tongue on the right flank. */
  shapeTongue(stem: Stem, tongue: Stroke, body: Stroke): void;
}

/** A body, and tongues that climb its two flanks in turn. */
function boldPaint({ body, tongue, paintBody, shapeTongue }: Parts): Form['paint'] {
  return (brush, stem) => {
    const { particle, style } = stem;
    const { depth } = stem.shell;
    const { alive } = stem.stream.pace;
    const isLit = stem.pickAged(0, 1);
    // Once a flame is put out, its tongues rise on with no body, and the youngest gives its size.
    for (let rank = 0; !isLit && !stem.pick(0, rank); rank++) if (rank === alive - 1) return;
    body.rim = tongue.rim = depth ? 0.5 : 0.6 + stem.radius * 0.06;
    body.tipRim = tongue.tipRim = depth ? 0.5 : 1 + stem.radius * 0.3;
    body.radius = depth
      ? Math.max(stem.shellRadius, 1.9 - depth * 0.4)
      : Math.max(stem.radius < 2 ? 1.55 : 2.05, Math.round(stem.radius) - 0.45);
    paintBody(brush, stem, body, isLit);
    if (depth > (style.radius < INNER_TONGUES_FROM ? 0 : 1)) return;
    for (let rank = alive - 1; rank >= 0; rank--) {
      if (!stem.pick(0, rank)) continue;
      shapeTongue(stem, tongue, body);
      const way = particle.serial & 1 ? 1 : -1;
      tongue.side *= way;
      tongue.lean *= way;
      tongue.length = Math.min(tongue.length, stem.shellHeight + 1 - tongue.rise);
      brush.draw(stem, tongue);
    }
  };
}

/** A round belly, with tongues that leave as drops. */
export const BOLD_FLAME: Form = {
  ...FLAME,
  heights: [1, 0.62, 0.36],
  radii: [1, 0.66, 0.42],
  melting: 0.05,
  sway: 0.3,
  lean: 0,
  width: 0.6,
  widest: 1.25,
  paint: boldPaint({
    body: strokeWith(),
    tongue: strokeWith({ fullness: 0.25 }),
    paintBody(brush, stem, body, isLit) {
      const { style, shell } = stem;
      const wild = Math.max(0, Math.min(1, style.turbulence * 2 - 1));
      // A wide one has a shallow foot. Each shell sits as low in the last as its rim allows.
      const foot = Math.min((stem.radius * 0.85) / (style.girth ?? 1), Math.max(1, stem.height * 0.16));
      const lowest = Math.floor(foot) + 0.6 - shell.depth * Math.max(0.9, foot * 0.2);
      body.foot = Math.min(lowest + Math.max(0, stem.radius * 0.7 - foot), body.radius * 0.95);
      body.rise = body.foot - lowest;
      const flare = stem.stream.births.flare ?? 0;
      const share = 0.95 - 0.08 * wild + flare + 0.08 * wave(stem.wave * 2 - shell.depth * 0.2);
      body.length = (stem.shellHeight + (shell.depth ? 1 : 1 + wild)) * Math.min(1, share) - body.rise;
      body.fullness = 0.5 - 0.4 * wild;
      if (isLit) brush.draw(stem, body);
    },
    shapeTongue({ particle: { age, traits }, shellRadius, shellHeight, style }, tongue, { rise, foot }) {
      const wild = Math.max(0, Math.min(1, style.turbulence * 2 - 1));
      tongue.radius = shellRadius * 0.42 * Math.sqrt((1 - age) * wild);
      tongue.rise = rise + (shellHeight - rise) * age * (0.3 + 0.62 * age);
      tongue.length = shellHeight * 0.48 * (1 - age * 0.75) * Math.min(1, 0.5 + age * 3);
      tongue.foot = Math.min(tongue.radius * 1.3, foot - rise + tongue.rise - 1);
      tongue.side = shellRadius * (0.55 + 0.2 * wave(age * 0.7) * (0.7 + 0.3 * trait(traits, 0)));
      tongue.lean = shellRadius * (0.4 - 0.55 * age);
    },
  }),
};

/** A round head, a tail that tapers from it, and licks that slide down its flanks. */
export const BOLD_BALL: Form = {
  ...BALL,
  alive: 3,
  heights: [1, 0.6, 0.3],
  radii: [1, 0.72, 0.5],
  melting: 0.05,
  paint: boldPaint({
    body: strokeWith(),
    tongue: strokeWith({ fullness: 0.25 }),
    paintBody(brush, stem, body, isLit) {
      if (!isLit) return;
      body.foot = Math.min(body.radius, stem.shellRadius - 0.2) / (stem.style.girth ?? 1);
      body.rise = -0.06 * stem.shell.depth * body.foot;
      body.isBlunt = false;
      body.length = (stem.shellHeight + 1) * (0.89 + 0.1 * wave(stem.wave * 2 - stem.shell.depth * 0.2));
      brush.draw(stem, body);
      body.isBlunt = true;
      body.length = Math.min(stem.height, body.foot);
      brush.draw(stem, body);
    },
    shapeTongue({ particle: { age }, shellRadius, shellHeight, style }, tongue) {
      tongue.radius = shellRadius * 0.38 * Math.sqrt(1 - age);
      tongue.rise = shellHeight * age * 0.88;
      tongue.length = shellHeight * 0.5 * (1 - age * 0.75);
      tongue.foot = tongue.radius * (1 + age);
      tongue.side = shellRadius * (0.56 + 0.14 * wave(age * 0.5));
      tongue.lean = shellRadius * (0.25 - 0.35 * age) * Math.min(1, style.turbulence);
    },
  }),
};

/** A straight column with a pointed top, whose flanks are notched by its tongues. */
export const BOLD_PILLAR: Form = {
  ...PILLAR,
  heights: [1, 0.82, 0.64],
  radii: [1, 0.66, 0.38],
  melting: 0.05,
  sway: 0.16,
  widest: 1,
  paint: boldPaint({
    body: strokeWith({ fullness: 0.7 }),
    tongue: strokeWith({ fullness: 0.2 }),
    paintBody(brush, stem, body, isLit) {
      const foot = Math.max(1, (stem.radius * 0.5) / (stem.style.girth ?? 1) + 0.6 - stem.shell.depth);
      const radius = Math.max(1.1, stem.shellRadius * 0.78);
      for (let tier = 0; tier < TIERS; tier++) {
        body.radius = tier ? radius : Math.max(radius, stem.shellRadius * 1.15);
        body.rise = (stem.shellHeight * 0.6 * tier) / (TIERS - 1);
        body.length = (stem.shellHeight + 2) * (tier ? 0.34 + 0.05 * wave(stem.wave * 2) : 0.2);
        body.foot = foot + body.rise * 0.6;
        if (isLit) brush.draw(stem, body);
      }
    },
    shapeTongue({ particle: { age }, shellRadius, shellHeight, style }, tongue, { rise, foot }) {
      tongue.radius = shellRadius * 0.42 * Math.sqrt(Math.min(1, (1 - age) * 2));
      tongue.rise = shellHeight * age * 0.88;
      tongue.length = shellHeight * 0.3;
      tongue.foot = Math.min(tongue.radius * 2, foot - rise * 0.6 + tongue.rise);
      tongue.side = shellRadius * (0.7 - 0.2 * age * age);
      tongue.lean = shellRadius * 0.45 * (1 - age) * Math.min(1, style.turbulence);
    },
  }),
};
