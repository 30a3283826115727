import { createHash } from 'node:crypto';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { ChunkingContext, CodeSplittingGroup } from 'rolldown';
import type { PrecacheEntry } from 'workbox-precaching';
import { bundle } from './bundle.ts';

const SOURCE = 'src/playground';
const SITE = 'dist/playground';
/** Later ones override earlier ones. */
const STYLES = ['base', 'layout', 'controls', 'panels', 'stage', 'timeline', 'dialogs', 'phone'];
const [PAGE, WORKER] = [`${SOURCE}/main.tsx`, `${SOURCE}/worker/worker.ts`];

/** Whether a module is imported outright by `entry`, or by what that imports. */
function loadsWith(entry: string, id: string, context: ChunkingContext): boolean {
  const importers = new Set([id]);
  for (const each of importers) for (const other of context.getModuleInfo(each)?.importers ?? []) importers.add(other);
  return importers.has(resolve(entry));
}

const chunk = (name: string, takes: (id: string, context: ChunkingContext) => boolean): CodeSplittingGroup => ({
  debugName: name,
  name: (id, context) => (takes(id, context) ? name : null),
});

/**
 * Each worker fetches its code anew. Left alone, the bundler makes a file of every part that two effects share, and
 * the editor starts with 300 requests. Fonts and rare decoders still load only when they are needed.
 */
const CHUNKS = [
  chunk('shared', (id, context) => loadsWith(PAGE, id, context) && loadsWith(WORKER, id, context)),
  chunk('engine', (id, context) => loadsWith(WORKER, id, context)),
  chunk('effects', (id, context) => /src.(effects|render)\W/.test(id) && !loadsWith(PAGE, id, context)),
];

/** With its hash, a file that a host still has from the last version is refused. Some hosts add to every page. */
function entryOf(url: string): PrecacheEntry {
  const revision = createHash('sha256')
    .update(readFileSync(`${SITE}/${url}`))
    .digest('base64');
  return { url, revision, integrity: url.endsWith('.html') ? undefined : `sha256-${revision}` };
}

function bundleOfflineWorker(): Promise<string[]> {
  const files = readdirSync(SITE)
    .filter((name) => name !== 'offline.js')
    .sort()
    .map(entryOf);
  return bundle({
    input: `${SOURCE}/offline/service-worker.ts`,
    transform: { define: { SITE_FILES: JSON.stringify(files), 'process.env.NODE_ENV': '"production"' } },
    output: { file: `${SITE}/offline.js`, format: 'iife' },
  });
}

export async function bundlePlayground(): Promise<string[]> {
  const modules = await bundle({
    input: [PAGE, WORKER],
    output: { dir: SITE, codeSplitting: { groups: CHUNKS } },
  });
  for (const name of ['index.html', 'icon.svg']) copyFileSync(`${SOURCE}/${name}`, `${SITE}/${name}`);
  writeFileSync(`${SITE}/style.css`, STYLES.map((name) => readFileSync(`${SOURCE}/styles/${name}.css`)).join('\n'));
  return [...modules, ...(await bundleOfflineWorker())];
}
