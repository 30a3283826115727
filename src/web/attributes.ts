// The element's attributes, and the properties that mirror them.

import { EFFECTS } from '../effects/registry.ts';
import { choice, type Field, type Fields, flag, text } from '../options/fields.ts';
import { picture } from '../options/file-fields.ts';
import { fromText, kebabCase } from '../options/option-text.ts';
import { PRESET_FIELD, SCENE_FIELDS } from '../scene/document.ts';
import { layerFlags } from '../scene/flag-scene.ts';

/** These say how a scene is shown, and change nothing in it. */
const SHOWING_FIELDS: Fields = {
  alt: text("The text alternative. By default the scene's text. An empty one marks it as decoration"),
  paused: flag('Holds the frame. A one-shot waits for play()'),
};

const OWN_FIELDS: Fields = {
  ...SHOWING_FIELDS,
  src: text('A scene file', 'FILE'),
  preset: PRESET_FIELD,
  effect: choice('By default fire, or light when there is a picture and no text', [...EFFECTS.keys()]),
  overlay: picture('The picture that the effect lays on the first one'),
  follow: flag('The last light, or else the last fire or layer, follows the pointer'),
};

/** Every field that a key can stand for, since effects share keys. */
export const ATTRIBUTES = new Map<string, Field[]>();
for (const fields of [OWN_FIELDS, SCENE_FIELDS, ...[...EFFECTS.values(), 'preset'].map(layerFlags)])
  for (const [key, field] of Object.entries(fields)) ATTRIBUTES.set(key, [...(ATTRIBUTES.get(key) ?? []), field]);

/** HTML keeps `style` for itself, and frameworks keep `key`. So these may be written with `data-` before them. */
export const RESERVED_KEYS = ['style', 'key'];

/** A framework that renders on a server writes `fontSize`, which HTML reads in small letters. */
function namesOf(key: string): string[] {
  if (RESERVED_KEYS.includes(key)) return [`data-${key}`, ...(key === 'style' ? [] : [key])];
  return [kebabCase(key), key.toLowerCase()];
}

const OPTIONS = new Map(
  [...ATTRIBUTES.keys()].flatMap((key) => (key in SHOWING_FIELDS ? [] : namesOf(key).map((name) => [name, key]))),
);

/** The key of an attribute that changes the scene. */
export const optionNamed = (name: string): string | undefined => OPTIONS.get(name);

/** Frameworks write a flag that is off as `"false"`. */
export const isOn = (element: Element, name: string): boolean => (element.getAttribute(name) ?? 'false') !== 'false';

/** An empty one of these differs from none. */
const MAY_BE_EMPTY = ['alt', 'text'];

/** A value as an attribute has it, if it is one at all. */
function asText(key: string, { kind }: Field, value: unknown): string | undefined {
  if (kind === 'flag') return value && value !== 'false' ? '' : undefined;
  if (value === undefined || value === null || value === false) return undefined;
  const isJson = Array.isArray(value) ? kind === 'list' : Object.getPrototypeOf(value) === Object.prototype;
  return (isJson ? JSON.stringify(value) : String(value)) || (MAY_BE_EMPTY.includes(key) ? '' : undefined);
}

function accessorOf(key: string, field: Field): PropertyDescriptor & ThisType<Element> {
  const names = namesOf(key);
  return {
    configurable: true,
    enumerable: true,
    get(): unknown {
      if (field.kind === 'flag') return names.some((name) => isOn(this, name));
      const given = names.flatMap((name) => this.getAttribute(name) ?? [])[0];
      return given && field.kind === 'number' && !given.includes('{') ? fromText(field, given) : given;
    },
    set(value: unknown): void {
      const given = asText(key, field, value);
      for (const name of names) if (given === undefined || name !== names[0]) this.removeAttribute(name);
      if (given !== undefined) this.setAttribute(names[0], given);
    },
  };
}

/** Gives a class of elements a property for each attribute. */
export function mirrorAttributes(prototype: object): void {
  for (const [key, [field]] of ATTRIBUTES)
    if (!RESERVED_KEYS.includes(key)) Object.defineProperty(prototype, key, accessorOf(key, field));
}
