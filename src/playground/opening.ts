import { EFFECTS } from '../effects/registry.ts';
import { decode } from '../formats/decode.ts';
import { isPicture } from '../formats/palette.ts';
import { inFile } from '../pixels/errors.ts';
import { checkFileSize, checkTextSize } from '../pixels/limits.ts';
import { isSprite } from '../pixels/picture.ts';
import { SCENE_VERSION } from '../scene/document.ts';
import { normalize } from '../scene/normalize.ts';
import { effectOf, type Project, withFile, withLayers, withSetting } from './project.ts';

/** Adds a copy of the file, since the one on disk may change or go. */
export async function withOwnFile(project: Project, file: File, name = file.name): Promise<Project> {
  inFile(file.name, () => checkFileSize(file.size));
  return withFile(project, name, { blob: new Blob([await file.arrayBuffer()]), own: true });
}

/** The scene's files are found by their last name, among those opened with it or before it. */
async function openScene(project: Project, file: File, others: readonly File[]): Promise<Project> {
  inFile(file.name, () => checkTextSize(file.size));
  const { written } = (await import('../scene/scene-text.ts')).parseScene(await file.text(), file.name);
  const scene = normalize(written, EFFECTS).document;
  const lastName = (path: string): string => path.replace(/^.*[\\/]/, '').toLowerCase();
  let opened: Project = { scene, files: new Map() };
  for (const { name } of normalize(scene, EFFECTS).files) {
    const given = others.find((other) => lastName(other.name) === lastName(name));
    const earlier = [...project.files].find(([other, { own }]) => own && lastName(other) === lastName(name));
    if (given) opened = await withOwnFile(opened, given, name);
    else if (earlier) opened = withFile(opened, name, earlier[1]);
  }
  return opened;
}

/**
 * A sprite goes on top of the user's background, and any other picture replaces it. An example's layers would not suit
 * a new picture, so an example gives way to a fresh scene.
 */
function openPicture(project: Project, name: string, bytes: Uint8Array, isExample: boolean): Project {
  const sprite = isSprite(inFile(name, () => decode(bytes)));
  const { picture, layers } = project.scene;
  if (isExample)
    return {
      files: project.files,
      scene: { version: SCENE_VERSION, picture: name, layers: [{ effect: sprite ? 'fire' : 'light' }] },
    };
  // Opening a file again, after editing it, only refreshes it.
  if (normalize(project.scene, EFFECTS).files.some((use) => use.name === name)) return project;
  if (sprite && picture !== undefined) return withLayers(project, [...layers, { effect: 'glass', picture: name }]);
  return withSetting(withSetting(project, 'tag', undefined), 'picture', name);
}

function openFont(project: Project, font: string): Project {
  const { layers } = project.scene;
  const hasText = layers.some((layer) => layer.text !== undefined);
  const lettered = layers.map((layer) =>
    layer.text !== undefined && 'font' in effectOf(layer).fields ? { ...layer, font } : layer,
  );
  return withLayers(project, hasText ? lettered : [...layers, { effect: 'fire', text: 'FIRE', font }]);
}

/** The project with pictures, palettes, fonts or a scene put where each belongs. */
export async function openFiles(start: Project, files: readonly File[]): Promise<Project> {
  const scene = files.find(({ name }) => /\.(ya?ml|json)$/i.test(name));
  if (scene) return openScene(start, scene, files);
  let project = start;
  for (const file of files) {
    const isExample = project.classic !== undefined || project.files.get(String(project.scene.picture))?.own === false;
    project = { ...(await withOwnFile(project, file)), classic: undefined };
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (isPicture(bytes) || file.type.startsWith('image/')) project = openPicture(project, file.name, bytes, isExample);
    else if (/\.(ttf|otf|woff2?)$/i.test(file.name)) project = openFont(project, file.name);
    else project = withSetting(project, 'palette', file.name);
  }
  return project;
}
