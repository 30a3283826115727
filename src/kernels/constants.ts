// What the kernels in `assembly/` and their callers must agree on. Both compilers read this file, so it holds only numbers.

/** The heat at a flame's outline. Below it, heat only serves to round the hollows between tongues. */
export const OUTLINE_HEAT = 64;
/** How much hotter its core is. */
export const FULL_HEAT = 160;

/** What a stroke does to heat: melts into it, paints over what is hot already, or cools it. */
export const JOIN = 0;
export const PAINT = 1;
export const CUT = 2;

/** Where a blob shows: over what is there, where it is brighter than that, or where nothing is. */
export const OVER = 0;
export const BRIGHTER = 1;
export const UNDER = 2;

/** How many numbers each kind of record has. */
export const BLOB_SIZE = 30;
export const PUFF_SIZE = 12;
export const STROKE_SIZE = 18;
export const TONGUE_SIZE = 11;
