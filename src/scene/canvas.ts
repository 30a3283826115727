// The canvas that a scene asks for, before it is given room for what is drawn.

import { component, isAnchor, isMoving, type Point } from '../options/motion.ts';
import { underOption } from '../pixels/errors.ts';
import type { Position, Rect, Size } from '../pixels/types.ts';
import type { FirstPicture } from '../render/context.ts';
import type { CanvasSize } from '../render/effect.ts';
import { drawerOf } from '../render/effect.ts';
import type { Settings } from './settings.ts';
import { type Leaf, lineOf, outermostOf } from './tree/leaves.ts';
import { atOf, optionPathOf } from './tree/nodes.ts';
import { homeOf } from './tree/placed.ts';

const EMPTY_CANVAS: Size = { width: 320, height: 200 };

export interface Canvas extends Size {
  /** The part of it that positions count in. */
  readonly stage: Rect;
  readonly picture?: FirstPicture & Position;
  /** The layers chose the size. */
  readonly fitted: boolean;
}

/** Pixels on each side. */
export interface Margins {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

function askedBy(leaf: Leaf, picture: FirstPicture | undefined): CanvasSize | undefined {
  const above = lineOf(leaf.parent);
  const preset = above.find(({ fit, figure }) => fit && !figure);
  if (above.some(({ layer, isInPreset }) => !isInPreset && atOf(layer) !== undefined)) return undefined;
  if (preset) return picture ? undefined : preset.fit;
  return underOption(optionPathOf(leaf.path), () => drawerOf(leaf.layer.effect).canvas?.(leaf.layer, picture));
}

/** The largest canvas that the picture or any layer asks for. */
function largestAsked(leaves: readonly Leaf[], picture: FirstPicture | undefined): Required<CanvasSize> | undefined {
  const asked: CanvasSize[] = [
    ...leaves.flatMap((leaf) => askedBy(leaf, picture) ?? []),
    ...(picture ? [picture.art] : []),
  ];
  if (asked.length === 0) return undefined;
  const most = (measure: (size: CanvasSize) => number): number => Math.max(...asked.map(measure));
  const below = most((size) => size.below ?? 0);
  return { width: most(({ width }) => width), height: most((size) => size.height - (size.below ?? 0)) + below, below };
}

export function canvasFor(leaves: readonly Leaf[], first: FirstPicture | undefined, size: Settings['size']): Canvas {
  const asked = size ? undefined : largestAsked(leaves, first);
  const { width, height } = size ? { width: size[0], height: size[1] } : (asked ?? EMPTY_CANVAS);
  const spareRows = height - (first?.art.height ?? 0);
  const picture = first && {
    ...first,
    x: (width - first.art.width) >> 1,
    y: asked ? spareRows - asked.below : first.isSprite ? spareRows : spareRows >> 1,
  };
  return { width, height, stage: { x: 0, y: 0, width, height }, picture, fitted: !first && asked !== undefined };
}

export function withMargins({ width, height, stage, picture, fitted }: Canvas, margins: Margins): Canvas {
  const moved = <T extends Position>(what: T): T => ({ ...what, x: what.x + margins.left, y: what.y + margins.top });
  return {
    width: width + margins.left + margins.right,
    height: height + margins.top + margins.bottom,
    stage: moved(stage),
    picture: picture && moved(picture),
    fitted,
  };
}

/** On the stage. A scene has one if it is given one, is a preset, or is drawn in several phases, directions or variants. */
export function pivotOf(leaves: readonly Leaf[], canvas: Canvas, settings: Settings): Position | undefined {
  const { pivot, directions, phases, variants } = settings;
  const first = outermostOf(leaves[0]);
  const isWanted = canvas.picture ? directions : (directions ?? phases ?? variants ?? first?.fit);
  if (!pivot && !isWanted) return undefined;
  const at: unknown = pivot ?? (first && atOf(first.layer));
  if (at !== undefined && !isMoving(at) && !isAnchor(at))
    return { x: Math.round(component(at as Point, 0)), y: Math.round(component(at as Point, 1)) };
  if (first?.fit && at === undefined) return homeOf(first, canvas);
  return { x: canvas.stage.width >> 1, y: canvas.stage.height >> 1 };
}
