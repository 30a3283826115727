import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Engine } from '../model/engine.ts';
import { save } from '../model/exporting.ts';
import { edit, history, project, undo } from '../model/history.ts';
import { fileEngine } from '../model/incoming.ts';
import { openFiles } from '../model/opening.ts';
import { setAside } from '../model/pictures.ts';
import { cancelPlanning, planned, previewEngine } from '../model/preview.ts';
import { question } from '../model/question.ts';
import { dialog, dismiss, notices, offer, withdrawOffer } from '../model/session.ts';
import { mayBeCleared } from '../model/storage.ts';
import { layersPastEnd } from '../model/timing.ts';
import { newVersion, takeNewVersion } from '../model/updates.ts';
import { describeFault } from '../model/words.ts';
import type { Fault } from '../worker/faults.ts';
import { download, isPhone, pickFiles } from './browser.ts';
import { IconButton } from './icons.tsx';

/** The style sheet holds it back for a moment, so that quick work shows nothing. */
export function Busy({ engine, cancel }: { engine: Engine; cancel: () => void }): VNode | null {
  const progress = engine.progress.value;
  if (!progress) return null;
  return (
    <div class="message busy">
      <span>{progress.doing}…</span>
      <progress value={progress.share} aria-label={progress.doing} />
      <button type="button" onClick={cancel}>
        Cancel
      </button>
    </div>
  );
}

function Missing({ names }: { names: readonly string[] }): VNode {
  return (
    <div class="message warning" role="alert">
      <div>
        This scene needs {names.length > 1 ? 'these files. Open or drop them' : 'this file. Open or drop it'} here:
        <ul>
          {names.map((name) => (
            <li key={name}>{name}</li>
          ))}
        </ul>
      </div>
      <button type="button" onClick={() => pickFiles(openFiles)}>
        Open files
      </button>
    </div>
  );
}

function Refusal({ fault, words }: { fault: Fault; words: string }): VNode {
  const [fixed] = setAside(project.value, fault) ?? [];
  return (
    <div class="message error" role="alert">
      <span>{words}</span>
      {history.value.past.length > 0 && (
        <button type="button" onClick={undo}>
          Take it back
        </button>
      )}
      {fixed && (
        <button type="button" onClick={() => edit(() => fixed)}>
          Leave it out
        </button>
      )}
    </div>
  );
}

export function StorageWarning(): VNode {
  return (
    <>
      <small>This browser keeps your work, but may clear it.</small>
      <button type="button" onClick={() => save('projectFile').then(download)}>
        Save a copy
      </button>
    </>
  );
}

const isStorageDismissed = signal(false);

/** A phone's header has no room for it, and over the stage it would hide the picture. */
export function StorageNotice(): VNode | null {
  const close = (): void => {
    isStorageDismissed.value = true;
  };
  if (!isPhone.value || !mayBeCleared.value || isStorageDismissed.value) return null;
  return (
    <div class="message storage" role="status">
      <StorageWarning />
      <IconButton icon="close" label="Dismiss" onClick={close} />
    </div>
  );
}

export function Notices(): VNode {
  return (
    <>
      {notices.value.map((notice) => (
        <div class="message warning" role="alert" key={notice}>
          <span>{notice}</span>
          <IconButton icon="close" label="Dismiss" onClick={() => dismiss(notice)} />
        </div>
      ))}
      {newVersion.value && (
        <div class="message" role="status">
          <span>A new version of the editor is ready. Your work stays.</span>
          <button type="button" onClick={takeNewVersion}>
            Reload
          </button>
        </div>
      )}
      <Busy engine={fileEngine} cancel={() => fileEngine.cancel()} />
    </>
  );
}

/** All that is wrong with the project, or is being done to it. */
export function Messages(): VNode {
  const [last, late] = [planned.value, layersPastEnd()];
  return (
    <div class="messages">
      {last?.missing && <Missing names={last.missing} />}
      {last?.fault && <Refusal fault={last.fault} words={describeFault(last.fault, last.project)} />}
      {last?.outline?.warnings.map((warning) => (
        <p class="message note" role="status" key={warning.path.join() + warning.problem}>
          {describeFault(warning, last.project)}
        </p>
      ))}
      {late.length > 0 && (
        <p class="message note" role="status">
          The scene is too short for {late.join(' and ')} to start. Give it more frames.
        </p>
      )}
      {offer.value?.project === project.value && (
        <div class="message" role="status">
          <span>{offer.value.words}</span>
          <button type="button" onClick={offer.value.take}>
            {offer.value.label}
          </button>
          <IconButton icon="close" label="Dismiss" onClick={withdrawOffer} />
        </div>
      )}
      {!dialog.value && !question.value && <Notices />}
      <Busy engine={previewEngine} cancel={cancelPlanning} />
    </div>
  );
}
