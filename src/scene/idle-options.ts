// Notes on options that were given, and that do nothing as things are.

import type { Circumstances, Field } from '../options/fields.ts';
import { optionOf } from '../options/fields.ts';
import { isAnchor, isMoving } from '../options/motion.ts';
import { OptionError } from '../pixels/errors.ts';
import { LIGHTING_FIELDS } from '../render/lighting/fields.ts';
import type { Draft } from './draft.ts';
import { haveOneShape } from './drawn-bounds.ts';
import type { Layout } from './layout.ts';
import { hasDepth, hasFlatLight, hasLighting } from './lit-passes.ts';
import { SETTINGS } from './settings.ts';
import { isAnimated } from './time/timeline.ts';
import type { Branch, Leaf } from './tree/leaves.ts';
import { lineOf } from './tree/leaves.ts';
import { angleOf, atOf, optionPathOf, PASSED_FIELDS } from './tree/nodes.ts';

const RELIEF_SOURCES = ['bump', 'heightMap', 'normalMap'] as const;

/** `key` is an option of the leaf or, if no leaf is given, of the scene. */
function circumstancesOf(layout: Layout, key: string, leaf?: Leaf): Circumstances {
  const { style, picture, lightingOptions, layers } = layout;
  const isOnTheMove = ({ layer }: Branch): boolean =>
    [atOf(layer), angleOf(layer)].some((value) => isMoving(value) || isAnchor(value));
  const lights: object[] = [lightingOptions, ...(leaf ? [leaf.layer] : layers)];
  return {
    isSmooth: style === 'smooth',
    moves: isAnimated(picture?.art) || lineOf(leaf).some(isOnTheMove),
    isLit: hasLighting(layout),
    hasFlatLight: hasFlatLight(layout),
    hasRelief: RELIEF_SOURCES.some((source) => lights.some((options) => optionOf(options, source))),
    hasWalls: Boolean(lightingOptions.walls) || hasDepth(layout) || layers.some((layer) => optionOf(layer, 'shadow')),
    changesShape() {
      if (!leaf) return true;
      const layer = { ...leaf.layer, [key]: leaf.layer.effect.fields[key].default };
      return !haveOneShape(layout, leaf, { ...leaf, layer });
    },
  };
}

const isGiven = (options: object, key: string, field: Field): boolean =>
  ![undefined, false, field.default].includes(optionOf(options, key));

function notesOnSettings(layout: Layout): OptionError[] {
  const options = { ...layout.settings, ...layout.lightingOptions };
  const isLit = hasLighting(layout);
  // A scene with no light gets one note for all of its lighting.
  const fields = Object.entries<Field>(SETTINGS).filter(([key]) => isLit || !(key in LIGHTING_FIELDS));
  return fields.flatMap(([key, field]) =>
    isGiven(options, key, field) && field.needs && !field.needs.isMet(options, circumstancesOf(layout, key))
      ? new OptionError([key], `this does nothing ${field.needs.unless}`)
      : [],
  );
}

export function notesOnIdleOptions({ layout, layers: instances }: Draft): OptionError[] {
  const { timed, settings, leaves } = layout;
  const drawn = timed.flatMap(({ leaf, take }, id) => (take ? [] : [{ leaf, options: instances[id].options }]));
  /** Gives the reason why an option does nothing in a layer, or undefined if it takes effect. */
  const reasonIn = ({ leaf, options }: (typeof drawn)[number], key: string): string | undefined => {
    const { needs } = leaf.layer.effect.fields[key];
    return needs && !needs.isMet(options, circumstancesOf(layout, key, leaf)) ? needs.unless : undefined;
  };
  const notes = notesOnSettings(layout);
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
      if (isGiven(one.leaf.layer, key, field)) note(one.leaf, key, reasonIn(one, key));

  const hasSmooth = ({ layer }: Leaf): boolean => layer.effect.hasSmooth?.(layer) === true;
  const flat = leaves.find(({ layer: { effect } }) => effect.standsAlone && !effect.isArt);
  if (settings.style === 'smooth' && flat && !leaves.some(hasSmooth) && !hasLighting(layout))
    notes.push(new OptionError(['style'], `this ${flat.layer.effect.name} has no smooth drawing, so it is flat`));
  return notes;
}
