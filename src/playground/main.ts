import { PROGRAMS, type ProgramName } from '../classic/classic.ts';
import { messageOf } from '../pixels/errors.ts';
import { SCENE_VERSION } from '../scene/document.ts';
import { Player } from '../web/player.ts';
import { button, byId, labelOf, notify, pickFiles } from './dom.ts';
import { Editor } from './editor.ts';
import { EXAMPLE_NAMES, example } from './examples.ts';
import { setUpExport } from './exporting.ts';
import { openFiles } from './opening.ts';
import { setUpPalette } from './palette-strip.ts';
import { setUpLayers, setUpSettings } from './panels.ts';
import { setUpPointer } from './pointer-tools.ts';
import { type Project, preview } from './project.ts';
import { restore } from './storage.ts';
import { setUpTransport } from './transport.ts';

const FIRST_EXAMPLE = 'dungeon';
const BLANK: Project = {
  scene: { version: SCENE_VERSION, layers: [{ effect: 'fire', text: 'HELLO' }] },
  files: new Map(),
};

async function startEditor(): Promise<Editor> {
  const saved = await restore().catch(() => undefined);
  try {
    if (saved) return new Editor(saved.project, await preview(saved.project), saved.past);
  } catch (error) {
    notify(`Your last scene could not be opened: ${messageOf(error)}`);
  }
  const project = example(FIRST_EXAMPLE);
  return new Editor(project, await preview(project), saved ? [...saved.past, saved.project] : []);
}

function setUpOpening(editor: Editor): void {
  const open = (files: Iterable<File> = []): void => {
    const list = [...files];
    if (list.length) editor.edit((project) => openFiles(project, list));
  };
  byId('open').onclick = async () => open(await pickFiles(true));
  byId('new').onclick = () => editor.edit(() => BLANK, { select: 0 });
  addEventListener('paste', (event) => open(event.clipboardData?.files));
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files);
  });
  byId('examples').append(
    ...EXAMPLE_NAMES.map((name) => button(labelOf(name), () => editor.edit(() => example(name), { select: 0 }))),
  );
  const showClassic = (classic?: ProgramName) => (): void => editor.edit((project) => ({ ...project, classic }));
  byId('classics').append(
    ...Object.keys(PROGRAMS).map((name) =>
      button(labelOf(name), showClassic(name as ProgramName), { ariaLabel: `Classic ${name}` }),
    ),
  );
  byId('leave-classic').onclick = showClassic();
}

function setUpKeys(editor: Editor, togglePlay: () => void): void {
  byId('undo').onclick = () => editor.undo();
  byId('redo').onclick = () => editor.redo();
  byId('dismiss').onclick = () => notify('');
  addEventListener('keydown', (event) => {
    const { target, key, ctrlKey, metaKey, shiftKey } = event;
    if (target instanceof Element && target.matches('textarea, input[type=text]')) return;
    const command = ctrlKey || metaKey ? key.toLowerCase() : '';
    if (command === 'z' && !shiftKey) editor.undo();
    else if (command === 'z' || command === 'y') editor.redo();
    else if (key === ' ' && target === document.body) togglePlay();
    else return;
    event.preventDefault();
  });
}

const editor = await startEditor();
const player = new Player();
setUpKeys(editor, setUpTransport(editor, player));
setUpPointer(editor, player.view);
for (const setUp of [setUpOpening, setUpLayers, setUpSettings, setUpPalette, setUpExport]) setUp(editor);
editor.watch(() => {
  byId<HTMLButtonElement>('undo').disabled = !editor.canUndo;
  byId<HTMLButtonElement>('redo').disabled = !editor.canRedo;
  document.body.classList.toggle('classic', editor.project.classic !== undefined);
});
