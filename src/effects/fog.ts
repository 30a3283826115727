import { colorOf } from '../options/fields.ts';
import { extent } from '../options/motion.ts';
import { defineEffect } from '../render/effect.ts';
import { veilPass } from '../render/veil.ts';
import { banksOf } from './fog/banks.ts';
import { FOG } from './fog/description.ts';

/** How much of the opacity one, two and three banks have. */
const THICKNESS = [0.42, 0.72, 1];
const USUAL_HEIGHT = 0.45;

export const fog = defineEffect(FOG, {
  prepare(layer, context) {
    const { stage, tracks } = context;
    const usual = Math.max(1, Math.round(stage.height * (context.picture ? USUAL_HEIGHT : 0.95)));
    const tallest = extent(layer.height ?? usual)[1];
    const height = tracks.follow(() => layer.height ?? usual);
    const wind = tracks.follow(() => layer.wind);
    const rows = Math.min(stage.height, Math.ceil(tallest));
    const draw = banksOf(context, { width: stage.width, height: rows }, tallest, height, wind);
    const veils = THICKNESS.map((share) => ({ color: colorOf(layer.color), share }));
    const pass = veilPass(
      context,
      veils,
      () => layer.opacity,
      (table, moment) => table.apply(context.screen, draw(moment), stage.x, stage.y + stage.height - rows),
    );
    if (rows < stage.height) tracks.limit(height, 0, rows);
    return { passes: [pass] };
  },
});
