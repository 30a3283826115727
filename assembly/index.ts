// The effects' kernels. The others are in `modules/`.

export { copyRows } from './blend';
export { paintBlobs } from './blobs';
export { heatCracks } from './cracks';
export { gather } from './gather';
export { addHeat, cutBands, turnHeat } from './heat';
export { mendLonePixels, restoreRows, saveRows } from './levels';
export { drawStrokes } from './strokes';
