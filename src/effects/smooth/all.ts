export { SMOOTH_BURN } from './burn.ts';
export { smoothFire } from './fire/smooth-fire.ts';
export { smoothBlast, smoothBlastColors } from './particles/explosion.ts';
export { smoothSmoke } from './particles/smoke.ts';
export { smoothSparks } from './particles/sparks.ts';
