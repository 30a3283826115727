// All decoding, planning and drawing happens in a worker, so that the page always answers.

import { projectFile, sceneFile } from './archive.ts';
import { exportProject, thumbnail } from './export.ts';
import { linkedFiles } from './files.ts';
import { inspect, inspectPicture, wholePicture } from './inspect.ts';
import { lightTables } from './light-tables.ts';
import { layersOfPreset, presetShape, presetText } from './presets.ts';
import { createPreview, type Preview } from './preview.ts';
import { listen } from './progress.ts';
import { replacement } from './replacing.ts';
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
  layersOfPreset,
  presetShape,
  lightTables,
  replacement,
  linkedFiles,
};

export type WorkerApi = typeof JOBS & Preview;

export const createApi = (): WorkerApi => ({ ...JOBS, ...createPreview() });
