import { Plane } from '../kernels/plane.ts';
import { colorOf } from '../options/fields.ts';
import { extent } from '../options/motion.ts';
import { defineEffect } from '../render/effect.ts';
import { veilPass } from '../render/veil.ts';
import { banksOf, THICKNESS } from './fog/banks.ts';
import { FOG } from './fog/description.ts';

const USUAL_HEIGHT = 0.45;

export const fog = defineEffect(FOG, {
  prepare(layer, context) {
    const { stage, tracks } = context;
    const usual = Math.max(1, Math.round(stage.height * (context.picture ? USUAL_HEIGHT : 0.95)));
    const tallest = extent(layer.height ?? usual)[1];
    const height = tracks.follow(() => layer.height ?? usual);
    const wind = tracks.follow(() => layer.wind);
    const rows = Math.min(stage.height, Math.ceil(tallest));
    const plane = new Plane(context.workspace, { width: stage.width, height: rows });
    const draw = banksOf(context.seed, plane, tallest, height, wind);
    const veils = THICKNESS.map((share) => ({ color: colorOf(layer.color), share }));
    const pass = veilPass(
      context,
      veils,
      () => layer.opacity,
      (table, moment) => {
        draw(plane.bytes, moment);
        table.apply(context.screen, plane, stage.x, stage.y + stage.height - rows);
      },
    );
    if (rows < stage.height) tracks.limit(height, 0, rows);
    return { passes: [pass] };
  },
});
