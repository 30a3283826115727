export { lighting } from './lighting.ts';
export { SceneWorld } from './scene-world.ts';
export { Scenery } from './scenery.ts';
