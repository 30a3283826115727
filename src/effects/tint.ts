import { blendTable } from '../color/blend-table.ts';
import { over } from '../color/mix.ts';
import { addSwatch, type Swatches } from '../color/planner.ts';
import { amount, color, colorOf, main, orElse } from '../options/fields.ts';
import { extent } from '../options/motion.ts';
import { fail } from '../pixels/errors.ts';
import { measure } from '../pixels/picture.ts';
import { alpha, withAlpha } from '../pixels/rgba.ts';
import type { Color } from '../pixels/types.ts';
import { AnimatedPlane } from '../render/animated-plane.ts';
import { defineEffect } from '../render/effect.ts';
import type { TablePass } from '../render/pass.ts';
import { ShareSteps } from '../render/share-steps.ts';

export const tint = defineEffect({
  name: 'tint',
  about: 'Mixes a color into the picture, or fades it: a ghost, a hit flash or a fade',
  examples: [
    "ghost.gif --color '#80c0ff' --opacity 0.6 -o spirit.png",
    `ghost.gif --amount '{"keys": [1, 0]}' --plays 1 -o hit.png`,
  ],
  fields: {
    color: main(color('The color to mix in. By default white')),
    amount: main(amount('How much of it is mixed in. By default 0.5, or none if only the opacity is given', 0, 1)),
    opacity: main(orElse(amount('How much of the picture shows', 0, 1), 1)),
  },
  erases: (layer) => extent(layer.opacity)[0] < 1,
  create(layer, context) {
    const { art } = context.picture ?? fail('there is no picture to tint');
    const ink = colorOf(layer.color ?? 'white');
    const usual = layer.color === undefined && layer.opacity !== 1 ? 0 : 0.5;
    // Each pair of an amount and an opacity gets a table, built beforehand.
    const entries = context.palette.length * 256;
    const amounts = new ShareSteps(
      context.tracks.followShare(() => layer.amount ?? usual),
      entries,
    );
    const opacities = new ShareSteps(
      context.tracks.followShare(() => layer.opacity),
      entries,
    );
    const mixes = amounts.shares.flatMap((share) =>
      opacities.shares.map((opacity) => (under: Color): Color => {
        const mixed = withAlpha(over(withAlpha(under, 255), ink, share), Math.round(alpha(under) * opacity));
        return over(context.background, mixed);
      }),
    );
    // The plane is level 1 where the picture is, and level 0 changes nothing.
    const shape = new AnimatedPlane(context, art, (frame) => measure(art, frame, (own) => Math.sign(alpha(own))), 0);
    const pass: TablePass = {
      kind: 'table',
      wants(under) {
        const wanted: Swatches = new Map();
        for (const mix of mixes) for (const [own, weight] of under) addSwatch(wanted, mix(own), weight);
        return wanted;
      },
      tables: ({ scenePalette, slots }) =>
        mixes.map((mix) => {
          const wanted = (level: number, under: Color): Color => (level ? mix(under) : under);
          return {
            inks: blendTable(scenePalette, { rows: 2, slots, wanted, solid: () => context.style === 'flat' }),
            idleLevel: 0,
          };
        }),
      draw: (moment, tables) =>
        tables[amounts.index * opacities.shares.length + opacities.index].apply(context.screen, shape.at(moment), 0, 0),
    };
    return { passes: [pass] };
  },
});
