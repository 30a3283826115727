// TexturePacker can spread frames over several atlases, each of which names the others.

import { fail } from '../../pixels/errors.ts';
import { parseDescription } from '../description.ts';
import { about, failMissing, type LinkedFiles } from '../linked-files.ts';
import { type Keys, keys, list, text } from '../values.ts';

const MOST_PACKS = 1024;

/** One JSON file of an atlas. */
export interface Pack {
  readonly name: string;
  readonly root: Keys;
}

const relatedTo = ({ name, root }: Pack): string[] =>
  about(name, () => {
    const where = 'meta.related_multi_packs';
    return list(keys(root.meta ?? {}, '"meta"').related_multi_packs ?? [], where).map((one) => text(one, where));
  });

/** A pack and those that it names, in the order of their names, so that each of them gives the same picture. */
export async function packsOf(first: Pack, files: LinkedFiles): Promise<Pack[]> {
  const related = new Set(relatedTo(first));
  if (related.size > MOST_PACKS) about(first.name, () => fail('it names over 1,024 other atlases'));
  const packs = new Map([[first.name, first]]);
  for (const named of related) {
    const { name, bytes } = (await files.find(first.name, named)) ?? failMissing(first.name, 'related atlas', named);
    const file = about(name, () => parseDescription(bytes));
    if (file.kind !== 'atlas')
      return about(name, () => fail('another atlas names it as a part of itself, and it is none'));
    packs.set(name, { name, root: file.keys });
  }
  return [...packs.values()].sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
}
