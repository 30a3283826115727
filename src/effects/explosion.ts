import { over } from '../color/mix.ts';
import { hexList } from '../color/names.ts';
import { nearestDarker, nearestRamp } from '../color/nearest-ramp.ts';
import { Box } from '../kernels/plane.ts';
import { main, orElse, pixels, point, withRole } from '../options/fields.ts';
import { extent } from '../options/motion.ts';
import { Progress } from '../options/time.ts';
import { sequence } from '../pixels/math.ts';
import { fromHex, WHITE } from '../pixels/rgba.ts';
import type { Color } from '../pixels/types.ts';
import { defineEffect } from '../render/effect.ts';
import type { Lamp } from '../render/lighting/lamp.ts';
import { CAST_FIELDS, castOf } from '../render/particles/cast-light.ts';
import { wave } from '../render/particles/chance.ts';
import {
  type ColorList,
  colorsIn,
  FLAMES,
  flameColors,
  graded,
  isNamed,
  rampColors,
} from '../render/particles/color-lists.ts';
import { type LevelColors, levelPass } from '../render/particles/level-pass.ts';
import { shadesIn } from '../render/particles/puffs.ts';
import { BLAST_COLORS, Blast } from './explosion/blast.ts';

const SMOKE = hexList('4c4154 786d80');
const SOOT = fromHex('300c28');
const USUAL_SIZE = 64;
/** Its light is out by this share of its time. */
const LIGHT_ENDS = 0.75;

/** A name gets smoke and a deeper shade of its tips. The user's own colors are all that is used. */
function blastColors(written: ColorList): LevelColors {
  const own = colorsIn(written, FLAMES);
  const { inPalette } = rampColors(own);
  if (isNamed(written, FLAMES)) {
    const deep = over(own[0], SOOT, 0.42);
    return {
      wanted: [...SMOKE, deep, ...own],
      inPalette(palette) {
        const bands = inPalette(palette);
        return [...nearestRamp(SMOKE, palette), nearestDarker(deep, bands[0], palette), ...bands];
      },
    };
  }
  const spread = (colors: readonly Color[]): Color[] =>
    sequence(BLAST_COLORS).map(
      (level) => colors[Math.round((Math.max(0, level - 1.4) / (BLAST_COLORS - 2.4)) * (colors.length - 1))],
    );
  return { wanted: spread(own), inPalette: (palette) => spread(inPalette(palette)) };
}

export const explosion = defineEffect({
  name: 'explosion',
  about: 'A flash, a fireball and smoke, which play once',
  examples: ['--size 48x48 --seed 7 -o boom.json', 'hall.png --at 110,56 --radius 30 --cast 90 -o blast.gif'],
  standsAlone: 'none',
  oneShotFrames: 18,
  keepsOwnTime: true,
  light: 'cast',
  fields: {
    at: point("Its center. By default the canvas's"),
    radius: main(withRole('radius', pixels('How far it reaches. By default it fills an empty canvas'))),
    colors: orElse(flameColors, 'fire'),
    ...CAST_FIELDS,
  },
  canvas(layer, picture) {
    const side = layer.radius === undefined ? USUAL_SIZE : 2 * Math.ceil(extent(layer.radius)[1]) + 4;
    return picture ? undefined : { width: side, height: side };
  },
  create(layer, context) {
    const { width, height, tracks } = context;
    const shorter = Math.min(width, height);
    const usual = context.picture && !context.picture.isSprite ? shorter * 0.35 : Math.max(1, shorter / 2 - 1.1);
    const at = tracks.follow(() => layer.at);
    const radius = tracks.follow(() => layer.radius ?? usual);
    const progress = new Progress(layer);
    const colors = blastColors(layer.colors);
    // Blasts that go off in turn differ, even with no seeds of their own.
    const seed =
      layer.seed === undefined
        ? context.seed + Math.round((typeof layer.start === 'number' ? layer.start : 0) * 1000)
        : context.seed;
    const blast = new Blast(context, seed, extent(layer.radius ?? usual)[1]);
    const opacity = tracks.followShare(() => 1);
    const light = castOf(layer, context, opacity, over(colors.wanted[BLAST_COLORS - 3], WHITE, 0.45));
    const lamp: Lamp | undefined = light && {
      color: light.color,
      cast: true,
      aim(state) {
        const glow = progress.value < 0 ? 0 : Math.max(0, 1 - progress.value / LIGHT_ENDS);
        state.x = blast.x | 0;
        state.y = blast.y | 0;
        state.radius = (light.radius.value * (0.55 + 0.45 * glow)) | 0;
        state.strength = Math.min(1.3, glow * 1.6);
        state.shine = 0.4;
      },
    };
    const reach = (box: Box): Box => {
      const far = radius.rounded + 2;
      return box.set(
        (at.given ? at.x : width >> 1) - far,
        (at.given ? at.y : height >> 1) - far,
        far * 2 + 1,
        far * 2 + 1,
      );
    };
    const area = new Box();
    return {
      passes: [
        levelPass(context, graded(colors, shadesIn(context)), opacity, (table) => blast.puffs.levels.show(table)),
      ],
      lamps: lamp && [lamp],
      reach,
      update(moment) {
        progress.seek(moment);
        blast.x = at.given ? at.x : (width - 1) / 2;
        blast.y = at.given ? at.y : (height - 1) / 2;
        blast.radius = radius.value;
        blast.sine = wave(tracks.stagger);
        blast.cosine = wave(tracks.stagger + 0.25);
        blast.time = progress.value;
        blast.draw(reach(area));
      },
    };
  },
});
