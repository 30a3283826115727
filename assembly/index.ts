// Every kernel works on addresses that its caller owns. Planes end in slack, so a vector may run past a row's end.

export { blend, choose, copyRows } from './blend';
export { paintBlobs } from './blobs';
export { changedBounds, cutChanges, highest, markSlots, takeChanges } from './changes';
export { heatCracks } from './cracks';
export { gather } from './gather';
export { addHeat, cutBands, turnHeat } from './heat';
export { mendLonePixels, restoreRows, saveRows } from './levels';
export { copyRectangle, lightRgba } from './live';
export { lzw } from './lzw';
export { match } from './match';
export { addPool, drawPool, limitToCone, shadeRelief } from './pools';
export { limitPool, traceLimits, walkRays } from './rays';
export { pairColors, toRgba, toRgbaByPairs } from './rgba';
export { cone, dim } from './smooth/cone';
export { doubleSize, fireStep, stoke } from './smooth/fire';
export { addLight, beam, mixTints, relief } from './smooth/light';
export { paintPuffs } from './smooth/puffs';
export { traceShadows } from './smooth/shadows';
export { addTongues } from './smooth/tongues';
export { lightStanding, readFeet } from './standing';
export { drawStrokes } from './strokes';
export { castSunShadows, findBlockers, startSunRows } from './sun';
export { findEdges, keepFromLamps, markGlows, setFootprint, spillGlows, stampSurface, stampWall } from './surfaces';
