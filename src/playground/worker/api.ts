// All decoding, planning and drawing happens in a worker, so that the page always answers.

import { projectFile, sceneFile } from './archive.ts';
import { exportProject, thumbnail } from './export.ts';
import { drawnArea } from './extent.ts';
import { linkedFiles } from './files.ts';
import { usualPoses } from './flash-poses.ts';
import { inspect, inspectPicture, wholePicture } from './inspect.ts';
import { godotAddOn, lightTables } from './light-tables.ts';
import { presetFacts, presetOnSprite, unpacked } from './presets.ts';
import { createPreview, type Preview } from './preview.ts';
import { listen } from './progress.ts';
import { grouped, movedToGroup, ungrouped, withoutGroupsAnyway } from './regrouping.ts';
import { replacement } from './replacing.ts';
import { presetText } from './saving-preset.ts';
import { unzip } from './zip.ts';

const JOBS = {
  listen,
  inspect,
  inspectPicture,
  wholePicture,
  exportProject,
  thumbnail,
  projectFile,
  sceneFile,
  unzip,
  presetText,
  unpacked,
  presetFacts,
  presetOnSprite,
  drawnArea,
  usualPoses,
  grouped,
  ungrouped,
  withoutGroupsAnyway,
  movedToGroup,
  lightTables,
  godotAddOn,
  replacement,
  linkedFiles,
};

export type WorkerApi = typeof JOBS & Preview;

export const createApi = (): WorkerApi => ({ ...JOBS, ...createPreview() });
