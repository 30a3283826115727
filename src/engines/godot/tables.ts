// The resource that addons/emberglass/tables.gd describes.

import { zlibSync } from 'fflate';
import { toBase64 } from '../../formats/bytes.ts';
import { CLOUDS_WIDTH, GRAIN_SIDE } from '../../kernels/constants.ts';
import { bandWidth } from '../../light/bands.ts';
import { cloudTile } from '../../light/clouds.ts';
import { SPILL_LEVELS } from '../../light/glow-spill.ts';
import { grainTile } from '../../light/grain.ts';
import type { LightRules } from '../../light/rules.ts';
import type { Lighting } from '../../live/lighting.ts';
import { channels } from '../../pixels/rgba.ts';
import { columnList, LIST_WIDTH } from '../columns.ts';
import { airOf } from './air.ts';
import type { TimeOfDay } from './day.ts';
import { NUMBERS } from './numbers.ts';

/** It goes up, here and in the add-on, when what the data means changes. The add-on still reads the older ones. */
const FORMAT = 2;
export const ADD_ON_FOLDER = 'addons/emberglass';
export const TABLES_CLASS = 'script_class="EmberglassTables"';

const picture = (width: number, bytes: Uint8Array): string =>
  `[${width}, PackedByteArray("${toBase64(zlibSync(bytes))}")]`;

/** For each color and each of its 256 levels, the row that each row goes on to. */
function addingByLevel({ colorCount, stepCount, rowCount, steps, adding }: LightRules): Uint8Array {
  return new Uint8Array(colorCount * 256 * rowCount).map((_, i) => {
    const line = Math.floor(i / rowCount);
    return adding[((line >> 8) * stepCount + steps[line & 255]) * rowCount + (i % rowCount)];
  });
}

/** `sources` has the MD5 of each picture by its path in the project, so that Godot can tell when the tables are stale. */
export function godotTables(
  lighting: Lighting,
  day: readonly TimeOfDay[],
  sources: Record<string, string> = {},
): string {
  const { rules } = lighting;
  const colors = rules.colors.flatMap((color) => [...channels(color).map((value) => (value / 255).toFixed(6)), 1]);
  const shades = day.map(({ ambient, ambientColor }) => lighting.tableFor(ambient, ambientColor));
  const properties = {
    script: 'ExtResource("tables")',
    format: FORMAT,
    colors: `PackedColorArray(${colors.join(', ')})`,
    band_width: bandWidth(rules.bands),
    dither: rules.dither,
    wall_depth: rules.wallDepth,
    glow_color: rules.glowColor,
    glow_row: rules.glowRow,
    shade_row: rules.shadeRow,
    rim_row: rules.rimRow,
    ambients: `PackedFloat64Array(${day.map(({ ambient }) => ambient).join(', ')})`,
    light_of_row: `PackedFloat32Array(${rules.lightOfRow.join(', ')})`,
    numbers: JSON.stringify(NUMBERS),
    sources: JSON.stringify(sources),
    parts: 'ExtResource("parts")',
    columns: picture(LIST_WIDTH, new Uint8Array(columnList(lighting.columns).buffer)),
    adding: picture(rules.rowCount, addingByLevel(rules)),
    grain: picture(GRAIN_SIDE, grainTile()),
    clouds: picture(CLOUDS_WIDTH, cloudTile().data),
    spill_levels: picture(SPILL_LEVELS.length, SPILL_LEVELS),
    // In a locked palette, the table's cells have no alpha.
    air: airOf(shades[0].data.at(-1) === 0, picture),
    shades: `[${shades.map(({ width, data }) => picture(width, data)).join(', ')}]`,
  };
  return [
    `[gd_resource type="Resource" ${TABLES_CLASS} format=4]\n`,
    `[ext_resource type="Script" path="res://${ADD_ON_FOLDER}/tables.gd" id="tables"]`,
    `[ext_resource type="Resource" path="res://${ADD_ON_FOLDER}/parts.tres" id="parts"]\n`,
    '[resource]',
    ...Object.entries(properties).map(([name, value]) => `${name} = ${value}`),
    '',
  ].join('\n');
}
