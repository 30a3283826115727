// The scene on show. It stays planned here, and the page asks for one frame at a time.

import { transfer } from 'comlink';
import type { Moment } from '../../options/time.ts';
import { drawFrame } from '../../pixels/animation.ts';
import { messageOf, OptionError, type OptionPath } from '../../pixels/errors.ts';
import type { Animation, Art, Bitmap, Palette, Rect, Size, Tag } from '../../pixels/types.ts';
import type { Plan } from '../../scene/compile.ts';
import type { SceneDocument } from '../../scene/document.ts';
import { planTimeline } from '../../scene/timeline.ts';
import { type Files, type Project, sceneOf, withKeys } from '../project/project.ts';
import { type Built, build, buildClassic, warningsOf } from './build.ts';
import { ProjectFiles } from './files.ts';
import { bitsOf, withFittedPaintings } from './paintings.ts';
import { report } from './progress.ts';
import { rampsIn } from './ramps.ts';

/** An `OptionError`, as it crosses to the page. */
export interface Fault {
  readonly path: OptionPath;
  readonly problem: string;
}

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
  readonly amended?: SceneDocument;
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

let files = new ProjectFiles(new Map());
let built: Built | undefined;
let animation: Animation | undefined;

function faultOf(error: unknown): Fault {
  return error instanceof OptionError
    ? { path: error.path, problem: error.problem }
    : { path: [], problem: messageOf(error) };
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

export function useFiles(given: Files): void {
  files = new ProjectFiles(given);
}

/** After a fault, the last scene that could be planned stays on show. */
export async function plan({ scene, classic }: Pick<Project, 'scene' | 'classic'>): Promise<Outcome> {
  if (classic) {
    animation = buildClassic(classic);
    return { outline: plainOutline(animation) };
  }
  try {
    // On screen, zoom does the work of `scale`.
    const unscaled = { scene: withKeys(scene, { scale: undefined }) };
    report('Reading the files', 0.1);
    const missing = await files.missingFrom(sceneOf(unscaled));
    if (missing.length) return { missing };
    const fitted = await withFittedPaintings(sceneOf(unscaled), files);
    if (fitted) return { amended: withKeys(fitted, { scale: scene.scale }) };
    const next = await build(unscaled, files);
    built?.plan.workspace.discard();
    [built, animation] = [next, next.loop];
    return { outline: outlineOf(next) };
  } catch (error) {
    return { fault: faultOf(error) };
  }
}

export function adjust(changes: readonly LiveChange[]): void {
  if (!built) return;
  const { parts, loop } = built;
  for (const { layer, key, value } of changes)
    Reflect.set(layer === undefined ? loop.lighting : parts.layers[parts.ids.indexOf(layer)], key, value);
}

export function frame(index: number): Frame | undefined {
  if (!animation) return undefined;
  const bitmap = drawFrame(animation, index);
  return transfer({ bitmap, palette: animation.palette }, [bitmap.data.buffer]);
}

export function pictureSlots(index: number): Bitmap | undefined {
  return built && slotsOf(built.plan, index);
}

/** The first frame of the mask that an option names: 1 inside it, and 0 outside. */
export function maskAt(path: OptionPath): Bitmap | undefined {
  const file = built?.scene.files.find((other) => !other.hidden && other.path.join() === path.join());
  return file && bitsOf(built?.assets(file) as Art);
}
