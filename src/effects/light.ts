import type { Box } from '../kernels/plane.ts';
import { beamLevels } from '../light/beam-picture.ts';
import { USUAL_CONE, USUAL_SHINE } from '../light/lamp-state.ts';
import { colorsAt, movingColor } from '../options/color-motion.ts';
import { amount, angle, flag, labeled, main, orElse, pixels, point, withRole } from '../options/fields.ts';
import { picture } from '../options/file-fields.ts';
import { isMoving, type Motion, type Point } from '../options/motion.ts';
import { AnimatedPlane } from '../render/animated-plane.ts';
import { defineEffect, type Effect } from '../render/effect.ts';
import { LIGHTING_FIELDS, type LightingOptions, SQUASH } from '../render/lighting/fields.ts';
import type { Lamp } from '../render/lighting/lamp.ts';
import { reliefOf } from '../render/lighting/relief.ts';
import { SceneLighting } from '../render/lighting/scene-lighting.ts';

const fields = {
  at: point("The beam's center. Without it, the beam sweeps a figure of eight"),
  radius: main(withRole('radius', pixels("The beam's radius. By default half of the canvas's shorter side"))),
  intensity: orElse(amount('Its strength. Above 1, the fully lit core widens', 0, 4), 1),
  color: main(orElse(movingColor('Its color'), '#ffffff')),
  squash: SQUASH,
  cone: {
    ...amount(`Narrows it to a cone this many degrees wide. With an angle, ${USUAL_CONE} by default`, 1, 360),
    hint: 'DEG',
    slider: [1, 360, 1] as const,
  },
  angle: angle('Where the cone points: 0 is up, 90 is right'),
  beam: labeled('Beam shape', picture('A picture whose brightness is the beam')),
  shine: orElse(amount("The strength of the relief's highlights", 0, 1), USUAL_SHINE),
  ownRelief: flag("Keeps the relief that is given on this light to this light, in place of the scene's"),
};

const flickers = (motion: Motion<number> | undefined): boolean => isMoving(motion) && 'flicker' in motion;

const effect = defineEffect({
  name: 'light',
  about: 'A flashlight, lantern or lamp',
  examples: ['hall.png -o flashlight.gif', "hall.png --at 80,40 --radius 70 --color '#ffc080' --bump -o lantern.png"],
  fields,
  sceneFields: LIGHTING_FIELDS,
  light: 'lamp',
  moves: (layer) => layer.at === undefined,
  create(layer, context) {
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
    const reach = (box: Box): Box =>
      box.set(at.x - radius.rounded, at.y - radius.rounded, radius.rounded * 2 + 1, radius.rounded * 2 + 1);
    return { passes: [], lamps: [lamp], reach };
  },
});

export const light = effect as Effect<typeof fields, LightingOptions>;
