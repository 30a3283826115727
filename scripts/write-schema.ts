import { writeFileSync } from 'node:fs';
import { toJsonSchema } from '@valibot/to-json-schema';
import { buildSchema } from '../src/cli/build/schema.ts';
import { EFFECTS } from '../src/effects/registry.ts';
import { presetSchema, sceneSchema } from '../src/scene/document.ts';

function write(name: string, title: string, schemaOf: typeof sceneSchema): void {
  const schema = toJsonSchema(schemaOf(EFFECTS), { typeMode: 'input', ignoreActions: ['check'] });
  writeFileSync(`dist/${name}.schema.json`, JSON.stringify({ title, ...schema }));
}

/** Most options belong to every kind of output, so each is written once and referred to. */
function writeBuildSchema(): void {
  const { schema, options } = buildSchema();
  const definitions = Object.fromEntries(options.map((option, index) => [`option${index}`, option]));
  const written = toJsonSchema(schema, { typeMode: 'input', ignoreActions: ['check'], definitions });
  writeFileSync('dist/build.schema.json', JSON.stringify({ title: 'Emberglass build file', ...written }));
}

/** The JSON Schemas that editors complete and check scenes, presets and `emberglass.yaml` with. */
export function writeSchema(): void {
  write('preset', 'Emberglass preset', presetSchema);
  write('scene', 'Emberglass scene', sceneSchema);
  writeBuildSchema();
}
