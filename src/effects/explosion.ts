import { Box } from '../kernels/plane.ts';
import { USUAL_SHINE } from '../light/lamp-state.ts';
import type { Filled } from '../options/fields.ts';
import { extent } from '../options/motion.ts';
import { Progress } from '../options/time.ts';
import { sine } from '../pixels/math.ts';
import type { Position } from '../pixels/types.ts';
import { ON_A_PIXEL, SAME, shorterOf } from '../render/bold/style.ts';
import type { Context } from '../render/context.ts';
import { defineEffect } from '../render/effect.ts';
import { outlineOf } from '../render/fields.ts';
import type { Lamp } from '../render/lighting/lamp.ts';
import { castOf } from '../render/particles/cast-light.ts';
import { Direction } from '../render/particles/chance.ts';
import { levelPass } from '../render/particles/level-pass.ts';
import { outlinePasses, withOutline } from '../render/particles/outline.ts';
import { usualTurn } from '../render/particles/source.ts';
import { type BlastPlan, builtBlast } from './explosion/blast.ts';
import { boldFit } from './explosion/bold-fit.ts';
import type { Build } from './explosion/build.ts';
import { ball } from './explosion/builds/ball.ts';
import { BOLD_BUILDS } from './explosion/builds/bold.ts';
import { ground } from './explosion/builds/ground.ts';
import { mushroom } from './explosion/builds/mushroom.ts';
import { puff } from './explosion/builds/puff.ts';
import { ring } from './explosion/builds/ring.ts';
import { BLAST_COLORS, blastColors, boldBlastColors, puffColors } from './explosion/colors.ts';
import { EXPLOSION } from './explosion/description.ts';
import { SMOOTH } from './smooth/late.ts';

const BUILDS = { ball, ground, mushroom, ring, puff };

const USUAL_SIZE = 64;
/** Its light is out by this share of its time. */
const LIGHT_ENDS = 0.75;

function usualRadius(layer: Filled<typeof EXPLOSION.fields>, { stage, picture }: Context): number {
  const shorter = shorterOf(stage);
  return picture && !picture.isSprite ? shorter * 0.35 : Math.max(1, shorter / 2 - 1.1 - outlineOf(layer));
}

/** The foot of a standing blast whose middle is at `x`, `y`, and which points along `turn`. */
function footFor({ x, y }: Position, radius: number, turn: number): Position {
  const [across, down] = [-sine(turn), sine(turn + 0.25)].map((part) => (Math.abs(part) < 1e-9 ? 0 : part * radius));
  return { x: across ? Math.floor(x + across) : x, y: down ? Math.floor(y + down) : y };
}

function castLamps(
  layer: Filled<typeof EXPLOSION.fields>,
  context: Context,
  plan: BlastPlan,
  { stands }: Build,
): Lamp[] | undefined {
  const flame = blastColors(layer.colors).wanted[BLAST_COLORS - 3];
  const light = castOf(
    layer,
    context,
    context.tracks.followShare(() => 1),
    flame,
  );
  if (!light) return undefined;
  const { place, radius, up, progress } = plan;
  const aim: Lamp['aim'] = (state) => {
    const glow = progress.value < 0 ? 0 : Math.max(0, 1 - progress.value / LIGHT_ENDS);
    const rise = stands ? radius.value * 0.6 : 0;
    state.x = (place.x + rise * up.sine) | 0;
    state.y = (place.y - rise * up.cosine) | 0;
    state.radius = (light.radius.value * (0.55 + 0.45 * glow)) | 0;
    state.strength = Math.min(1.3, glow * 1.6);
    state.shine = USUAL_SHINE;
  };
  return [{ color: light.color, cast: true, aim }];
}

export const explosion = defineEffect(EXPLOSION, {
  canvas(layer, picture) {
    const side =
      layer.radius === undefined ? USUAL_SIZE : 2 * Math.ceil(extent(layer.radius)[1]) + 4 + 2 * outlineOf(layer);
    return picture ? undefined : { width: side, height: side };
  },
  prepare(layer, context) {
    const { stage, tracks } = context;
    const { stands }: Build = BUILDS[layer.shape];
    const turn = usualTurn(layer);
    // A ball is round, but what stands on the ground fills a square, which is wider when it is turned.
    const slant = stands ? Math.fround(Math.abs(sine(turn)) + Math.abs(sine(turn + 0.25))) : 1;
    const usual = usualRadius(layer, context) / slant;
    const direction = tracks.followAngle(() => layer.angle ?? 0);
    const up = new Direction();
    const at = tracks.follow(() => layer.at);
    const radius = tracks.follow(() => layer.radius ?? usual);
    const widest = extent(layer.radius ?? usual)[1];
    const middle = { x: stage.x + (stage.width - 1) / 2, y: stage.y + (stage.height - 1) / 2 };
    const isSmooth = context.style === 'smooth' && layer.shape === 'ball';
    const bold = isSmooth ? undefined : boldFit(layer, context, widest, stands);
    const build: Build = bold ? BOLD_BUILDS[layer.shape]() : BUILDS[layer.shape];
    const { stretch: scale = SAME, between = ON_A_PIXEL } = bold ?? {};
    const home = stands ? footFor(middle, widest * (sine(turn) ** 2 > 0.5 ? scale.x : scale.y), turn) : middle;
    const place = { ...home };
    const progress = new Progress(layer);
    // Blasts that start at other shares differ, as they always have. One that is moved by frames keeps its shape.
    const start = typeof layer.start === 'number' ? layer.start : 0;
    const seed = layer.seed === undefined ? context.seed + Math.round(start * 1000) : context.seed;
    const plan = { place, radius, up, hand: layer.flip ? -1 : 1, widest, progress, seed, bold };
    const colors = isSmooth
      ? SMOOTH.get().smoothBlastColors(layer.colors)
      : (build.isSmoke ? puffColors : bold ? boldBlastColors : blastColors)(layer.colors);
    const blast = isSmooth
      ? SMOOTH.get().smoothBlast(context, plan)
      : builtBlast(context, plan, build, colors.wanted.length);
    const findArea = (box: Box): Box => {
      place.x = at.given ? at.x - between.x / 2 : home.x;
      place.y = at.given ? at.y - between.y / 2 : home.y;
      if (layer.at !== undefined && !at.given) return box.set(0, 0, 0, 0);
      up.follow(direction);
      const rise = build.stands ? radius.value : 0;
      const far = radius.value * (build.stands ? Math.abs(up.sine) + Math.abs(up.cosine) : 1) + (isSmooth ? 2 : 0);
      box.left = Math.ceil(place.x + (rise * up.sine - far) * scale.x) | 0;
      box.top = Math.ceil(place.y - (far + rise * up.cosine) * scale.y) | 0;
      box.right = (Math.floor(place.x + (rise * up.sine + far) * scale.x) | 0) + 1;
      box.bottom =
        (Math.floor(build.stands && up.cosine === 1 ? place.y : place.y + (far - rise * up.cosine) * scale.y) | 0) + 1;
      return box;
    };
    const area = new Box();
    return {
      passes: [
        ...outlinePasses(context, layer, blast.levels),
        levelPass(context, colors, undefined, (table) => blast.levels.show(table)),
      ],
      lamps: castLamps(layer, context, plan, build),
      bounds: (box) => withOutline(findArea(box), outlineOf(layer)),
      update(moment) {
        progress.seek(moment);
        blast.draw(findArea(area));
      },
    };
  },
});
