// The package's own entry also loads its encoder, which needs Node.
declare module 'jpeg-js/lib/decoder.js' {
  import { decode } from 'jpeg-js';
  export default decode;
}

// Node and bundlers would otherwise pick different builds, with different exports.
declare module 'opentype.js/dist/opentype.mjs' {
  export { type Glyph, parse } from 'opentype.js';
}
