import type { Box, Plane } from '../kernels/plane.ts';
import type { Workspace } from '../kernels/workspace.ts';
import type { Clip, Moment } from '../options/time.ts';
import type { Tracks } from '../options/track.ts';
import type { Art, Color, Palette, Rect, Size } from '../pixels/types.ts';
import type { SceneLighting } from './lighting/scene-lighting.ts';
import type { Scenery } from './lighting/scenery.ts';
import type { Scratch } from './scratch.ts';
import type { PlacedBox, Transform } from './transform.ts';

export type Style = 'flat' | 'smooth';

/** What an outlined layer has drawn, and the moment at which it last did. */
export interface OutlinedLevels {
  readonly screen: Plane;
  readonly levels: Scratch & { readonly shown: Box };
  moment?: Moment;
}

export interface FirstPicture {
  readonly art: Art;
  readonly isSprite: boolean;
}

/** What a layer knows of its scene. The size is the canvas's. */
export interface Context extends Size {
  /** What a default size or place goes by: the canvas before it was given room for what is drawn, or a preset's box. */
  readonly stage: Rect;
  readonly style: Style;
  /** Whether effects that have a bold drawing use it. `style` is then flat. If it is not set, only small ones do. */
  readonly bold?: boolean;
  readonly dither: boolean;
  readonly workspace: Workspace;
  /** The frame being drawn. */
  readonly screen: Plane;
  /** With its top left corner on the canvas. */
  readonly picture?: FirstPicture & { readonly x: number; readonly y: number };
  /** What shows where the picture does not. It may be transparent. */
  readonly background: Color;
  /** The palette that the scene's slot numbers count in. */
  readonly palette: Palette;
  /** The layers chose the canvas's size, for want of a picture or a given size. */
  readonly fitted: boolean;
  /** Below 1 in a scene of many layers, where each must ask the planner to weigh fewer colors. */
  readonly effort: number;
  /** The scene's walls, and its other lighting keys. */
  readonly lighting: SceneLighting;
  /** What stands and what is far, if the scene has either. */
  readonly scenery?: Scenery;
  readonly clips: readonly Clip[];
  /** The layer's own. */
  readonly seed: number;
  readonly tracks: Tracks;
  /** Already applied to the layer's options. Use it only for what no option says, such as which way is up. */
  readonly transform?: Transform;
  readonly box?: PlacedBox;
  /** The outlines of the layers under it in its preset, which its own joins. */
  readonly outlines?: OutlinedLevels[];
  /** For each frame of the output, the frame of `art` that shows. */
  framesOf(art: Art): Uint16Array;
}
