// The limits that a plan sets on its options. Most must stay as they were, and live ones may change.

import type { Field, Fields } from '../options/fields.ts';
import { optionOf } from '../options/fields.ts';
import { isArt } from '../options/file-fields.ts';
import type { Limit } from '../options/limit.ts';
import { isAnchor } from '../options/motion.ts';
import type { Layer } from '../render/effect.ts';
import { LIGHTING_FIELDS, type LightingOptions } from '../render/lighting/fields.ts';
import type { Preset } from './tree/nodes.ts';
import { type AnyLayer, fieldsOf } from './tree/nodes.ts';

/** A picture, a font or an effect's description, each of which is equal only to itself. */
const isUnique = (value: object): boolean => isArt(value) || 'glyph' in value || 'examples' in value;

export function areEqual(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!(one instanceof Object && other instanceof Object) || isUnique(one)) return false;
  const keys = Object.keys({ ...one, ...other });
  return keys.every((key) => areEqual(optionOf(one, key), optionOf(other, key)));
}

/** One option of a layer or of the lighting, and the value that it was planned with. */
export class OptionLimit implements Limit {
  private readonly options: Record<string, unknown>;
  private readonly key: string;
  private readonly field?: Field;
  private readonly planned: unknown;

  /** If no field is given, any change to the option needs a new plan. */
  constructor(options: object, key: string, field?: Field) {
    this.options = options as Record<string, unknown>;
    this.key = key;
    this.field = field;
    this.planned = this.options[key];
  }

  holds(): boolean {
    const value = this.options[this.key];
    return value === this.planned || this.isLiveChange(value);
  }

  /** Whether it would hold with another scene's value. Unless it `isDraft`, the plan must draw that exactly. */
  admits({ key, planned: value }: OptionLimit, isDraft: boolean): boolean {
    const { field, planned, options } = this;
    // A default may go by what the plan was built on, so an option that comes or goes is no live change here.
    if (key !== this.key || (value === undefined) !== (planned === undefined)) return false;
    // No plan depends on a place, a wind or a lamp. But a flame's height sets its spacing and pace.
    const isFree =
      (options as Partial<Layer>).effect?.light === 'lamp' || field?.kind === 'point' || field?.unit === 'sideways';
    return (this.isLiveChange(value) && (isDraft || isFree)) || areEqual(planned, value);
  }

  take({ planned: value }: OptionLimit): void {
    if (this.isLiveChange(value)) this.options[this.key] = value;
  }

  /** An anchor is part of the plan. */
  private isLiveChange(value: unknown): boolean {
    const { field, planned } = this;
    if (!field?.live || isAnchor(value) || isAnchor(planned)) return false;
    return field.live === 'always' || (value === undefined) === (planned === undefined);
  }
}

const limitsOf = (options: object, keys: readonly string[], live: Fields = {}): OptionLimit[] =>
  keys.map((key) => new OptionLimit(options, key, live[key]));

/** The layers of a box are scaled copies, which cannot follow a change. */
function layerLimits(layer: AnyLayer, isCopied: boolean): OptionLimit[] {
  const fields = 'effect' in layer ? layer.effect.fields : fieldsOf(layer);
  const own = limitsOf(layer, Object.keys(fields), isCopied ? {} : fields);
  if (!('group' in layer)) return [...own, ...limitsOf(layer, ['effect', 'preset'])];
  const { layers: _, ...box } = ('preset' in layer ? layer.preset : {}) as Partial<Preset>;
  return [
    ...own,
    ...limitsOf(box, Object.keys(box)),
    ...limitsOf(layer.group, ['length']),
    ...layer.group.flatMap((inner) => layerLimits(inner, isCopied || 'preset' in layer)),
  ];
}

/** One for every option of a scene's lighting and its layers. */
export const optionLimits = (layers: readonly AnyLayer[], lighting: LightingOptions): OptionLimit[] => [
  ...limitsOf(lighting, Object.keys(LIGHTING_FIELDS), LIGHTING_FIELDS),
  ...layers.flatMap((layer) => layerLimits(layer, false)),
];
