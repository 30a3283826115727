// A page opened from disk cannot import modules, but it can add classic scripts. So each chunk is a CommonJS module
// inside a function, which it leaves on its own script tag, and the entry carries the small loader below.

import type { OutputOptions, RenderedChunk } from 'rolldown';

const LOADER = `(entry, run) => {
  const tag = document.currentScript ?? document.querySelector('script[src*="ember-glass"]');
  const exported = { [entry]: {} };
  const fetched = {};

  const fetchChunk = (name) => (fetched[name] ??= new Promise((resolve, reject) => {
    const script = document.createElement('script');
    Object.assign(script, { src: new URL(name, tag.src), crossOrigin: tag.crossOrigin, nonce: tag.nonce });
    script.onload = script.onerror = () => {
      script.remove();
      if (script.chunk) return resolve(script.chunk);
      delete fetched[name];
      reject(new Error(script.src + ': it could not be loaded; keep the files of dist/element together'));
    };
    document.head.append(script);
  }));

  const load = async (name) => {
    const { needs, run } = await fetchChunk(name);
    await Promise.all(needs.map(require));
    if (!exported[name]) run(require, (exported[name] = {}));
    return exported[name];
  };

  // What a chunk needs is there before it runs. So only a dynamic import, which awaits it, ever gets a promise.
  const require = (name) => exported[name] ?? load(name);
  run(require, exported[entry]);
}`;

const OPENING = "(require,exports)=>{'use strict';";

function banner({ isEntry, fileName, imports }: RenderedChunk): string {
  if (isEntry && imports.length > 0) throw new Error(`${fileName} must run at once, but it needs ${imports}`);
  if (isEntry) return `(${LOADER})('./${fileName}',${OPENING}`;
  const needs = JSON.stringify(imports.map((name) => `./${name}`));
  return `((needs,run)=>{document.currentScript.chunk={needs,run}})(${needs},${OPENING}`;
}

/** Output options that make the entry and its chunks classic scripts, with one copy of each module between them. */
export const CLASSIC_CHUNKS: OutputOptions = {
  format: 'cjs',
  dynamicImportInCjs: false,
  codeSplitting: { groups: [{ name: 'ember-glass', tags: ['$initial'] }] },
  banner,
  footer: '});',
};
