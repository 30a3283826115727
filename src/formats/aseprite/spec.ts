// The numbers of docs/ase-file-specs.md in Aseprite's source, for reading and writing alike.

export const FILE_MAGIC = 0xa5e0;
export const FRAME_MAGIC = 0xf1fa;
export const HEADER_SIZE = 128;

export const CHUNK = {
  oldPalette: 0x0004,
  sixBitPalette: 0x0011,
  layer: 0x2004,
  cel: 0x2005,
  profile: 0x2007,
  tags: 0x2018,
  palette: 0x2019,
  userData: 0x2020,
  slice: 0x2022,
  tileset: 0x2023,
} as const;

export const CEL = { raw: 0, link: 1, compressed: 2, tilemap: 3 } as const;
export const LAYER_FLAG = { visible: 1, editable: 2, lockedInPlace: 4, background: 8, reference: 64 } as const;
export const SLICE_FLAG = { center: 1, pivot: 2 } as const;
export const USER_DATA_FLAG = { text: 1, color: 2 } as const;
export const PROFILE = { srgb: 1, icc: 2 } as const;
export const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'] as const;
