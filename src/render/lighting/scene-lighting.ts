import type { Fields, Filled } from '../../options/fields.ts';
import { type OptionPath, underOption } from '../../pixels/errors.ts';
import { LIGHTING_FIELDS, type LightingKey, type LightingOptions, RELIEF_KEYS } from './fields.ts';

type Values = Filled<typeof LIGHTING_FIELDS>;
type AnyLayer = { readonly effect: { readonly fields: Fields }; readonly ownRelief?: boolean };

/** The scene's lighting as it is now. The scene's own value wins, and otherwise that of the last light that gives one. */
export class SceneLighting {
  /** What the scene itself gives. A program may change it between frames. */
  readonly own: LightingOptions;
  private readonly layers: readonly AnyLayer[];

  constructor(own: LightingOptions, layers: readonly AnyLayer[]) {
    this.own = own;
    this.layers = layers;
  }

  get<K extends LightingKey>(key: K): Values[K] {
    const giver = this.giverOf(key);
    const options = giver < 0 ? this.own : (this.layers[giver] as LightingOptions);
    return (options[key] ?? LIGHTING_FIELDS[key].default) as Values[K];
  }

  /** Makes something of a value, if there is one. A fault is laid where the value was given. */
  use<K extends LightingKey, T>(key: K, make: (value: NonNullable<Values[K]>) => T): T | undefined {
    const value = this.get(key);
    return value === undefined ? undefined : underOption(this.pathOf(key), () => make(value as NonNullable<Values[K]>));
  }

  private pathOf(key: LightingKey): OptionPath {
    const giver = this.giverOf(key);
    return giver < 0 ? [key] : ['layers', giver, key];
  }

  /** The number of the layer whose value counts, or -1. */
  giverOf(key: LightingKey): number {
    if (this.own[key] !== undefined) return -1;
    let id = this.layers.length - 1;
    for (; id >= 0; id--) {
      const layer = this.layers[id];
      if (layer.ownRelief && RELIEF_KEYS.includes(key)) continue;
      if (layer.effect.fields[key]?.shorthand && (layer as LightingOptions)[key] !== undefined) break;
    }
    return id;
  }
}
