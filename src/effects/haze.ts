import type { Moment } from '../options/time.ts';
import { clamp, HASH_RANGE, hash } from '../pixels/math.ts';
import { defineEffect } from '../render/effect.ts';
import { Offsets } from '../render/offsets.ts';
import { HAZE } from './haze/description.ts';
import { STRIP, shimmerAt } from './haze/shimmer.ts';

const SUBPIXELS = 16;

export const haze = defineEffect(HAZE, {
  prepare(layer, context) {
    const { width, height, tracks } = context;
    const top = tracks.follow(() => layer.height ?? height);
    const strength = tracks.follow(() => layer.strength);
    const offsets = new Offsets(context, context, STRIP);
    const [bend, drift] = [0, 1].map((salt) => (hash(context.seed, salt, 0) * 256) / HASH_RANGE);
    const draw = ({ phase }: Moment): void => {
      const { values, columns } = offsets;
      const reach = top.rounded;
      const reachAcross = Math.round(strength.value * SUBPIXELS) / SUBPIXELS;
      const turn = phase * 256;
      for (let y = Math.max(0, height - reach); y < height; y++) {
        // It eases in below its top edge.
        const sway = (reachAcross * Math.min(1, ((y - height + reach + 1) * 3) / reach)) / 768;
        const rise = (y * 256) / layer.wavelength + turn * layer.speed;
        for (let x = 0; x < width; x += STRIP) {
          const ripple = shimmerAt(x, rise, y * 9 + turn + drift, bend);
          values[(y * columns + x / STRIP) * 2] = Math.round(ripple * sway);
        }
      }
      offsets.apply(0, 0, clamp(height - reach, 0, height));
    };
    return { passes: [{ kind: 'move', claims: [], draw }] };
  },
});
