import { isRecord } from '../options/validate.ts';
import { EmberglassError, fail, inFile, messageOf, OptionError, quote } from '../pixels/errors.ts';
import { checkTextSize } from '../pixels/limits.ts';
import { type Assets, checkLocal, isEmbedded } from '../scene/asset.ts';
import type { Bundle } from '../scene/bundle.ts';
import { SCENE_FIELDS, type SceneDocument } from '../scene/document.ts';
import { valuesOf } from '../scene/flag-scene.ts';
import { loadCode } from '../scene/load-code.ts';
import { normalize, type Scene, withFilesRenamed } from '../scene/normalize.ts';
import { SceneFiles } from '../scene/scene-files.ts';
import type { ParsedScene } from '../scene/scene-text.ts';
import { wordsOf } from '../scene/words.ts';
import { fetchLettersOf } from '../text/more-letters.ts';
import { cleanText } from '../text/typeface.ts';
import { sceneOfAttributes } from './attribute-scene.ts';
import { type Download, download } from './download.ts';
import type { Request, Source } from './request.ts';

export interface Loaded {
  readonly scene: Scene;
  readonly assets: Assets;
}

/** A scene that is not checked yet. */
interface Written extends ParsedScene {
  /** A scene file's own address. */
  readonly url?: string;
}

const asItIs = (error: unknown): unknown => error;

function addressOf(name: string, base: string): URL {
  return URL.canParse(name, base) ? new URL(name, base) : fail(`${quote(name)} is not an address`);
}

/** The scene with each file's full address. A page may name any, but a scene file only those on its own site. */
function withAddresses(scene: Scene, base: string, isFile = false): Scene {
  return withFilesRenamed(scene, ({ name }) => {
    if (isEmbedded(name)) return name;
    const url = addressOf(name, base);
    if (isFile && url.origin !== new URL(base).origin) checkLocal(url.href);
    return url.href;
  });
}

async function parse(text: string, name: string): Promise<ParsedScene> {
  const locate = (error: unknown): unknown =>
    error instanceof EmberglassError ? new EmberglassError(`${name}: ${error.message}`) : error;
  try {
    return { written: JSON.parse(text), locate };
  } catch {
    return (await import('../scene/scene-text.ts')).parseScene(text, name);
  }
}

/** Gets one element's scenes. It fetches each file once, however often the attributes change. */
export class SceneLoader {
  private sceneFile?: { readonly url: string; readonly download: Promise<Download> };
  private files?: SceneFiles;
  private names: readonly string[] = [];

  async load(request: Request): Promise<Loaded> {
    const { source, pageUrl } = request;
    if (!source) return this.loadFiles(sceneOfAttributes(request), pageUrl);
    const { written, locate, url } = await this.read(source, pageUrl);
    if (isRecord(written) && written.scene && written.files) return this.unpack(written as unknown as Bundle);
    const overrides = valuesOf(request.attributes, SCENE_FIELDS);
    try {
      const own = withAddresses(normalize(written), url ?? pageUrl, url !== undefined);
      return await this.loadFiles({ ...own.document, ...overrides }, pageUrl);
    } catch (error) {
      throw error instanceof OptionError && error.path[0] in overrides ? error : locate(error);
    }
  }

  private async read(source: Source, pageUrl: string): Promise<Written> {
    if ('scene' in source) return { written: source.scene, locate: asItIs };
    if ('text' in source) return parse(source.text, 'the inline scene');
    const { href } = addressOf(source.src, pageUrl);
    if (this.sceneFile?.url !== href) this.sceneFile = { url: href, download: download(href) };
    const name = isEmbedded(href) ? 'the embedded scene' : href;
    const { bytes, url } = await this.sceneFile.download.catch((error) => {
      this.sceneFile = undefined;
      return fail(`${name}: ${messageOf(error)}`);
    });
    // An inline scene has no such limit, since an exported page carries its pictures there.
    inFile(name, () => checkTextSize(bytes.length));
    return { ...(await parse(new TextDecoder().decode(bytes), name)), url };
  }

  private async unpack(bundle: Bundle): Promise<Loaded> {
    const { bundledAssets } = await import('../scene/unpack-bundle.ts');
    const loaded = await withLetters(normalize(bundle.scene), bundledAssets(bundle));
    await loadCode(loaded.scene, loaded.assets);
    return loaded;
  }

  private async loadFiles(document: SceneDocument, pageUrl: string): Promise<Loaded> {
    const scene = withAddresses(normalize(document), pageUrl);
    const names = scene.files.map(({ name }) => name);
    // A slide show must not keep every picture that it has shown.
    if (!this.files || !names.some((name) => this.names.includes(name)))
      this.files = new SceneFiles(async (url) => (await download(url)).bytes);
    this.names = names;
    return withLetters(scene, this.files.assetsOf(scene));
  }
}

async function withLetters(scene: Scene, coming: Promise<Assets>): Promise<Loaded> {
  const fetchLetters = (assets?: Assets): Promise<void> => fetchLettersOf(cleanText(wordsOf(scene, assets)));
  const [assets] = await Promise.all([coming, fetchLetters()]);
  // The words of a user's preset are known only now.
  await fetchLetters(assets);
  return { scene, assets };
}
