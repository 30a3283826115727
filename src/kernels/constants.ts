// What the kernels in `assembly/` and their callers must agree on. Both compilers read this file, so it holds only numbers.

/** The kernels' own data lies below this address. */
export const KERNEL_DATA_END = 262_144;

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

/** Flat light: the level of full light, and the squared distance that reaches a lamp's radius. */
export const FULL_LIGHT = 240;
export const POOL_EDGE = 16_384;
/** The side of the tile of grain. */
export const GRAIN_SIDE = 64;
/** A ray that is in a wall again within this many steps is still in the same one. A sprite's notches would streak it. */
export const NOTCH = 4;
/** How high a lamp hangs over the relief, in pixels. */
export const LAMP_HEIGHT = 12;
/** A slope that faces away takes its light from this level, which is only just in the core, so that it shows there too. */
export const CORE_LIGHT = 176;
/** A slope in the core has a highlight where its facing times the lamp's shine is over this. */
export const GLINT = 3200;

/** A glow spills light this far. */
export const SPILL_REACH = 7;

/** What a pixel is. A glow is unlit, and spills light. Water is lit as ground is. */
export const GROUND = 0;
export const STANDING = 1;
export const FAR = 2;
export const UNLIT = 3;
export const GLOW = 4;
export const WATER = 5;
/** Not a kind of pixel: a piece that only stops light. */
export const WALL = 6;
/** While the plane is drawn, a kind has this bit if its piece is in front of the world's glows. */
export const HIDES_GLOWS = 128;
/** The edges of its thing that a standing pixel is on, and whether the pixel above it has another foot. */
export const EDGE_UP = 1;
export const EDGE_LEFT = 2;
export const EDGE_RIGHT = 4;
export const RUN_TOP = 8;
/** A thing whose footprint has this many rows is a block, such as a house: its upper half is a flat roof. */
export const BLOCK_DEPTH = 16;
/** A rim is this wide, since the outermost pixel is often a black outline. */
export const RIM_WIDTH = 2;
/** A thing loses this many sixteenths of a lamp's light for each row that the lamp is behind it. */
export const BACKLIT = 2;
/** The sun's shadows come from at most this far above a pixel. */
export const MOST_RISE = 128;
/** The bytes of one entry that `listSteps` of assembly/sun.ts writes. */
export const SUN_STEP_BYTES = 12;
/** The tile of clouds. */
export const CLOUDS_WIDTH = 512;
export const CLOUDS_HEIGHT = 256;

/** The rays round a smooth lamp, and the bytes for one distance of each, with room for a vector to run past them. */
export const SMOOTH_RAYS = 8192;
export const SMOOTH_RAY_BYTES = SMOOTH_RAYS * 4 + 32;

/** The size of a GIF's dictionary. */
export const LZW_CODES = 4096;

/** How many numbers each kind of record has. */
export const BLOB_SIZE = 30;
export const PUFF_SIZE = 12;
export const STROKE_SIZE = 18;
export const TONGUE_SIZE = 11;
