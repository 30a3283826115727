import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { exampleProject } from '../../model/examples.ts';
import { start } from '../../model/history.ts';
import { openFiles } from '../../model/opening.ts';
import { notify, notifyOf, tab } from '../../model/session.ts';
import { forgetProject, isUsersOwn, openId, openStored, storedProjects } from '../../model/storage.ts';
import { FIRST_VERSION_ID, type Stored } from '../../model/stored-record.ts';
import { startTiles } from '../../model/tiles.ts';
import { BLANK_SCENE, nameOf } from '../../project/project.ts';
import { pickFiles } from '../browser.ts';
import { Gallery } from '../gallery.tsx';
import { Icon, IconButton } from '../icons.tsx';
import { Thumbnail } from '../tiles.tsx';
import { closeDialog, Modal } from './modal.tsx';

function StoredProjects(): VNode | null {
  const stored = useSignal<readonly Stored[]>([]);
  const list = async (): Promise<void> => {
    stored.value = (await storedProjects()).filter(isUsersOwn);
  };
  useEffect(() => void list().catch(notifyOf), []);
  const open = async (record: Stored): Promise<void> => {
    if (record.id !== openId.peek()) await openStored(record).catch(notifyOf);
    closeDialog();
  };
  const forget = async (record: Stored): Promise<void> => {
    const name = nameOf(record.project);
    if (!confirm(`Delete "${name}" from this browser? This cannot be undone.`)) return;
    if (await forgetProject(record.id)) await list();
    else notify(`${name} is open in another tab, so it was not deleted.`);
  };
  if (stored.value.length === 0) return null;
  return (
    <>
      <h3>Your projects</h3>
      <div class="tiles" id="projects">
        {stored.value.map((record) => (
          <div class="stored" key={record.id}>
            <button type="button" class="tile" onClick={() => open(record)}>
              <Thumbnail project={record.project} still />
              {nameOf(record.project)}
              <small>
                {record.time
                  ? new Date(record.time).toLocaleString([], {
                      month: 'short',
                      day: 'numeric',
                      hour: 'numeric',
                      minute: '2-digit',
                    })
                  : 'From version 0.1.0'}
              </small>
            </button>
            {![openId.value, FIRST_VERSION_ID].includes(record.id) && (
              <IconButton
                icon="close"
                label={`Delete ${nameOf(record.project)}`}
                onClick={() => forget(record).catch(notifyOf)}
              />
            )}
          </div>
        ))}
      </div>
    </>
  );
}

export function StartDialog(): VNode {
  const startBlank = (): void => {
    start(exampleProject(BLANK_SCENE));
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
        <p class="hint">
          Or drop or paste it: PNG, GIF, Aseprite, Tiled, BMP, PCX, WebP or JPEG. Nothing leaves your browser.
        </p>
      </div>
      <StoredProjects />
      <Gallery tiles={startTiles.value} then={closeDialog} />
    </Modal>
  );
}
