import type { Box } from '../kernels/plane.ts';
import { beamLevels } from '../light/beam-picture.ts';
import { USUAL_CONE } from '../light/lamp-state.ts';
import { colorsAt } from '../options/color-motion.ts';
import { isMoving, type Motion, type Point } from '../options/motion.ts';
import { AnimatedPlane } from '../render/animated-plane.ts';
import { defineEffect, type Effect } from '../render/effect.ts';
import type { LightingOptions } from '../render/lighting/fields.ts';
import type { Lamp } from '../render/lighting/lamp.ts';
import { reliefOf } from '../render/lighting/relief.ts';
import { SceneLighting } from '../render/lighting/scene-lighting.ts';
import { LIGHT } from './light/description.ts';

const flickers = (motion: Motion<number> | undefined): boolean => isMoving(motion) && 'flicker' in motion;

const effect = defineEffect(LIGHT, {
  prepare(layer, context) {
    const { stage, tracks } = context;
    const { width, height } = stage;
    const { beam } = layer;
    const sweep: Motion<Point> = {
      orbit: [stage.x + width / 2, stage.y + height / 2],
      radius: [width * 0.28, height * 0.16],
      turns: [1, 2],
      phase: 0.75,
    };
    const usualRadius = Math.ceil((beam ? Math.max(beam.width, beam.height) : Math.min(width, height)) / 2);
    const at = tracks.follow(() => layer.at ?? sweep);
    const radius = tracks.follow(() => layer.radius ?? usualRadius);
    const intensity = tracks.follow(() => layer.intensity);
    const squash = tracks.follow(() => layer.squash ?? 0);
    const cone = tracks.follow(() => layer.cone);
    const direction = tracks.followAngle(() => layer.angle);
    const colors = colorsAt(
      layer.color,
      context.clips.flatMap((clip) => clip.moments),
    );
    const shine = tracks.follow(() => layer.shine);
    const lamp: Lamp = {
      color: colors[0],
      colors,
      beam: beam && new AnimatedPlane(context, beam, beamLevels(beam)),
      relief: layer.ownRelief ? reliefOf(context, new SceneLighting(layer as LightingOptions)) : undefined,
      aim(state) {
        state.x = at.x;
        state.y = at.y;
        state.radius = Math.min(32_767, radius.rounded);
        state.strength = intensity.value;
        state.squash = squash.value;
        state.cone = cone.given ? cone.value : direction.given ? USUAL_CONE : 360;
        state.angle = direction.given ? direction.value : 0;
        state.flickers = flickers(layer.radius) || flickers(layer.intensity);
        state.shine = shine.value;
      },
    };
    const bounds = (box: Box): Box =>
      box.set(at.x - radius.rounded, at.y - radius.rounded, radius.rounded * 2 + 1, radius.rounded * 2 + 1);
    return { passes: [], lamps: [lamp], bounds };
  },
});

export const light = effect as Effect<typeof LIGHT.fields, LightingOptions>;
