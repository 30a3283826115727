import { EmberglassError, fail, MissingFileError, OptionError, underOption } from '../pixels/errors.ts';
import { checkDecodedPixels, checkNesting } from '../pixels/limits.ts';
import type { Art, Palette } from '../pixels/types.ts';
import { type Asset, type Assets, embeddedFile, isEmbedded, type Read, shortName } from './asset.ts';
import { loadCode } from './load-code.ts';
import type { FileRef, Scene } from './normalize.ts';
import { baseName } from './output-name.ts';

/** Of one file. */
const KEPT_CUTS = 16;

/** A preset whose files are being read. */
interface OpenPreset {
  readonly name: string;
  readonly text: string;
}

/** Words a fault in a file or in its options with the place where the scene has it. */
function blame(file: FileRef, error: unknown): unknown {
  if (!(error instanceof EmberglassError)) return error;
  if (!(error instanceof OptionError)) return new OptionError(file.path, error.message);
  const isBeside = file.besideKeys.includes(String(error.path[0]));
  return new OptionError([...(isBeside ? file.path.slice(0, -1) : file.path), ...error.path], error.problem);
}

/** Reads and decodes each of a scene's files once, however often the scene is changed and built again. */
export class DecodedFiles {
  private readonly read: Read;
  private readonly decoded = new Map<string, Promise<Asset>>();
  private readonly cuts = new WeakMap<Art, Map<string, Art>>();
  private largePalette?: { readonly from: readonly Art[]; readonly palette: Palette };

  /** `read` is never asked for a `data:` URL, and its messages need not name the file. */
  constructor(read: (name: string) => Uint8Array | Promise<Uint8Array>) {
    this.read = async (name) => {
      try {
        return isEmbedded(name) ? embeddedFile(name) : await read(name);
      } catch (error) {
        if (!(error instanceof EmberglassError)) throw error;
        const Fault = error instanceof MissingFileError ? MissingFileError : EmberglassError;
        throw new Fault(`${shortName(name)}: ${error.message}`);
      }
    };
  }

  /** The whole file, before any grid, tag or key. One that failed is tried again the next time. */
  load(file: FileRef): Promise<Asset> {
    return this.remembered(file, () =>
      import('./decode-asset.ts').then(({ decodeAsset }) => decodeAsset(file, this.read)),
    );
  }

  private remembered(file: FileRef, decode: () => Promise<Asset>): Promise<Asset> {
    const { layer, stillTiles, grid } = file.image;
    const key = JSON.stringify([
      file.kind,
      file.key === 'palette',
      file.role,
      layer,
      stillTiles,
      grid === 'none',
      file.name,
    ]);
    const asset = this.decoded.get(key) ?? decode();
    this.decoded.set(key, asset);
    return asset.catch((error) => {
      this.decoded.delete(key);
      throw blame(file, error);
    });
  }

  /**
   * Every file that the scene shows, with each picture cut as its options say. `within` are the presets that it is in,
   * and `alsoDrawn` any pictures beside its own that will go onto its palette.
   */
  async assetsOf(
    scene: Pick<Scene, 'files' | 'picture'>,
    within: readonly OpenPreset[] = [],
    alsoDrawn: readonly Art[] = [],
  ): Promise<Assets> {
    const assets = new Map<FileRef, Asset>();
    const counted = new Set<Asset>();
    let pixels = 0;
    for (const file of scene.files.filter(({ hidden }) => !hidden)) {
      const whole = await (file.kind === 'preset' ? this.loadPreset(file, within) : this.load(file));
      if ('frames' in whole && !counted.has(whole)) pixels += whole.width * whole.height * whole.frames.length;
      counted.add(whole);
      underOption(file.path, () => checkDecodedPixels(pixels));
      assets.set(file, 'frames' in whole ? await this.cut(file, whole, scene.picture) : whole);
    }
    for (const [file, asset] of assets) {
      if (file.kind !== 'palette' || !('frames' in asset)) continue;
      const drawn = [...assets].filter(([other]) => other === scene.picture || other.role === 'overlay');
      assets.set(file, await this.paletteFrom(asset, [...alsoDrawn, ...drawn.map(([, art]) => art as Art)]));
    }
    return (file) => assets.get(file) as Asset;
  }

  /** The last is kept, which lets a loop see that its palette has not changed. */
  private async paletteFrom(source: Art, drawn: readonly Art[]): Promise<Palette> {
    const { paletteFrom } = await import('./large-palette.ts');
    const from = [source, ...drawn];
    const last = this.largePalette;
    if (last?.from.length === from.length && last.from.every((art, at) => art === from[at])) return last.palette;
    this.largePalette = { from, palette: paletteFrom(source, drawn) };
    return this.largePalette.palette;
  }

  private async loadPreset(file: FileRef, within: readonly OpenPreset[]): Promise<Asset> {
    const checkOpen = (isIt: (open: OpenPreset) => boolean): void => {
      const first = within.findIndex(isIt);
      const names = within.slice(first).map(({ name }) => baseName(shortName(name)));
      if (first >= 0)
        fail(`${names[0]} includes itself${names.length > 1 ? `, through ${names.slice(1).join(' and ')}` : ''}`);
    };
    underOption(file.path, () => {
      checkOpen(({ name }) => name === file.name);
      checkNesting(within.length + 1, 0);
    });
    return this.remembered(file, async () => {
      const { readPreset } = await import('./presets/read.ts');
      return readPreset(file.name, this.read, (scene, text) => {
        // A file may include itself under another name, so the texts are compared too.
        checkOpen((open) => open.text === text);
        return this.assetsOf(scene, [...within, { name: file.name, text }]);
      });
    });
  }

  /** The same cut of the same file is the same picture, which lets a loop see that it has not changed. */
  private async cut(file: FileRef, whole: Art, first?: FileRef): Promise<Art> {
    const key = JSON.stringify([file.role, file.image, first?.name, first?.image]);
    const made = this.cuts.get(whole) ?? new Map<string, Art>();
    const art = made.get(key) ?? (await this.cutAnew(file, whole, first));
    this.cuts.set(whole, made.size < KEPT_CUTS ? made.set(key, art) : new Map([[key, art]]));
    return art;
  }

  private async cutAnew(file: FileRef, whole: Art, first?: FileRef): Promise<Art> {
    const { cutImage, cutMap } = await import('./cut-image.ts');
    const isMap = file.role === 'paintable' || file.role === 'map';
    const leader = isMap && first && ((await this.load(first)) as Art);
    try {
      return leader ? cutMap(whole, file.image, leader, first.image) : cutImage(whole, file.image);
    } catch (error) {
      throw blame(file, error);
    }
  }
}

/** The same, for a program that also loads the code that a scene draws with, and only that. */
export class SceneFiles extends DecodedFiles {
  override async assetsOf(...[scene, ...rest]: Parameters<DecodedFiles['assetsOf']>): Promise<Assets> {
    const assets = await super.assetsOf(scene, ...rest);
    if ('settings' in scene) await loadCode(scene as Scene, assets);
    return assets;
  }
}
