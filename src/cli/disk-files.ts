import { realpathSync } from 'node:fs';
import { RAW_FILE } from '../formats/file-names.ts';
import { isRawPalette } from '../formats/palette.ts';
import { isRawTable } from '../formats/wad.ts';
import type { Inputs } from '../node/inputs.ts';
import { OptionError } from '../pixels/errors.ts';
import { type Asset, isEmbedded } from '../scene/asset.ts';
import type { FileRef } from '../scene/normalize.ts';
import { SceneFiles } from '../scene/scene-files.ts';

/**
 * A scene's files on the user's disk. Any file of the right length passes for a raw palette or table, so a stranger's
 * scene could copy a private file into the output. Unless the user typed its name, it must end as `RAW_FILE` says.
 */
export class DiskFiles extends SceneFiles {
  private readonly inputs: Inputs;

  constructor(inputs: Inputs) {
    super((name) => inputs.read(name));
    this.inputs = inputs;
  }

  override async load(file: FileRef): Promise<Asset> {
    const asset = await super.load(file);
    const { name, kind, role, path } = file;
    const isRaw =
      kind === 'palette' ? isRawPalette : role === 'colormap' || role === 'tranmap' ? isRawTable : undefined;
    if (!isRaw || isEmbedded(name) || this.inputs.isTyped(name) || RAW_FILE.test(realpathSync.native(name)))
      return asset;
    if (!isRaw(this.inputs.read(name))) return asset;
    const [what, ending] = kind === 'palette' ? ['palette', '.pal, .act or .lmp'] : ['table', '.lmp'];
    throw new OptionError(
      path,
      `${name}: only its length says that it is a ${what}; if it is one, end its name in ${ending}`,
    );
  }
}
