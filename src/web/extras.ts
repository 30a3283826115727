// What most pages never need: YAML, fonts, palette files and the rarer picture formats. It loads on demand.
export { decodeAsset } from '../scene/decode-asset.ts';
export { parseScene } from '../scene/scene-text.ts';
