// The scene on show. It stays planned here, and the page asks for one frame at a time.

import { transfer } from 'comlink';
import { drawFrame } from '../../pixels/animation.ts';
import type { OptionPath } from '../../pixels/errors.ts';
import { markedIn } from '../../pixels/figure.ts';
import type { Animation, Art, Bitmap, Palette } from '../../pixels/types.ts';
import type { SceneDocument } from '../../scene/document.ts';
import type { PlannedLoop } from '../../scene/loop.ts';
import type { FileRef } from '../../scene/normalize.ts';
import type { LayerPath } from '../../scene/tree/nodes.ts';
import { withOptions } from '../project/layer-tree.ts';
import { type Files, fileAt, type Pair, type Project, sceneOf, withKeys } from '../project/project.ts';
import { type Built, build, buildClassic } from './build.ts';
import { touchesEdge } from './extent.ts';
import { type Fault, faultOf } from './faults.ts';
import { ProjectFiles } from './files.ts';
import { type MarkerChange, markerWith } from './markers.ts';
import { type Outline, outlineOf, plainOutline, slotsOf } from './outline.ts';
import { type Paintings, withFittedPaintings } from './paintings.ts';
import { report } from './progress.ts';

export interface Outcome {
  readonly outline?: Outline;
  readonly fault?: Fault;
  readonly missing?: readonly string[];
  /** What to plan in its place. */
  readonly amended?: Paintings;
  /** The last plan took up the changes, so its canvas and palette may not be those of an export. */
  readonly isDraft?: boolean;
}

export interface Frame {
  readonly bitmap: Bitmap;
  readonly palette: Palette;
}

export interface Preview {
  useFiles(files: Files): void;
  /** With `mayDraft`, it is planned anew only if it must be. After a fault, the last scene that could be stays on show. */
  plan(project: Project, mayDraft: boolean): Promise<Outcome>;
  frame(index: number): Frame | undefined;
  /** Whether any frame draws on the canvas's edge. */
  touchesEdge(): boolean;
  pictureSlots(index: number): Bitmap | undefined;
  /** The layers that draw on a pixel, the top one first, and then those that draw beside it. */
  layersAt(index: number, point: Pair): LayerPath[];
  /** The first frame of the mask that a scene names at a path: 1 inside it, and 0 outside. */
  maskAt(scene: SceneDocument, path: OptionPath): Promise<Bitmap & { readonly frames: number }>;
  /** A marker for the scene's picture, as a file to go inside the scene. */
  marker(scene: SceneDocument, change: MarkerChange): Promise<string>;
}

function layersAt(loop: PlannedLoop, frame: number, [x, y]: Pair): LayerPath[] {
  const { paths = [], draw } = loop.separate();
  const patches = draw(frame);
  const drawnAt = (dx: number, dy: number): LayerPath[] => {
    let shown: number | undefined;
    const changing = patches.flatMap((patch, part) => {
      const [column, row] = [x + dx - patch.x, y + dy - patch.y];
      const before = shown;
      if (column >= 0 && column < patch.width) shown = patch.data[row * patch.width + column] ?? shown;
      return paths[part] && shown !== before ? [paths[part]] : [];
    });
    return changing.reverse();
  };
  return [drawnAt(0, 0), drawnAt(-1, 0), drawnAt(1, 0), drawnAt(0, -1), drawnAt(0, 1)].flat();
}

export function createPreview(): Preview {
  let files = new ProjectFiles(new Map());
  let built: Built | undefined;
  let animation: Animation | undefined;

  async function planScene(project: Project, mayDraft: boolean): Promise<Outcome> {
    // On screen, zoom does the work of `scale`.
    const unscaled = withOptions(project, undefined, { scale: undefined });
    report('Reading the files', 0.1);
    const missing = await files.missingFrom(sceneOf(unscaled));
    if (missing.length) return { missing };
    const fitted = await withFittedPaintings(unscaled, files);
    if (fitted) return { amended: { ...fitted, scene: withKeys(fitted.scene, { scale: project.scene.scale }) } };
    const [last, moments] = [built?.loop, built?.loop.moments];
    built = await build(unscaled, files, mayDraft ? last : undefined, true);
    animation = built.loop;
    if (last !== built.loop) last?.draft.workspace.discard();
    return built.loop.moments === moments ? { isDraft: true } : { outline: outlineOf(built, project) };
  }

  return {
    useFiles(given) {
      files = new ProjectFiles(given);
    },
    async plan(project, mayDraft) {
      if (!project.classic) return planScene(project, mayDraft).catch((error) => ({ fault: faultOf(error) }));
      animation = buildClassic(project.classic);
      return { outline: plainOutline(animation) };
    },
    frame(index) {
      if (!animation) return undefined;
      const bitmap = drawFrame(animation, index);
      return transfer({ bitmap, palette: animation.palette }, [bitmap.data.buffer]);
    },
    touchesEdge: () => animation !== undefined && touchesEdge(animation),
    pictureSlots: (index) => built && slotsOf(built.loop, index),
    layersAt: (index, point) => (built ? layersAt(built.loop, index, point) : []),
    async maskAt(scene, path) {
      const file = { ...(fileAt({ scene }, path) as FileRef), hidden: false };
      const assets = await files.assetsOf({ ...sceneOf({ scene }), files: [file] });
      const mask = assets(file) as Art;
      return { ...markedIn(mask), frames: mask.frames.length };
    },
    marker: (scene, change) => markerWith(sceneOf({ scene }), change, files),
  };
}
