import {
  amount,
  choice,
  color,
  colorOf,
  type Filled,
  flag,
  number,
  orElse,
  picture,
  pixels,
  point,
  slots,
} from '../options/fields.ts';
import { extent, type Motion, type Point, sample } from '../options/motion.ts';
import { listSlots } from '../options/slots.ts';
import { failOption, underOption } from '../pixels/errors.ts';
import { brightness, measure, usesColor } from '../pixels/picture.ts';
import { alpha } from '../pixels/rgba.ts';
import type { Art } from '../pixels/types.ts';
import { AnimatedPlane } from '../render/animated-plane.ts';
import { EditedTable } from '../render/edited-table.ts';
import { defineEffect } from '../render/effect.ts';
import type { Lamp } from '../render/lighting/lamp.ts';
import { DEFAULT_AMBIENT } from '../render/lighting/lighting.ts';
import { type Relief, reliefFromHeights, reliefFromNormals } from '../render/lighting/relief.ts';
import type { Stage } from '../render/pass.ts';

const fields = {
  at: point("The beam's center. Without it, the beam sweeps a figure of eight"),
  radius: pixels("The beam's radius. By default half of the canvas's shorter side"),
  ambient: amount(`The light outside the beam. By default ${DEFAULT_AMBIENT}`, 0, 1),
  intensity: orElse(amount('Its strength. Above 1, the fully lit core widens', 0, 4), 1),
  color: orElse(color('Its color'), '#ffffff'),
  beam: picture('A picture whose brightness is the beam'),
  glow: slots('Slots that never darken'),
  bump: flag("Adds relief from the picture's brightness"),
  heightMap: picture('Adds relief from a map in which white is high'),
  normalMap: picture('Adds relief from a normal map'),
  normalGreen: orElse(
    choice("Where the normal map's green points: up for OpenGL, down for DirectX", ['up', 'down']),
    'up',
  ),
  depth: orElse(number('How deep the relief is', 0, 4), 1),
  shine: orElse(amount("The strength of the relief's highlights", 0, 1), 0.4),
  table: picture('A repainted colormap, which then decides every shade'),
};

function reliefOf(
  { bump, heightMap, normalMap, normalGreen, depth }: Filled<typeof fields>,
  stage: Stage,
): Relief | undefined {
  if (normalMap && heightMap) failOption('heightMap', 'give a height map or a normal map, not both');
  if (normalMap) return underOption(['normalMap'], () => reliefFromNormals(stage, normalMap, depth, normalGreen));
  if (heightMap) return underOption(['heightMap'], () => reliefFromHeights(stage, heightMap, depth));
  if (!bump) return undefined;
  return stage.picture
    ? reliefFromHeights(stage, stage.picture.art, depth)
    : failOption('bump', 'the scene has no picture');
}

function beamOf(stage: Stage, art: Art): AnimatedPlane {
  // A beam drawn in black on transparency can only mean its shape.
  const level = usesColor(art, (ink) => brightness(ink) > 0) ? brightness : alpha;
  return new AnimatedPlane(stage, art, (frame) => measure(art, frame, level));
}

export const light = defineEffect({
  name: 'light',
  about: 'A flashlight, lantern or lamp',
  examples: ['hall.png -o flashlight.gif', "hall.png --at 80,40 --radius 70 --color '#ffc080' --bump -o lantern.png"],
  fields,
  moves: (layer) => layer.at === undefined,
  create(layer, stage) {
    const { width, height } = stage;
    const { beam, glow, table } = layer;
    const sweep: Motion<Point> = {
      orbit: [width / 2, height / 2],
      radius: [width * 0.28, height * 0.16],
      turns: [1, 2],
      phase: 0.75,
    };
    const radius = Math.ceil((beam ? Math.max(beam.width, beam.height) : Math.min(width, height)) / 2);
    const lamp: Lamp = {
      color: colorOf(layer.color),
      ambient: layer.ambient === undefined ? undefined : extent(layer.ambient),
      glow: glow === undefined ? undefined : underOption(['glow'], () => listSlots(glow, stage.palette.length)),
      beam: beam && beamOf(stage, beam),
      relief: reliefOf(layer, stage),
      table: table && underOption(['table'], () => new EditedTable(table, 'colormap')),
      aim(frame, spot) {
        spot.x = sample(layer.at ?? sweep, stage, frame, 1, 0);
        spot.y = sample(layer.at ?? sweep, stage, frame, 1, 1);
        spot.radius = Math.min(32_767, sample(layer.radius ?? radius, stage, frame));
        spot.strength = sample(layer.intensity, stage, frame, 256);
        spot.ambient = layer.ambient === undefined ? -1 : sample(layer.ambient, stage, frame, 256);
        spot.shine = sample(layer.shine, stage, frame, 256);
      },
    };
    return [{ lamps: [lamp] }];
  },
});
