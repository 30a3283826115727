import type { Layers } from '../pixels/types.ts';
import { LIGHTING } from './lit-passes.ts';
import type { Renderer } from './renderer.ts';
import { type Branch, lineOf } from './tree/leaves.ts';

function nameOf({ layer }: Branch): string {
  if (layer.name !== undefined) return layer.name;
  return 'effect' in layer ? layer.effect.name : 'preset' in layer ? layer.preset.name : 'group';
}

/** Names for the picture and each part that draws, and for the groups that they are in. Two alike in one group get numbers. */
export function layerNamesOf({ parts, plan: { layout } }: Renderer): Omit<Layers, 'draw'> {
  const picture = layout.picture ? 'picture' : 'background';
  const given = new Map<unknown, string>();
  const taken = new Map<string, number>([[JSON.stringify([picture]), 1]]);
  const unique = (owner: unknown, name: string, above: readonly string[]): string => {
    const key = JSON.stringify([...above, name]);
    if (!given.has(owner)) {
      taken.set(key, (taken.get(key) ?? 0) + 1);
      given.set(owner, taken.get(key) === 1 ? name : `${name} ${taken.get(key)}`);
    }
    return given.get(owner) as string;
  };
  const lines = parts.map((part) => (part === LIGHTING ? [] : lineOf(layout.leaves[part])));
  const paths = lines.map((line, index) => {
    // The lighting may be drawn between two layers of a group, and is then in that group.
    const shared = (lines[index - 1] ?? []).filter((branch) => lines[index + 1]?.includes(branch));
    const names: string[] = [];
    for (const branch of line.length ? line : shared) names.push(unique(branch, nameOf(branch), names));
    return line.length ? names : [...names, unique(LIGHTING, 'lighting', names)];
  });
  return {
    names: [picture, ...paths.map((path) => path[path.length - 1])],
    paths: [undefined, ...lines.map((line) => line.at(-1)?.path)],
    groups: [[], ...paths.map((path) => path.slice(0, -1))],
  };
}
