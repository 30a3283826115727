// The list of effects. A line here gives an effect its command, scene layer, controls, reference and export.
import { withLighting } from '../render/lighting/lighting.ts';
import { explosion as plainExplosion } from './explosion.ts';
import { smoothFire } from './fire/smooth/smooth-fire.ts';
import { defineFire } from './fire.ts';

export { burn } from './burn.ts';
export { cycle } from './cycle.ts';
export { glass } from './glass.ts';
export { haze } from './haze.ts';
export { light } from './light.ts';
export { picture } from './picture.ts';
export { smoke } from './smoke.ts';
export { sparks } from './sparks.ts';
export { text } from './text.ts';
export { tint } from './tint.ts';

// Effects that can cast light get the lighting here, so that a page can load them without it.
export const explosion = /* @__PURE__ */ withLighting(plainExplosion);
export const fire = /* @__PURE__ */ withLighting(/* @__PURE__ */ defineFire(smoothFire));
