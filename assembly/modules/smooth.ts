// The smooth style's fire, particles and light.

export { takeChanges } from '../changes';
export { cone, dim } from '../smooth/cone';
export { doubleSize, fireStep, stoke } from '../smooth/fire';
export { addLight, beam, mixTints, relief } from '../smooth/light';
export { paintPuffs } from '../smooth/puffs';
export { traceShadows } from '../smooth/shadows';
export { addTongues } from '../smooth/tongues';
