import type { Layer } from '../render/effect.ts';

interface Watched {
  readonly layer: Layer;
  readonly key: string;
  /** Only giving it or taking it away counts. */
  readonly byPresence: boolean;
  readonly planned: unknown;
}

/** Notices when a program has changed an option that the plan was built on. */
export class LayerWatch {
  private readonly watched: readonly Watched[];

  constructor(layers: readonly Layer[]) {
    this.watched = layers.flatMap((layer) =>
      Object.entries(layer.effect.fields)
        .filter(([, { live }]) => live !== 'always')
        .map(([key, { live }]) => ({
          layer,
          key,
          byPresence: live === 'while-given',
          planned: Reflect.get(layer, key),
        })),
    );
  }

  get changed(): boolean {
    for (let i = 0; i < this.watched.length; i++) {
      const { layer, key, byPresence, planned } = this.watched[i];
      const now = (layer as Record<string, unknown>)[key];
      if (byPresence ? (now === undefined) !== (planned === undefined) : now !== planned) return true;
    }
    return false;
  }
}
