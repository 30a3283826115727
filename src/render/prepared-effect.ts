// One effect with no scene: it draws straight into a bitmap of the caller's, in the caller's palette.

import { ScenePalette } from '../color/scene-palette.ts';
import { Box, Plane } from '../kernels/plane.ts';
import { Workspace } from '../kernels/workspace.ts';
import { clipOf } from '../options/clip.ts';
import type { Given } from '../options/fields.ts';
import { flag, number, optionOf, schemaOf, valueWithRole } from '../options/fields.ts';
import { allHold } from '../options/limit.ts';
import { isAnchor } from '../options/motion.ts';
import type { Moment } from '../options/time.ts';
import { check } from '../options/validate.ts';
import { frameClock } from '../pixels/animation.ts';
import { checkTarget } from '../pixels/bitmap.ts';
import { fail, failOption, quote } from '../pixels/errors.ts';
import { checkSize, LIMITS } from '../pixels/limits.ts';
import { clamp, hash, modulo, sequence } from '../pixels/math.ts';
import { CLEAR } from '../pixels/rgba.ts';
import type { Bitmap, Palette, Rect, Size } from '../pixels/types.ts';
import type { Layer } from './effect.ts';
import { oneShotFramesOf } from './effect.ts';
import { createInstance } from './instance.ts';
import { SceneLighting } from './lighting/scene-lighting.ts';
import { scaled } from './scaled.ts';
import { boundPass, TableBuilder } from './tables.ts';
import { Transform } from './transform.ts';

const USUAL_FRAMES = 24;

const SETTINGS = {
  frames: number('', 1, LIMITS.frames, true),
  fps: number('', 0.1, 240),
};

const WHERE = {
  x: number('', -LIMITS.side, LIMITS.side * 2),
  y: number('', -LIMITS.side, LIMITS.side * 2),
  angle: number('', -3600, 3600),
  scale: number('', 0.01, 100),
  flip: flag(''),
  seed: number('', 0, 0xffffffff, true),
};

/** Where an effect's origin is, how it is turned clockwise in degrees, scaled and mirrored, and which of its shapes it has. */
export type Where = Given<typeof WHERE>;

export interface PreparedEffect {
  readonly frames: number;
  /** All that it can touch in any frame. */
  bounds(where: Where): Rect;
  /** Draws over what the bitmap holds. */
  draw(where: Where, frame: number, target: Bitmap): void;
}

/** `screen` is the size and the palette of the bitmaps that it will draw into. */
export function prepareEffect(
  layer: Layer,
  screen: Size & { readonly palette: Palette },
  settings: Given<typeof SETTINGS> = {},
): PreparedEffect {
  const { width, height, palette } = screen;
  const own = oneShotFramesOf(layer);
  const { frames = own ?? USUAL_FRAMES, fps = 25 } = check<typeof settings>(schemaOf(SETTINGS), settings);
  checkSize(width, height);
  for (const key of ['start', 'end', 'only', 'behind', 'cast'])
    if (optionOf(layer, key) !== undefined) failOption(key, 'this needs a scene; use animate');
  if (isAnchor(optionOf(layer, 'at'))) failOption('at', 'an anchor needs a scene; use animate');
  if (layer.effect.light === 'lamp' || layer.effect.light === 'sun')
    fail('a light needs a scene; use animate or createLighting');
  const clip = clipOf({ times: sequence(frames).map(() => 1000 / fps) }, 0, 0, own !== undefined);
  const scenePalette = new ScenePalette(palette, { fixed: true, dither: true, reserved: [], ramps: [] });
  const unmoved = Uint8Array.from(sequence(256));
  const at = { x: 0, y: 0 };
  let angle = 0;

  // A place and an angle cost nothing to change. Any other change prepares the drawing again.
  const instanceFor = ({ scale = 1, flip = false, seed = 1 }: Where) => {
    const workspace = new Workspace();
    const plane = new Plane(workspace, screen);
    const placement = {
      layer: scaled(layer, layer.effect.fields, { x: scale, y: scale }),
      transform: new Transform({ at: () => at, angle: () => angle, flip }),
      isAtOrigin: typeof valueWithRole(layer, layer.effect.fields, 'paintable') !== 'string',
      seed: hash(seed, layer.seed ?? 0, 0),
    };
    const instance = createInstance(placement, {
      width,
      height,
      stage: { x: 0, y: 0, width, height },
      style: 'flat',
      dither: true,
      workspace,
      screen: plane,
      background: CLEAR,
      palette,
      fitted: false,
      effort: 1,
      lighting: new SceneLighting({}),
      clips: [clip],
      framesOf({ durations }) {
        const frameAt = frameClock(durations);
        return Uint16Array.from(clip.moments, ({ frame }) => frameAt(((frame + 0.5) * 1000) / fps) % durations.length);
      },
    });
    const builder = new TableBuilder(scenePalette, sequence(palette.length));
    const passes = instance.drawing.passes.map((pass) =>
      boundPass(workspace, pass, builder.tablesOf(pass, unmoved), unmoved),
    );
    return { ...instance, workspace, plane, passes, key: `${scale} ${flip} ${seed}` };
  };
  let current: ReturnType<typeof instanceFor> | undefined;
  const seek = (given: Where, moment: Moment): NonNullable<typeof current> => {
    const where = check<Where>(schemaOf(WHERE), given);
    const { x = 0, y = 0, scale = 1, flip = false, seed = 1 } = where;
    [at.x, at.y, angle] = [x, y, where.angle ?? 0];
    current?.seek(moment, false);
    if (current?.key !== `${scale} ${flip} ${seed}` || !allHold(current.tracks.limits)) {
      current?.workspace.discard();
      current = instanceFor(where);
      current.seek(moment, false);
    }
    return current;
  };

  return {
    frames,
    bounds(where) {
      const [all, box] = [new Box(), new Box()];
      for (const moment of clip.moments) {
        box.set(0, 0, width, height);
        seek(where, moment).drawing.bounds?.(box);
        all.include(box);
      }
      return { x: all.left, y: all.top, width: all.width, height: all.height };
    },
    draw(where, frame, target) {
      checkTarget(target, screen);
      if (!Number.isFinite(frame)) fail(`expected a frame number, not ${quote(frame)}`);
      const moment =
        clip.moments[clip.once ? clamp(Math.floor(frame), 0, frames - 1) : modulo(Math.floor(frame), frames)];
      const { workspace, plane, drawing, passes } = seek(where, moment);
      workspace.enter();
      plane.bytes.set(target.data);
      drawing.update?.(moment, false);
      for (const draw of passes) draw(moment);
      target.data.set(plane.bytes);
    },
  };
}
