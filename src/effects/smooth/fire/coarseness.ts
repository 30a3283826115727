/** Taller flames are simulated on a coarser grid and enlarged, so that they keep their pace and their cost. */
const TALLEST = 200;

/** Pixels to a cell, as a power of two. */
export function coarseness(height: number): number {
  return Math.max(0, Math.ceil(Math.log2(height / TALLEST)));
}
