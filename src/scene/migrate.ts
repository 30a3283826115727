// Each older version becomes ordinary keys of the next, so that the rest of the code knows only the newest.

import { STRIP } from '../formats/file-names.ts';
import { effectName, type LayerDocument, type SceneDocument } from './document.ts';
import { hoistVersion1Lighting, withLightingHoisted } from './migrate-lighting.ts';

/** Version 1 numbered the layers of each effect that were shown, and took their seeds from that. */
function withSeeds(layers: readonly LayerDocument[]): LayerDocument[] {
  const ranked = [...layers.keys()].sort(
    (a, b) => Number(Boolean(layers[a].hidden)) - Number(Boolean(layers[b].hidden)),
  );
  return layers.map((layer, index) => {
    const alike = ranked.filter((other) => effectName(layers[other]) === effectName(layer));
    return { ...layer, seed: layer.seed ?? alike.indexOf(index) };
  });
}

/** Version 1 read a file that is named as a strip as one picture. */
function withWholeStrips<Keys extends Record<string, unknown>>(keys: Keys): Keys {
  const isStrip = (key: string, value: unknown): boolean =>
    key !== 'text' && key !== 'palette' && /\.\w+$/.test(String(value)) && STRIP.test(String(value));
  const entries = Object.entries(keys).map(([key, value]) => [
    key,
    isStrip(key, value) ? { file: value, grid: 'none' } : value,
  ]);
  return Object.fromEntries(entries);
}

function fromVersion1({ version: _version, layers, ...settings }: SceneDocument): SceneDocument {
  const hoisted = hoistVersion1Lighting(withSeeds(layers));
  return {
    version: 2,
    style: 'smooth',
    plays: 'forever',
    ...(settings.picture !== undefined && { tags: 'whole' }),
    ...hoisted.lighting,
    ...settings,
    layers: hoisted.layers,
  };
}

/** A checked scene of any version, as the newest. */
export function migrate(document: SceneDocument): SceneDocument {
  return withLightingHoisted(
    document.version === 1
      ? fromVersion1({ ...withWholeStrips(document), layers: document.layers.map(withWholeStrips) })
      : document,
  );
}
