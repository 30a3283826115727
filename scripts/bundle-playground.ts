import { copyFileSync } from 'node:fs';
import { bundle } from './bundle.ts';

export async function bundlePlayground(): Promise<string[]> {
  const modules = await bundle({
    input: ['src/playground/main.ts', 'src/playground/export-worker.ts'],
    output: { dir: 'dist/playground' },
  });
  for (const name of ['index.html', 'style.css', 'icon.svg'])
    copyFileSync(`src/playground/${name}`, `dist/playground/${name}`);
  return modules;
}
