import { writeFileSync } from 'node:fs';
import { toJsonSchema } from '@valibot/to-json-schema';
import { EFFECTS } from '../src/effects/registry.ts';
import { presetSchema, sceneSchema } from '../src/scene/document.ts';

function write(name: string, title: string, schemaOf: typeof sceneSchema): void {
  const schema = toJsonSchema(schemaOf(EFFECTS), { typeMode: 'input', ignoreActions: ['check'] });
  writeFileSync(`dist/${name}.schema.json`, JSON.stringify({ title, ...schema }));
}

/** The JSON Schemas that editors complete and check scenes and presets with. */
export function writeSchema(): void {
  write('preset', 'Emberglass preset', presetSchema);
  write('scene', 'Emberglass scene', sceneSchema);
}
