import { nearestDarker } from '../color/nearest-ramp.ts';
import { Box } from '../kernels/plane.ts';
import { USUAL_SHINE } from '../light/lamp-state.ts';
import { angle, flag, main, number, orElse, pixels, point, withRole } from '../options/fields.ts';
import { picture } from '../options/file-fields.ts';
import { extent } from '../options/motion.ts';
import { Progress } from '../options/time.ts';
import { sequence } from '../pixels/math.ts';
import { fromHex, WHITE } from '../pixels/rgba.ts';
import type { Color } from '../pixels/types.ts';
import { defineEffect } from '../render/effect.ts';
import { CAST_FIELDS, castOf } from '../render/particles/cast-light.ts';
import { type ColorList, colorsIn, FLAMES, flameColors, isNamed, rampColors } from '../render/particles/color-lists.ts';
import { type LevelColors, levelPass } from '../render/particles/level-pass.ts';
import { LevelPlane } from '../render/particles/level-plane.ts';
import { OUTLINE_FIELDS, outlinePasses } from '../render/particles/outline.ts';
import { fit, naturalRadius } from './flash/fit.ts';
import { WHITE_HOT } from './flash/life.ts';
import { Painter } from './flash/painter.ts';
import { beatsOf, Reel, SHAPE_NAMES } from './flash/reel.ts';

const USUAL_SIZE = 48;
const DARK = fromHex('100818');
/** The colors below white. A flash has few frames to cool in, so they turn in hue more than a flame's, and end brighter. */
const RAMPS = {
  ...FLAMES,
  fire: 'c42078 f5502c ff9c20 ffdc3c',
  ice: '7c64e4 449cf0 48ccf0 90f4ec',
  poison: 'a040c8 30a858 88d42c d8f450',
  holy: 'd85890 f08040 fcb430 ffdc60',
  arcane: '5c58f0 b038ec ff50c0 ffb0e4',
  blue: '8c44e8 3470f8 2cb4ff 78ecff',
  green: '2080b8 14b474 68dc38 ccf450',
  pink: '9434d4 e02080 ff5078 ffa0b4',
  purple: '4864e8 8c48f4 cc68ff ffa8f0',
};

/** From the coolest level to the hottest, and then the dark frame's. The user's own colors are all that is used. */
function flashColors(written: ColorList, hasDark: boolean): LevelColors {
  const own = colorsIn(written, RAMPS);
  const named = isNamed(written, FLAMES);
  const bands = named ? [...own.slice(0, WHITE_HOT - 1), WHITE] : own;
  const levels = (colors: readonly Color[], dark: Color): Color[] => [
    ...sequence(WHITE_HOT).map((level) => colors[Math.round((level * (colors.length - 1)) / (WHITE_HOT - 1))]),
    ...(hasDark ? [dark] : []),
  ];
  return {
    wanted: levels(bands, named ? DARK : own[0]),
    inPalette(palette) {
      const colors = rampColors(bands).inPalette(palette);
      return levels(colors, named ? nearestDarker(DARK, colors[0], palette) : colors[0]);
    },
  };
}

