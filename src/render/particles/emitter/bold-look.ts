import type { Box } from '../../../kernels/plane.ts';
import type { Position } from '../../../pixels/types.ts';

/** How a brush paints in the bold style: clean circles of two or three tones, which shrink where others would tear. */
export interface BoldLook {
  /** Each ball leaves a gap in those behind it, which the outline fills. */
  readonly hasCreases: boolean;
  /** The point that marks are rounded alike on both sides of, and stretched from. It may lie between pixels. */
  readonly center?: Position;
  readonly stretch?: Position;
  /** Marks are kept within these. */
  readonly bounds?: Box;
  /** Balls are otherwise lit from the top left. */
  readonly isLitFromAbove?: boolean;
}
