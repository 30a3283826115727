import type { VNode } from 'preact';
import { save } from '../model/exporting.ts';
import { history, isUntouched, redo, undo, visit } from '../model/history.ts';
import { openFiles } from '../model/opening.ts';
import { question } from '../model/question.ts';
import { type Dialog, dialog, type Tab, tab } from '../model/session.ts';
import { mayBeCleared } from '../model/storage.ts';
import { nameOption } from '../model/typing.ts';
import { download, isPhone, pickFiles } from './browser.ts';
import { TextControl } from './controls/plain.tsx';
import { ExportDialog } from './dialogs/export.tsx';
import { QuestionDialog } from './dialogs/question.tsx';
import { SheetDialog } from './dialogs/sheet.tsx';
import { StartDialog } from './dialogs/start.tsx';
import { Icon, IconButton, type IconName } from './icons.tsx';
import { StorageNotice, StorageWarning } from './messages.tsx';
import { AddPanel } from './panels/add.tsx';
import { ColorsPanel } from './panels/colors.tsx';
import { LayerPanel } from './panels/layer.tsx';
import { LayerList } from './panels/layer-list.tsx';
import { ScenePanel } from './panels/scene.tsx';
import { Stage } from './stage/stage.tsx';
import { Timeline, TimelinePane } from './timeline/timeline.tsx';
import { Transport } from './timeline/transport.tsx';

const PANELS: Record<Tab, { title: string; icon: IconName; Panel: () => VNode | null }> = {
  add: { title: 'Add', icon: 'add', Panel: AddPanel },
  layers: { title: 'Layers', icon: 'layers', Panel: LayerList },
  layer: { title: 'Options', icon: 'options', Panel: LayerPanel },
  time: { title: 'Timeline', icon: 'time', Panel: Timeline },
  scene: { title: 'Scene', icon: 'scene', Panel: ScenePanel },
  colors: { title: 'Palette', icon: 'colors', Panel: ColorsPanel },
};

/** On a desktop, the other panels are always in view. */
const DESKTOP_TABS: readonly Tab[] = ['layer', 'scene', 'colors'];

function ProjectName(): VNode {
  return (
    <span class="project-name">
      {!isPhone.value && <TextControl option={nameOption()} />}
      {!isPhone.value && !isUntouched.value && !mayBeCleared.value && <small>kept in this browser as you work</small>}
      {!isPhone.value && !isUntouched.value && mayBeCleared.value && <StorageWarning />}
    </span>
  );
}

function Header(): VNode {
  const { past, future } = history.value;
  const show = (next: Dialog) => (): void => {
    dialog.value = next;
  };
  return (
    <header class="top">
      <h1>
        <img src="icon.svg" alt="" width="24" height="24" />
        <span class="wide">Emberglass</span>
      </h1>
      <button type="button" id="new" class="quiet" onClick={show({ kind: 'start' })}>
        <Icon name="tiles" /> New
      </button>
      <button type="button" id="open" class="quiet" title="Or drop or paste files" onClick={() => pickFiles(openFiles)}>
        <Icon name="open" /> Open
      </button>
      {!isPhone.value && (
        <button
          type="button"
          class="quiet"
          title="Downloads the project with all its art"
          onClick={() => save('projectFile').then(download)}
        >
          <Icon name="disk" /> Save
        </button>
      )}
      <ProjectName />
      <IconButton icon="undo" label="Undo" disabled={past.length === 0} onClick={undo} />
      <IconButton icon="redo" label="Redo" disabled={future.length === 0} onClick={redo} />
      <button type="button" id="export" class="primary" title="Ctrl-E" onClick={show({ kind: 'export' })}>
        <Icon name="save" /> Export
      </button>
    </header>
  );
}

function Inspector(): VNode {
  const tabs = isPhone.value ? (Object.keys(PANELS) as Tab[]) : DESKTOP_TABS;
  const current = tabs.includes(tab.value) ? tab.value : 'layer';
  const { title, Panel } = PANELS[current];
  const choose = (name: Tab): void => {
    tab.value = name;
  };
  return (
    <aside class="inspector" aria-label="Panels">
      <nav class="tabs" aria-label="Panels">
        {tabs.map((name) => (
          <button type="button" key={name} aria-pressed={name === current} onClick={() => choose(name)}>
            <Icon name={PANELS[name].icon} /> {PANELS[name].title}
          </button>
        ))}
      </nav>
      <section class="panel" key={current} aria-label={title}>
        <StorageNotice />
        <Panel key={visit.value} />
      </section>
    </aside>
  );
}

function Dialogs(): VNode | null {
  const shown = dialog.value;
  if (question.value) return <QuestionDialog key={question.value} {...question.value} />;
  if (shown?.kind === 'sheet') return <SheetDialog path={shown.path} />;
  if (shown?.kind === 'start') return <StartDialog />;
  return shown ? <ExportDialog /> : null;
}

export function App(): VNode {
  return (
    <div class="app">
      <Header />
      {!isPhone.value && (
        <aside class="shelf" aria-label="Layers and effects">
          <LayerList />
          <AddPanel />
        </aside>
      )}
      <main>
        <Stage />
        <Transport />
        {!isPhone.value && <TimelinePane />}
      </main>
      <Inspector />
      <Dialogs />
    </div>
  );
}
