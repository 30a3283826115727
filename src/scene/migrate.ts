// Each older version becomes ordinary keys of the next, so that the rest of the code knows only the newest.

import { extent, type Motion } from '../options/motion.ts';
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

const isShownLight = (layer: LayerDocument): boolean => effectName(layer) === 'light' && !layer.hidden;

/**
 * In version 1 each light had the scene's lighting. The highest ambient counted, with every light's glow, the first
 * table and the first relief.
 */
function lightingOf(lights: readonly LayerDocument[]): Record<string, unknown> {
  const given = (key: string): unknown[] => lights.flatMap((light) => (light[key] === undefined ? [] : [light[key]]));
  const middle = (ambient: unknown): number => extent(ambient as Motion<number>).reduce((low, high) => low + high);
  const [ambient] = given('ambient').sort((p, q) => middle(q) - middle(p));
  const glows = given('glow');
  const surface = lights.find(({ bump, heightMap, normalMap }) => bump || heightMap || normalMap) ?? lights[0];
  const { bump, heightMap, normalMap, normalGreen, depth } = surface ?? {};
  const [table] = given('table');
  const glow = glows.length > 1 ? glows.flat() : glows[0];
  const lighting = { ambient, glow, bump, heightMap, normalMap, normalGreen, depth, table };
  return Object.fromEntries(Object.entries(lighting).filter(([, value]) => value !== undefined));
}

function withoutLighting(layer: LayerDocument): LayerDocument {
  const { ambient, glow, bump, heightMap, normalMap, normalGreen, depth, table, ...lamp } = layer;
  return isShownLight(layer) ? lamp : layer;
}

/** Version 1 read a file that is named as a strip as one picture. */
function withWholeStrips<Keys extends Record<string, unknown>>(keys: Keys): Keys {
  const isStrip = (key: string, value: unknown): boolean =>
    key !== 'text' && key !== 'palette' && /_strip\d+\.\w+$/i.test(String(value));
  const entries = Object.entries(keys).map(([key, value]) => [
    key,
    isStrip(key, value) ? { file: value, grid: 'none' } : value,
  ]);
  return Object.fromEntries(entries);
}

function fromVersion1({ version: _version, layers, ...settings }: SceneDocument): SceneDocument {
  return {
    version: 2,
    style: 'smooth',
    plays: 'forever',
    ...(settings.picture !== undefined && { tags: 'whole' }),
    ...lightingOf(layers.filter(isShownLight)),
    ...settings,
    layers: withSeeds(layers).map(withoutLighting),
  };
}

/** A checked scene of any version, as the newest. */
export function migrate(document: SceneDocument): SceneDocument {
  return document.version === 1
    ? fromVersion1({ ...withWholeStrips(document), layers: document.layers.map(withWholeStrips) })
    : document;
}
