// Each older version becomes ordinary keys of the next, so that the rest of the code knows only the newest.

import { effectName, type LayerDocument, type SceneDocument } from './document.ts';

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

function fromVersion1({ version: _version, layers, ...settings }: SceneDocument): SceneDocument {
  return {
    version: 2,
    style: 'smooth',
    plays: 'forever',
    ...(settings.picture !== undefined && { tags: 'whole' }),
    ...settings,
    layers: withSeeds(layers),
  };
}

/** A checked scene of any version, as the newest. */
export function migrate(document: SceneDocument): SceneDocument {
  return document.version === 1 ? fromVersion1(document) : document;
}
