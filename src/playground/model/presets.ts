// Adding a preset, built in or the user's own.

import { builtInPreset } from '../../scene/assemble.ts';
import type { LayerDocument } from '../../scene/document.ts';
import { freeName } from '../project/file-names.ts';
import {
  BLANK_SCENE,
  createProject,
  type Files,
  isEmpty,
  type Project,
  withFiles,
  withKeys,
} from '../project/project.ts';
import type { Outline } from '../worker/outline.ts';
import type { PresetFacts } from '../worker/presets.ts';
import { runAlone } from './engine.ts';
import { SAMPLE_SPRITE, sampleFile } from './examples.ts';
import { edit, type Gesture, project, start } from './history.ts';
import { addLayer, freeSpot } from './new-layers.ts';
import type { OwnPreset } from './own-presets.ts';
import { outline } from './preview.ts';
import { withPaceKept } from './scene-time.ts';
import { notify, notifyOf, offer } from './session.ts';
import { applyPresetToSprite, selectedSprite } from './sprite-effects.ts';

/** On a sprite, a preset starts at no more than this many times the sprite's size. */
const LARGEST_ON_SPRITE = 1.5;

/** A project of one preset, on a sample sprite if it needs one. */
export function presetProject(preset: string, fitsSprite: boolean, files: Files = new Map()): Project {
  const scene = withKeys({ ...BLANK_SCENE, layers: [{ preset }] }, { picture: fitsSprite ? SAMPLE_SPRITE : undefined });
  const sample = fitsSprite ? [sampleFile(SAMPLE_SPRITE)] : [];
  return { ...withFiles(createProject(scene, files), sample), name: preset.replace(/\.\w+$/, ''), untouched: true };
}

/** At its own size, or less if the canvas is smaller. */
function placed({ size, touches }: PresetFacts, { stage, picture }: Outline, layers: number): Partial<LayerDocument> {
  const most = picture?.isSprite
    ? (LARGEST_ON_SPRITE * Math.max(picture.width, picture.height)) / Math.max(...size)
    : Math.min(stage.width / size[0], stage.height / size[1]);
  const at = freeSpot(stage, layers, touches.includes('bottom'));
  return most < 1 ? { at, size: size.map((side) => Math.max(1, Math.round(side * most))) } : { at };
}

async function addShaped(preset: string, shape: PresetFacts, gesture: Gesture): Promise<void> {
  const [now, canvas] = [project.peek(), outline.peek()];
  const sprite = shape.fits === 'sprite' && selectedSprite();
  if (sprite) return applyPresetToSprite(sprite, preset, gesture);
  if (shape.fits === 'sprite' && !canvas?.picture) {
    notify('That preset works on a sprite. Open yours, or choose a sample under Scene.');
    return;
  }
  // On an empty canvas it needs no place: it fills the canvas, or gives it its size.
  const isAlone = isEmpty(now) || shape.fits === 'sprite' || !canvas;
  const { seed, ...settings } = shape.start ?? {};
  const title = preset.replace(/\.\w+$/, '');
  if (isEmpty(now)) edit((empty) => ({ ...empty, title, scene: { ...settings, ...empty.scene } }), gesture);
  else if (!canvas?.picture?.isSprite) edit(withPaceKept, gesture);
  await addLayer(
    { preset, seed, ...(!isAlone && placed(shape, canvas, now.scene.layers.length)) },
    gesture,
    shape.plays === 1,
  );
  const lacking = Object.keys(settings).filter((key) => project.peek().scene[key] === undefined);
  if (lacking.length === 0) return;
  offer.value = {
    project: project.peek(),
    words: `${title} was saved with its own ${lacking.join(' and ')}, which would change this whole scene.`,
    label: 'Use them here',
    take: () => edit((latest) => ({ ...latest, scene: { ...settings, ...latest.scene } })),
  };
}

export const addPreset = (name: string): Promise<void> => addShaped(name, builtInPreset(name), {});

/** Adds a preset whose file is in the project. */
export async function addPresetFile(name: string, gesture: Gesture): Promise<void> {
  const shape = await runAlone((api) => api.presetFacts(name, project.peek().files)).catch(notifyOf);
  if (shape) await addShaped(name, shape, gesture);
}

export async function addOwnPreset({ name, text }: OwnPreset): Promise<void> {
  const { files } = project.peek();
  const isThere = (await files.get(name)?.blob.text()) === text;
  const [kept, gesture] = [isThere ? name : freeName(name, files.keys()), {}];
  if (!isThere) edit((now) => withFiles(now, [[kept, { blob: new Blob([text]), own: false }]]), gesture);
  await addPresetFile(kept, gesture);
}

/** A project of the user's preset, with the phases, directions and so on that it was saved with. */
export async function startFromOwnPreset(own: Project): Promise<void> {
  const [layer] = own.scene.layers;
  const facts = await runAlone((api) => api.presetFacts(String(layer.preset), own.files)).catch(notifyOf);
  const { seed, ...settings } = facts?.start ?? {};
  start({ ...own, scene: { ...own.scene, ...settings, layers: [withKeys(layer, { seed })] } });
}
