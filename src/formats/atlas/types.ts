import type { Carried, Position, Rect, Size, Tag } from '../../pixels/types.ts';
import type { ChoosableLayer } from '../layer-choice.ts';
import type { Triangle } from './mesh.ts';

export interface AtlasLayer extends ChoosableLayer {
  /** As Aseprite numbers them. */
  readonly blendMode: number;
}

/** One rectangle of a sheet. */
export interface Piece {
  readonly name: string;
  /** Which of the atlas's sheets it is on. */
  readonly sheet: number;
  /** Its corner in the sheet, and its size as it stands upright. */
  readonly packed: Rect;
  /** It lies in the sheet turned a quarter clockwise. */
  readonly isRotated: boolean;
  /** Its size before it was trimmed, and where the packed part goes in that. */
  readonly whole: Size;
  readonly inset: Position;
  readonly duration?: number;
  /** In pixels. */
  readonly pivot?: Position;
  readonly layer?: AtlasLayer;
  /** If it was packed as a polygon: pixels outside these triangles belong to its neighbors. */
  readonly mesh?: readonly Triangle[];
}

/** The frames in the order in which they play, and their tags. */
export interface Sequence {
  /** A frame is one piece or, where layers were exported apart, one for each, bottom first. */
  readonly frames: readonly (readonly Piece[])[];
  readonly tags: readonly Tag[];
  readonly layers?: readonly AtlasLayer[];
  /** The frames are those of one of these tags, and the atlas does not say which. */
  readonly possibleTags?: readonly Tag[];
}

/** What an atlas says of one of its pictures. */
export interface SheetName {
  /** The JSON file that names the picture, since an atlas may be spread over several. */
  readonly from?: string;
  readonly image?: string;
  readonly size?: Size;
}

export interface Atlas extends Sequence {
  readonly sheets: readonly SheetName[];
  readonly carried?: Carried;
  /** Its frames share one canvas already, wherever their pivots are. */
  readonly isLinedUp?: boolean;
}
