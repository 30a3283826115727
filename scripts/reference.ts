import { EFFECTS } from '../src/effects/registry.ts';
import type { Field, Fields } from '../src/options/fields.ts';
import { COMMON_FIELDS } from '../src/render/effect.ts';
import { LIGHTING_FIELDS } from '../src/render/lighting/fields.ts';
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
  const except = (fields: Fields, others: Fields): Fields =>
    Object.fromEntries(Object.entries(fields).filter(([key]) => !(key in others)));
  const sections = [
    section('The scene', 'Beside `version` and `layers`', except(SCENE_FIELDS, LIGHTING_FIELDS)),
    section('The lighting', 'Keys of the scene, which a `light` layer may also give', LIGHTING_FIELDS),
    section('Every layer', 'Beside `effect` and `hidden`', COMMON_FIELDS),
    ...[...EFFECTS.values()].map((effect) =>
      section(`\`${effect.name}\``, effect.about, except(layerFields(effect), COMMON_FIELDS)),
    ),
  ];
  return `${page.split(MARKER)[0]}${MARKER}\n${sections.join('')}`;
}
