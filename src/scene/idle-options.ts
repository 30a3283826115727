// Notes on options that were given, and that do nothing as things are.

import type { Circumstances } from '../options/fields.ts';
import { optionOf } from '../options/fields.ts';
import { isAnchor, isMoving } from '../options/motion.ts';
import { OptionError } from '../pixels/errors.ts';
import type { Draft } from './draft.ts';
import type { Layout } from './layout.ts';
import { hasLighting } from './lit-passes.ts';
import { isAnimated } from './time/timeline.ts';
import type { Branch, Leaf } from './tree/leaves.ts';
import { lineOf } from './tree/leaves.ts';
import { angleOf, atOf, optionPathOf, PASSED_FIELDS } from './tree/nodes.ts';

const RELIEF_SOURCES = ['bump', 'heightMap', 'normalMap'] as const;

function circumstancesOf(leaf: Leaf, layout: Layout): Circumstances {
  const { style, picture, lightingOptions } = layout;
  const isOnTheMove = ({ layer }: Branch): boolean =>
    [atOf(layer), angleOf(layer)].some((value) => isMoving(value) || isAnchor(value));
  return {
    isSmooth: style === 'smooth',
    moves: isAnimated(picture?.art) || lineOf(leaf).some(isOnTheMove),
    isLit: hasLighting(layout),
    hasRelief: RELIEF_SOURCES.some((key) => lightingOptions[key] ?? optionOf(leaf.layer, key)),
  };
}

export function notesOnIdleOptions({ layout, layers: instances }: Draft): OptionError[] {
  const { timed, settings, leaves } = layout;
  const drawn = timed.flatMap(({ leaf, take }, id) => (take ? [] : [{ leaf, options: instances[id].options }]));
  /** Why an option does nothing in a layer, if it does not. */
  const reasonIn = ({ leaf, options }: (typeof drawn)[number], key: string): string | undefined => {
    const { needs } = leaf.layer.effect.fields[key];
    return needs && !needs.isMet(options, circumstancesOf(leaf, layout)) ? needs.unless : undefined;
  };
  const notes: OptionError[] = [];
  const note = ({ path }: Branch, key: string, reason?: string): unknown =>
    reason && notes.push(new OptionError([...optionPathOf(path), key], `this does nothing ${reason}`));

  const presets = [...new Set(leaves.flatMap(lineOf))].filter(({ fit, isInPreset }) => fit && !isInPreset);
  for (const branch of presets) {
    const inside = drawn.filter(({ leaf }) => lineOf(leaf).includes(branch));
    for (const key of Object.keys(PASSED_FIELDS)) {
      const value = optionOf(branch.layer, key);
      if (value === undefined) continue;
      const takers = inside.filter(
        ({ leaf }) => key in leaf.layer.effect.fields && optionOf(leaf.layer, key) === value,
      );
      if (key === 'colors' && inside.some(({ leaf }) => optionOf(leaf.layer, 'ramp') === value)) continue;
      const reasons = takers.map((one) => reasonIn(one, key));
      if (reasons.every(Boolean)) note(branch, key, reasons[0] ?? 'in this preset, since none of its layers takes it');
    }
  }
  for (const one of drawn.filter(({ leaf }) => !leaf.isInPreset))
    for (const [key, field] of Object.entries(one.leaf.layer.effect.fields))
      if (![undefined, false, field.default].includes(optionOf(one.leaf.layer, key)))
        note(one.leaf, key, reasonIn(one, key));

  const hasSmooth = ({ layer }: Leaf): boolean => layer.effect.hasSmooth?.(layer) === true;
  const flat = leaves.find(({ layer: { effect } }) => effect.standsAlone && !effect.isArt);
  if (settings.style === 'smooth' && flat && !leaves.some(hasSmooth) && !circumstancesOf(flat, layout).isLit)
    notes.push(new OptionError(['style'], `this ${flat.layer.effect.name} has no smooth drawing, so it is flat`));
  return notes;
}
