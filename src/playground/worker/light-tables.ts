// The scene's night and lamps, as the tables that light a Godot game live.

import { timesOfDay, USUAL_TIMES } from '../../engines/godot/day.ts';
import { ADD_ON_FOLDER, godotTables } from '../../engines/godot/tables.ts';
import { MOST_COLORS } from '../../light/rows.ts';
import type { LIVE_FIELDS, LiveSettings } from '../../live/fields.ts';
import { createLighting } from '../../live/lighting.ts';
import { optionOf } from '../../options/fields.ts';
import { isKey, isKeyframes, isMoving } from '../../options/motion.ts';
import { fail } from '../../pixels/errors.ts';
import { toHex } from '../../pixels/rgba.ts';
import type { Art } from '../../pixels/types.ts';
import { partsOf } from '../../scene/assemble.ts';
import { nameOf, type Project } from '../project/project.ts';
import { ADD_ON_FILES } from './add-on.generated.ts';
import { build } from './build.ts';
import { ProjectFiles } from './files.ts';
import { zip } from './zip.ts';

/** The scene's keys that decide the tables. Walls, glowing areas and relief belong to the game's own world. */
const SETTING_KEYS = [
  'bands',
  'wallDepth',
  'glow',
  'glowColor',
  'night',
  'table',
  'palette',
  'lock',
  'dither',
  'ramps',
  'reserve',
] satisfies (keyof typeof LIVE_FIELDS)[];

/** The values that an option takes in the course of a day: its keys, or the one that it keeps to. */
function courseOf<T>(motion: unknown): T[] | undefined {
  if (isKeyframes(motion)) return motion.keys.map((key) => (isKey(key) ? key.value : key) as T);
  const value = isMoving(motion) ? (optionOf(motion, 'orbit') ?? optionOf(motion, 'flicker')) : motion;
  return value === undefined ? undefined : [value as T];
}

const addOnFiles = (): File[] =>
  Object.entries(ADD_ON_FILES).map(([name, text]) => new File([text], `${ADD_ON_FOLDER}/${name}`));

export const godotAddOn = (): Promise<File> => zip('emberglass-add-on.zip', addOnFiles());

/** A zip to unpack in a Godot project: the tables for the picture and the sprites, and the add-on that reads them. */
export async function lightTables(project: Project): Promise<File> {
  const { scene, assets, loop } = await build(project, new ProjectFiles(project.files));
  const drawn = scene.files.filter(
    (file) => !file.hidden && (file === scene.picture || file.role === 'overlay' || file.key === 'sprite'),
  );
  if (drawn.length === 0) fail("the tables are made for a game's art; open a picture of it");
  const { settings } = partsOf(scene, assets);
  const lamps = loop.draft.layers.flatMap(({ drawing }) => drawing.lamps ?? []);
  const colors = [...new Set(lamps.map(({ color }) => `#${toHex(color)}`))].slice(0, MOST_COLORS);
  const given = Object.fromEntries(SETTING_KEYS.map((key) => [key, settings[key]])) as LiveSettings;
  const lighting = createLighting(
    drawn.map((file) => assets(file) as Art),
    { ...given, colors: colors.length ? colors : '#ffffff' },
  );
  const tables = godotTables(
    lighting,
    timesOfDay(USUAL_TIMES, courseOf(settings.ambient), courseOf(settings.ambientColor)),
  );
  const name = `${nameOf(project)}-light`;
  return zip(`${name}.zip`, [new File([tables], `${name}.tres`), ...addOnFiles()]);
}
