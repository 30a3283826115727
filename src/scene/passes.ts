import { over } from '../color/mix.ts';
import { squaredDistance, toLab } from '../color/oklab.ts';
import { ScenePalette } from '../color/scene-palette.ts';
import { Compositor } from '../kernels/compositor.ts';
import { sequence } from '../pixels/math.ts';
import { alpha } from '../pixels/rgba.ts';
import { firstOf, identityTable, secondOf, shareOf, type Table } from '../pixels/table.ts';
import type { Color } from '../pixels/types.ts';
import { lighting } from '../render/lighting/lighting.ts';
import type { Painter, Pass, Stage } from '../render/pass.ts';
import type { BasePicture } from './base-picture.ts';

/** In Oklab. */
const FAR = 0.11;

/** Puts the pass for all lamps at the last light layer or, if only fires give light, before the first of those. */
export function withLighting(stage: Stage, passes: readonly Pass[]): Pass[] {
  const lamps = passes.flatMap((pass) => pass.lamps ?? []);
  if (lamps.length === 0) return [...passes];
  const last = passes.findLastIndex((pass) => pass.lamps?.some(({ cast }) => !cast));
  const index = last >= 0 ? last : passes.findIndex((pass) => pass.lamps?.length);
  return passes.toSpliced(index, 0, lighting(stage, lamps, passes.slice(0, index)));
}

/** The one row that takes the picture's slots to the scene's: the background filled in, and any new palette applied. */
function recoloring(
  canvas: BasePicture,
  { palette, rules }: ScenePalette,
  background: Color,
  source?: 'art' | 'photo',
): Table {
  const shown = canvas.palette.map((color) => over(background, color));
  // Reserved slots are closed to effects, but not to the picture.
  const open = new ScenePalette(palette, { ...rules, reserved: [] });
  const inks = open.match(shown, true);
  // Flat art stays flat, unless the palette has nothing like a color.
  const isFar = (slot: number): boolean =>
    alpha(shown[slot]) === 255 && squaredDistance(toLab(shown[slot]), open.shades[inks[slot]]) > FAR * FAR;
  const dithered = [...shown.keys()].filter(
    (slot) =>
      (source === 'photo' || (source === 'art' && alpha(canvas.palette[slot]) && isFar(slot))) &&
      !palette.includes(shown[slot]),
  );
  for (const slot of dithered) [inks[slot]] = open.match([shown[slot]]);
  const table = identityTable(1);
  shown.forEach((color, slot) => {
    const stays = color === palette[slot] || (!alpha(color) && slot < palette.length && !alpha(palette[slot]));
    if (!stays) table[slot] = inks[slot];
  });
  return table;
}

/**
 * Builds every pass's tables in order, keeping track of which slots can be on the screen. The picture keeps its own
 * slots through the first passes that only move indices, so that a cycle works in any palette.
 */
export function preparePasses(
  stage: Stage,
  passes: readonly Pass[],
  canvas: BasePicture,
  scenePalette: ScenePalette,
  background: Color,
): Pass[] {
  let slots = new Set(sequence(256).filter((slot) => canvas.counts[slot] > 0));
  let slotOf = (slot: number): number => slot;
  const painter = (): Painter => {
    const before = [...slots];
    return {
      scenePalette,
      slots: before,
      slotOf,
      expect(more) {
        for (const slot of more) slots.add(slot);
      },
      compile(table, keep) {
        for (let row = 0; row < table.length; row += 256) {
          for (const slot of before) {
            const ink = table[row + slot];
            slots.add(firstOf(ink));
            if (shareOf(ink)) slots.add(secondOf(ink));
          }
        }
        return new Compositor(stage.workspace, table, keep);
      },
    };
  };

  const recolor: Pass = {
    prepare(own) {
      const table = recoloring(
        canvas,
        scenePalette,
        background,
        stage.picture && (stage.picture.art.palette ? 'art' : 'photo'),
      );
      slotOf = (slot) => firstOf(table[slot]);
      if (own.slots.every((slot) => table[slot] === slot)) return;
      slots = new Set();
      const compositor = own.compile(table, -1);
      const zeros = stage.workspace.allocate(stage.width);
      recolor.draw = () => compositor.applyFirstRow(stage.screen, zeros);
    },
  };
  const firstInColor = passes.findIndex((pass) => pass.wants);
  const all = passes.toSpliced(firstInColor < 0 ? passes.length : firstInColor, 0, recolor);
  for (const pass of all) pass.prepare?.(painter());
  return all;
}
