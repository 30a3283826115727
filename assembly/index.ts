// The effects' kernels. The others are in `modules/`.

export { copyRows } from './blend';
export { paintBlobs } from './blobs';
export { takeChanges } from './changes';
export { heatCracks } from './cracks';
export { gather } from './gather';
export { addHeat, cutBands, turnHeat } from './heat';
export { mendLonePixels, restoreRows, saveRows } from './levels';
export { cone, dim } from './smooth/cone';
export { doubleSize, fireStep, stoke } from './smooth/fire';
export { addLight, beam, mixTints, relief } from './smooth/light';
export { paintPuffs } from './smooth/puffs';
export { traceShadows } from './smooth/shadows';
export { addTongues } from './smooth/tongues';
export { drawStrokes } from './strokes';
