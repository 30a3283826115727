// Flat light, in a scene or in a game.

export { copyRows } from '../blend';
export { takeChanges } from '../changes';
export { copyRectangle, lightRgba } from '../live';
export { addPool, drawPool, limitToCone, shadeRelief } from '../pools';
export { limitPool, traceLimits, walkRays } from '../rays';
export { lightStanding, readFeet } from '../standing';
export { castSunShadows, findBlockers, startSunRows } from '../sun';
export { findEdges, keepFromLamps, markGlows, setFootprint, spillGlows, stampSurface, stampWall } from '../surfaces';
