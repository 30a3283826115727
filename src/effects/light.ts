import type { Box } from '../kernels/plane.ts';
import {
  amount,
  choice,
  color,
  colorOf,
  decisive,
  type Filled,
  flag,
  main,
  number,
  orElse,
  pixels,
  point,
  slots,
  withRole,
} from '../options/fields.ts';
import { picture } from '../options/file-fields.ts';
import { extent, type Motion, type Point } from '../options/motion.ts';
import { listSlots } from '../options/slots.ts';
import { failOption, underOption } from '../pixels/errors.ts';
import { brightness, measure, usesColor } from '../pixels/picture.ts';
import { alpha } from '../pixels/rgba.ts';
import type { Art } from '../pixels/types.ts';
import { AnimatedPlane } from '../render/animated-plane.ts';
import type { Context } from '../render/context.ts';
import { EditedTable } from '../render/edited-table.ts';
import { defineEffect } from '../render/effect.ts';
import type { Lamp } from '../render/lighting/lamp.ts';
import { DEFAULT_AMBIENT } from '../render/lighting/lighting.ts';
import { type Relief, reliefFromHeights, reliefFromNormals } from '../render/lighting/relief.ts';

const fields = {
  at: point("The beam's center. Without it, the beam sweeps a figure of eight"),
  radius: main(withRole('radius', pixels("The beam's radius. By default half of the canvas's shorter side"))),
  ambient: main(decisive(amount(`The light outside the beam. By default ${DEFAULT_AMBIENT}`, 0, 1))),
  intensity: orElse(amount('Its strength. Above 1, the fully lit core widens', 0, 4), 1),
  color: main(orElse(color('Its color'), '#ffffff')),
  beam: picture('A picture whose brightness is the beam'),
  glow: slots('Slots that never darken', 'picture-slots'),
  bump: flag("Adds relief from the picture's brightness"),
  heightMap: picture('Adds relief from a map in which white is high', 'map'),
  normalMap: picture('Adds relief from a normal map', 'map'),
  normalGreen: orElse(
    choice("Where the normal map's green points: up for OpenGL, down for DirectX", ['up', 'down']),
    'up',
  ),
  depth: orElse(number('How deep the relief is', 0, 4), 1),
  shine: orElse(amount("The strength of the relief's highlights", 0, 1), 0.4),
  table: picture('A repainted colormap, which then decides every shade', 'colormap'),
};

function reliefOf(
  { bump, heightMap, normalMap, normalGreen, depth }: Filled<typeof fields>,
  context: Context,
): Relief | undefined {
  if (normalMap && heightMap) failOption('heightMap', 'give a height map or a normal map, not both');
  if (normalMap) return underOption(['normalMap'], () => reliefFromNormals(context, normalMap, depth, normalGreen));
  if (heightMap) return underOption(['heightMap'], () => reliefFromHeights(context, heightMap, depth));
  if (!bump) return undefined;
  return context.picture
    ? reliefFromHeights(context, context.picture.art, depth)
    : failOption('bump', 'the scene has no picture');
}

function beamOf(context: Context, art: Art): AnimatedPlane {
  // A beam drawn in black on transparency can only mean its shape.
  const level = usesColor(art, (ink) => brightness(ink) > 0) ? brightness : alpha;
  return new AnimatedPlane(context, art, (frame) => measure(art, frame, level));
}

export const light = defineEffect({
  name: 'light',
  about: 'A flashlight, lantern or lamp',
  examples: ['hall.png -o flashlight.gif', "hall.png --at 80,40 --radius 70 --color '#ffc080' --bump -o lantern.png"],
  fields,
  light: 'lamp',
  moves: (layer) => layer.at === undefined,
  create(layer, context) {
    const { width, height, tracks } = context;
    const { beam, glow, table } = layer;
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
    const ambient = tracks.follow(() => layer.ambient);
    const shine = tracks.follow(() => layer.shine);
    const lamp: Lamp = {
      color: colorOf(layer.color),
      ambient: layer.ambient === undefined ? undefined : extent(layer.ambient),
      glow: glow === undefined ? undefined : underOption(['glow'], () => listSlots(glow, context.palette.length)),
      beam: beam && beamOf(context, beam),
      relief: reliefOf(layer, context),
      table: table && underOption(['table'], () => new EditedTable(table, 'colormap')),
      aim(state) {
        state.x = at.x;
        state.y = at.y;
        state.radius = Math.min(32_767, radius.rounded);
        state.strength = intensity.value;
        state.ambient = ambient.given ? ambient.value : -1;
        state.shine = shine.value;
      },
    };
    const reach = (box: Box): Box =>
      box.set(at.x - radius.rounded, at.y - radius.rounded, radius.rounded * 2 + 1, radius.rounded * 2 + 1);
    return { passes: [], lamps: [lamp], reach };
  },
});
