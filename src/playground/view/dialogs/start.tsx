import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { exampleProject } from '../../model/examples.ts';
import { project } from '../../model/history.ts';
import { openFiles } from '../../model/opening.ts';
import { notifyOf, tab } from '../../model/session.ts';
import { forgetProject, openStored, RELEASED_ID, type Stored, storedProjects } from '../../model/storage.ts';
import { CLASSIC_TILES, EXAMPLE_TILES, PRESET_STARTS, startFrom } from '../../model/tiles.ts';
import { BLANK_SCENE, nameOf } from '../../project/project.ts';
import { pickFiles } from '../browser.ts';
import { Icon, IconButton } from '../icons.tsx';
import { Notices } from '../messages.tsx';
import { Thumbnail, Tiles } from '../tiles.tsx';
import { closeDialog, Modal } from './modal.tsx';

function StoredProjects(): VNode | null {
  const stored = useSignal<readonly Stored[]>([]);
  useEffect(() => {
    storedProjects().then((all) => {
      stored.value = all.filter((record) => !record.project.untouched);
    }, notifyOf);
  }, []);
  const open = (record: Stored): void => {
    if (record.project.id !== project.peek().id) openStored(record);
    closeDialog();
  };
  const forget = (record: Stored): void => {
    if (!confirm(`Delete "${nameOf(record.project)}" from this browser? This cannot be undone.`)) return;
    forgetProject(record.project.id).catch(notifyOf);
    stored.value = stored.value.filter((other) => other !== record);
  };
  if (stored.value.length === 0) return null;
  return (
    <>
      <h3>Your projects</h3>
      <div class="tiles" id="projects">
        {stored.value.map((record) => (
          <div class="stored" key={record.project.id}>
            <button type="button" class="tile" onClick={() => open(record)}>
              <Thumbnail project={record.project} still />
              {nameOf(record.project)}
              <small>
                {record.time
                  ? new Date(record.time).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })
                  : 'From version 0.1.0'}
              </small>
            </button>
            {![project.value.id, RELEASED_ID].includes(record.project.id) && (
              <IconButton icon="close" label={`Delete ${nameOf(record.project)}`} onClick={() => forget(record)} />
            )}
          </div>
        ))}
      </div>
    </>
  );
}

export function StartDialog(): VNode {
  const startBlank = (): void => {
    startFrom(exampleProject(BLANK_SCENE));
    tab.value = 'add';
    closeDialog();
  };
  return (
    <Modal title="Fire, glass and light for your pixel art" name="start">
      <div class="start-actions">
        <button type="button" class="primary" onClick={() => pickFiles(openFiles)}>
          <Icon name="open" /> Open your picture
        </button>
        <button type="button" onClick={startBlank}>
          Empty canvas
        </button>
        <p class="hint">Or drop or paste it: PNG, GIF, Aseprite, BMP, PCX or JPEG. Nothing leaves your browser.</p>
      </div>
      <Notices />
      <StoredProjects />
      <h3>Start from an example</h3>
      <Tiles tiles={EXAMPLE_TILES} then={closeDialog} />
      <h3>Effects for a game</h3>
      <Tiles tiles={PRESET_STARTS} then={closeDialog} />
      <h3>The classics of the 1990s</h3>
      <Tiles tiles={CLASSIC_TILES} then={closeDialog} />
    </Modal>
  );
}
