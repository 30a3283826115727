// Every kernel works on addresses that its caller owns. Planes end in slack, so a vector may run past a row's end.

export { cone, dim, flatBeam, takeBands } from './beams';
export { blend, choose, copyRows } from './blend';
export { changedBounds, cutChanges, highest } from './changes';
export { gather } from './gather';
export { addHeat, cutBands, turnHeat } from './heat';
export { findOutline, mendLonePixels, paintPuffs, restoreRows, saveRows } from './levels';
export { addLight, beam, mixTints, relief } from './light';
export { lzw } from './lzw';
export { match } from './match';
export { pairColors, toRgba, toRgbaByPairs } from './rgba';
export { takeChanges, traceShadows } from './shadows';
export { doubleSize, fireStep, stoke } from './smooth/fire';
export { addTongues } from './smooth/tongues';
export { drawStrokes } from './strokes';
