// Attributes that do nothing where they stand. A command would refuse them, but a page should still show what it can.

import { keyWithRole } from '../options/fields.ts';
import { kebabCase } from '../options/option-text.ts';
import { suggest } from '../options/validate.ts';
import { SCENE_FIELDS } from '../scene/document.ts';
import { layerFlags } from '../scene/flag-scene.ts';
import { effectOf } from './attribute-scene.ts';
import { ATTRIBUTES, optionNamed } from './attributes.ts';
import type { Request } from './request.ts';

/** What takes the attributes, and the keys that it takes beside the scene's. */
function takerOf(request: Request): [name: string, keys: string[]] {
  const { source, attributes } = request;
  if (source) return ['a scene, whose layers have their own options', 'src' in source ? ['src'] : []];
  if ('preset' in attributes) return ['a preset', ['preset', ...Object.keys(layerFlags(attributes.preset))]];
  const effect = effectOf(request);
  const own = Object.keys(layerFlags(effect));
  const overlay = keyWithRole(effect.fields, 'overlay') ? ['overlay'] : [];
  return [`this ${effect.name} effect`, ['effect', ...overlay, ...own]];
}

function notesOnKnown(request: Request): string[] {
  const [taker, keys] = takerOf(request);
  return Object.entries(request.attributes)
    .filter(([key]) => !(key in SCENE_FIELDS || key === 'follow' || keys.includes(key)))
    .filter(([key, value]) => value !== '' || !['src', 'text'].includes(key))
    .map(([key]) => {
      const advice = key === 'width' || key === 'height' ? '; size the element with scale or with CSS' : '';
      return `${kebabCase(key)} does nothing with ${taker}${advice}`;
    });
}

/** Frameworks add attributes of their own, so only one that is nearly ours is taken for a slip. */
function notesOnUnknown(element: Element): string[] {
  return element
    .getAttributeNames()
    .filter((name) => !(optionNamed(name) || name in element || name === 'class'))
    .map((name) => `${name} is not an attribute; ${suggest(name, [...ATTRIBUTES.keys()].map(kebabCase))}`)
    .filter((note) => note.endsWith('?'));
}

/** A line for each. */
export const notesOnUnused = (element: Element, request: Request): string[] => [
  ...notesOnKnown(request),
  ...notesOnUnknown(element),
];
