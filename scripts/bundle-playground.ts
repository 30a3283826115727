import { createHash } from 'node:crypto';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { PrecacheEntry } from 'workbox-precaching';
import { bundle } from './bundle.ts';

const SOURCE = 'src/playground';
const SITE = 'dist/playground';
/** Later ones override earlier ones. */
const STYLES = ['base', 'layout', 'controls', 'panels', 'stage', 'timeline', 'dialogs', 'phone'];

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
    input: [`${SOURCE}/main.tsx`, `${SOURCE}/worker/worker.ts`],
    output: { dir: SITE },
  });
  for (const name of ['index.html', 'icon.svg']) copyFileSync(`${SOURCE}/${name}`, `${SITE}/${name}`);
  writeFileSync(`${SITE}/style.css`, STYLES.map((name) => readFileSync(`${SOURCE}/styles/${name}.css`)).join('\n'));
  return [...modules, ...(await bundleOfflineWorker())];
}
