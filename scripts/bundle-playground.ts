import { createHash } from 'node:crypto';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { bundle } from './bundle.ts';

const SOURCE = 'src/playground';
const SITE = 'dist/playground';
/** Later ones override earlier ones. */
const STYLES = ['base', 'layout', 'controls', 'panels', 'stage', 'timeline', 'dialogs', 'phone'];

/** A browser fetches the site afresh when this script's bytes change, so it carries a hash of the rest. */
function bundleOfflineWorker(): Promise<string[]> {
  const files = readdirSync(SITE).sort();
  const hash = files.reduce((all, name) => all.update(readFileSync(`${SITE}/${name}`)), createHash('sha256'));
  return bundle({
    input: `${SOURCE}/worker/offline.ts`,
    transform: { define: { SITE_FILES: JSON.stringify(files) } },
    output: { file: `${SITE}/offline.js`, format: 'iife', postBanner: `// ${hash.digest('hex')}` },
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
