import { EFFECTS } from '../src/effects/registry.ts';
import type { Field, Fields } from '../src/options/fields.ts';
import { COMMON_FIELDS, NODE_FIELDS } from '../src/render/effect.ts';
import { LIGHTING_FIELDS } from '../src/render/lighting/fields.ts';
import {
  BOX_FIELD,
  IN_PRESET_FIELDS,
  layerFields,
  PRESET_FIELD,
  PRESET_FILE_FIELDS,
  PRESET_START_FIELDS,
  SCENE_FIELDS,
} from '../src/scene/document.ts';
import { GROUP_FIELDS, HIDDEN, PRESET_LAYER_FIELDS } from '../src/scene/tree/nodes.ts';

function row(key: string, field: Field): string {
  const value = `${field.kind === 'flag' ? '`true`' : `\`${field.hint}\``}${field.movable ? ' ↻' : ''}`;
  const fallback = field.required ? 'Required' : field.default === undefined ? '' : `\`${field.default}\``;
  return `| ${[`\`${key}\``, value, fallback, field.about].map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |\n`;
}

function section(title: string, about: string, fields: Fields): string {
  const rows = Object.entries(fields).map(([key, field]) => row(key, field));
  return `\n## ${title}\n\n${about}.\n\n| Key | Value | Default | Meaning |\n|---|---|---|---|\n${rows.join('')}`;
}

const except = (fields: Fields, others: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([key]) => !(key in others)));

/** The keys that mean the same in three effects or more, each in its commonest meaning. */
function sharedFields(all: readonly Fields[]): Fields {
  const entries = all.flatMap((fields) => Object.entries(fields));
  const uses = ([key, field]: [string, Field]): number =>
    entries.filter((other) => row(...other) === row(key, field)).length;
  const shared = entries.filter((entry) => uses(entry) >= 3).sort((one, other) => uses(one) - uses(other));
  return Object.fromEntries(Object.entries(Object.fromEntries(shared)).sort(([p], [q]) => (p < q ? -1 : 1)));
}

function effectSections(): string[] {
  const effects = [...EFFECTS.values()].map((effect) => ({
    ...effect,
    own: except(layerFields(effect), COMMON_FIELDS),
  }));
  const shared = sharedFields(effects.map(({ own }) => own));
  const sections = effects.map(({ name, about, own }) => {
    const same = Object.entries(own).filter(
      ([key, field]) => key in shared && row(key, field) === row(key, shared[key]),
    );
    const also = same.length
      ? `. It has the [shared keys](#shared-keys) ${same.map(([key]) => `\`${key}\``).join(', ')}`
      : '';
    return section(`\`${name}\``, about + also, except(own, Object.fromEntries(same)));
  });
  return [section('Shared keys', 'Each effect below says which of these it has', shared), ...sections];
}

/** The page that lists every key, from the fields. */
export function reference(): string {
  const sections = [
    section('The scene', 'Beside `version` and `layers`', except(SCENE_FIELDS, LIGHTING_FIELDS)),
    section('The lighting', 'Keys of the scene, which a `light` layer may also give', LIGHTING_FIELDS),
    section('Every layer', 'An effect, a group or a preset', { ...NODE_FIELDS, hidden: HIDDEN }),
    section('Every effect', 'Beside `effect`', except(COMMON_FIELDS, NODE_FIELDS)),
    section(
      'A group',
      'Beside `group`, the list of its layers',
      except({ ...GROUP_FIELDS, box: BOX_FIELD }, { ...NODE_FIELDS, hidden: HIDDEN }),
    ),
    section(
      'A preset',
      'As a layer',
      except({ preset: PRESET_FIELD, ...PRESET_LAYER_FIELDS }, { ...NODE_FIELDS, hidden: HIDDEN }),
    ),
    section('A preset file', 'Beside `layers`', { ...PRESET_FILE_FIELDS, ...PRESET_START_FIELDS }),
    section('A layer in a preset file', 'Beside its own keys', IN_PRESET_FIELDS),
    ...effectSections(),
  ];
  return `# Reference

<!-- Written by \`npm run docs\`. -->

Each key of [a scene](scenes.md) is also a flag, an attribute and an option of the library: \`castColor\` is \`--cast-color\` on
the command line. A value marked ↻ can follow [a motion](scenes.md#motion).
${sections.join('')}`;
}
