import { nearestDarker } from '../color/nearest-ramp.ts';
import { Box } from '../kernels/plane.ts';
import { USUAL_SHINE } from '../light/lamp-state.ts';
import { extent } from '../options/motion.ts';
import { Progress } from '../options/time.ts';
import { sequence } from '../pixels/math.ts';
import { fromHex, WHITE } from '../pixels/rgba.ts';
import type { Color } from '../pixels/types.ts';
import { defineEffect } from '../render/effect.ts';
import { castOf } from '../render/particles/cast-light.ts';
import { type ColorList, colorsIn, FLAMES, isNamed, rampColors } from '../render/particles/color-lists.ts';
import { type LevelColors, levelPass } from '../render/particles/level-pass.ts';
import { LevelPlane } from '../render/particles/level-plane.ts';
import { outlinePasses } from '../render/particles/outline.ts';
import { FLASH } from './flash/description.ts';
import { fit, naturalRadius } from './flash/fit.ts';
import { WHITE_HOT } from './flash/life.ts';
import { Painter } from './flash/painter.ts';
import { Reel } from './flash/reel.ts';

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

export const flash = defineEffect(FLASH, {
  canvas(layer, first) {
    const radius = layer.radius === undefined ? naturalRadius(layer) : extent(layer.radius)[1];
    const side = radius === undefined ? USUAL_SIZE : 2 * Math.ceil(radius) + (layer.outline ? 6 : 4);
    return first ? undefined : { width: side, height: side };
  },
  prepare(layer, context) {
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
    const bounds = (box: Box): void => {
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
      bounds,
      update(moment) {
        progress.seek(moment);
        reel.seek(progress);
        bounds(area);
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
