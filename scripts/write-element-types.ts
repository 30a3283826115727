// What editors and frameworks know of <ember-glass>, all from the fields.

import { appendFileSync, writeFileSync } from 'node:fs';
import type { Field } from '../src/options/fields.ts';
import { kebabCase } from '../src/options/option-text.ts';
import { ATTRIBUTES, RESERVED_KEYS } from '../src/web/attributes.ts';

interface Attribute {
  /** Its property, if it has one. */
  readonly key?: string;
  readonly name: string;
  readonly about: string;
  /** What it may be given, and what its property then reads as. */
  readonly type: string;
  readonly readType: string;
}

const EVENTS = [
  { name: 'load', type: 'Event', about: 'The scene is showing' },
  { name: 'ended', type: 'Event', about: 'A one-shot, or a scene with a number of plays, has finished' },
  { name: 'error', type: 'ErrorEvent', about: 'The scene could not be built' },
];

/** Any text, written so that an editor still offers the words beside it. */
const TEXT = '(string & {})';
const NUMBER = `\`\${number}\``;
const TIME = `\`\${number}\${'f' | 's'}\``;
const MOTION = `\`{\${string}}\``;
const PAIR = 'readonly [number, number]';

function typesOf({ kind, choices = [], movable, hint, role }: Field): string[] {
  const words = choices.map((word) => `'${word}'`);
  const motion = movable ? ['Readonly<Record<string, unknown>>', MOTION] : [];
  if (kind === 'flag') return ['boolean'];
  if (kind === 'choice') return words;
  const times = role === 'start' || role === 'end' ? [TIME] : [];
  if (kind === 'number') return ['number', NUMBER, ...times, ...words, ...motion];
  if (kind === 'point' || hint === 'WxH') return [...words, TEXT, PAIR, ...motion];
  const isList = kind === 'list' || role === 'colors' || hint.endsWith(',...');
  return [...words, TEXT, ...(isList ? ['readonly (string | number)[]'] : []), ...motion];
}

const distinct = (items: readonly string[]): string[] => [...new Set(items)];

function attributeOf([key, fields]: [string, Field[]]): Attribute {
  const isReserved = RESERVED_KEYS.includes(key);
  const abouts = distinct(fields.map(({ about }) => about));
  const readTypes: Partial<Record<Field['kind'], string>> = { flag: 'boolean', number: 'number | string | undefined' };
  return {
    key: isReserved ? undefined : key,
    name: `${isReserved ? 'data-' : ''}${kebabCase(key)}`,
    about: abouts.length === 1 ? abouts[0] : `By effect: ${abouts.join(' / ')}`,
    type: distinct(fields.flatMap(typesOf)).join(' | '),
    readType: readTypes[fields[0].kind] ?? 'string | undefined',
  };
}

const members = <T extends { about: string }>(items: readonly T[], line: (item: T) => string): string =>
  items.map((item) => `  /** ${item.about}. */\n  ${line(item)};`).join('\n');

const capitalized = (word: string): string => word[0].toUpperCase() + word.slice(1);

/** A project has at most one of the frameworks, so the others' names are allowed to lead nowhere. */
function declarations(attributes: readonly Attribute[]): string {
  const mirrored = attributes.filter(({ key }) => key);
  const camel = mirrored.filter(({ key, name }) => key !== name);
  const handler = (type: string): string => `(event: ${type} & { currentTarget: EmberGlass }) => void`;
  const capitalEvents = EVENTS.map(({ name }) => `'on${capitalized(name)}'`).join(' | ');
  return `
export interface EmberGlass {
${members(mirrored, ({ key, type, readType }) => `get ${key}(): ${readType};\n  set ${key}(value: ${type} | ${readType} | null | undefined)`)}
}
export interface EmberGlassAttributes {
${members(attributes, ({ name, type }) => `'${name}'?: ${type} | undefined`)}
  /** A scene as an object, in place of src. */
  scene?: object | undefined;
  /** Seeks to this frame. */
  frame?: number | undefined;
}
interface JsxProps extends EmberGlassAttributes {
${members(camel, ({ key, name }) => `${key}?: EmberGlassAttributes['${name}']`)}
}
interface Handlers {
${members(EVENTS, ({ name, type }) => `on${capitalized(name)}?: ${handler(type)}`)}
}
/** React hears a custom element's events only under their own names. */
interface ReactHandlers {
${members(EVENTS, ({ name, type }) => `on${name}?: ${handler(type)}`)}
${EVENTS.map(({ name }) => `  on${capitalized(name)}?: 'React never calls this on a custom element; write on${name}';`).join('\n')}
}
type Beside<Html, Own> = Omit<Html, keyof Own | ${capitalEvents}> & Own;
// @ts-ignore
type ReactHtml = import('react').DetailedHTMLProps<import('react').HTMLAttributes<EmberGlass>, EmberGlass>;
// @ts-ignore
type PreactHtml = import('preact').HTMLAttributes<EmberGlass>;
// @ts-ignore
type VueHtml = import('vue').HTMLAttributes & import('vue').PublicProps;
// @ts-ignore
declare module 'preact' {
  namespace JSX {
    interface IntrinsicElements {
      'ember-glass': Beside<PreactHtml, JsxProps & Handlers>;
    }
  }
}
// A Preact project may have "react" stand for Preact. The first declaration then counts.
// @ts-ignore
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      // @ts-ignore
      'ember-glass': Beside<ReactHtml, JsxProps & ReactHandlers>;
    }
  }
}
// @ts-ignore
declare module 'vue' {
  interface GlobalComponents {
    'ember-glass': new () => EmberGlass & { $props: Beside<VueHtml, EmberGlassAttributes & Handlers> };
  }
}
`;
}

/** A Custom Elements Manifest. */
function manifest(attributes: readonly Attribute[]): object {
  const path = 'dist/lib/web/element.js';
  const field = (name: string, text: string, description: string): object => ({
    kind: 'field',
    name,
    type: { text },
    description,
  });
  const declaration = { name: 'EmberGlass', module: path };
  const element = {
    kind: 'class',
    name: declaration.name,
    tagName: 'ember-glass',
    customElement: true,
    description: 'Fire, translucency and light on pixel art and text',
    attributes: attributes.map(({ key, name, type, about }) => ({
      name,
      fieldName: key,
      type: { text: type },
      description: about,
    })),
    members: [
      ...attributes.flatMap(({ key, readType, about }) => (key ? field(key, readType, about) : [])),
      field('scene', 'object | undefined', 'A scene as an object, in place of src'),
      field('frame', 'number', 'The frame on show. Set it to seek'),
      { ...field('ended', 'boolean', 'It has played as many times as it should'), readonly: true },
      { kind: 'method', name: 'play', description: 'Takes paused away, and plays a one-shot from its start' },
      { kind: 'method', name: 'pause', description: 'Sets paused' },
    ],
    events: EVENTS.map(({ name, type, about }) => ({ name, type: { text: type }, description: about })),
    slots: [{ name: '', description: 'Its words, which show until the scene does, and stay if it fails' }],
  };
  const exports = [
    { kind: 'js', name: declaration.name, declaration },
    { kind: 'custom-element-definition', name: element.tagName, declaration },
  ];
  return { schemaVersion: '2.1.0', modules: [{ kind: 'javascript-module', path, declarations: [element], exports }] };
}

/** Adds to the declarations that the compiler has written. */
export function writeElementTypes(): void {
  const attributes = [...ATTRIBUTES].map(attributeOf);
  appendFileSync('dist/lib/web/element.d.ts', declarations(attributes));
  writeFileSync('dist/custom-elements.json', JSON.stringify(manifest(attributes)));
}
