// Formats that are not read, known so that a refusal can name them.

const START = 512;

const latin1 = (bytes: Uint8Array): string => String.fromCharCode(...bytes);

/** Patterns for a file's first bytes, taken as Latin-1. */
const SIGNATURES: Readonly<Record<string, RegExp>> = {
  AVIF: /^.{4}ftypavi[fs]/s,
  HEIC: /^.{4}ftyp(he[iv][cxms]|m[is]f1)/s,
  'MP4 or QuickTime video': /^.{4}ftyp/s,
  'WebM or Matroska video': /^.E\xdf\xa3/s,
  'Photoshop (PSD)': /^8BPS/,
  TIFF: /^(II[*+]\0|MM\0[*+])/,
  'GIMP (XCF)': /^gimp xcf/,
  'Paint.NET (PDN)': /^PDN3/,
  QOI: /^qoif/,
  DDS: /^DDS \|/,
  'Amiga IFF': /^FORM.{4}(ILBM|PBM |ANIM)/s,
  'JPEG XL': /^\0{3}\fJXL /,
  'JPEG 2000': /^\0{3}\fjP {2}/,
  Netpbm: /^P[1-7]\s+[\d#W]/,
  PDF: /^%PDF-/,
  SVG: /^[^<]{0,8}<(svg|[?!].*<svg)\b/s,
  'Pixelorama (PXO)': /^(GCPF|PK[^ -~]{2}.*(pixelorama|data\.json))/is,
  'A libGDX or Spine atlas': /^\s*[^\n:]+\.\w+[ \t\r]*\n\s*(size|format|filter|repeat)\s*:/,
  'A Cocos property list (plist)': /^(bplist|[^<]{0,8}<.*<(!DOCTYPE )?plist\b)/s,
  'A Godot resource': /^\[gd_(resource|scene)\b/,
  'ZIP, such as a Krita or OpenRaster file,': /^PK[^ -~]{2}/,
  'Adobe Swatch Exchange': /^ASEF/,
  'A font collection (TTC)': /^ttcf/,
  WOFF2: /^wOF2/,
  'A BDF font': /^STARTFONT/,
  'A PCF font': /^[^ -~]fcp/,
  'A PostScript font': /^(.{6})?%!(PS-AdobeFont|FontType)/s,
  'A BMFont': /^(info face=|BMF[^ -~])/,
};

/** A key that only this program's JSON has. */
const JSON_KEYS: Readonly<Record<string, string>> = {
  __header__: 'LDtk',
  jsonVersion: 'LDtk',
  layerInstances: 'LDtk',
  uniqueIdentifer: 'LDtk',
  pixelorama_version: 'Pixelorama',
  piskel: "Piskel's own project",
  ogmoVersion: 'Ogmo Editor',
  skeleton: 'Spine',
  onlyShowAdjacentMaps: 'A Tiled world',
};

/** The program that a JSON file is from, if it is known and not read. */
export const unreadJson = (root: object): string | undefined =>
  Object.entries(JSON_KEYS).find(([key]) => key in root)?.[1];

function isTarga(bytes: Uint8Array): boolean {
  const hasHeader = bytes[1] <= 1 && [1, 2, 3, 9, 10, 11].includes(bytes[2]) && [8, 15, 16, 24, 32].includes(bytes[16]);
  return hasHeader || latin1(bytes.subarray(-18)).startsWith('TRUEVISION-XFILE');
}

/** Its version, the number of colors, and ten bytes or more for each. */
function isAdobeSwatches(bytes: Uint8Array): boolean {
  const count = bytes[2] * 256 + bytes[3];
  return bytes[0] === 0 && [1, 2].includes(bytes[1]) && count > 0 && bytes[4] === 0 && bytes.length >= 4 + count * 10;
}

/** For a file that has a signature. */
export function signedFormat(bytes: Uint8Array): string | undefined {
  const start = latin1(bytes.subarray(0, START));
  return Object.keys(SIGNATURES).find((name) => SIGNATURES[name].test(start));
}

/** For a file that nothing could read, where a likely header is enough. */
function likelyFormat(bytes: Uint8Array): string | undefined {
  const start = latin1(bytes.subarray(0, 4));
  if (start.startsWith('\xff\x0a')) return 'JPEG XL';
  if (isTarga(bytes)) return 'TGA';
  if (start === '\0\0\x01\0' && bytes[4] > 0 && bytes[5] === 0) return 'ICO';
  return isAdobeSwatches(bytes) ? 'Adobe color swatches (ACO)' : undefined;
}

/** Says that the file's format is not read, by name if it is known and with `otherwise` if not, and lists `read`. */
export function refusal(bytes: Uint8Array, otherwise: string, read: string): string {
  const name = signedFormat(bytes) ?? likelyFormat(bytes);
  return `${name ? `${name} is a format that is not read` : otherwise}; the formats that can be read are ${read}`;
}
