// With Split Layers, Aseprite exports each layer's frames apart, and only their names tell which belong together.

import { blendModeNamed } from '../aseprite/blend-modes.ts';
import { keys, list, text } from '../values.ts';
import { splitName } from './runs.ts';
import type { AtlasLayer, Piece } from './types.ts';

/** One frame of the sprite. */
export interface Exported {
  /** Its name, less its layer and its number. */
  readonly title: string;
  readonly number?: number;
  readonly pieces: Piece[];
}

const MOST_LAYERS = 1024;
/** By default a name is `title (layer) #tag frame`. */
const LAYER_IN_NAME = /^[^(]* \((.*)\)(?: #|$)/;

/** Whether `word` stands in `title` between separators. */
export function hasWord(title: string, word: string): boolean {
  const spaced = (words: string): string => ` ${words.replace(/[^\p{L}\d]+/gu, ' ').trim()} `;
  return spaced(word).trim() !== '' && spaced(title).includes(spaced(word));
}

/** A layer's opacity is in its pixels already, and its blend mode is not. */
function listedLayers(listed: unknown): AtlasLayer[] {
  const layers: AtlasLayer[] = [];
  for (const entry of list(listed ?? [], 'meta.layers').slice(0, MOST_LAYERS)) {
    const { name, group, blendMode } = keys(entry, 'a layer');
    const parent = layers.findLast((layer) => layer.name === group);
    const shown = { isOn: true, visible: true };
    layers.push({ name: text(name, "a layer's name"), parent, blendMode: blendModeNamed(blendMode), ...shown });
  }
  return layers;
}

function layerNamedIn(title: string, listed: readonly AtlasLayer[], tags: readonly string[]): string | undefined {
  const named = listed.map(({ name }) => name).toSorted((a, b) => b.length - a.length);
  if (!named.length) return LAYER_IN_NAME.exec(title)?.[1];
  return (
    named.find((name) => title.includes(`(${name})`)) ??
    named.find((name) => !tags.includes(name) && title.includes(name) && hasWord(title, name))
  );
}

/** The sprite's frames, and its layers if they were exported apart. `tags` are the names of its tags. */
export function joinLayers(
  pieces: readonly Piece[],
  listed: unknown,
  tags: readonly string[],
): { frames: Exported[]; layers?: AtlasLayer[] } {
  const layers = listedLayers(listed);
  const apart = pieces.map((piece): Exported => ({ ...splitName(piece.name), pieces: [piece] }));
  const titles = new Set(apart.map(({ title }) => title));
  const names = new Map([...titles].map((title) => [title, layerNamedIn(title, layers, tags)]));
  const distinct = new Set(names.values());
  if (distinct.has(undefined) || distinct.size < 2) return { frames: apart };

  const runs = new Map<string, Map<number | undefined, Exported>>();
  for (const [index, { title: own, number }] of apart.entries()) {
    const name = names.get(own) ?? '';
    const layer = layers.find((other) => other.name === name) ?? { name, blendMode: 0, isOn: true, visible: true };
    if (!layers.includes(layer)) layers.push(layer);
    const title = own.includes(` (${name})`) ? own.replace(` (${name})`, '') : own.replace(name, '');
    const run = runs.get(title) ?? new Map<number | undefined, Exported>();
    const frame = run.get(number) ?? { title, number, pieces: [] };
    frame.pieces.push({ ...pieces[index], layer });
    runs.set(title, run.set(number, frame));
  }
  const frames = [...runs.values()].flatMap((run) =>
    [...run.values()].sort((a, b) => (a.number ?? 0) - (b.number ?? 0)),
  );
  const height = ({ layer }: Piece): number => layers.indexOf(layer as AtlasLayer);
  for (const frame of frames) frame.pieces.sort((a, b) => height(a) - height(b));
  return { frames, layers };
}
