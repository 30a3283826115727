import { FAR, WATER } from '../../kernels/constants.ts';
import type { Box, Plane } from '../../kernels/plane.ts';
import type { FlatDriver } from '../../light/flat-driver.ts';
import { HEIGHTS, KINDS } from '../../light/surfaces.ts';
import { clamp } from '../../pixels/math.ts';
import type { Frame as Clock } from '../locator.ts';
import { ACROSS, AirPlane, SHINE, type Surfaces, TINT, UP } from './air-plane.ts';
import { drawFog, drawHaze, drawShafts, type Frame } from './draw-air.ts';
import { drawWater } from './draw-water.ts';
import {
  type AirEffect,
  type AirName,
  type AirOptions,
  airEffect,
  guarded,
  WATER_FIELDS,
  type WaterLook,
} from './effects.ts';

type Pixels = Uint8Array | Uint8ClampedArray;

const ORIGIN = { x: 0, y: 0 };

const signed = (byte: number): number => (byte << 24) >> 24;
const mixed = (from: number, to: number, share: number): number => (from * (256 - share) + to * share + 128) >> 8;

/** A world's water, fog, haze and shafts. They come before the table of shades, which keeps them in the palette. */
export class Air {
  readonly effects: AirEffect[] = [];
  readonly water = guarded<WaterLook>(WATER_FIELDS, {});
  readonly plane = new AirPlane();
  private readonly frame: Frame & { time: number; scale: number };
  private readonly origin = { x: 0, y: 0 };
  private hasSky = false;
  private copy = new Uint8Array(0);

  constructor(isLocked: boolean, dithers: boolean) {
    const none = new Uint8Array(0);
    const surfaces = { kinds: none, heights: none, stride: 0, left: 0, top: 0 };
    this.frame = { plane: this.plane, surfaces, time: 0.5, scale: 0.5, origin: this.origin, isLocked, dithers };
  }

  add<Name extends AirName>(name: Name, options: AirOptions<Name>): AirEffect<Name> {
    const { effects } = this;
    const effect = airEffect(name, options, () => {
      if (!effect.isRemoved) effects.splice(effects.indexOf(effect), 1);
      effect.isRemoved = true;
    });
    effects.push(effect);
    return effect;
  }

  /** Fills the plane, and moves each row with its pixel. Says whether anything shows. */
  draw(view: Box, { surfaces: planes, rows }: FlatDriver, clock: Clock): boolean {
    const { plane, frame, effects, water } = this;
    if (effects.length === 0 && !planes.has(WATER)) return false;
    plane.begin(view.left, view.top, view.width, view.height);
    const { surfaces } = frame;
    surfaces.kinds = planes.plane(KINDS).bytes;
    surfaces.heights = planes.plane(HEIGHTS).bytes;
    surfaces.stride = planes.stride;
    surfaces.left = planes.box.left;
    surfaces.top = planes.box.top;
    frame.time = clock.time;
    frame.scale = clock.locator?.scale ?? 1;
    clock.locator?.locate(ORIGIN, this.origin);
    if (planes.has(WATER)) {
      this.hasSky ||= planes.has(FAR);
      drawWater(water, water.from ? water.from === 'side' : this.hasSky, frame);
    }
    for (let i = 0; i < effects.length; i++) {
      const effect = effects[i];
      if (effect.name === 'fog') drawFog(effect, frame);
      else if (effect.name === 'haze') drawHaze(effect, frame);
      else drawShafts(effect, frame);
    }
    if (!plane.moved.empty) this.moveRows(rows, surfaces);
    return !plane.changed.empty;
  }

  /** What comes before the light is looked up, for RGBA as large as the view. */
  tint(pixels: Pixels, rows: Plane, glowRow: number): void {
    const { data, tints, moved } = this.plane;
    if (!moved.empty) this.movePixels(pixels, rows, glowRow);
    for (let at = this.firstByte, end = this.lastByte; at < end; at += 4) {
      const tint = data[at + TINT] * 4;
      if (tint === 0) continue;
      const share = tints[tint + 3];
      pixels[at] = mixed(pixels[at], tints[tint], share);
      pixels[at + 1] = mixed(pixels[at + 1], tints[tint + 1], share);
      pixels[at + 2] = mixed(pixels[at + 2], tints[tint + 2], share);
    }
  }

  /** What comes after the light is looked up: the shafts, unless the palette is locked. */
  shine(pixels: Pixels): void {
    const { data, tints } = this.plane;
    for (let at = this.firstByte, end = this.lastByte; at < end; at += 4) {
      const tint = data[at + SHINE] * 4;
      if (tint === 0) continue;
      for (let channel = 0; channel < 3; channel++)
        pixels[at + channel] += ((255 - pixels[at + channel]) * tints[tint + channel] * tints[tint + 3]) >> 16;
    }
  }

  /** These bound the rows that are changed. */
  private get firstByte(): number {
    const { changed, view } = this.plane;
    return (changed.top - view.top) * view.width * 4;
  }

  private get lastByte(): number {
    const { changed, view } = this.plane;
    return (changed.bottom - view.top) * view.width * 4;
  }

  private movePixels(pixels: Pixels, { bytes: rows, stride }: Plane, glowRow: number): void {
    const { view, moved, data, tints } = this.plane;
    const { width, left, top } = view;
    const before = this.copyOf(pixels);
    for (let y = moved.top - top; y < moved.bottom - top; y++) {
      for (let x = moved.left - left, end = moved.right - left; x < end; x++) {
        const at = (y * width + x) * 4;
        const up = data[at + UP];
        if ((data[at + ACROSS] | up) === 0) continue;
        const from = ((y - up) * width + clamp(x + signed(data[at + ACROSS]), 0, width - 1)) * 4;
        const hidden = !up ? 0 : before[from + 3] === 0 ? 256 : rows[y * stride + x] === glowRow ? 0 : tints[3];
        pixels[at] = mixed(before[from], before[at], hidden);
        pixels[at + 1] = mixed(before[from + 1], before[at + 1], hidden);
        pixels[at + 2] = mixed(before[from + 2], before[at + 2], hidden);
        if (!up) pixels[at + 3] = before[from + 3];
      }
    }
  }

  /** A moved pixel brings its light with it. Reflected sky does not, so that lamps still shine on that water. */
  private moveRows({ bytes: rows, stride }: Plane, surfaces: Surfaces): void {
    const { view, moved, data } = this.plane;
    const { width, left, top } = view;
    const before = this.copyOf(rows);
    const corner = (top - surfaces.top) * surfaces.stride + left - surfaces.left;
    for (let y = moved.top - top; y < moved.bottom - top; y++) {
      for (let x = moved.left - left; x < moved.right - left; x++) {
        const at = (y * width + x) * 4;
        const up = data[at + UP];
        if ((data[at + ACROSS] | up) === 0) continue;
        const column = clamp(x + signed(data[at + ACROSS]), 0, width - 1);
        if (!up || surfaces.kinds[corner + (y - up) * surfaces.stride + column] !== FAR)
          rows[y * stride + x] = before[(y - up) * stride + column];
      }
    }
  }

  private copyOf(bytes: Pixels): Uint8Array {
    if (this.copy.length < bytes.length) this.copy = new Uint8Array(bytes.length);
    this.copy.set(bytes);
    return this.copy;
  }
}
