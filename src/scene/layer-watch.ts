import type { Fields } from '../options/fields.ts';
import { LIGHTING_FIELDS } from '../render/lighting/fields.ts';
import type { Layout } from './layout.ts';

interface Watched {
  readonly options: object;
  readonly key: string;
  /** Only giving it or taking it away counts. */
  readonly byPresence: boolean;
  readonly planned: unknown;
}

function watchedIn(options: object, fields: Fields): Watched[] {
  return Object.entries(fields)
    .filter(([, { live }]) => live !== 'always')
    .map(([key, { live }]) => ({
      options,
      key,
      byPresence: live === 'while-given',
      planned: Reflect.get(options, key),
    }));
}

/** Notices when a program has changed an option that the plan was built on. */
export class LayerWatch {
  private readonly watched: readonly Watched[];

  constructor({ layers, lighting }: Layout) {
    this.watched = [
      ...layers.flatMap((layer) => watchedIn(layer, layer.effect.fields)),
      ...watchedIn(lighting.own, LIGHTING_FIELDS),
    ];
  }

  get changed(): boolean {
    for (let i = 0; i < this.watched.length; i++) {
      const { options, key, byPresence, planned } = this.watched[i];
      const now = (options as Record<string, unknown>)[key];
      if (byPresence ? (now === undefined) !== (planned === undefined) : now !== planned) return true;
    }
    return false;
  }
}
