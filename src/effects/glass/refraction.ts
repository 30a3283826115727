import { Box } from '../../kernels/plane.ts';
import { crop } from '../../pixels/bitmap.ts';
import { FAR, STEP, spreadDistances } from '../../pixels/distances.ts';
import { clamp } from '../../pixels/math.ts';
import { brightness, measure } from '../../pixels/picture.ts';
import { alpha, withAlpha } from '../../pixels/rgba.ts';
import type { Art } from '../../pixels/types.ts';
import { perFrame } from '../../render/animated-plane.ts';
import type { Context } from '../../render/context.ts';
import { Offsets } from '../../render/offsets.ts';
import type { Overlay } from '../../render/overlay.ts';
import type { MovePass } from '../../render/pass.ts';

/** An edge bends light over this many pixels for each of its strength. */
const EDGE = 2;
/** A facet this much lighter or darker than the whole pane, out of 255, shifts by the full strength. */
const STEEPEST = 40;

/** Each color is a flat facet, tilted by how light it is. Toward an edge, light comes from further in, as in a lens. */
function offsetsOf(pane: Art, frame: number, strength: number): Int16Array {
  const facets = measure(pane, frame, (color) => (alpha(color) ? Math.max(1, brightness(withAlpha(color, 255))) : 0));
  const mean = facets.data.reduce((total, facet) => total + facet, 0) / facets.data.filter(Boolean).length;
  const { width, height, data } = facets;
  const padded = crop(facets, { x: -1, y: -1, width: width + 2, height: height + 2 });
  const depths = Int16Array.from(padded.data, (facet) => (facet ? FAR : 0));
  spreadDistances(depths, padded.width);
  const offsets = new Int16Array(data.length * 2);
  for (let i = 0; i < data.length; i++) {
    if (!data[i]) continue;
    const at = (Math.floor(i / width) + 1) * padded.width + (i % width) + 1;
    const bend = Math.max(0, strength - (depths[at] / STEP - 1) / EDGE) / (2 * STEP);
    const shift = bend ? 0 : strength * clamp((data[i] - mean) / STEEPEST, -1, 1);
    offsets[i * 2] = Math.round(bend * (depths[at + 1] - depths[at - 1]) + shift);
    offsets[i * 2 + 1] = Math.round(bend * (depths[at + padded.width] - depths[at - padded.width]) - shift / 2);
  }
  return offsets;
}

/** Bends what is behind an overlay. */
export function refractionPass(context: Context, pane: Art, strength: number, overlay: Overlay): MovePass {
  const offsets = new Offsets(context, pane);
  const offsetsIn = perFrame(pane, (frame) => offsetsOf(pane, frame, strength));
  const order = context.framesOf(pane);
  const box = new Box();
  return {
    kind: 'move',
    claims: [],
    draw({ frame }) {
      if (!overlay.isShown()) return;
      offsets.values.set(offsetsIn(order[frame]));
      overlay.bounds(box);
      offsets.apply(box.left, box.top);
    },
  };
}
