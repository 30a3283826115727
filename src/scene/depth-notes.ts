import { OptionError } from '../pixels/errors.ts';
import type { Draft } from './draft.ts';
import { standsWith } from './lit-passes.ts';
import { optionPathOf } from './tree/nodes.ts';

/** The notes on a sun or a `stands` that can do nothing. */
export function depthNotes({ layout: { timed, lightingOptions }, passes }: Draft): OptionError[] {
  const standing = new Set(passes.flatMap(({ pass }) => (pass.kind === 'table' && pass.standsWith) || []));
  const notes = [...new Set(timed.map(standsWith))].flatMap((branch) =>
    branch && !standing.has(branch)
      ? new OptionError(
          [...optionPathOf(branch.path), 'stands'],
          'only the fully opaque part of a picture can stand, and this has none',
        )
      : [],
  );
  const sun = timed.find(({ layer }) => layer.effect.light === 'sun' && !layer.effect.moves?.(layer));
  if (sun && !lightingOptions.standing && standing.size === 0)
    notes.push(
      new OptionError(optionPathOf(sun.leaf.path), 'nothing casts a shadow in the sun; give standing, or clouds'),
    );
  return notes;
}
