import type { Rows } from './rows.ts';

/** All that decides a pixel's row, beside the lamps, the walls and the glows. It is plain data, which a shader can take. */
export interface LightRules {
  readonly bands: number;
  /** The seams between bands have a checker. */
  readonly dither: boolean;
  readonly wallDepth: number;
  readonly colorCount: number;
  /** The color of light that glows spill. */
  readonly glowColor: number;
  readonly rowCount: number;
  /** The row of pixels that shine by themselves. */
  readonly glowRow: number;
  /** Where a pixel starts in the sun's shade and on a sunlit rim, before lamps are added. */
  readonly shadeRow: number;
  readonly rimRow: number;
  /** How much of the lamps' light each row has, from 0 in the dark to 1 in a core, for gameplay. */
  readonly lightOfRow: Float32Array;
  readonly stepCount: number;
  /** The step of each level. */
  readonly steps: Uint8Array;
  /** The row that a pixel goes on to when a color's light is added, at `(color * stepCount + step) * rowCount + row`. */
  readonly adding: Uint8Array;
}

function lightOf(rows: Rows, row: number): number {
  if (row === rows.glowRow) return 1;
  const { all } = rows.mixes;
  return Math.min(1, Math.round(Math.hypot(...all[rows.mixAt(row) % all.length])) / rows.steps.fullBand);
}

export function rulesOf(rows: Rows, given: Pick<LightRules, 'dither' | 'wallDepth' | 'glowColor'>): LightRules {
  const { steps, adding, count, glowRow, shadeRow, rimRow } = rows;
  return {
    ...given,
    bands: steps.fullBand + 1,
    colorCount: adding.length / (steps.count * count),
    rowCount: count,
    glowRow,
    shadeRow,
    rimRow,
    lightOfRow: new Float32Array(count).map((_, row) => lightOf(rows, row)),
    stepCount: steps.count,
    steps: steps.ofLevel,
    adding,
  };
}
