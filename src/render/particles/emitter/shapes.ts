/** How a kind of particle is painted. */
export interface ParticleShape {
  /** How far its lobes stand out from a ball, from 0 to 1. */
  readonly lumps: number;
  /** How far its outline wavers, in radii. */
  readonly bend: number;
  /** How far toward the top left it is lit, in radii. */
  readonly light: number;
  /** How many levels darker its rim is than its heart. */
  readonly falloff: number;
  /** It runs together with its neighbors, and the brighter shows. */
  readonly merges: boolean;
  /** It is part of one mass, which sways as a whole, and thins by shrinking. */
  readonly isCloud: boolean;
  /** It is longer than it is wide, and wears from in front, which leaves licks that point its way. */
  readonly isDrawnOut: boolean;
  /** It wears from its middle, and not from one side. */
  readonly isHollow: boolean;
  /** It has four arms, and is set pixel by pixel. */
  readonly arms: 'square' | 'pointed' | undefined;
}

const PLAIN: ParticleShape = {
  lumps: 0,
  bend: 0,
  light: 0,
  falloff: 1,
  merges: false,
  isCloud: false,
  isDrawnOut: false,
  isHollow: false,
  arms: undefined,
};

export const SHAPES = {
  puff: { ...PLAIN, lumps: 0.7, bend: 0.02, light: 0.42, falloff: 1.15, merges: true, isCloud: true },
  ball: { ...PLAIN, bend: 0.018, light: 0.34, falloff: 1.3, isCloud: true },
  flame: {
    ...PLAIN,
    lumps: 0.3,
    bend: 0.09,
    light: 0.08,
    falloff: 1.15,
    merges: true,
    isCloud: true,
    isDrawnOut: true,
  },
  spark: { ...PLAIN, falloff: 1.4, merges: true },
  ring: { ...PLAIN, lumps: 0.12, bend: 0.012, light: 0.2, isHollow: true },
  plus: { ...PLAIN, arms: 'square' },
  star: { ...PLAIN, arms: 'pointed' },
} satisfies Record<string, ParticleShape>;

/** What changes in a shape that is lit from within. */
export const GLOWING: Partial<ParticleShape> = { light: 0.1, falloff: 1.6, merges: true };

export type ShapeName = keyof typeof SHAPES;

/** It is lit from one side. In the bold style, each such ball keeps its own shading. */
export const isLit = ({ light }: ParticleShape): boolean => light > 0.25;
