import type { Filled } from '../../options/fields.ts';
import { underOption } from '../../pixels/errors.ts';
import { LIGHTING_FIELDS, type LightingKey, type LightingOptions } from './fields.ts';

type Values = Filled<typeof LIGHTING_FIELDS>;

/** The scene's lighting as it is now. */
export class SceneLighting {
  /** A program may change these between frames. */
  readonly own: LightingOptions;

  constructor(own: LightingOptions) {
    this.own = own;
  }

  get<K extends LightingKey>(key: K): Values[K] {
    return (this.own[key] ?? LIGHTING_FIELDS[key].default) as Values[K];
  }

  /** Makes something of a value, if there is one. A fault is laid at its key. */
  use<K extends LightingKey, T>(key: K, make: (value: NonNullable<Values[K]>) => T): T | undefined {
    const value = this.get(key);
    return value === undefined ? undefined : underOption([key], () => make(value as NonNullable<Values[K]>));
  }
}
