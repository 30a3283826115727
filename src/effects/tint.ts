import { blendTable } from '../color/blend-table.ts';
import { over } from '../color/mix.ts';
import { addSwatch, heaviest, type Swatches } from '../color/planner.ts';
import { quantize } from '../color/quantize.ts';
import type { ScenePalette } from '../color/scene-palette.ts';
import { colorOf } from '../options/fields.ts';
import { countSlots } from '../pixels/picture.ts';
import { alpha, BLACK, WHITE, withAlpha } from '../pixels/rgba.ts';
import { firstOf, identityTable, pair, type Table } from '../pixels/table.ts';
import type { Art, Color, Picture } from '../pixels/types.ts';
import { AnimatedPlane } from '../render/animated-plane.ts';
import { defineEffect } from '../render/effect.ts';
import { colorsIn, FLAMES, rampColors, resampled } from '../render/particles/color-lists.ts';
import { colorsFor } from '../render/particles/level-pass.ts';
import type { TableInputs, TablePass } from '../render/pass.ts';
import { ShareSteps } from '../render/share-steps.ts';
import { subjectOf } from '../render/subject.ts';
import type { Tint } from './tint/description.ts';
import { TINT } from './tint/description.ts';
import { type Part, Parts } from './tint/parts.ts';
import { ranking } from './tint/ranks.ts';

/** A fixed palette with no more colors than this has no mixes to offer a ramp. */
const FEW_COLORS = 40;
/** A rim shows this much more than what is inside it. */
const RIM_STRENGTH = 1.3;
/** The planner weighs at most this many mixes of a sprite with what is behind it. */
const MIXES = 24_000;

/** One level of the plane. A sprite that the layer brings has a level for each of its colors in each part. */
interface Row extends Part {
  readonly own?: Color;
}

/** What a color becomes in a part, before it is laid on what is behind it. */
type Paint = (color: Color, part: Part) => Color;

const usedSlots = ({ frames, palette }: Picture): number[] =>
  [...countSlots(frames).entries()].flatMap(([slot, count]) => (count && alpha(palette[slot]) ? slot : []));

function withAtMost(art: Art, colors: number): Picture {
  if (!art.palette) return quantize(art, colors);
  if (usedSlots(art).length <= colors) return art;
  const frames = art.frames.map((frame) => Uint32Array.from(frame, (slot) => art.palette[slot]));
  return quantize({ width: art.width, height: art.height, durations: art.durations, frames }, colors);
}

function usualAmount({ ramp, color, opacity, rim, fade }: Tint): number {
  if (ramp !== undefined) return 1;
  return color === undefined && (opacity !== 1 || rim !== undefined || fade > 0) ? 0 : 0.5;
}

const shadesOf = (middle: Color, count: number): Color[] =>
  resampled([over(middle, BLACK, 0.7), middle, over(middle, WHITE, 0.75)], count);

/** The color that is mixed into each of the art's. The palette is known only once the tables are built. */
function inkOf(layer: Tint, art: Art, scenePalette?: ScenePalette): (color: Color) => Color {
  if (layer.ramp === undefined) {
    const ink = layer.color === undefined ? WHITE : colorOf(layer.color);
    return () => ink;
  }
  const given = colorsIn(layer.ramp, FLAMES);
  const wanted = rampColors(layer.color === undefined ? given : shadesOf(colorOf(layer.color), given.length));
  const ramp = scenePalette ? colorsFor(wanted, scenePalette) : wanted.wanted;
  const picture = withAtMost(art, 256);
  const counts = countSlots(picture.frames);
  const slots = usedSlots(picture);
  const own = slots.map((slot) => picture.palette[slot]);
  // In another palette, the picture is on the screen in that one's colors.
  const shown =
    scenePalette && !layer.sprite
      ? [...scenePalette.match(own, true)].map((ink) => scenePalette.palette[firstOf(ink)])
      : own;
  const stepOf = ranking(
    slots.map((slot, index) => [shown[index], counts[slot]]),
    ramp.length,
  );
  const inks = new Map<Color, Color>();
  return (color) => inks.get(color) ?? (inks.set(color, ramp[stepOf(color)]).get(color) as Color);
}