export const flash = defineEffect({
  name: 'flash',
  about: 'A ring, slash, star, burst, bolt or your own shape, which snaps out white, cools and breaks up',
  examples: [
    '--shape slash --size 48x48 --angle 90 -o slash.json',
    'hall.png --shape bolt --at 110,80 --radius 76 --colors blue --cast 90 -o strike.gif',
  ],
  standsAlone: 'none',
  oneShotFrames: (layer) => beatsOf(layer) + 1,
  keepsOwnTime: true,
  light: 'cast',
  fields: {
    shape: orElse(
      main(picture('What it looks like, or a picture of your own silhouette', 'silhouette', SHAPE_NAMES)),
      'burst',
    ),
    at: point("Its center: a slash sweeps round it, and a bolt strikes it. By default it is in the canvas's middle"),
    radius: main(withRole('radius', pixels('How far it reaches. By default it fills an empty canvas'))),
    angle: main(orElse(angle('Where it points, in degrees clockwise from up'), 0)),
    spread: { ...number('The degrees that it covers. By default all round, and 245 for a slash', 0, 720), hint: 'DEG' },
    count: number("How many rings, claws, points, petals or bolts it has. By default the shape's usual", 1, 32, true),
    thickness: orElse(number('How heavy its strokes are: 2 is twice the usual', 0.1, 4), 1),
    belly: number('Where a slash, a petal or a bolt is widest, from its tail at 0 to its head at 1', 0, 1),
    curl: orElse(number('Winds a slash into a spiral, and bends the points of a star or a burst', -1, 1), 0),
    pair: { ...number('Draws it and its mirror image, this many degrees apart', 0, 360), hint: 'DEG' },
    flip: flag('Mirrors it, so that a slash sweeps the other way'),
    gather: flag('Starts with three frames in which light falls inward'),
    impact: flag('Adds a dark frame at the hit'),
    colors: orElse(flameColors, 'fire'),
    ...OUTLINE_FIELDS,
    ...CAST_FIELDS,
    squash: orElse(number('Flattens it along its angle: a ring lies on the ground, and a slash straightens', 0, 1), 0),
  },
  canvas(layer, first) {
    const radius = layer.radius === undefined ? naturalRadius(layer) : extent(layer.radius)[1];
    const side = radius === undefined ? USUAL_SIZE : 2 * Math.ceil(radius) + (layer.outline ? 6 : 4);
    return first ? undefined : { width: side, height: side };
  },
  create(layer, context) {
    const { tracks } = context;
    const { reel, radius: usual, x, y } = fit(layer, context, (radius) => new Reel(layer, context.seed, radius));
    const at = tracks.follow(() => layer.at);
    const radius = tracks.follow(() => layer.radius ?? usual);
    const direction = tracks.followAngle(() => layer.angle);
    const progress = new Progress(layer);
    // Every drawing is sketched now, so that a frame allocates nothing.
    for (const moment of context.clips.flatMap(({ moments }) => moments)) {
      progress.seek(moment);
      reel.seek(progress);
    }
    const colors = flashColors(layer.colors, Boolean(layer.impact));
    const levels = new LevelPlane(context, false);
    const painter = new Painter(levels);
    const area = new Box();
    const isShown = (): boolean => at.given || layer.at === undefined;
    const centerX = (): number => (at.given ? at.x : x);
    const centerY = (): number => (at.given ? at.y : y);
    const reach = (box: Box): void => {
      const far = (Math.ceil(radius.value * reel.reach) | 0) + 1;
      box.set(centerX() - far, centerY() - far, far * 2 + 1, far * 2 + 1);
    };
    const opacity = tracks.followShare(() => 1);
    const light = castOf(layer, context, opacity, colors.wanted[WHITE_HOT - 2]);
    return {
      passes: [
        levelPass(context, colors, opacity, (table) => levels.show(table)),
        ...outlinePasses(context, layer, levels),
      ],
      lamps: light && [
        {
          color: light.color,
          cast: true,
          aim(state) {
            const glow = isShown() ? reel.shown.glow : 0;
            state.x = centerX();
            state.y = centerY();
            state.radius = (light.radius.value * (0.55 + 0.45 * glow)) | 0;
            state.strength = glow * 1.3;
            state.shine = USUAL_SHINE;
          },
        },
      ],
      reach,
      update(moment) {
        progress.seek(moment);
        reel.seek(progress);
        reach(area);
        levels.cover(area);
        if (reel.shown.ribbons.length && isShown() && !levels.area.empty) {
          painter.turn(direction, radius);
          painter.paint(reel.shown.ribbons, centerX(), centerY());
          painter.tidy();
        }
        levels.finish();
      },
    };
  },
});
