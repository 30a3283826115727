import { over } from '../color/mix.ts';
import { heaviest, type Swatches } from '../color/planner.ts';
import { Box } from '../kernels/plane.ts';
import {
  amount,
  color,
  colorOf,
  type Filled,
  number,
  orElse,
  picture,
  pixels,
  point,
  text,
} from '../options/fields.ts';
import { extent } from '../options/motion.ts';
import { boundsOf } from '../pixels/bitmap.ts';
import { failOption } from '../pixels/errors.ts';
import { clamp } from '../pixels/math.ts';
import { measure } from '../pixels/picture.ts';
import { alpha, WHITE } from '../pixels/rgba.ts';
import type { Art, Color, Size } from '../pixels/types.ts';
import { AnimatedPlane } from '../render/animated-plane.ts';
import { defineEffect } from '../render/effect.ts';
import { FONT_FIELDS } from '../render/lettering.ts';
import { masked } from '../render/mask.ts';
import { OpacitySteps } from '../render/opacity-steps.ts';
import { overlay } from '../render/overlay.ts';
import type { Backdrop, Pass, Stage } from '../render/pass.ts';
import { Burner } from './fire/burner.ts';
import { burningText } from './fire/burning-text.ts';
import { castLight } from './fire/cast.ts';
import { flameColors, flameRamp } from './fire/flame-colors.ts';
import { flameTable, wantedFlames } from './fire/flame-table.ts';
import { type Fuel, maskFuel, shapeFuel, torchFuel, wallFuel } from './fire/fuel.ts';
import { coarseness, HEAT_LEVELS } from './fire/heat.ts';

const fields = {
  text: text('Letters to burn. A newline starts a new line'),
  ...FONT_FIELDS,
  from: picture("The fuel: the bottom edge, the picture's shape (the default for a sprite), or a mask", [
    'bottom',
    'shape',
  ]),
  at: point('Makes a torch there. With text or a mask, places its center'),
  width: { ...number("A torch's width. By default it suits the height", 1, 2048, true), hint: 'PX' },
  height: pixels('The furthest a flame reaches above its fuel. By default it suits the fuel and the canvas'),
  wind: orElse(amount('Leans the flames left or right', -1, 1), 0),
  opacity: orElse(amount('How much of the flames shows', 0, 1), 1),
  colors: orElse(flameColors, 'fire'),
  cast: pixels('Darkens the scene, and lights it this far around the flames'),
  castColor: color('The color of that light. By default a pale shade of the flames'),
};

type Fire = Filled<typeof fields>;

function sourceOf({ text: letters, from, at }: Fire, first?: Backdrop): 'text' | 'mask' | 'torch' | 'shape' | 'bottom' {
  if (letters !== undefined) return from ? failOption('from', 'text is its own fuel; give one or the other') : 'text';
  if (typeof from === 'object') return 'mask';
  if (from && at) failOption('at', `this makes a torch, which cannot also burn from the ${from}`);
  if (from === 'shape' && !first) failOption('from', 'there is no picture whose shape could burn');
  return from ?? (at ? 'torch' : first?.isSprite ? 'shape' : 'bottom');
}

const heightOr = (layer: Fire, usual: number): number =>
  Math.max(1, Math.round(layer.height === undefined ? usual : extent(layer.height)[1]));

function spriteFlames(layer: Fire, sprite: Art): number {
  const heights = sprite.frames.map((_, frame) => boundsOf(measure(sprite, frame, alpha)).height);
  return heightOr(layer, clamp(Math.max(...heights) * 0.7, 12, 120));
}

/** `size` with room for flames above it, and equally on both sides. */
function withRoom({ width, height }: Size, flames: number, { wind }: Fire, below = 0): Size {
  const lean = Math.min(1, Math.max(...extent(wind).map(Math.abs)));
  return { width: width + 2 * (3 + Math.ceil(flames * (0.25 + lean * 0.8))), height: height + flames + below };
}

/** Flames behind a sprite never mix with its colors. The commonest color is the background, even if the sprite has it too. */
function withoutSprite(under: Swatches, { picture: first }: Stage): Swatches {
  return new Map([
    ...heaviest(under, 1),
    ...[...under].filter(([ink]) => alpha(ink) < 128 || !first?.art.palette?.includes(ink)),
  ]);
}

