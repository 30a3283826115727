import { inFile } from '../../pixels/errors.ts';
import { checkTextSize } from '../../pixels/limits.ts';
import { presetFileOf } from '../assemble.ts';
import { type Assets, checkLocal, isEmbedded, type PresetFile, type Read, shortName } from '../asset.ts';
import { normalizePreset, type PresetScene, withFilesRenamed } from '../normalize.ts';
import { baseName, withoutExtension } from '../output-name.ts';

/** A name in a preset starts from that preset's folder. */
function beside(preset: string, name: string): string {
  if (isEmbedded(name)) return name;
  checkLocal(name);
  const isAbsolute = /^([/\\]|[a-z]:)/i.test(name);
  const folder = isAbsolute || isEmbedded(preset) ? '' : preset.slice(0, preset.length - baseName(preset).length);
  return folder + name.replace(/^(\.[/\\])+(?=.*[./\\])/, '');
}

/** Reads a user's preset. `assetsOf` reads the files that it names. */
export async function readPreset(
  name: string,
  read: Read,
  assetsOf: (scene: PresetScene, text: string) => Promise<Assets>,
): Promise<PresetFile> {
  const bytes = await read(name);
  inFile(shortName(name), () => checkTextSize(bytes.length));
  const { parseScene } = await import('../scene-text.ts');
  const text = new TextDecoder().decode(bytes);
  const { written, locate } = parseScene(text, shortName(name));
  try {
    const scene = withFilesRenamed(normalizePreset(written), (file) =>
      file.hidden ? file.name : beside(name, file.name),
    );
    return presetFileOf(
      isEmbedded(name) ? 'preset' : withoutExtension(baseName(name)),
      scene,
      await assetsOf(scene, text),
    );
  } catch (error) {
    throw locate(error);
  }
}
