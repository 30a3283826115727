import { Box } from '../kernels/plane.ts';
import { USUAL_SHINE } from '../light/lamp-state.ts';
import type { Filled } from '../options/fields.ts';
import { extent } from '../options/motion.ts';
import { Progress } from '../options/time.ts';
import { underOption } from '../pixels/errors.ts';
import type { Color } from '../pixels/types.ts';
import { isBold } from '../render/bold/style.ts';
import type { Context } from '../render/context.ts';
import { defineEffect } from '../render/effect.ts';
import { outlineOf } from '../render/fields.ts';
import { castOf } from '../render/particles/cast-light.ts';
import { levelPass } from '../render/particles/level-pass.ts';
import { LevelPlane } from '../render/particles/level-plane.ts';
import { outlinePasses } from '../render/particles/outline.ts';
import { flashColors, rampOf } from './flash/colors.ts';
import { FLASH } from './flash/description.ts';
import { fit, givenRadius, naturalRadius } from './flash/fit.ts';
import { isFrames } from './flash/life.ts';
import { boldLife, flatLife, framesLife, type Life } from './flash/lives.ts';
import { OwnFrames } from './flash/own-frames.ts';
import { Painter } from './flash/painter.ts';
import { Sketches } from './flash/sketches.ts';

const USUAL_SIZE = 48;
/** A bold flash is drawn in at most so many of its colors. */
const MOST_COLORS = 8;

/** Its life, and the colors that its levels run through. */
function lifeOf(layer: Filled<typeof FLASH.fields>, context: Context): { life: Life; ramp: readonly Color[] } {
  const { shape, count, spread, belly, thickness, curl, poses } = layer;
  const ramp = rampOf(layer.colors ?? 'fire');
  if (isFrames(shape)) {
    const own = underOption(['shape'], () => new OwnFrames(shape));
    return { life: framesLife(own), ramp: layer.colors === undefined ? own.colors : ramp };
  }
  const look = { seed: context.seed, count, belly, thickness, curl, spread: spread && spread / 360 };
  const radius = givenRadius(layer, context);
  const drawsBold = poses || isBold(context, radius && 2 * radius + 1);
  return {
    life: drawsBold ? boldLife(shape, look, Math.min(MOST_COLORS, ramp.length), poses) : flatLife(shape, look),
    ramp,
  };
}

export const flash = defineEffect(FLASH, {
  canvas(layer, first) {
    const radius = layer.radius === undefined ? naturalRadius(layer.shape) : extent(layer.radius)[1];
    const turned = isFrames(layer.shape) && extent(layer.angle).some((angle) => angle % 90) ? Math.SQRT2 : 1;
    const side = radius === undefined ? USUAL_SIZE : 2 * (Math.ceil(radius * turned) + 2 + outlineOf(layer));
    return first ? undefined : { width: side, height: side };
  },
  prepare(layer, context) {
    const { tracks } = context;
    const { life, ramp } = lifeOf(layer, context);
    const place = fit(layer, context, life.isBold, (half) => new Sketches(life, layer, half));
    const sketches = new Sketches(life, layer, place.half);
    const at = tracks.follow(() => layer.at);
    // Read once, since returning a fraction from a field would allocate.
    const fitted = place.radius;
    const radius = tracks.follow(() => layer.radius ?? fitted);
    const direction = tracks.followAngle(() => layer.angle);
    const progress = new Progress(layer);
    // Every drawing is sketched now, so that a frame allocates nothing.
    for (const moment of context.clips.flatMap(({ moments }) => moments)) {
      progress.seek(moment);
      sketches.seek(progress);
    }
    const colors = flashColors(ramp, life.levels, layer);
    const levels = new LevelPlane(context, false);
    const painter = new Painter(levels, life, place);
    const area = new Box();
    const isShown = (): boolean => at.given || layer.at === undefined;
    const centerX = (): number => (at.given ? at.x : place.x);
    const centerY = (): number => (at.given ? at.y : place.y);
    const reach = life.reach * Math.max(place.stretch.x, place.stretch.y);
    const margin = 1 + outlineOf(layer);
    const bounds = (box: Box): void => {
      const far = (Math.ceil((radius.value + 0.5) * reach) | 0) + margin;
      box.set(centerX() - far, centerY() - far, far * 2 + 1, far * 2 + 1);
    };
    const opacity = tracks.followShare(() => 1);
    const light = castOf(layer, context, opacity, colors.wanted[Math.max(0, life.levels - 2)]);
    return {
      passes: [
        ...outlinePasses(context, layer, levels),
        levelPass(context, colors, opacity, (table) => levels.show(table)),
      ],
      lamps: light && [
        {
          color: light.color,
          cast: true,
          aim(state) {
            const glow = isShown() ? sketches.shown.glow : 0;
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
        sketches.seek(progress);
        bounds(area);
        levels.cover(area);
        if (sketches.shown.ribbons.length && isShown() && !levels.area.empty) {
          painter.turn(direction, radius);
          painter.paint(sketches.shown, centerX(), centerY());
        }
        levels.finish();
      },
    };
  },
});
