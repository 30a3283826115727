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

interface Section {
  readonly title: string;
  readonly about: string;
  readonly fields: Fields;
}

function row(key: string, field: Field): string {
  const value = `${field.kind === 'flag' ? '`true`' : `\`${field.hint}\``}${field.movable ? ' ↻' : ''}`;
  const fallback = field.required
    ? '. Required'
    : field.default === undefined
      ? ''
      : `. By default \`${field.default}\``;
  return `| ${[`\`${key}\``, value, field.about + fallback].map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |\n`;
}

function written({ title, about, fields }: Section): string {
  const rows = Object.entries(fields).map(([key, field]) => row(key, field));
  return `\n## ${title}\n\n${about}.\n${rows.length ? `\n| Key | Value | Meaning |\n|---|---|---|\n${rows.join('')}` : ''}`;
}

const section = (title: string, about: string, fields: Fields): Section => ({ title, about, fields });

const except = (fields: Fields, others: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([key]) => !(key in others)));

/** The keys that mean the same in two sections or more, each in its commonest meaning. */
function sharedFields(all: readonly Fields[]): Fields {
  const entries = all.flatMap((fields) => Object.entries(fields));
  const uses = ([key, field]: [string, Field]): number =>
    entries.filter((other) => row(...other) === row(key, field)).length;
  const shared = entries.filter((entry) => uses(entry) >= 2).sort((one, other) => uses(one) - uses(other));
  return Object.fromEntries(Object.entries(Object.fromEntries(shared)).sort(([p], [q]) => (p < q ? -1 : 1)));
}

/** The sections with the keys that they share listed once, in a section before them. */
function withSharedKeys(sections: readonly Section[]): Section[] {
  const shared = sharedFields(sections.map(({ fields }) => fields));
  const rest = sections.map(({ title, about, fields }) => {
    const same = Object.entries(fields).filter(
      ([key, field]) => key in shared && row(key, field) === row(key, shared[key]),
    );
    const also = same.length ? `. [Shared keys](#shared-keys): ${same.map(([key]) => `\`${key}\``).join(', ')}` : '';
    return section(title, about + also, except(fields, Object.fromEntries(same)));
  });
  return [section('Shared keys', 'Each section below says which of these it has', shared), ...rest];
}

/** The page that lists every key, from the fields. */
export function reference(): string {
  const everyLayer = { ...NODE_FIELDS, hidden: HIDDEN };
  const group = { ...GROUP_FIELDS, box: { ...BOX_FIELD, required: false } };
  const starts = Object.keys(PRESET_START_FIELDS).map((key) => `\`${key}\``);
  const sections = [
    section('The scene', 'Beside `version` and `layers`', except(SCENE_FIELDS, LIGHTING_FIELDS)),
    section('The lighting', 'Keys of the scene, which a `light` layer may also give', LIGHTING_FIELDS),
    section('Every layer', 'An effect, a group or a preset', everyLayer),
    section('Every effect', 'Beside `effect`', except(COMMON_FIELDS, NODE_FIELDS)),
    section(
      'A preset file',
      `Beside \`layers\`. It can also give the scene's ${starts.join(', ')}`,
      PRESET_FILE_FIELDS,
    ),
    section('A layer in a preset file', 'Beside its own keys', IN_PRESET_FIELDS),
    ...withSharedKeys([
      section('A group', 'Beside `group`, the list of its layers', except(group, everyLayer)),
      section('A preset', 'As a layer', except({ preset: PRESET_FIELD, ...PRESET_LAYER_FIELDS }, everyLayer)),
      ...[...EFFECTS.values()].map((effect) =>
        section(`\`${effect.name}\``, effect.about, except(layerFields(effect), COMMON_FIELDS)),
      ),
    ]),
  ];
  return `# Reference

<!-- Written by \`npm run docs\`. -->

Each key of [a scene](scenes.md) is also a flag, an attribute and an option of the library: \`castColor\` is \`--cast-color\` on
the command line. A value marked ↻ can follow [a motion](scenes.md#motion).
${sections.map(written).join('')}`;
}
