/**
 * What a pixel becomes: a slot, or two slots and the sixteenths of the area that the second covers.
 * A plain slot number is an ink too.
 */
export type Ink = number;

export function pair(first: number, second: number, share: number): Ink {
  if (share <= 0 || first === second) return first;
  return share >= 16 ? second : first | (second << 8) | (share << 16);
}

export const firstOf = (ink: Ink): number => ink & 255;
export const secondOf = (ink: Ink): number => (ink >> 8) & 255;
export const shareOf = (ink: Ink): number => ink >> 16;

/** The ink for each level of a plane and each slot under it, at `level * 256 + slot`. */
export type Table = Uint32Array;

/** A table that changes nothing. */
export function identityTable(rows: number): Table {
  const table = new Uint32Array(rows * 256);
  for (let i = 0; i < table.length; i++) table[i] = i & 255;
  return table;
}
