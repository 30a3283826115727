import type { Emitter } from './record.ts';

/** Sparks of a few pixels, which slow down, sway and cool. `scatter` is in pixels. */
export const risingSparks = (count: number, height: number, scatter: number): Emitter => ({
  shape: 'spark',
  count,
  size: Math.min(1.3, 0.85 + height / 180) / height,
  scatter: scatter / height,
  spread: 22,
  variety: 0.75,
  travel: [0, 0.33, 0.6, 0.82, 0.98],
  grow: [1, 1, 1, 0.8],
  heat: [1, 0.85, 0.6, 0.35, 0.1],
  sway: [0, 0.05],
});
