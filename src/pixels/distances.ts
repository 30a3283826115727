/** Distances are in thirds of a pixel, so that a diagonal step is 4. */
export const STEP = 3;
const DIAGONAL = 4;
export const FAR = 30_000;

/** Lowers each distance to the shortest way there from a neighbor. The outermost cells stay as they are. */
export function spreadDistances(distances: Int16Array, width: number): void {
  const last = distances.length - width - 2;
  for (let i = width + 1; i <= last; i++) {
    const straight = Math.min(distances[i - 1], distances[i - width]) + STEP;
    distances[i] = Math.min(
      distances[i],
      straight,
      Math.min(distances[i - width - 1], distances[i - width + 1]) + DIAGONAL,
    );
  }
  for (let i = last; i > width; i--) {
    const straight = Math.min(distances[i + 1], distances[i + width]) + STEP;
    distances[i] = Math.min(
      distances[i],
      straight,
      Math.min(distances[i + width - 1], distances[i + width + 1]) + DIAGONAL,
    );
  }
}
