// The effects without the picture. Laid over the picture in an engine, they give the render.

import { checkTarget, crop, paste } from './bitmap.ts';
import { fail, failOption } from './errors.ts';
import { alpha, channels, clearSlot, withAlpha, withClearSlot } from './rgba.ts';
import type { Animation, Bitmap, Color, Layers, Palette, Patch } from './types.ts';

/** Over translucent art the result may be off by this many levels, since the overlay has only the palette's colors. */
const TOLERANCE = 16;

const premultiplied = (color: Color): number[] => [
  ...channels(color).map((value) => (value * alpha(color)) / 255),
  alpha(color),
];

/** The slot that turns `under` most nearly into `wanted` when it is laid over that, and by how many levels it misses. */
function bestOverlay(palette: Palette, under: Color, wanted: Color): { slot: number; miss: number } {
  const [below, goal] = [premultiplied(under), premultiplied(wanted)];
  const misses = Array.from(palette, (color) =>
    Math.max(
      ...premultiplied(color).map((value, i) => Math.abs(value + below[i] * (1 - alpha(color) / 255) - goal[i])),
    ),
  );
  const miss = Math.min(...misses);
  return { slot: misses.indexOf(miss), miss };
}

/** A full palette gives up a slot that no effect paints. */
function idleSlot(changes: ReadonlySet<number>): number {
  const isPainted = new Uint8Array(256);
  for (const change of changes) isPainted[change & 255] = 1;
  return isPainted.includes(0)
    ? isPainted.lastIndexOf(0)
    : fail('the effects paint all 256 slots, which leaves none to be transparent; reserve one');
}

/** Each slot of the picture, times 256, plus each other slot that it becomes in some frame. */
function changesIn(animation: Animation, layers: Layers): Set<number> {
  const changes = new Set<number>();
  for (let frame = 0; frame < animation.frames; frame++) {
    const patches = layers.draw(frame);
    const [picture, render] = [patches[0].data, patches[patches.length - 1].data];
    for (let i = 0; i < render.length; i++) if (render[i] !== picture[i]) changes.add((picture[i] << 8) | render[i]);
  }
  return changes;
}

/** The overlay's palette, and its slot for each slot of the picture (a row) and of the render (a column). */
function planOverlay(animation: Animation, layers: Layers): { palette: Palette; slots: Uint8Array } {
  const roomy = withClearSlot(animation.palette);
  const isPlain = clearSlot(roomy) >= 0 && animation.palette.every((color) => alpha(color) === 255);
  const changes = isPlain ? new Set<number>() : changesIn(animation, layers);
  const clear = clearSlot(roomy) < 0 ? idleSlot(changes) : clearSlot(roomy);
  const palette = roomy.with(clear, withAlpha(roomy[clear], 0));
  const slots = new Uint8Array(256 * 256).map((_, change) => (change >> 8 === (change & 255) ? clear : change & 255));
  for (const change of changes) {
    const [under, wanted] = [roomy[change >> 8], roomy[change & 255]];
    if (alpha(wanted) === 255 || alpha(under) === 0) continue;
    const { slot, miss } = bestOverlay(palette, under, wanted);
    if (miss > TOLERANCE) {
      const deed = alpha(wanted) < alpha(under) ? 'erase or fade the picture' : 'change translucent pixels';
      failOption(
        'effectsOnly',
        `the effects ${deed}, which nothing laid over it can do; leave this out, and play the result in the picture's place`,
      );
    }
    slots[change] = slot;
  }
  return { palette, slots };
}

/** The effects as one animation, and as layers. */
export function separateEffects(animation: Animation, layers: Layers): { animation: Animation; layers: Layers } {
  const alone = layers.alone?.();
  if (alone) return separateEffects(alone.animation, alone.layers);
  const { palette, slots } = planOverlay(animation, layers);
  const lifted = (patch: Patch, picture: Bitmap): Patch => {
    const under = crop(picture, patch).data;
    return { ...patch, data: patch.data.map((slot, i) => slots[(under[i] << 8) | slot]) };
  };
  const draw = (frame: number, target: Bitmap): void => {
    checkTarget(target, animation);
    const patches = layers.draw(frame);
    target.data.set(lifted(patches[patches.length - 1], patches[0]).data);
  };
  const drawLayers = (frame: number): Patch[] => {
    const [picture, first, ...rest] = layers.draw(frame);
    // The first layer covers the canvas.
    const whole = { ...picture, data: picture.data.slice() };
    paste(whole, first, first.x, first.y);
    return [whole, ...rest].map((patch) => lifted(patch, picture));
  };
  return {
    animation: { ...animation, palette, draw },
    layers: { names: layers.names.slice(1), groups: layers.groups?.slice(1), draw: drawLayers },
  };
}

/** The render with every pixel that is still the picture's made transparent, to lay over the picture in an engine. */
export const effectsOnly = (animation: Animation, layers: Layers): Animation =>
  separateEffects(animation, layers).animation;
