import { MissingFileError } from '../../pixels/errors.ts';
import { type Asset, checkLocal, isEmbedded, type Read } from '../../scene/asset.ts';
import type { FileRef, Scene } from '../../scene/normalize.ts';
import { SceneFiles } from '../../scene/scene-files.ts';
import { isReadByName, sameBaseName } from '../project/file-names.ts';
import { isPaintingFile } from '../project/painting-file.ts';
import type { Files } from '../project/project.ts';

const KEPT_PAINTINGS = 16;

export const bytesOf = async (blob: Blob): Promise<Uint8Array<ArrayBuffer>> => new Uint8Array(await blob.arrayBuffer());

/** A browser gives no folders, so a file that only an atlas or a pattern names is found by its last name. */
const nameAmong = (files: Files, name: string): string | undefined =>
  files.has(name) ? name : [...files.keys()].find((other) => sameBaseName(other, name));

export function readerOf(files: Files, onMissing?: (name: string) => void): Read {
  return (name) => {
    checkLocal(name);
    const file = files.get(nameAmong(files, name) ?? '');
    if (file) return bytesOf(file.blob);
    onMissing?.(name);
    return Promise.reject(new MissingFileError('it has not been opened'));
  };
}

/** The files that are read for these, though the scene does not name them: a map's tilesets, an atlas's sheet, numbered frames. */
export async function linkedFiles(named: readonly FileRef[], files: Files): Promise<string[]> {
  const linked = new Set<string | undefined>();
  const reading = new SceneFiles((name) => {
    linked.add(nameAmong(files, name));
    return readerOf(files)(name);
  });
  // One that cannot be read has a message of its own.
  for (const file of named.filter(({ name }) => !isEmbedded(name) && isReadByName(name)))
    await reading.load(file).catch(() => {});
  return [...files.keys()].filter((name) => linked.has(name) && !named.some((file) => file.name === name));
}

/** A project's files, each decoded once. */
export class ProjectFiles extends SceneFiles {
  private readonly files: Files;
  private readonly absent: string[];
  private readonly paintings = new Map<string, Promise<Asset>>();

  constructor(files: Files) {
    const absent: string[] = [];
    super(readerOf(files, (name) => absent.push(name)));
    this.files = files;
    this.absent = absent;
  }

  /** Every stroke of the brush makes a new painting, so only the latest are kept. */
  override load(file: FileRef): Promise<Asset> {
    if (!isPaintingFile(file)) return super.load(file);
    const painting = this.paintings.get(file.name) ?? new SceneFiles(readerOf(this.files)).load(file);
    this.paintings.delete(file.name);
    this.paintings.set(file.name, painting);
    for (const name of [...this.paintings.keys()].slice(0, -KEPT_PAINTINGS)) this.paintings.delete(name);
    return painting;
  }

  /** The names of all that the scene needs and the project lacks. */
  async missingFrom(scene: Scene): Promise<string[]> {
    const missing = new Set<string>();
    for (const file of scene.files.filter(({ hidden }) => !hidden)) {
      // Two files of one last name, in different folders, cannot stand in for one another.
      const hasTwin = scene.files.some(({ name }) => name !== file.name && sameBaseName(name, file.name));
      if (hasTwin && !isEmbedded(file.name) && !this.files.has(file.name)) missing.add(file.name);
      this.absent.length = 0;
      await (file.kind === 'preset' ? this.assetsOf({ files: [file] }) : this.load(file)).catch(
        () => this.absent.length && missing.add(this.absent[this.absent.length - 1]),
      );
    }
    return [...missing];
  }
}
