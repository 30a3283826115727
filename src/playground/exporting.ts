import { EFFECTS } from '../effects/registry.ts';
import { toBase64 } from '../formats/bytes.ts';
import { normalize, renameFiles } from '../scene/normalize.ts';
import { commandFor, SCENE_NAME } from './command.ts';
import { byId, download, notify } from './dom.ts';
import type { Editor } from './editor.ts';
import type { ExportReply, ExportRequest, Format } from './export-worker.ts';
import type { Project } from './project.ts';

const STEM = 'emberglass';

/** The user's own files stay as names. The examples' pictures go inside, since the user has no copy of them. */
async function sceneText({ scene, files }: Project): Promise<string> {
  const embedded = new Map<string, string>();
  for (const [name, { blob, own }] of files) {
    if (!own)
      embedded.set(name, `data:application/octet-stream;base64,${toBase64(new Uint8Array(await blob.arrayBuffer()))}`);
  }
  const { writeScene } = await import('../scene/scene-text.ts');
  return writeScene(
    renameFiles(normalize(scene, EFFECTS), ({ name }) => embedded.get(name) ?? name),
    'yaml',
  );
}

export function setUpExport(editor: Editor): void {
  const [format, progress] = [byId<HTMLSelectElement>('format'), byId<HTMLProgressElement>('progress')];
  let worker: Worker | undefined;
  const setWorker = (next?: Worker): void => {
    const hadFocus = ['export', 'cancel'].includes(document.activeElement?.id ?? '');
    worker?.terminate();
    worker = next;
    progress.value = 0;
    byId('exporting').hidden = !next;
    byId<HTMLButtonElement>('export').disabled = Boolean(next);
    if (hadFocus) byId(next ? 'cancel' : 'export').focus();
  };
  const onReply = ({ data }: MessageEvent<ExportReply>): void => {
    if ('progress' in data) {
      progress.value = data.progress;
      return;
    }
    setWorker();
    if ('error' in data) notify(data.error);
    else for (const [name, content] of Object.entries(data.files)) download(name, content);
  };
  byId('export').onclick = () => {
    const started = new Worker(new URL('export-worker.js', import.meta.url), { type: 'module' });
    setWorker(started);
    started.onmessage = onReply;
    started.onerror = () => onReply(new MessageEvent('message', { data: { error: 'The export could not run.' } }));
    started.postMessage({
      project: editor.project,
      format: format.value as Format,
      stem: STEM,
    } satisfies ExportRequest);
  };
  byId('cancel').onclick = () => setWorker();
  byId('save-scene').onclick = async () => download(SCENE_NAME, await sceneText(editor.project));
  byId('copy').onclick = () => navigator.clipboard.writeText(byId('command').textContent ?? '');

  const showCommand = (): void => {
    const { text, needsScene } = commandFor(editor.project, `${STEM}.${format.value}`);
    byId('command').textContent = text;
    byId('needs-scene').hidden = !needsScene;
    byId<HTMLButtonElement>('save-scene').disabled = editor.project.classic !== undefined;
  };
  format.onchange = showCommand;
  editor.watch(showCommand);
}
