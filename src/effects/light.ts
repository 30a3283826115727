import type { Box } from '../kernels/plane.ts';
import { colorsAt, movingColor } from '../options/color-motion.ts';
import { amount, angle, flag, labeled, main, orElse, pixels, point, withRole } from '../options/fields.ts';
import { picture } from '../options/file-fields.ts';
import { isMoving, type Motion, type Point } from '../options/motion.ts';
import { brightness, measure, usesColor } from '../pixels/picture.ts';
import { alpha } from '../pixels/rgba.ts';
import type { Art } from '../pixels/types.ts';
import { AnimatedPlane } from '../render/animated-plane.ts';
import type { Context } from '../render/context.ts';
import { defineEffect, type Effect } from '../render/effect.ts';
import { LIGHTING_FIELDS, type LightingOptions } from '../render/lighting/fields.ts';
import type { Lamp } from '../render/lighting/lamp.ts';
import { reliefOf } from '../render/lighting/relief.ts';
import { SceneLighting } from '../render/lighting/scene-lighting.ts';

/** The width of a beam that is given only its direction. */
const USUAL_CONE = 60;

const fields = {
  at: point("The beam's center. Without it, the beam sweeps a figure of eight"),
  radius: main(withRole('radius', pixels("The beam's radius. By default half of the canvas's shorter side"))),
  intensity: orElse(amount('Its strength. Above 1, the fully lit core widens', 0, 4), 1),
  color: main(orElse(movingColor('Its color'), '#ffffff')),
  cone: {
    ...amount(`Narrows it to a cone this many degrees wide. With an angle, ${USUAL_CONE} by default`, 1, 360),
    hint: 'DEG',
    slider: [1, 360, 1] as const,
  },
  angle: angle('Where the cone points: 0 is up, 90 is right'),
  beam: labeled('Beam shape', picture('A picture whose brightness is the beam')),
  shine: orElse(amount("The strength of the relief's highlights", 0, 1), 0.4),
  ownRelief: flag("Keeps the relief that is given on this light to this light, in place of the scene's"),
};

const flickers = (motion: Motion<number> | undefined): boolean => isMoving(motion) && 'flicker' in motion;

function beamOf(context: Context, art: Art): AnimatedPlane {
  // A beam drawn in black on transparency can only mean its shape.
  const level = usesColor(art, (ink) => brightness(ink) > 0) ? brightness : alpha;
  return new AnimatedPlane(context, art, (frame) => measure(art, frame, level));
}

const effect = defineEffect({
  name: 'light',
  about: 'A flashlight, lantern or lamp',
  examples: ['hall.png -o flashlight.gif', "hall.png --at 80,40 --radius 70 --color '#ffc080' --bump -o lantern.png"],
  fields,
  sceneFields: LIGHTING_FIELDS,
  light: 'lamp',
  moves: (layer) => layer.at === undefined,
  create(layer, context) {
    const { width, height, tracks } = context;
    const { beam } = layer;
    const sweep: Motion<Point> = {
      orbit: [width / 2, height / 2],
      radius: [width * 0.28, height * 0.16],
      turns: [1, 2],
      phase: 0.75,
    };
    const usualRadius = Math.ceil((beam ? Math.max(beam.width, beam.height) : Math.min(width, height)) / 2);
    const at = tracks.follow(() => layer.at ?? sweep);
    const radius = tracks.follow(() => layer.radius ?? usualRadius);
    const intensity = tracks.follow(() => layer.intensity);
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
      beam: beam && beamOf(context, beam),
      relief: layer.ownRelief ? reliefOf(context, new SceneLighting(layer as LightingOptions)) : undefined,
      aim(state) {
        state.x = at.x;
        state.y = at.y;
        state.radius = Math.min(32_767, radius.rounded);
        state.strength = intensity.value;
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
