import { BLEND_MODES } from '../color/mix.ts';
import { Plane } from '../kernels/plane.ts';
import { amount, angle, color, colorOf, main, orElse, pixels } from '../options/fields.ts';
import { picture } from '../options/file-fields.ts';
import type { Moment } from '../options/time.ts';
import { underOption } from '../pixels/errors.ts';
import { hash } from '../pixels/math.ts';
import type { Art } from '../pixels/types.ts';
import type { AnimatedPlane } from '../render/animated-plane.ts';
import { defineEffect } from '../render/effect.ts';
import { stencil } from '../render/mask.ts';
import { roll, trait, wave } from '../render/particles/chance.ts';
import { veilPass } from '../render/veil.ts';

/** How much of the opacity each level has. A beam steps down a level in each third of its length. */
const STRENGTHS = [0.34, 0.66, 1];
const LEVELS = STRENGTHS.length;
/** The count of a lane in which no light is on its way. */
const DARK = 1 << 20;

interface Beam {
  readonly middle: number;
  readonly half: number;
  /** A share of the layer's length. */
  readonly length: number;
  readonly phase: number;
}

/** Wide and narrow beams in loose bunches, across so many lanes. */
function beamsAcross(lanes: number, usual: number, seed: number, closeness: number): Beam[] {
  const beams: Beam[] = [];
  for (let edge = 0, index = 0; edge < lanes; index++) {
    const half = Math.max(
      1,
      usual * (index % 2 ? 0.12 + 0.2 * roll(seed, index, 0) : 0.45 + 0.55 * roll(seed, index, 0)),
    );
    beams.push({ middle: edge + half, half, length: 0.62 + 0.38 * roll(seed, index, 1), phase: roll(seed, index, 2) });
    edge +=
      2 * half +
      2 +
      (usual * (index % 3 ? 0.2 + 0.5 * roll(seed, index, 3) : 1.4 + 2 * roll(seed, index, 3))) / closeness;
  }
  return beams;
}

export const shafts = defineEffect({
  name: 'shafts',
  about: 'Beams of light that sway',
  examples: ['falls.png -o sunny.gif', 'hall.png --angle 200 --color "#a0c0ff" --length 90 -o moonlit.gif'],
  standsAlone: 'none',
  fields: {
    angle: orElse(main(angle('Where the light goes, in degrees clockwise from up')), 155),
    color: orElse(main(color('The color of the light')), '#ffe8a8'),
    from: main(
      picture('A mask of the windows that it comes through. By default it comes from outside the canvas', 'paintable'),
    ),
    walls: picture("A mask of what stops it. By default the scene's walls", 'paintable'),
    length: pixels('How far it goes. By default most of the way across'),
    opacity: orElse(main(amount('How strong its brightest part is', 0, 1)), 0.45),
  },
  moves: () => true,
  create(layer, context) {
    const { width, height, stage, tracks, seed } = context;
    const direction = tracks.followAngle(() => layer.angle);
    const length = tracks.follow(() => layer.length);
    const windows = underOption(['from'], () => layer.from && stencil(context, layer.from));
    const wallsOf = (art: Art): AnimatedPlane => stencil({ ...context, dither: false }, art);
    const walls =
      underOption(['walls'], () => layer.walls && wallsOf(layer.walls)) ?? context.lighting.use('walls', wallsOf);
    const plane = new Plane(context.workspace, context);
    // Light runs in lanes one pixel wide. Each has a strength, a length, and a count of pixels since its source.
    const lanes = width + height;
    const [strengths, lengths, counts] = [0, 1, 2].map(() => new Int32Array(lanes));
    const usual = Math.sqrt(stage.width * stage.height) / (windows ? 36 : 17);
    const beams = beamsAcross(lanes, usual, seed, windows ? 3 : 1);
    const grain = Math.max(2, Math.round(usual / 3));

    const layBeams = ({ phase }: Moment, longest: number): void => {
      // A window lets some light through everywhere.
      strengths.fill(windows ? LEVELS - 1 : 0);
      lengths.fill((longest * 0.6) | 0);
      for (let index = 0; index < beams.length; index++) {
        const beam = beams[index];
        const middle = beam.middle + (0.6 + usual * 0.16) * wave(phase + beam.middle / usual / 14);
        const half = beam.half * (1 + 0.2 * wave(phase + beam.phase));
        const first = Math.round(middle - half);
        for (let lane = Math.max(0, first); lane < Math.min(lanes, Math.round(middle + half)); lane++) {
          const strand = hash(seed, index, Math.floor((lane - Math.round(middle)) / grain) | 0);
          const ragged = 0.76 + 0.2 * trait(strand, 0) + 0.04 * wave(phase + trait(strand, 1));
          strengths[lane] = half > 3 && lane - first < grain - 1 ? LEVELS - 1 : LEVELS;
          lengths[lane] = longest * beam.length * ragged;
        }
      }
    };
    const shine = (moment: Moment): void => {
      const right = wave(direction.value / 360);
      const down = -wave(direction.value / 360 + 0.25);
      // It is swept a row at a time, or a column at a time if it is nearer to level.
      const isSteep = Math.abs(down) >= Math.abs(right);
      const forward = isSteep ? down : right;
      const slope = (isSteep ? right : down) / Math.abs(forward);
      const lines = isSteep ? height : width;
      const breadth = isSteep ? width : height;
      const step = isSteep ? 1 : width;
      layBeams(moment, (length.given ? length.value * Math.abs(forward) : lines * (windows ? 0.9 : 1.15)) | 0);
      const { bytes } = plane;
      const open = windows?.at(moment).bytes;
      const solid = walls?.at(moment).bytes;
      counts.fill(windows ? DARK : 0);
      for (let line = 0; line < lines; line++) {
        const first = ((slope > 0 ? lines : 0) - Math.round(line * slope)) | 0;
        let at = (forward > 0 ? line : lines - 1 - line) * (isSteep ? width : 1);
        for (let lane = first; lane < first + breadth; lane++, at += step) {
          if (open?.[at]) counts[lane] = 0;
          else if (solid?.[at]) counts[lane] = DARK;
          else counts[lane] = open ? counts[lane] + 1 : Math.max(counts[lane], line + 1);
          const isLit = counts[lane] > 0 && counts[lane] < lengths[lane] && strengths[lane] > 0;
          bytes[at] = isLit ? Math.min(strengths[lane], LEVELS - (((counts[lane] * LEVELS) / lengths[lane]) | 0)) : 0;
        }
      }
    };

    const veils = STRENGTHS.map((share) => ({ color: colorOf(layer.color), share, mode: BLEND_MODES.screen }));
    const pass = veilPass(
      context,
      veils,
      () => layer.opacity,
      (table, moment) => {
        shine(moment);
        table.apply(context.screen, plane, 0, 0);
      },
    );
    return { passes: [pass] };
  },
});
