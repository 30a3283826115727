// The first lines of `ember-glass.js`. A page opened from disk cannot import modules, so the script's parts are CommonJS
// modules inside classic scripts. `scripts/late-parts.ts` builds them, and makes `import()` call `load`.

type Part = (require: (name: string) => object, exports: object) => void;

const tag = (document.currentScript ?? document.querySelector('script[src*="ember-glass"]')) as HTMLScriptElement;
/** Each part adds itself here as its script runs. */
const parts: Record<string, Part> = {};
const exported = new Map<string, object>();
const fetching = new Map<string, Promise<void>>();

function run(name: string): object {
  if (!exported.has(name)) parts[name](run, exported.set(name, {}).get(name) as object);
  return exported.get(name) as object;
}

function fetchPart(name: string): Promise<void> {
  const script = document.createElement('script');
  Object.assign(script, { src: new URL(name, tag.src), crossOrigin: tag.crossOrigin, nonce: tag.nonce });
  return new Promise((resolve, reject) => {
    script.onload = script.onerror = () => {
      script.remove();
      fetching.delete(name);
      if (parts[name]) resolve();
      else reject(new Error(`${script.src}: it could not be loaded; keep the files of dist/element together`));
    };
    document.head.append(script);
  });
}

/** Fetches a part and all that it requires, at once. */
async function load(...names: string[]): Promise<object> {
  for (const name of names) if (!parts[name] && !fetching.has(name)) fetching.set(name, fetchPart(name));
  await Promise.all(names.map((name) => fetching.get(name)));
  return run(names[0]);
}

// If a page has this script twice, the first one defines the element.
if (!('emberglassScript' in globalThis)) Object.assign(globalThis, { emberglassScript: { parts, run, load } });
