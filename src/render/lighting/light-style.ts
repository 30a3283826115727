import type { Exposure } from '../../color/lit-colors.ts';
import type { Swatches } from '../../color/planner.ts';
import type { Plane } from '../../kernels/plane.ts';
import type { Illumination } from '../../light/illumination.ts';
import type { Moment } from '../../options/time.ts';
import type { Table } from '../../pixels/table.ts';
import type { Picture } from '../../pixels/types.ts';
import type { EditedTable } from '../edited-table.ts';
import type { Exceptions, TableInputs } from '../pass.ts';
import type { Glow } from './glow.ts';
import type { Illuminations } from './illuminations.ts';
import type { Lamp } from './lamp.ts';
import type { Relief } from './relief.ts';
import type { SceneLighting } from './scene-lighting.ts';
import type { SceneWorld } from './scene-world.ts';

/** What the scene says of its shades, in either style. */
export interface ShadeRules {
  readonly highlights: boolean;
  /** Slots of the picture that never darken. */
  readonly glow: readonly number[];
  readonly edited?: EditedTable;
}

/** What a style draws its light from. */
export interface LightInputs {
  readonly lamps: readonly Lamp[];
  readonly options: SceneLighting;
  /** The first picture, in the context's palette. */
  readonly picture?: Picture;
  /** That of a whole batch, in place of the picture's own. */
  readonly exposure?: Exposure;
  readonly rules: ShadeRules;
  readonly world: SceneWorld;
  readonly glow?: Glow;
  readonly relief?: Relief;
  /** 255 where no layer hides the picture. */
  readonly exposed?: Plane;
}

/** How a style turns lamps into table rows, and what those rows do. */
export interface LightStyle {
  readonly illuminations: Illuminations;
  /** The row of one lamp's full light. */
  readonly fullRow: number;
  wants(illumination: Illumination, under: Swatches): Swatches;
  /** One for each illumination. */
  tables(inputs: TableInputs): Table[];
  exceptions?(inputs: TableInputs): Exceptions[] | undefined;
  /** The row for each pixel. */
  rows(moment: Moment): Plane;
  /** Runs after a table has taken the screen from `unlit` to what it is. */
  retouch?(moment: Moment, exceptions: Exceptions, unlit: Plane): void;
}
