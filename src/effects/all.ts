// The list of effects. A line here gives an effect its command, scene layer, controls, reference and export.
export { burn } from './burn.ts';
export { cycle } from './cycle.ts';
export { explosion } from './explosion.ts';
export { fire } from './fire.ts';
export { flash } from './flash.ts';
export { fog } from './fog.ts';
export { glass } from './glass.ts';
export { halo } from './halo.ts';
export { haze } from './haze.ts';
export { light } from './light.ts';
export { mirror } from './mirror.ts';
export { picture } from './picture.ts';
export { shafts } from './shafts.ts';
export { smoke } from './smoke.ts';
export { sparks } from './sparks.ts';
export { text } from './text.ts';
export { tint } from './tint.ts';
