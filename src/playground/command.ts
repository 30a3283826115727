import { EFFECTS } from '../effects/registry.ts';
import type { Fields } from '../options/fields.ts';
import { kebabCase, toText } from '../options/option-text.ts';
import { SCENE_FIELDS } from '../scene/document.ts';
import { normalize } from '../scene/normalize.ts';
import { CLASSIC_FRAMES, effectOf, type Project } from './project.ts';

export const SCENE_NAME = 'emberglass.yaml';

/** For a POSIX shell, which expands nothing in single quotes. */
function quoted(word: string): string {
  return /^[\w.,/:=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** Nothing if some value has no spelling as a flag. */
function flagsOf(values: Record<string, unknown>, fields: Fields): string[] | undefined {
  const words: string[] = [];
  for (const [key, { kind }] of Object.entries(fields)) {
    const value = values[key];
    if (key === 'picture' || value === undefined || value === false) continue;
    const items = kind === 'list' ? [value].flat() : [value];
    if ((kind === 'palette' && Array.isArray(value)) || items.some((item) => toText(item).includes('[object')))
      return undefined;
    for (const item of items) words.push(`--${kebabCase(key)}`, ...(kind === 'flag' ? [] : [toText(item)]));
  }
  return words;
}

function directWords({ scene, files }: Project): string[] | undefined {
  const [layer, ...others] = scene.layers.filter(({ hidden }) => !hidden);
  if (
    !layer ||
    others.length > 0 ||
    layer.tag !== undefined ||
    normalize(scene, EFFECTS).files.some(({ name }) => !files.get(name)?.own)
  )
    return undefined;
  const effect = effectOf(layer);
  if (scene.picture === undefined && (!effect.standsAlone || layer.picture !== undefined)) return undefined;
  const pictures = [scene.picture, layer.picture].flatMap((name) =>
    name === undefined ? [] : String(name).replace(/^-/, './-'),
  );
  const [own, common] = [flagsOf(layer, effect.fields), flagsOf(scene, SCENE_FIELDS)];
  return own && common && [effect.name, ...pictures, ...own, ...common];
}

/** The command that writes the same bytes. A scene that flags cannot spell has to be saved first. */
export function commandFor(project: Project, output: string): { text: string; needsScene: boolean } {
  const direct = project.classic
    ? ['classic', project.classic, '--frames', String(CLASSIC_FRAMES)]
    : directWords(project);
  return {
    text: ['emberglass', ...(direct ?? ['render', SCENE_NAME]), '-o', output].map(quoted).join(' '),
    needsScene: !direct,
  };
}
