import { animate, createBitmap, fire, type Layer, smoke, sparks } from '../src/index.ts';
import { sequence } from '../src/pixels/math.ts';
import type { Size } from '../src/pixels/types.ts';
import { draft } from '../src/scene/draft.ts';
import { layOut } from '../src/scene/layout.ts';
import { art, named, SIZES, tiled } from './art.ts';
import { burst, ms, race, report, reportSpeed, type Trial } from './measure.ts';
import { driver } from './peers.ts';

const FLAME_HEIGHT = 150;

/** The mean time of a loop's frames, since some have more to draw than others. */
function perFrame(frames: number, draw: (frame: number) => void): Trial {
  const loop = burst(() => {
    for (let frame = 0; frame < frames; frame++) draw(frame);
  });
  return () => loop() / frames;
}

/** From nothing to the plane of bands, which is as far as the classic loop goes. */
function wallOfFlame({ width, height }: Size): Trial {
  const { layers, layout } = draft(
    layOut({ art: null, layers: [fire({ height: FLAME_HEIGHT })], settings: { size: [width, height] } }),
  );
  const [{ tracks, drawing }] = layers;
  const { moments } = layout.timeline;
  return perFrame(moments.length, (frame) => {
    tracks.seek(moments[frame], false);
    drawing.update?.(moments[frame], false);
  });
}

export function flames(): void {
  const classic = driver('fire', 'a C compiler', 'gcc');
  if (!classic) return;
  for (const size of SIZES)
    reportSpeed(
      `A wall of flat flame, ${named(size)}`,
      'C -O3',
      race([wallOfFlame(size), classic('fire', size, new Uint8Array()).trial]),
    );
}

export function particles(): void {
  // A spot has 8 sparks for each of its `amount`, a fifth of them not yet lit, and 10 puffs.
  const layers: Layer[] = [
    ...sequence(4).map((index) => smoke({ at: [80 + index * 160, 340], height: 120, amount: 5 })),
    sparks({ at: [320, 350], width: 600, height: 300, amount: 313 }),
  ];
  const loop = animate(tiled(art('superpowers-temple.png'), { width: 640, height: 360 }), layers);
  const screen = createBitmap(loop);
  const [time] = race([perFrame(loop.frames, (frame) => loop.draw(frame, screen))]);
  report('2,000 sparks and 200 puffs, 640x360', `${ms(time)} a frame`, '', time, ' ms', { most: 1.2 });
}