interface Setup {
  readonly fuel: Fuel;
  readonly height: number;
  /** What stands in front of the flames. */
  readonly front?: Pass;
  /** 0 where the picture does. */
  readonly behind?: AnimatedPlane;
}

function setUpText(letters: string, layer: Fire, stage: Stage, ramp: readonly Color[]): Setup {
  const set = burningText(letters, layer, ramp, stage.fitted ? undefined : stage);
  const { width, height } = set.letters;
  const x = (stage.width - width) >> 1;
  const y = set.y ?? Math.min(stage.height - height, (stage.height - height + set.height) >> 1);
  const placement = {
    get at() {
      return layer.at;
    },
  };
  return {
    fuel: { ...shapeFuel(set.letters, x, y, 1), anchor: [(width >> 1) + 1, (height >> 1) + 1] },
    height: heightOr(layer, set.height),
    front: overlay(stage, set.letters, placement, { centered: true, home: [x, y] }),
  };
}

function setUp(layer: Fire, stage: Stage, ramp: readonly Color[]): Setup {
  const { picture: first } = stage;
  const source = sourceOf(layer, first);
  if (layer.text !== undefined) return setUpText(layer.text, layer, stage, ramp);
  if (typeof layer.from === 'object')
    return { fuel: maskFuel(stage, layer.from), height: heightOr(layer, stage.height * 0.3) };
  if (source === 'shape' && first) {
    const height = spriteFlames(layer, first.art);
    const isOpen = (ink: Color): number => (alpha(ink) < 128 ? 255 : 0);
    const behind = new AnimatedPlane(stage, first.art, (frame) => measure(first.art, frame, isOpen), 255);
    return { fuel: shapeFuel(first.art, first.x, first.y, clamp(Math.round(height / 18), 1, 4)), height, behind };
  }
  if (source === 'torch') {
    const height = heightOr(layer, clamp(stage.height * 0.3, 16, 160));
    return { fuel: torchFuel(stage, layer.width ?? height * 0.42), height };
  }
  const height = heightOr(layer, stage.height * (first ? 0.5 : 0.98));
  return { fuel: wallFuel(stage, 2 ** coarseness(height)), height };
}

export const fire = defineEffect({
  name: 'fire',
  about: 'Flames: a wall, a torch, a mask, a burning sprite or burning text',
  examples: [
    '--text "GAME OVER" -o over.gif',
    'hall.png --height 40 --scale 4 -o burning.gif',
    'ghost.gif --colors blue -o wraith.gif',
    '--at 16,38 --height 34 --size 32x48 --frames 16 --palette pico-8 --background none -o torch.json',
  ],
  standsAlone: true,
  fields,
  moves: () => true,
  room(layer, first) {
    if (sourceOf(layer, first) === 'shape' && first) return withRoom(first.art, spriteFlames(layer, first.art), layer);
    if (first) return undefined;
    if (layer.text === undefined) return typeof layer.from === 'object' ? layer.from : undefined;
    const { letters, height } = burningText(layer.text, layer, flameRamp(layer.colors));
    return withRoom(letters, height, layer, 2 * Math.ceil(height / 8));
  },
  create(layer, stage) {
    const ramp = flameRamp(layer.colors);
    const { fuel, height, front, behind } = setUp(layer, stage, ramp);
    const burner = new Burner(stage, fuel, layer, height);
    const { active, planes, shift } = burner.heat;
    const fade = new OpacitySteps(layer.opacity, HEAT_LEVELS * 256);
    const area = new Box();
    const glow = layer.castColor ? colorOf(layer.castColor) : over(ramp[20], WHITE, 0.45);
    const flames: Pass = {
      wants: (under) => wantedFlames(ramp, fade.opacities, behind ? withoutSprite(under, stage) : under, burner.area),
      prepare: (painter) => fade.build((opacity) => painter.compile(flameTable(ramp, opacity, painter), 0)),
      advance: (frame, live) => burner.advance(frame, live),
      draw(frame) {
        area.set(active.left << shift, active.top << shift, active.width << shift, active.height << shift);
        fade.at(layer.opacity, stage, frame).apply(stage.screen, planes[shift], 0, 0, area);
      },
    };
    const lamps = layer.cast === undefined ? undefined : castLight(stage, burner, () => layer.cast ?? 0, height, glow);
    return [{ lamps }, behind ? masked(stage, flames, behind) : flames, ...(front ? [front] : [])];
  },
});
