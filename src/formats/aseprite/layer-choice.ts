import { failOption, quote } from '../../pixels/errors.ts';
import type { Layer } from './document.ts';

export function pathOf({ name, parent }: Layer): string {
  return parent ? `${pathOf(parent)}/${name}` : name;
}

function findLayers(layers: readonly Layer[], name: string): Layer[] {
  for (const fold of [String, (text: string) => text.toLowerCase()]) {
    const found = layers.filter((layer) => [layer.name, pathOf(layer)].map(fold).includes(fold(String(name))));
    if (found.length) return found;
  }
  const names = layers.map((layer) => quote(pathOf(layer))).join(', ');
  return failOption('layer', `no layer ${quote(name)}; the picture has ${names}`);
}

/** Shows the named layers, the groups that hold them, and whatever is switched on inside a named group. */
export function showOnly(layers: readonly Layer[], names: readonly string[]): void {
  const chosen = new Set(names.flatMap((name) => findLayers(layers, name)));
  for (const layer of layers) layer.visible = chosen.has(layer) || (layer.isOn && Boolean(layer.parent?.visible));
  for (const layer of chosen) for (let group = layer.parent; group; group = group.parent) group.visible = true;
}
