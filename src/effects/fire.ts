import { over } from '../color/mix.ts';
import { heaviest, type Swatches } from '../color/planner.ts';
import { Box } from '../kernels/plane.ts';
import { amount, color, colorOf, decisive, type Filled, main, orElse, pixels, withRole } from '../options/fields.ts';
import { extent } from '../options/motion.ts';
import { boundsOf } from '../pixels/bitmap.ts';
import { clamp } from '../pixels/math.ts';
import { measure } from '../pixels/picture.ts';
import { alpha, WHITE } from '../pixels/rgba.ts';
import type { Art, Color, Size } from '../pixels/types.ts';
import { AnimatedPlane } from '../render/animated-plane.ts';
import type { Context } from '../render/context.ts';
import { defineEffect } from '../render/effect.ts';
import { masked } from '../render/mask.ts';
import { overlay } from '../render/overlay.ts';
import type { Pass, TablePass } from '../render/pass.ts';
import { ShareSteps } from '../render/share-steps.ts';
import type { Source } from '../render/source.ts';
import { SOURCE_FIELDS, sourceOf } from '../render/source.ts';
import { burningText } from './fire/burning-text.ts';
import { flameColors, flameRamp } from './fire/flame-colors.ts';
import { flameTable, wantedFlames } from './fire/flame-table.ts';
import type { Burner } from './fire/smooth/burner.ts';
import { castLight } from './fire/smooth/cast.ts';
import { type Fuel, maskFuel, shapeFuel, torchFuel, wallFuel } from './fire/smooth/fuel.ts';
import { coarseness, HEAT_LEVELS } from './fire/smooth/heat.ts';
import { burnersFor } from './fire/smooth/smooth-fire.ts';

const fields = {
  ...SOURCE_FIELDS,
  height: main(
    withRole('height', pixels('How far the flames reach from their fuel. By default it suits the fuel and the canvas')),
  ),
  wind: orElse(amount('Leans the flames left or right', -1, 1), 0),
  opacity: orElse(amount('How much of the flames shows', 0, 1), 1),
  colors: orElse(flameColors, 'fire'),
  cast: decisive(pixels('Darkens the scene, and lights it this far around the flames')),
  castColor: color('The color of that light. By default a pale shade of the flames'),
};

type Fire = Filled<typeof fields>;

const WALL: Source = { kind: 'edge', edge: 'bottom' };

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
function withoutSprite(under: Swatches, { picture: first }: Context): Swatches {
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

function setUpText(letters: string, layer: Fire, context: Context, ramp: readonly Color[]): Setup {
  const set = burningText(letters, layer, ramp, context.fitted ? undefined : context);
  const { width, height } = set.letters;
  const x = (context.width - width) >> 1;
  const y = set.y ?? Math.min(context.height - height, (context.height - height + set.height) >> 1);
  const placement = {
    get at() {
      return layer.at;
    },
  };
  return {
    fuel: { ...shapeFuel(set.letters, x, y, 1), anchor: [(width >> 1) + 1, (height >> 1) + 1] },
    height: heightOr(layer, set.height),
    front: overlay(context, set.letters, placement, { centered: true, home: [x, y] }),
  };
}

function setUp(layer: Fire, context: Context, ramp: readonly Color[]): Setup {
  const { picture: first } = context;
  const source = sourceOf(layer, first, WALL);
  if (source.kind === 'text') return setUpText(source.text, layer, context, ramp);
  if (source.kind === 'mask')
    return { fuel: maskFuel(context, source.art), height: heightOr(layer, context.height * 0.3) };
  if (source.kind === 'shape' && first) {
    const height = spriteFlames(layer, first.art);
    const isOpen = (ink: Color): number => (alpha(ink) < 128 ? 255 : 0);
    const behind = new AnimatedPlane(context, first.art, (frame) => measure(first.art, frame, isOpen), 255);
    return { fuel: shapeFuel(first.art, first.x, first.y, clamp(Math.round(height / 18), 1, 4)), height, behind };
  }
  if (source.kind === 'point') {
    const height = heightOr(layer, clamp(context.height * 0.3, 16, 160));
    return { fuel: torchFuel(context, layer.width ?? height * 0.42), height };
  }
  const height = heightOr(layer, context.height * (first ? 0.5 : 0.98));
  return { fuel: wallFuel(context, 2 ** coarseness(height)), height };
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
  standsAlone: 'black',
  keepsOwnTime: true,
  trails: true,
  light: 'cast',
  fields,
  moves: () => true,
  canvas(layer, first) {
    if (sourceOf(layer, first, WALL).kind === 'shape' && first)
      return withRoom(first.art, spriteFlames(layer, first.art), layer);
    if (first) return undefined;
    if (layer.text === undefined) return typeof layer.from === 'object' ? layer.from : undefined;
    const { letters, height } = burningText(layer.text, layer, flameRamp(layer.colors));
    return withRoom(letters, height, layer, 2 * Math.ceil(height / 8));
  },
  create(layer, context) {
    const ramp = flameRamp(layer.colors);
    const { fuel, height, front, behind } = setUp(layer, context, ramp);
    const burners = burnersFor(context, fuel, layer, height);
    const opacity = context.tracks.followShare(() => layer.opacity);
    const steps = new ShareSteps(opacity, HEAT_LEVELS * 256);
    const area = new Box();
    const glow = layer.castColor ? colorOf(layer.castColor) : over(ramp[20], WHITE, 0.45);
    const [{ area: share }] = burners.values();
    const flames: TablePass = {
      kind: 'table',
      wants: (under) => wantedFlames(ramp, steps.shares, behind ? withoutSprite(under, context) : under, share),
      tables: (inputs) => steps.shares.map((shown) => ({ inks: flameTable(ramp, shown, inputs), idleLevel: 0 })),
      draw({ clip }, tables) {
        const { active, planes, shift } = (burners.get(clip) as Burner).heat;
        area.set(active.left << shift, active.top << shift, active.width << shift, active.height << shift);
        tables[steps.index].apply(context.screen, planes[shift], 0, 0, area);
      },
    };
    return {
      passes: [behind ? masked(context, flames, behind) : flames, ...(front ? [front] : [])],
      lamps:
        layer.cast === undefined
          ? undefined
          : castLight(context, burners, { cast: () => layer.cast ?? 0, opacity }, height, glow),
      update: (moment, live) => burners.get(moment.clip)?.advance(moment, live),
    };
  },
});
