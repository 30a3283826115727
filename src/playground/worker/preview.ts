// The scene on show. It stays planned here, and the page asks for one frame at a time.

import { transfer } from 'comlink';
import type { Moment } from '../../options/time.ts';
import { drawFrame } from '../../pixels/animation.ts';
import type { OptionPath } from '../../pixels/errors.ts';
import type { Animation, Art, Bitmap, Palette, Rect, Size, Tag } from '../../pixels/types.ts';
import type { Plan } from '../../scene/compile.ts';
import type { SceneDocument } from '../../scene/document.ts';
import type { FileRef } from '../../scene/normalize.ts';
import { planTimeline } from '../../scene/timeline.ts';
import { withOptions } from '../project/layer-tree.ts';
import { type Files, fileAt, type Project, sceneOf, withKeys } from '../project/project.ts';
import { type Built, build, buildClassic, warningsOf } from './build.ts';
import { type Fault, faultOf } from './faults.ts';
import { ProjectFiles } from './files.ts';
import { bitsOf, type Paintings, withFittedPaintings } from './paintings.ts';
import { report } from './progress.ts';
import { rampsIn } from './ramps.ts';

/** What the page needs to know of a plan. */
export interface Outline extends Size {
  readonly durations: readonly number[];
  readonly moments: readonly Moment[];
  readonly tags?: readonly Tag[];
  readonly palette: Palette;
  readonly addedSlots: readonly number[];
  /** The slots that an option of the role `picture-slots` counts in. */
  readonly picturePalette: Palette;
  /** The ranges of those that the picture was drawn with. */
  readonly ramps: readonly (readonly number[])[];
  readonly picture?: Rect & { readonly isSprite: boolean };
  /** By a layer's place in the document: all that it can touch in the first frame. */
  readonly reaches: readonly (Rect | undefined)[];
  readonly warnings: readonly Fault[];
}

export interface Outcome {
  readonly outline?: Outline;
  readonly fault?: Fault;
  readonly missing?: readonly string[];
  /** The scene to plan in its place. */
  readonly amended?: Paintings;
}

/** A new value for an option that needs no new plan. With no layer, it is the scene's. */
export interface LiveChange {
  readonly layer?: number;
  readonly key: string;
  readonly value: unknown;
}

export interface Frame {
  readonly bitmap: Bitmap;
  readonly palette: Palette;
}

function plainOutline({ width, height, durations, tags, palette, frames }: Animation): Outline {
  const { moments } = planTimeline(undefined, [], { frames, moves: true });
  const none = { addedSlots: [], ramps: [], reaches: [], warnings: [] };
  return { ...none, width, height, durations, moments, tags, palette, picturePalette: palette };
}

/** The picture alone, on its canvas and in its own slots. */
function slotsOf({ base, layout: { width, height, picture, timeline } }: Plan, frame: number): Bitmap {
  return { width, height, data: base.pixels((picture && timeline.framesOf(picture.art)[frame]) ?? 0) };
}

function outlineOf(scene: Built): Outline {
  const { loop, parts, plan } = scene;
  const { picture, timeline, target } = plan.layout;
  const { width = 0, height = 0 } = picture?.art ?? {};
  return {
    ...plainOutline(loop),
    moments: timeline.moments,
    addedSlots: loop.addedSlots,
    picturePalette: picture ? plan.base.palette : (target ?? plan.base.palette),
    ramps: picture?.art.palette ? rampsIn(slotsOf(plan, 0)) : [],
    picture: picture && { x: picture.x, y: picture.y, width, height, isSprite: picture.isSprite },
    reaches: scene.scene.layers.map(({ id, hidden }) => (hidden ? undefined : loop.reachOf(parts.ids.indexOf(id), 0))),
    warnings: warningsOf(scene).map(faultOf),
  };
}

export interface Preview {
  useFiles(files: Files): void;
  /** After a fault, the last scene that could be planned stays on show. */
  plan(project: Project): Promise<Outcome>;
  adjust(changes: readonly LiveChange[]): void;
  frame(index: number): Frame | undefined;
  pictureSlots(index: number): Bitmap | undefined;
  /** The first frame of the mask that a scene names at a path: 1 inside it, and 0 outside. */
  maskAt(scene: SceneDocument, path: OptionPath): Promise<Bitmap>;
}

export function createPreview(): Preview {
  let files = new ProjectFiles(new Map());
  let built: Built | undefined;
  let animation: Animation | undefined;

  async function planScene(project: Project): Promise<Outcome> {
    // On screen, zoom does the work of `scale`.
    const unscaled = withOptions(project, undefined, { scale: undefined });
    report('Reading the files', 0.1);
    const missing = await files.missingFrom(sceneOf(unscaled));
    if (missing.length) return { missing };
    const fitted = await withFittedPaintings(unscaled, files);
    if (fitted) return { amended: { ...fitted, scene: withKeys(fitted.scene, { scale: project.scene.scale }) } };
    const next = await build(unscaled, files);
    built?.plan.workspace.discard();
    [built, animation] = [next, next.loop];
    return { outline: outlineOf(next) };
  }

  return {
    useFiles(given) {
      files = new ProjectFiles(given);
    },
    async plan(project) {
      if (!project.classic) return planScene(project).catch((error) => ({ fault: faultOf(error) }));
      animation = buildClassic(project.classic);
      return { outline: plainOutline(animation) };
    },
    adjust(changes) {
      if (!built) return;
      const { parts, loop } = built;
      for (const { layer, key, value } of changes)
        Reflect.set(layer === undefined ? loop.lighting : parts.layers[parts.ids.indexOf(layer)], key, value);
    },
    frame(index) {
      if (!animation) return undefined;
      const bitmap = drawFrame(animation, index);
      return transfer({ bitmap, palette: animation.palette }, [bitmap.data.buffer]);
    },
    pictureSlots: (index) => built && slotsOf(built.plan, index),
    async maskAt(scene, path) {
      const file = { ...(fileAt({ scene }, path) as FileRef), hidden: false };
      const assets = await files.assetsOf({ ...sceneOf({ scene }), files: [file] });
      return bitsOf(assets(file) as Art);
    },
  };
}
