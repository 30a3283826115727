// Each older version becomes ordinary keys of the next, so that the rest of the code knows only the newest.

import { STRIP } from '../formats/file-names.ts';
import { isRecord } from '../options/validate.ts';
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

/** Keys whose text names no picture, whatever it ends in. */
const NO_PICTURE = /^(\$schema|text|name|tags?|once|only|layer|slice|palette|swap|font|preset)$/;
const MAP_NAME = /\.(tmx|tmj|json|xml)$|^data:(?!image)/i;

/** A picture's options, of which a bare name is short for `{ file: name }`. */
const pictureIn = (value: unknown): Record<string, unknown> => (isRecord(value) ? value : { file: value });

/** Version 2 showed only the first frame of a map's animated tiles. A JSON file may be a map too. */
function withStillTiles<Keys extends Record<string, unknown>>(keys: Keys): Keys {
  const change = (key: string, value: unknown): unknown => {
    if (Array.isArray(value)) return key === 'layers' || key === 'group' ? value.map(withStillTiles) : value;
    if (key === 'at' && isRecord(value)) return withStillTiles(value);
    const picture = pictureIn(value);
    return !NO_PICTURE.test(key) && MAP_NAME.test(String(picture.file)) ? { ...picture, stillTiles: true } : value;
  };
  return Object.fromEntries(Object.entries(keys).map(([key, value]) => [key, change(key, value)])) as Keys;
}

/** In version 2 a flash took only the first frame of its picture. */
function withFirstFrames(layers: readonly LayerDocument[]): LayerDocument[] {
  return layers.map((layer) => {
    if (layer.group) return { ...layer, group: withFirstFrames(layer.group) };
    const picture = pictureIn(layer.shape);
    const isDrawn = effectName(layer) === 'flash' && /[.:]/.test(String(picture.file));
    return isDrawn ? { ...layer, shape: { ...picture, firstFrame: true } } : layer;
  });
}

/** Whether the scene's frames or size are measured from a drawing of effects. */
const isMeasured = ({ phases, directions, style }: SceneDocument): boolean =>
  Boolean(phases || directions) && style !== 'smooth';

/** What version 3 changes in scenes and presets alike. */
const asVersion3 = <Document extends Pick<SceneDocument, 'layers'>>(document: Document): Document =>
  withStillTiles({ ...document, version: 3, layers: withFirstFrames(document.layers) });

function fromVersion2(scene: SceneDocument): SceneDocument {
  // Version 2 drew nothing bold, and a bold drawing would measure otherwise.
  return asVersion3({ ...scene, ...(isMeasured(scene) && { keepFlat: true }) });
}

/** A checked preset as the newest. One with no version counts as the newest. */
export function migratePreset<Preset extends Pick<SceneDocument, 'layers'> & { version?: number }>(
  preset: Preset,
): Preset {
  if (!preset.version || preset.version > 2) return preset;
  return asVersion3(preset);
}

/** A checked scene of any version, as the newest. */
export function migrate(document: SceneDocument): SceneDocument {
  let scene = document;
  if (scene.version === 1)
    scene = fromVersion1({ ...withWholeStrips(scene), layers: scene.layers.map(withWholeStrips) });
  if (scene.version === 2) scene = fromVersion2(scene);
  return withLightingHoisted(scene);
}
