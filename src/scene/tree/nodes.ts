// A scene's layers are a tree: each is an effect, a group of layers, or a preset.

import { FIRE_FIELDS } from '../../effects/fire/fields.ts';
import {
  amount,
  angle,
  color,
  type Fields,
  type Filled,
  flag,
  labeled,
  main,
  optionOf,
  point,
  sideways,
  valueWithRole,
  withRole,
} from '../../options/fields.ts';
import { checkDecoded, size } from '../../options/file-fields.ts';
import type { Motion, Point } from '../../options/motion.ts';
import { isRecord } from '../../options/validate.ts';
import { fail, type OptionPath, underOption } from '../../pixels/errors.ts';
import { checkLayerCount, checkNesting } from '../../pixels/limits.ts';
import { acceptedFields, filledOptions, type Layer, NODE_FIELDS } from '../../render/effect.ts';
import { CAST_FIELDS, OUTLINE_FIELDS } from '../../render/fields.ts';
import { flameColors } from '../../render/particles/color-lists.ts';

export const HIDDEN = flag('Leaves it out');

export const GROUP_FIELDS = {
  at: { ...point('Where its origin is. Its layers count from there'), live: 'while-given' as const },
  angle: { ...angle('Turns it round its origin, clockwise'), live: 'while-given' as const },
  flip: withRole('flip', flag('Mirrors it left to right, after any turn')),
  stands: flag('Its pictures stand, for lamps, the sun, water and fog, and carry its lamps'),
  ...NODE_FIELDS,
  hidden: HIDDEN,
};

/** A preset hands each of these to those of its layers that take it. */
export const PASSED_FIELDS = {
  colors: flameColors,
  color: color('The color of those of its layers that have just one'),
  wind: sideways('Leans it left or right'),
  trail: amount('How much of a trail it leaves when it moves', 0, 1),
  opacity: amount('How much of it shows', 0, 1),
  bands: { ...FIRE_FIELDS.bands, about: 'Flat colors in its flames' },
  ...OUTLINE_FIELDS,
  ...CAST_FIELDS,
};

export const PRESET_LAYER_FIELDS = {
  ...GROUP_FIELDS,
  at: { ...GROUP_FIELDS.at, about: 'Where its pivot is. By default its box is centered' },
  angle: { ...GROUP_FIELDS.angle, about: 'Where it points: 0 is up, and 90 is right' },
  size: main(labeled('Size', size('The box that it fills. By default its own'))),
  ...Object.fromEntries(Object.entries(PASSED_FIELDS).map(([key, field]) => [key, { ...field, live: undefined }])),
} as typeof GROUP_FIELDS & typeof PASSED_FIELDS & { size: ReturnType<typeof size> };

export type Edge = 'left' | 'right' | 'top' | 'bottom';

/** What a layer may say of itself in a preset. */
export interface InPreset {
  /** It is drawn only in a box whose shorter side is in this range. */
  readonly minSize?: number;
  readonly maxSize?: number;
  readonly onlyIf?: 'bold' | 'flat';
  /** The preset's `colors`, `color` and `outline` leave it alone. */
  readonly ownColors?: boolean;
  /** It takes the preset's outline all the same. */
  readonly sharesOutline?: boolean;
}

/** A ready effect: layers round a pivot, whose lengths are those for its own size. */
export interface Preset {
  readonly name: string;
  readonly about: string;
  readonly family: string;
  readonly size: readonly [width: number, height: number];
  readonly pivot: readonly [x: number, y: number];
  readonly frames: number;
  readonly fps: number;
  readonly plays: 1 | 'forever';
  /** Where it points as it is drawn, in degrees. */
  readonly facing: number;
  readonly touches: readonly Edge[];
  readonly keepFlat?: boolean;
  readonly stretch?: number | readonly [across: number, down: number];
  readonly fits: 'box' | 'sprite';
  readonly layers: readonly AnyLayer[];
}

export type Group = Filled<typeof GROUP_FIELDS> & InPreset & { readonly group: readonly AnyLayer[] };
export type PresetLayer = Filled<typeof PRESET_LAYER_FIELDS> & InPreset & { readonly preset: Preset };
export type AnyLayer = (Layer & InPreset) | Group | PresetLayer;

/** A layer's place in the tree: its number in the scene, then in each group on the way to it. */
export type LayerPath = readonly number[];

export const optionPathOf = (path: LayerPath): OptionPath =>
  path.flatMap((index, depth) => [depth ? 'group' : 'layers', index]);

export function createPresetLayer(preset: Preset, options: unknown): PresetLayer {
  return Object.assign(filledOptions<PresetLayer>(PRESET_LAYER_FIELDS, options), { preset });
}

export function fieldsOf(layer: AnyLayer): Fields {
  if ('effect' in layer) return acceptedFields(layer.effect);
  return 'preset' in layer ? PRESET_LAYER_FIELDS : GROUP_FIELDS;
}

export const atOf = (layer: AnyLayer): Motion<Point> | undefined => optionOf(layer, 'at') as Motion<Point> | undefined;

export const angleOf = (layer: AnyLayer): Motion<number> | undefined =>
  valueWithRole(layer, fieldsOf(layer), 'angle') as Motion<number> | undefined;

/** Each layer that was given, groups included, with its place. A preset's own layers are not among them. */
export function walk(layers: readonly AnyLayer[], above: LayerPath = []): { layer: AnyLayer; path: LayerPath }[] {
  return layers.flatMap((layer, index) => {
    const path = [...above, index];
    return [{ layer, path }, ...('group' in layer ? walk(layer.group, path) : [])];
  });
}

/** Counts the effects in a tree, those in presets too. It stops as soon as it is past a limit. */
export function checkTree(layers: readonly AnyLayer[]): void {
  let [effects, nodes] = [0, 0];
  const visit = (layer: AnyLayer, depth: number): void => {
    checkNesting(depth, ++nodes);
    if ('effect' in layer) checkLayerCount(++effects);
    else for (const inner of 'group' in layer ? layer.group : layer.preset.layers) visit(inner, depth + 1);
  };
  const checkKinds = (list: readonly AnyLayer[], above: LayerPath): void => {
    checkNesting(above.length, 0);
    for (const [index, layer] of list.entries()) {
      const { effect, group: inner, preset } = (isRecord(layer) ? layer : {}) as Partial<Layer & Group & PresetLayer>;
      underOption(optionPathOf([...above, index]), () => {
        if (!effect?.fields && !Array.isArray(inner) && !Array.isArray(preset?.layers))
          fail('expected a layer such as fire() or light()');
        checkDecoded(layer, fieldsOf(layer));
      });
      if (inner) checkKinds(inner, [...above, index]);
    }
  };
  checkKinds(layers, []);
  for (const layer of layers) visit(layer, 0);
}
