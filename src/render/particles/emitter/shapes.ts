/** How a kind of particle is painted. */
export interface ParticleShape {
  /** How far its lobes stand out from a ball, from 0 to 1. */
  readonly lumps: number;
  /** How far toward the top left it is lit, in radii. */
  readonly light: number;
  /** How many levels darker its rim is than its heart. */
  readonly falloff: number;
  /** It runs together with its neighbors, and the brighter shows. */
  readonly merges?: boolean;
  /** It is part of one mass, which sways as a whole, and thins by shrinking. */
  readonly isCloud?: boolean;
  /** It is longer than it is wide, and wears from in front, which leaves licks that point its way. */
  readonly isDrawnOut?: boolean;
  /** It wears from its middle, and not from one side. */
  readonly isHollow?: boolean;
  /** It has four arms, which narrow by this share toward their tips, and is set pixel by pixel. */
  readonly taper?: number;
}

export const SHAPES = {
  puff: { lumps: 1, light: 0.36, falloff: 1.1, isCloud: true },
  ball: { lumps: 0, light: 0.34, falloff: 1.3, isCloud: true },
  flame: { lumps: 0.3, light: 0.08, falloff: 1.15, merges: true, isDrawnOut: true, isCloud: true },
  spark: { lumps: 0, light: 0, falloff: 1.4, merges: true },
  ring: { lumps: 0.12, light: 0.2, falloff: 1, isHollow: true },
  plus: { lumps: 0, light: 0, falloff: 1, taper: 0 },
  star: { lumps: 0, light: 0, falloff: 1, taper: 1 },
} satisfies Record<string, ParticleShape>;

export type ShapeName = keyof typeof SHAPES;
