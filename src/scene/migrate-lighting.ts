// In version 1 each light had the scene's lighting. The highest ambient counted, with every light's glow and the first
// table. A light with no relief of its own took the first.

import { extent, isMoving, type Motion } from '../options/motion.ts';
import { RELIEF_KEYS } from '../render/lighting/fields.ts';
import { hoistedLighting, sceneKeysOn } from '../render/lighting/hoist.ts';
import { effectName, type LayerDocument, type SceneDocument } from './document.ts';

type Keys = Record<string, unknown>;

const shines = (layer: LayerDocument): boolean => effectName(layer) === 'light' && !layer.hidden;
const given = (keys: Keys): Keys => Object.fromEntries(Object.entries(keys).filter(([, value]) => value !== undefined));
const hasRelief = ({ bump, heightMap, normalMap }: LayerDocument): boolean => Boolean(bump || heightMap || normalMap);
const reliefOf = (light: Keys = {}): Keys => given(Object.fromEntries(RELIEF_KEYS.map((key) => [key, light[key]])));
const brightnessOf = ({ ambient }: LayerDocument): number =>
  extent(ambient as Motion<number>).reduce((least, most) => least + most);

/** A version 1 scene's layers, and the lighting that moves from them to the top. */
export function hoistVersion1Lighting(written: readonly LayerDocument[]): { lighting: Keys; layers: LayerDocument[] } {
  const lights = written.filter(shines);
  const having = (key: string): LayerDocument[] => lights.filter((light) => light[key] !== undefined);
  const [brightest] = having('ambient').sort((p, q) => brightnessOf(q) - brightnessOf(p));
  // A flicker goes by its light's seed, which `withLightingHoisted` takes along.
  const flickers = isMoving(brightest?.ambient) && 'flicker' in brightest.ambient;
  const glows = having('glow').map(({ glow }) => glow);
  const relief = reliefOf(lights.find(hasRelief) ?? lights[0]);
  const lighting = given({
    ambient: flickers ? undefined : brightest?.ambient,
    glow: glows.length > 1 ? glows.flat() : glows[0],
    ...relief,
    table: having('table')[0]?.table,
  });
  const layers = written.map((layer) => {
    if (!lights.includes(layer)) return layer;
    const { ambient, glow, bump, heightMap, normalMap, normalGreen, depth, table, ...lamp } = layer;
    const differs = hasRelief(layer) && JSON.stringify(reliefOf(layer)) !== JSON.stringify(relief);
    return {
      ...lamp,
      ...(flickers && layer === brightest && { ambient }),
      ...(differs && { ownRelief: true, ...reliefOf(layer) }),
    };
  });
  return { lighting, layers };
}

/** The scene, with the lighting keys that its lights give moved to the top. A hidden light keeps its own. */
export function withLightingHoisted(document: SceneDocument): SceneDocument {
  const lights = document.layers.filter(shines);
  if (!lights.some((light) => sceneKeysOn(light).length)) return document;
  const { layers, ...settings } = document;
  const bare = (light: LayerDocument): LayerDocument =>
    given({ ...light, ...Object.fromEntries(sceneKeysOn(light).map((key) => [key, undefined])) }) as LayerDocument;
  return {
    ...settings,
    ...hoistedLighting(settings, lights),
    layers: layers.map((layer) => (shines(layer) ? bare(layer) : layer)),
  };
}
