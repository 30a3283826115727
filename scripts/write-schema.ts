import { writeFileSync } from 'node:fs';
import { toJsonSchema } from '@valibot/to-json-schema';
import { EFFECTS } from '../src/effects/registry.ts';
import { sceneSchema } from '../src/scene/document.ts';

/** The JSON Schema that editors complete and check scenes with. */
export function writeSchema(): void {
  const schema = toJsonSchema(sceneSchema(EFFECTS), {
    typeMode: 'input',
    ignoreActions: ['check'],
  });
  writeFileSync('dist/scene.schema.json', JSON.stringify({ title: 'Emberglass scene', ...schema }));
}
