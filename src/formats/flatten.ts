import { isSmallEnoughToHold, photoFrames } from '../pixels/frames.ts';
import { countSlots, indexExactly } from '../pixels/picture.ts';
import { clearSlot } from '../pixels/rgba.ts';
import type { Art, Color, Palette, Size } from '../pixels/types.ts';
import { EMPTY, PaintBuffer } from './paints.ts';

/** A file whose frames have to be composited. */
export interface Composition extends Size {
  readonly durations: readonly number[];
  readonly palette?: Palette;
  /** The slot of a pixel that nothing covers, if it is not the first transparent one. */
  readonly clear?: number;
  /** Each frame is painted over the one before it. Otherwise each starts empty. */
  readonly accumulates?: boolean;
  paint(buffer: PaintBuffer, frame: number): void;
}

/** Which slots the frames use, and which paints they have that are no slot, in order of first appearance. */
interface Census {
  readonly used: Uint8Array;
  readonly strangers: Set<number>;
}

/** With more strangers than this, nothing can index them. */
const MOST_STRANGERS = 257;

/** Gives any frame's paints, in storage that the next call reuses. */
function player(source: Composition, buffer: PaintBuffer): (frame: number) => Uint32Array {
  let shown = -1;
  return (frame) => {
    if (frame !== shown && (frame < shown || !source.accumulates)) {
      buffer.paints.fill(EMPTY);
      shown = source.accumulates ? -1 : frame - 1;
    }
    while (shown < frame) source.paint(buffer, ++shown);
    return buffer.paints;
  };
}

/** The usual frame holds only slots. */
function asSlots(paints: Uint32Array, clear: number): Uint8Array | undefined {
  const slots = new Uint8Array(paints.length);
  for (let i = 0; i < paints.length; i++) {
    const slot = paints[i] === EMPTY ? clear : paints[i];
    if (slot < 0 || slot > 255) return undefined;
    slots[i] = slot;
  }
  return slots;
}

function count(paints: Uint32Array, { used, strangers }: Census): void {
  for (let i = 0, previous = -1; i < paints.length; previous = paints[i++]) {
    if (paints[i] === previous) continue;
    if (paints[i] < 256) used[paints[i]] = 1;
    else if (strangers.add(paints[i]).size > MOST_STRANGERS) return;
  }
}

/** Looks a paint up only where it changes. */
function translate<T extends Uint8Array | Uint32Array>(
  paints: Uint32Array,
  to: T,
  lookUp: (paint: number) => number,
): T {
  for (let i = 0, previous = -1, value = 0; i < paints.length; previous = paints[i++]) {
    if (paints[i] !== previous) value = lookUp(paints[i]);
    to[i] = value;
  }
  return to;
}

/** Gives each stranger a slot: its color's own, one after the last, or an unused one. Nothing if they overflow. */
function assignSlots(palette: Color[], clear: number, { used, strangers }: Census): Map<number, number> | undefined {
  const slots = new Map<number, number>(clear < 0 ? [] : [[EMPTY, clear]]);
  for (const paint of strangers)
    if (paint !== EMPTY && palette.includes(paint)) slots.set(paint, palette.indexOf(paint));
  for (const slot of slots.values()) used[slot] = 1;
  for (const paint of strangers) {
    if (slots.has(paint)) continue;
    const slot = palette.length < 256 ? palette.length : used.lastIndexOf(0);
    if (slot < 0) return undefined;
    palette[slot] = paint === EMPTY ? 0 : paint;
    used[slot] = 1;
    slots.set(paint, slot);
  }
  return slots;
}

/**
 * Composites every frame without losing slots. If the colors overflow the palette, the result is true color. A long
 * file is painted again whenever its colors are needed, since holding them would take four bytes a pixel.
 */
export function flatten(source: Composition): Art {
  const { width, height, durations, palette, clear = palette ? clearSlot(palette) : -1 } = source;
  const buffer = new PaintBuffer(source, palette);
  const play = player(source, buffer);
  const census: Census = { used: new Uint8Array(256), strangers: new Set() };
  const overflows = (): boolean => census.strangers.size > MOST_STRANGERS;
  const holds = isSmallEnoughToHold(source, durations.length);
  const held: Uint32Array[] = [];
  const plain = durations.map((_, frame) => {
    const paints = play(frame);
    const slots = palette && !overflows() ? asSlots(paints, clear) : undefined;
    if (!slots && !overflows()) count(paints, census);
    if (!slots && holds) held[frame] = paints.slice();
    return slots;
  });
  const paintsOf = (frame: number): Uint32Array => held[frame] ?? play(frame);
  const still = { width, height, durations };

  if (palette && !overflows()) {
    if (census.strangers.size)
      for (const [slot, pixels] of countSlots(plain.filter((slots) => slots !== undefined)).entries())
        if (pixels) census.used[slot] = 1;
    const colors = [...palette];
    const slots = assignSlots(colors, clear, census);
    const indexed = (frame: number): Uint8Array =>
      plain[frame] ?? translate(paintsOf(frame), new Uint8Array(width * height), (paint) => slots?.get(paint) ?? paint);
    if (slots) return { ...still, palette: Uint32Array.from(colors), frames: durations.map((_, at) => indexed(at)) };
  }
  plain.length = 0;
  const frames = photoFrames(source, durations.length, (frame) =>
    translate(paintsOf(frame), held[frame] ?? new Uint32Array(width * height), (paint) => buffer.colorOf(paint)),
  );
  return overflows() ? { ...still, frames } : indexExactly({ ...still, frames });
}
