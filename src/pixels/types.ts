/** Red in the low byte, then green, blue and alpha: RGBA as it lies in memory. */
export type Color = number;

/** Up to 256 colors. A color's place in it is its slot. */
export type Palette = Uint32Array;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Size {
  readonly x: number;
  readonly y: number;
}

/** One byte a pixel, top row first. */
export interface Bitmap extends Size {
  readonly data: Uint8Array;
}

/** A named run of frames, as Aseprite keeps them. */
export interface Tag {
  readonly name: string;
  readonly from: number;
  readonly to: number;
  readonly direction: 'forward' | 'reverse' | 'pingpong' | 'pingpong_reverse';
  /** How often it plays. Without this, forever. */
  readonly repeat?: number;
}

/** The sheet that frames were cut from. */
export interface Grid {
  readonly columns: number;
  /** Each frame's cell, counted in reading order. */
  readonly cells: readonly number[];
}

/** What a file says beside its pixels and times, which an output should say again. */
export interface Carried {
  readonly tags?: readonly Tag[];
  /** How often it plays. Without this, forever. */
  readonly plays?: number;
  readonly grid?: Grid;
}

interface Frames<Pixels> extends Size, Carried {
  readonly frames: readonly Pixels[];
  /** Milliseconds, one for each frame. */
  readonly durations: readonly number[];
  /** It is timed as one animation, like a GIF, whatever tags or grid it has. */
  readonly whole?: boolean;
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
  /** Where the first picture's top left corner is on the canvas. */
  readonly origin?: { readonly x: number; readonly y: number };
  /** Draws any frame, exactly. The number wraps around the loop. */
  draw(frame: number, target: Bitmap): void;
}
