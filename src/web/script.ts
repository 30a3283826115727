// The entry of `ember-glass.js`. Its late parts are classic scripts too, since a page opened from disk cannot import modules.

import * as wasm from '../kernels/wasm.ts';
import * as workspace from '../kernels/workspace.ts';
import * as errors from '../pixels/errors.ts';
import './element.ts';

const tag = (document.currentScript ?? document.querySelector('script[src*="ember-glass"]')) as HTMLScriptElement;
const parts = new Map<string, Promise<unknown>>();

function fetchPart(name: string): Promise<unknown> {
  const script = document.createElement('script');
  Object.assign(script, { src: new URL(name, tag.src), crossOrigin: tag.crossOrigin, nonce: tag.nonce });
  return new Promise((resolve, reject) => {
    script.onload = script.onerror = () => {
      const { exports } = link;
      link.exports = undefined;
      script.remove();
      if (exports) return resolve(exports);
      parts.delete(name);
      reject(new Error(`${script.src}: it could not be loaded; keep the files of dist/element together`));
    };
    document.head.append(script);
  });
}

/** What this script and its parts know of each other. `scripts/late-parts.ts` builds them to use it. */
const link = {
  /** The modules of which there must be only one. */
  shared: { errors, wasm, workspace },
  /** A part leaves its exports here as it runs. */
  exports: undefined as unknown,
  /** Stands for `import()`. */
  load(name: string): Promise<unknown> {
    if (!parts.has(name)) parts.set(name, fetchPart(name));
    return parts.get(name) as Promise<unknown>;
  },
};

// If a page has this script twice, the first one has defined the element.
if (!('emberglassScript' in globalThis)) Object.assign(globalThis, { emberglassScript: link });