/** With few colors, a figure reads only in its ramp's own. So it is solid where it mostly shows, and else has holes. */
function patterned(rows: readonly Row[], paint: Paint, background: Color, { scenePalette, slots }: TableInputs): Table {
  const table = identityTable(rows.length + 1);
  const backdrop = firstOf(scenePalette.match([background], true)[0]);
  rows.forEach((row, index) => {
    const colors = slots.map((slot) => paint(row.own ?? scenePalette.palette[slot], row));
    const inks = scenePalette.match(
      colors.map((each) => withAlpha(each, 255)),
      true,
    );
    slots.forEach((slot, i) => {
      const shows = alpha(colors[i]) / 255;
      const holed = scenePalette.rules.dither ? (shows > 0.3 ? 8 : shows > 0.1 ? 4 : 0) : shows > 0.3 ? 16 : 0;
      const behind = row.own === undefined ? backdrop : slot;
      table[(index + 1) * 256 + slot] = pair(behind, firstOf(inks[i]), shows > 0.55 ? 16 : holed);
    });
  });
  return table;
}

export const tint = defineEffect(TINT, {
  canvas: (layer, first) => (first ? undefined : layer.sprite),
  prepare(layer, context) {
    const subject = subjectOf(context, layer, layer.sprite);
    const { art } = subject;
    const parts = new Parts(layer.rim !== undefined, layer.fade > 0);
    const sprite = layer.sprite && withAtMost(art, Math.floor(255 / parts.list.length));
    const slots = sprite ? usedSlots(sprite) : [];
    const rows: readonly Row[] = sprite
      ? slots.flatMap((slot) => parts.list.map((part) => ({ ...part, own: sprite.palette[slot] })))
      : parts.list;
    const plane = new AnimatedPlane(context, art, (frame) => {
      const levels = parts.of(sprite ?? art, frame);
      if (!sprite) return levels;
      const rowOf = (part: number, i: number): number =>
        part && part + slots.indexOf(sprite.frames[frame][i]) * parts.list.length;
      return { ...levels, data: levels.data.map(rowOf) };
    });

    // Each pair of an amount and an opacity gets a table, built beforehand.
    const entries = context.palette.length * 256 * Math.ceil(rows.length / 8);
    const amounts = new ShareSteps(
      context.tracks.followShare(() => layer.amount ?? usualAmount(layer)),
      entries,
    );
    const opacities = new ShareSteps(
      context.tracks.followShare(() => layer.opacity),
      entries,
    );
    const rim = layer.rim === undefined ? WHITE : colorOf(layer.rim);
    const paintsIn = (scenePalette?: ScenePalette): Paint[] => {
      const ink = inkOf(layer, sprite ?? art, scenePalette);
      return amounts.shares.flatMap((share) =>
        opacities.shares.map(
          (opacity): Paint =>
            (own, { isRim, low }) => {
              const solid = withAlpha(own, 255);
              const shows = Math.min(1, opacity * (isRim ? RIM_STRENGTH : 1)) * (1 - layer.fade * low);
              return withAlpha(isRim ? over(solid, rim) : over(solid, ink(own), share), Math.round(alpha(own) * shows));
            },
        ),
      );
    };
    const mix = (paint: Paint, row: Row, under: Color): Color =>
      row.own === undefined ? over(context.background, paint(under, row)) : over(under, paint(row.own, row));

    const pass: TablePass = {
      kind: 'table',
      wants(under) {
        const wanted: Swatches = new Map();
        const paints = paintsIn();
        const backdrops = sprite
          ? heaviest(under, Math.ceil((MIXES * context.effort) / paints.length / rows.length))
          : under;
        for (const paint of paints)
          for (const row of rows)
            for (const [backdrop, weight] of backdrops)
              addSwatch(wanted, mix(paint, row, backdrop), weight / rows.length);
        return wanted;
      },
      tables(inputs) {
        const { scenePalette } = inputs;
        const isPatterned =
          layer.ramp !== undefined && scenePalette.rules.fixed && scenePalette.usable.length <= FEW_COLORS;
        return paintsIn(scenePalette).map((paint) => ({
          inks: isPatterned
            ? patterned(rows, paint, context.background, inputs)
            : blendTable(scenePalette, {
                rows: rows.length + 1,
                slots: inputs.slots,
                wanted: (level, under) => (level ? mix(paint, rows[level - 1], under) : under),
                solid: () => context.style === 'flat',
              }),
          idleLevel: 0,
        }));
      },
      draw(moment, tables) {
        const table = tables[amounts.index * opacities.shares.length + opacities.index];
        if (subject.isShown()) table.apply(context.screen, plane.at(moment), subject.left(), subject.top());
      },
    };
    return {
      passes: [pass],
      bounds: sprite && ((box) => box.set(subject.left(), subject.top(), art.width, art.height)),
    };
  },
});
