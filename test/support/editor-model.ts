// The editor's model with no browser. Each tab runs its own copy of the page's modules, over one shared database.

import { IDBFactory } from 'fake-indexeddb';
import { rolldown } from 'rolldown';
import { globSync } from 'tinyglobby';
import { onTestFinished, vi } from 'vitest';
import { createApi } from '../../src/playground/worker/api.ts';
import { art } from './editor-files.ts';

class ImageData {
  constructor(data, width, height) {
    Object.assign(this, { data, width, height });
  }
}

/** Every export of the model, and of what it shares with the worker, under one name. */
async function compileModel() {
  const names = globSync('src/playground/{model,project}/*.ts', { absolute: true });
  const source = names.map((name) => `export * from ${JSON.stringify(name)};`).join('\n');
  const entry = {
    name: 'entry',
    resolveId: (id) => (id === 'model' ? id : null),
    load: (id) => (id === 'model' ? source : null),
  };
  const build = await rolldown({
    input: 'model',
    plugins: [entry],
    external: ['comlink'],
    platform: 'browser',
    logLevel: 'silent',
  });
  const { output } = await build.generate({ format: 'cjs', codeSplitting: false });
  return new Function(
    'exports',
    'require',
    'indexedDB',
    'sessionStorage',
    'navigator',
    'Worker',
    'matchMedia',
    output[0].code,
  );
}

const runModel = await compileModel();

/** A worker that has been ended never answers. */
class Worker {
  api = createApi();
  isEnded = false;
  terminate() {
    this.isEnded = true;
  }
}

const comlink = {
  proxy: (value) => value,
  wrap: (worker) => {
    const call =
      (name) =>
      async (...input) => {
        await new Promise(setImmediate);
        if (worker.isEnded) return new Promise(() => {});
        const result = await worker.api[name](...input);
        // It must be able to cross to the page. Node's copy of a file loses its name, so the copy is not used.
        structuredClone(result);
        return result;
      };
    return Object.fromEntries(Object.keys(worker.api).map((name) => [name, name === 'listen' ? () => {} : call(name)]));
  },
};

/** Web Locks, as far as the editor uses them. `held` is the browser's list, and `tab` the owner of those taken here. */
function locksFor(held: Set<{ name: string; tab: object }>, tab: object) {
  return {
    async request(name, { ifAvailable }, work) {
      if (ifAvailable && [...held].some((lock) => lock.name === name)) return work(null);
      const lock = { name, tab };
      held.add(lock);
      return Promise.resolve(work(lock)).finally(() => held.delete(lock));
    },
  };
}

/** What a user does in a tab, beside the model's own actions. */
function userOf(model) {
  const settled = async () => {
    await model.caughtUp();
    await model.allStored();
    await model.allStored();
  };
  const scene = () => model.project.value.scene;
  /** Opens files. Each question gets the next answer, by its title, or is closed. Returns the questions. */
  async function send(files: Record<string, Uint8Array | string>, ...answers: string[]) {
    const asked = [];
    const stop = model.question.subscribe((question) => {
      if (!question) return;
      const title = answers[asked.push(question.title) - 1];
      queueMicrotask(() => question.answer(question.answers.find((answer) => answer.title === title)?.value));
    });
    await model.openFiles(Object.entries(files).map(([name, bytes]) => new File([bytes], name)));
    stop();
    await settled();
    return asked;
  }
  return {
    settled,
    scene,
    send,
    /** Opens a scene, with the sample art that it names. */
    async open(keys: object, files = {}) {
      const text = JSON.stringify({ version: 2, ...keys });
      const named = (text.match(/[\w-]+\.(png|gif)/g) ?? [])
        .filter((name) => !files[name])
        .map((name) => [name, art(name)]);
      await send({ 'scene.json': text, ...Object.fromEntries(named), ...files });
    },
    async add(title: string) {
      await model.addTiles.value.find((tile) => tile.title === title).choose();
      await settled();
      return model.selected.value;
    },
    async stroke(tool: string, from: number[], to = from) {
      model.tool.value = tool;
      const stroke = model.startStroke(from);
      stroke?.to(to);
      await stroke?.end();
      await settled();
    },
    /** All that is wrong, in words. */
    problems() {
      const { fault, missing = [], project } = model.planned.value;
      return [...(fault ? [model.describeFault(fault, project)] : []), ...missing, ...model.notices.value];
    },
    async frameAt(frame: number) {
      model.playhead.value = frame;
      await settled();
      const { bitmap, palette } = model.picture.value;
      return Uint32Array.from(bitmap.data, (slot) => palette[slot]);
    },
  };
}

/** A browser with nothing stored. */
export function openBrowser({ keepsForGood = true } = {}) {
  vi.stubGlobal('ImageData', ImageData);
  const indexedDB = new IDBFactory();
  const held = new Set<{ name: string; tab: object }>();
  async function newTab(session = new Map<string, string>()) {
    const model = {};
    const sessionStorage = {
      getItem: (key) => session.get(key) ?? null,
      setItem: (key, value) => session.set(key, value),
    };
    const navigator = {
      locks: locksFor(held, model),
      storage: { persist: async () => session.set('persist', 'asked') && keepsForGood },
    };
    runModel(
      model,
      () => comlink,
      indexedDB,
      sessionStorage,
      navigator,
      Worker,
      () => ({ matches: true }),
    );
    await model.startEditor();
    const user = userOf(model);
    await user.settled();
    const close = async () => {
      await user.settled();
      for (const lock of held) if (lock.tab === model) held.delete(lock);
    };
    onTestFinished(close);
    return { ...model, ...user, session, close, reload: () => close().then(() => newTab(session)) };
  }
  return { indexedDB, newTab };
}

/** The first tab of a new browser, with the gallery closed. */
export async function openEditor() {
  const editor = await openBrowser().newTab();
  editor.dialog.value = undefined;
  return editor;
}
