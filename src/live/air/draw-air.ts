// Fog, haze and shafts on the plane. addons/emberglass/shaders/air.gdshaderinc has the same whole numbers.

import { THICKNESS } from '../../effects/fog/banks.ts';
import { mostFogAt } from '../../effects/fog/patches.ts';
import { STRIP, shimmerAt, WAVE } from '../../effects/haze/shimmer.ts';
import { STRENGTHS } from '../../effects/shafts/beams.ts';
import { FAR, GLOW, UNLIT } from '../../kernels/constants.ts';
import { Box } from '../../kernels/plane.ts';
import { sine, threshold } from '../../pixels/math.ts';
import type { Color, Position } from '../../pixels/types.ts';
import { checkedColor, type LiveColor } from '../checked.ts';
import { ACROSS, type AirPlane, SHINE, type Surfaces, TINT } from './air-plane.ts';
import type { AirEffect } from './effects.ts';
import { TILES } from './tiles.ts';

/** With no height given, fog in an area up to this tall is banks, and in a taller one it is patches. */
export const TALLEST_BANKS = 96;
/** Pixels a second in a full wind. */
export const FOG_DRIFT = 24;
/** Steps of the waves in a second. */
export const TURN_SPEED = 128;

export interface Frame {
  readonly plane: AirPlane;
  readonly surfaces: Surfaces;
  /** In seconds. */
  readonly time: number;
  /** The art's pixels in one unit of the areas, and where their origin is among those. */
  readonly scale: number;
  readonly origin: Position;
  readonly isLocked: boolean;
  readonly dithers: boolean;
}

/** An effect's whole area in the art's pixels, and the part of it that is in view. */
const area = new Box();
const part = new Box();

const colors = new WeakMap<object, { written: LiveColor; color: Color }>();

/** Parses the color only when it changes. Alpha is dropped, since V8 may put a 32-bit number on the heap. */
function colorIn(effect: { readonly color: LiveColor }): Color {
  const known = colors.get(effect);
  if (known?.written === effect.color) return known.color;
  colors.set(effect, { written: effect.color, color: checkedColor('color', effect.color) & 0xffffff });
  return colorIn(effect);
}

/** Says whether any of the effect is in view. With a `height`, it has only that many rows at the bottom. */
function enter(effect: AirEffect, { plane, scale, origin }: Frame, height?: number): boolean {
  const { x, y, width, height: whole } = effect.area;
  const bottom = Math.round(origin.y + (y + whole) * scale);
  const rows = Math.round(Math.min(whole, height ?? whole) * scale);
  area.set(Math.round(origin.x + x * scale), bottom - rows, Math.round(width * scale), rows);
  return plane.hasRoom && plane.enter(part.set(area.left, area.top, area.width, area.height));
}

/** The thinnest fog covers 1, 2 and 4 sixteenths of a pattern from these opacities on. Each further level has twice as many. */
export const DOTS_FROM = [32, 96, 208];
const dotsAt = (opacity: number): number =>
  opacity < DOTS_FROM[0] ? 0 : opacity < DOTS_FROM[1] ? 1 : opacity < DOTS_FROM[2] ? 2 : 4;
/** With this opacity, every level hides all. */
const SOLID = 1024;

export function drawFog(fog: AirEffect<'fog'>, frame: Frame): void {
  if (!enter(fog, frame, fog.height)) return;
  const { plane, surfaces, time } = frame;
  const { kinds, heights } = surfaces;
  const { data } = plane;
  const isBanks = fog.height !== undefined || area.height <= TALLEST_BANKS;
  const tile = isBanks ? TILES.banks : TILES.patches;
  const levels = tile.at(frame);
  // In 256ths of the tile's pixels.
  const step = isBanks ? Math.ceil((tile.height * 256) / area.height) : 256;
  const scroll = -Math.floor(time * fog.wind * FOG_DRIFT) & 0x1ffff;
  const turn = (time * TURN_SPEED) & 255;
  const opacity = Math.round(fog.opacity * 256);
  // Fog that is mixed with the ground would snap to colors of other things, so it is a pattern of its own color.
  const dots = frame.isLocked && frame.dithers ? dotsAt(opacity) : 0;
  const first = plane.addTints(colorIn(fog), dots ? SOLID : opacity, THICKNESS);
  for (let y = part.top; y < part.bottom; y++) {
    const below = area.bottom - 1 - y;
    const row = tile.height - 1 - ((below * step) >> 8);
    if (isBanks && row < 0) continue;
    const inTile = (row & (tile.height - 1)) * tile.width;
    const line = plane.lineAt(y);
    const surface = (y - surfaces.top) * surfaces.stride - surfaces.left;
    const ragged = (WAVE[(y * 13) & 255] + WAVE[(y * 5 + turn) & 255] + 512) >> 6;
    const fromEnds = isBanks ? 255 : Math.min(y - area.top, below);
    for (let x = part.left; x < part.right; x++) {
      let level = levels[inTile + ((((x - area.left + scroll) * step) >> 8) & (tile.width - 1))];
      const kind = kinds[surface + x];
      if (level === 0 || kind === UNLIT || kind === GLOW || (kind === FAR && !isBanks)) continue;
      // It thins toward the area's edges, so that they do not show.
      const fromSides = Math.min(x - area.left, area.right - 1 - x);
      if (fromSides < 48) level = Math.min(level, (fromSides + 8 - ragged) >> 3);
      if (fromEnds < 16) level = Math.min(level, (fromEnds + 1 - (WAVE[(x * 4 + turn) & 255] >> 7)) >> 2);
      if (heights[surface + x]) level = Math.min(level, mostFogAt(heights[surface + x], x, turn));
      if (level > 0 && (!dots || threshold(x, y) < dots << (level - 1))) data[line + x * 4 + TINT] = first + level;
    }
  }
}

