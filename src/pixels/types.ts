/** Red in the low byte, then green, blue and alpha: RGBA as it lies in memory. */
export type Color = number;

/** Up to 256 colors. A color's place in it is its slot. */
export type Palette = Uint32Array;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Position {
  readonly x: number;
  readonly y: number;
}

export interface Rect extends Position, Size {}

/** One byte a pixel, top row first. */
export interface Bitmap extends Size {
  readonly data: Uint8Array;
}

/** A part of a larger bitmap. */
export interface Patch extends Bitmap, Position {}

/** What Aseprite lets an artist attach to a tag or a slice. */
export interface Label {
  readonly name: string;
  readonly color?: Color;
  readonly data?: string;
}

/** A named run of frames, as Aseprite keeps them. */
export interface Tag extends Label {
  readonly from: number;
  readonly to: number;
  readonly direction: 'forward' | 'reverse' | 'pingpong' | 'pingpong_reverse';
  /** How often it plays, counting each way of a ping-pong. Without this, forever. */
  readonly repeat?: number;
}

/** The sheet that frames were cut from. */
export interface Grid {
  readonly columns: number;
  /** Each frame's cell, counted in reading order. */
  readonly cells: readonly number[];
}

/** Where a slice is, from one frame until its next key. Bounds with no area hide it. */
export interface SliceKey {
  readonly frame: number;
  readonly bounds: Rect;
  /** The middle of a nine-patch. This and the pivot count from the corner of the bounds. */
  readonly center?: Rect;
  readonly pivot?: Position;
}

/** A named rectangle, such as a hit box. Its keys are in the order of their frames. */
export interface Slice extends Label {
  readonly keys: readonly SliceKey[];
}

/** What colors a file's values stand for. The values themselves are never converted. */
export interface Profile {
  /** It means what an unmarked file means, so nothing is lost without it. */
  readonly isSrgb: boolean;
  readonly icc?: Uint8Array;
  /** PNG's other ways to say it, by chunk type. */
  readonly chunks?: Readonly<Record<string, Uint8Array>>;
}

/** What a file says beside its pixels and times, which an output should say again. */
export interface Carried {
  readonly tags?: readonly Tag[];
  /** How often it plays. Without this, forever. */
  readonly plays?: number;
  readonly grid?: Grid;
  readonly slices?: readonly Slice[];
  /** The point that an engine turns each frame about, as TexturePacker gives it, in pixels. */
  readonly pivots?: readonly Position[];
  /** The same for an effect that was drawn round one point, such as a flame's foot. */
  readonly pivot?: Position;
  /** Doom's offsets, from a PNG's `grAb` chunk. */
  readonly offset?: Position;
  /** Where the first picture's top left corner is on the canvas. */
  readonly origin?: Position;
  /** The bottom center of that picture, if it is a sprite with effects on it. A sheet with no pivot is held there. */
  readonly foot?: Position;
  /** Where an effect points as it is drawn, in degrees clockwise from up. */
  readonly facing?: number;
  /** The colors of its flames and flashes, which a game's night should leave alone. */
  readonly shining?: readonly Color[];
  readonly profile?: Profile;
  /** A pixel's width and height, if it is not square. */
  readonly ratio?: readonly [number, number];
}

interface Frames<Pixels> extends Size, Carried {
  readonly frames: readonly Pixels[];
  /** Milliseconds, one for each frame. */
  readonly durations: readonly number[];
  /** It is timed as one animation, like a GIF, whatever tags or grid it has. */
  readonly whole?: boolean;
  /** It is one of these tags, exported alone, and its atlas does not say which. Each may be asked for by name. */
  readonly possibleTags?: readonly Tag[];
  /** The names of a file's layers and groups, bottom first. One in a group is `group/layer`. */
  readonly layers?: readonly string[];
  /** Of a map's chosen layers: for each pixel of an object or a tall tile, the row that it stands on. Elsewhere 0. */
  readonly feet?: Uint16Array;
}

/** An indexed still or animation. */
export interface Picture extends Frames<Uint8Array> {
  readonly palette: Palette;
  /** The file had no palette, so the order of the slots means nothing to its author. */
  readonly trueColor?: boolean;
}

/** A picture with more than 256 colors. It is quantized once a scene knows how much room its effects need. */
export interface Photo extends Frames<Uint32Array> {
  readonly palette?: undefined;
}

export type Art = Picture | Photo;

/** What every encoder and player takes. They pull one frame at a time, so memory does not grow with length. */
export interface Animation extends Size, Carried {
  readonly palette: Palette;
  readonly frames: number;
  /** Milliseconds, one for each frame. */
  readonly durations: readonly number[];
  /** Draws any frame, exactly. The number wraps around the loop. */
  draw(frame: number, target: Bitmap): void;
}

/** An animation's layers, for outputs that keep them apart. */
export interface Layers {
  /** Bottom first. The first is the picture. */
  readonly names: readonly string[];
  /** For each, the names of the groups that it is in, outermost first. */
  readonly groups?: readonly (readonly string[])[];
  /** For each that is a layer of a scene, its number in the scene and then in each group on the way to it. */
  readonly paths?: readonly (readonly number[] | undefined)[];
  /**
   * For each, the screen as it is after that layer, over all that the layer may have changed. The first and the last
   * cover the whole canvas, so they are the picture and the render.
   */
  draw(frame: number): Patch[];
  /** The same with the picture left undrawn, where see-through effects would otherwise carry a tinted copy of it. */
  alone?(): { animation: Animation; layers: Layers };
}
