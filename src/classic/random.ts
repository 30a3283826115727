/** Returns a whole number from 0 up to, but not including, `limit`. */
export type Random = (limit: number) => number;

/** `random()` of Borland's Turbo C++. */
export function borlandC(seed: number): Random {
  let state = seed & 0xffff;
  return (limit) => {
    state = Math.imul(state, 0x015a4e35) + 1;
    return (((state >>> 16) & 0x7fff) * limit) >> 15;
  };
}

/** `Random()` of Borland Pascal 7. */
export function borlandPascal(seed: number): Random {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 134775813) + 1) >>> 0;
    return Math.floor((state * limit) / 2 ** 32);
  };
}
