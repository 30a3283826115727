// A project as the browser's database holds it, now and in earlier versions.

import { createStore, get } from 'idb-keyval';
import { effectName, type SceneDocument } from '../../scene/document.ts';
import { migrate } from '../../scene/migrate.ts';
import type { ExportChoices } from '../project/export-choices.ts';
import { withRealGroups } from '../project/migrate-groups.ts';
import { createProject, type Project, sceneOf } from '../project/project.ts';

export const RECORD_VERSION = 3;
/** The id of the one project that 0.1.0 kept. Its record is only ever read. */
export const FIRST_VERSION_ID = '0.1.0';

export interface StoredRecord {
  /** 0.2.0 wrote none. */
  readonly version?: number;
  readonly project: Project;
  readonly past: readonly Project[];
  readonly future?: readonly Project[];
  readonly exporting?: ExportChoices;
  /** Each write of a record has a later one. */
  readonly time: number;
  /** Tells which tab wrote it, since that tab last opened it. */
  readonly writer?: string;
}

export interface Stored extends StoredRecord {
  readonly id: string;
}

/** Deleting a project's last lamp left its ambient behind, unseen and unused. Today that would make it night. */
function withoutUnusedNight(scene: SceneDocument): SceneDocument {
  if (scene.layers.some((layer) => effectName(layer) === 'light' || layer.cast)) return scene;
  const { ambient: _ambient, ambientColor: _color, ...rest } = scene;
  return rest;
}

const withSceneMigrated = (project: Project): Project => ({ ...project, scene: migrate(project.scene) });

const fromSecondVersion = (project: Project): Project =>
  withRealGroups({ ...project, scene: withoutUnusedNight(migrate(project.scene)) });

/** A record of 0.2.0 or later, in today's form. */
export function migrated(id: string, record: StoredRecord): Stored {
  const update = record.version ? withSceneMigrated : fromSecondVersion;
  const { project, past, future } = record;
  return { ...record, id, project: update(project), past: past.map(update), future: future?.map(update) };
}

interface FirstVersionProject extends Pick<Project, 'scene' | 'files'> {
  readonly classic?: NonNullable<Project['classic']>['name'];
}

export async function firstVersionRecord(): Promise<Stored | undefined> {
  const record = await get<{ project: FirstVersionProject; past: FirstVersionProject[] }>(
    'latest',
    createStore('emberglass', 'work'),
  );
  const asProject = ({ scene, files, classic }: FirstVersionProject): Project => ({
    ...createProject(sceneOf({ scene }).document, files),
    classic: classic && { name: classic },
  });
  return (
    record && { id: FIRST_VERSION_ID, project: asProject(record.project), past: record.past.map(asProject), time: 0 }
  );
}
