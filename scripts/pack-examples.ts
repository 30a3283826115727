import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { EFFECTS } from '../src/effects/registry.ts';
import { normalize } from '../src/scene/normalize.ts';
import { parseScene } from '../src/scene/scene-text.ts';

/** Embeds the example scenes and their art in the playground. */
export function packExamples(): void {
  const names = readdirSync('examples')
    .filter((name) => name.endsWith('.yaml'))
    .sort();
  const scenes = names.map(
    (name) =>
      [
        name.replace('.yaml', ''),
        normalize(parseScene(readFileSync(`examples/${name}`, 'utf8'), name).written, EFFECTS),
      ] as const,
  );
  const files = scenes
    .flatMap(([, scene]) => scene.files)
    .map(({ name }) => [name, readFileSync(`examples/${name}`, 'base64')]);
  writeFileSync(
    'src/playground/examples.generated.ts',
    `import type { SceneDocument } from '../scene/document.ts';
export const EXAMPLE_SCENES: Record<string, SceneDocument> = ${JSON.stringify(Object.fromEntries(scenes.map(([name, { document }]) => [name, document])))};
export const EXAMPLE_FILES: Record<string, string> = ${JSON.stringify(Object.fromEntries(files))};
`,
  );
}
