import { failOption, quote } from '../pixels/errors.ts';

export interface LayerChoice {
  /** Only these layers or groups of an Aseprite file, an atlas or a map, even if they are hidden. */
  readonly layer?: readonly string[];
  /** A map's animated tiles show only their first frames. */
  readonly stillTiles?: boolean;
}

export interface ChoosableLayer {
  readonly name: string;
  /** Its own eye is open. */
  readonly isOn: boolean;
  /** It is drawn: its groups are on too, or it was chosen. */
  visible: boolean;
  readonly parent?: ChoosableLayer;
}

export function pathOf({ name, parent }: ChoosableLayer): string {
  return parent ? `${pathOf(parent)}/${name}` : name;
}

function findLayers(layers: readonly ChoosableLayer[], name: string): ChoosableLayer[] {
  for (const fold of [String, (text: string) => text.toLowerCase()]) {
    const found = layers.filter((layer) => [layer.name, pathOf(layer)].map(fold).includes(fold(String(name))));
    if (found.length) return found;
  }
  const names = layers.map((layer) => quote(pathOf(layer))).join(', ');
  return failOption('layer', `no layer ${quote(name)}; the picture has ${names}`);
}

/** Shows the named layers, the groups that hold them, and whatever is switched on inside a named group. */
export function showOnly(layers: readonly ChoosableLayer[], names: readonly string[]): void {
  const chosen = new Set(names.flatMap((name) => findLayers(layers, name)));
  for (const layer of layers) layer.visible = chosen.has(layer) || (layer.isOn && Boolean(layer.parent?.visible));
  for (const layer of chosen) for (let group = layer.parent; group; group = group.parent) group.visible = true;
}
