// All decoding, planning and drawing happens here, so that the page always answers.

import { expose } from 'comlink';
import { projectFile, sceneFile, unzip } from './archive.ts';
import { exportProject, thumbnail } from './export.ts';
import { inspect, inspectPicture, wholePicture } from './inspect.ts';
import { adjust, frame, maskAt, pictureSlots, plan, useFiles } from './preview.ts';
import { listen } from './progress.ts';

const api = {
  listen,
  useFiles,
  plan,
  adjust,
  frame,
  maskAt,
  pictureSlots,
  inspect,
  inspectPicture,
  wholePicture,
  exportProject,
  thumbnail,
  projectFile,
  sceneFile,
  unzip,
};

export type WorkerApi = typeof api;

expose(api);
