// Node and bundlers would otherwise pick different builds, with different exports.
declare module 'opentype.js/dist/opentype.mjs' {
  export { type Font, type Glyph, type PathCommand, parse } from 'opentype.js';
}
