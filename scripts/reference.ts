import { EFFECTS } from '../src/effects/registry.ts';
import type { Field, Fields } from '../src/options/fields.ts';
import { layerFields, SCENE_FIELDS } from '../src/scene/document.ts';

const MARKER = '<!-- The rest is written by `npm run docs`. -->';

function row(key: string, field: Field): string {
  const value = `${field.kind === 'flag' ? '`true`' : `\`${field.hint}\``}${field.movable ? ' ↻' : ''}`;
  const fallback = field.required ? 'Required' : field.default === undefined ? '' : `\`${field.default}\``;
  return `| ${[`\`${key}\``, value, fallback, field.about].map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |\n`;
}

function section(title: string, about: string, fields: Fields): string {
  const rows = Object.entries(fields).map(([key, field]) => row(key, field));
  return `\n### ${title}\n\n${about}.\n\n| Key | Value | Default | Meaning |\n|---|---|---|---|\n${rows.join('')}`;
}

/** The page with its reference tables written afresh from the schemas. */
export function withReference(page: string): string {
  const effects = [...EFFECTS.values()].map((effect) =>
    section(`\`${effect.name}\``, effect.about, layerFields(effect)),
  );
  return `${page.split(MARKER)[0]}${MARKER}\n${section('The scene', 'Beside `version` and `layers`', SCENE_FIELDS)}${effects.join('')}`;
}
