import { writeFileSync } from 'node:fs';
import { toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { EFFECTS } from '../src/effects/registry.ts';
import { layerSchema, sceneSchema } from '../src/scene/document.ts';

/** The JSON Schema that editors complete and check scenes with. */
export function writeSchema(): void {
  const schema = toJsonSchema(sceneSchema(v.union([...EFFECTS.values()].map(layerSchema))), {
    typeMode: 'input',
    ignoreActions: ['check'],
  });
  writeFileSync('dist/scene.schema.json', JSON.stringify({ title: 'Emberglass scene', ...schema }));
}
