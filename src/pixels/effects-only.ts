import { checkTarget, createBitmap } from './bitmap.ts';
import { fail } from './errors.ts';
import { clearSlot, withAlpha, withClearSlot } from './rgba.ts';
import type { Animation, Bitmap, Layers } from './types.ts';

/** The render with every pixel that is still the picture's made transparent, to lay over the picture in an engine. */
export function effectsOnly(animation: Animation, layers: Layers): Animation {
  const screens = layers.names.map(() => createBitmap(animation));
  const [picture, render] = [screens[0].data, screens[screens.length - 1].data];

  /** A full palette gives up a slot that no effect paints. */
  const idleSlot = (): number => {
    const isPainted = new Uint8Array(256);
    for (let frame = 0; frame < animation.frames; frame++) {
      layers.draw(frame, screens);
      for (let i = 0; i < render.length; i++) if (render[i] !== picture[i]) isPainted[render[i]] = 1;
    }
    return isPainted.includes(0)
      ? isPainted.lastIndexOf(0)
      : fail('the effects paint all 256 slots, which leaves none to be transparent; reserve one');
  };

  const roomy = withClearSlot(animation.palette);
  const clear = clearSlot(roomy) < 0 ? idleSlot() : clearSlot(roomy);
  const draw = (frame: number, target: Bitmap): void => {
    checkTarget(target, animation);
    layers.draw(frame, screens);
    for (let i = 0; i < render.length; i++) target.data[i] = render[i] === picture[i] ? clear : render[i];
  };
  return { ...animation, palette: roomy.with(clear, withAlpha(roomy[clear], 0)), draw };
}