export function drawHaze(haze: AirEffect<'haze'>, frame: Frame): void {
  if (!enter(haze, frame, haze.height)) return;
  const { plane, time } = frame;
  const { data } = plane;
  plane.moved.include(part);
  const strength = Math.round(haze.strength * 16);
  const wavelength = Math.round(haze.wavelength);
  const turn = (time * TURN_SPEED) & 255;
  const risen = Math.floor(time * TURN_SPEED * haze.speed) & 255;
  for (let y = part.top; y < part.bottom; y++) {
    const down = y - area.top;
    // It eases in below its top edge.
    const sway = Math.min(strength, (((down + 1) * 3 * strength) / area.height) | 0);
    const rise = (((down * 256) / wavelength) | 0) + risen;
    const line = plane.lineAt(y);
    for (let strip = (part.left - area.left) & -STRIP; strip < part.right - area.left; strip += STRIP) {
      const across = (shimmerAt(strip, rise, down * 9 + turn, 0) * sway * 21 + (1 << 17)) >> 18;
      const end = across ? Math.min(part.right, area.left + strip + STRIP) : part.left;
      for (let x = Math.max(part.left, area.left + strip); x < end; x++) data[line + x * 4 + ACROSS] += across;
    }
  }
}

export function drawShafts(shafts: AirEffect<'shafts'>, frame: Frame): void {
  if (!enter(shafts, frame)) return;
  const { plane } = frame;
  const { data } = plane;
  const tile = TILES.beams;
  const levels = tile.at(frame);
  const right = sine(shafts.angle / 360);
  const down = -sine(shafts.angle / 360 + 0.25);
  // The light runs in lanes, from the edge of the area that it leaves most squarely.
  const isSteep = Math.abs(down) >= Math.abs(right);
  const forward = isSteep ? down : right;
  const slope = Math.round(((isSteep ? right : down) / Math.abs(forward)) * 256) | 0;
  const lines = isSteep ? area.height : area.width;
  const breadth = isSteep ? area.width : area.height;
  const length = Math.max(1, Math.round(shafts.length ? shafts.length * frame.scale * Math.abs(forward) : lines * 1.1));
  // A lane is left dark if it would soon run out at the side, where its beam would be cut.
  const lost = Math.min(breadth >> 1, (Math.min(length, lines) * Math.abs(slope)) >> 8);
  const firstLane = slope < 0 ? lost : 0;
  // Only what goes through the light's table is sure to be in the palette.
  const byte = frame.isLocked ? TINT : SHINE;
  const first = plane.addTints(colorIn(shafts), Math.round(shafts.opacity * 256), STRENGTHS);
  for (let y = part.top; y < part.bottom; y++) {
    const line = plane.lineAt(y);
    for (let x = part.left; x < part.right; x++) {
      const along = isSteep ? y - area.top : x - area.left;
      const gone = forward > 0 ? along : lines - 1 - along;
      const lane = (isSteep ? x - area.left : y - area.top) - ((gone * slope + 128) >> 8) - firstLane;
      if (gone >= length || lane < 0 || lane >= breadth - lost) continue;
      const level = levels[(((gone * tile.height) / length) | 0) * tile.width + (lane & (tile.width - 1))];
      if (level) data[line + x * 4 + byte] = first + level;
    }
  }
}
