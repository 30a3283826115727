// In version 1 each light had the scene's lighting. The highest ambient counted, with every light's glow and the first
// table. A light with no relief of its own took the first.

import { extent, isMoving, type Motion } from '../options/motion.ts';
import { RELIEF_KEYS } from '../render/lighting/fields.ts';
import { effectName, type LayerDocument } from './document.ts';

type Keys = Record<string, unknown>;

const given = (keys: Keys): Keys => Object.fromEntries(Object.entries(keys).filter(([, value]) => value !== undefined));
const hasRelief = ({ bump, heightMap, normalMap }: LayerDocument): boolean => Boolean(bump || heightMap || normalMap);
const reliefOf = (light: Keys = {}): Keys => given(Object.fromEntries(RELIEF_KEYS.map((key) => [key, light[key]])));
const brightnessOf = ({ ambient }: LayerDocument): number =>
  extent(ambient as Motion<number>).reduce((least, most) => least + most);

/** A version 1 scene's layers, and the lighting that moves from them to the top. */
export function hoistLighting(written: readonly LayerDocument[]): { lighting: Keys; layers: LayerDocument[] } {
  const lights = written.filter((layer) => effectName(layer) === 'light' && !layer.hidden);
  const having = (key: string): LayerDocument[] => lights.filter((light) => light[key] !== undefined);
  const [brightest] = having('ambient').sort((p, q) => brightnessOf(q) - brightnessOf(p));
  // A flicker goes by its light's seed, so it stays there.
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
