import { keyWithRole, optionOf, valueWithRole } from '../options/fields.ts';
import { clamp } from '../pixels/math.ts';
import type { Animation, Rect, Size } from '../pixels/types.ts';
import type { Definition } from '../render/effect.ts';
import { setText, type Words } from '../render/lettering.ts';
import { sourceText } from '../render/particles/source-text.ts';
import type { Loop, PlannedLoop } from '../scene/loop.ts';
import { type AnyLayer, fieldsOf } from '../scene/tree/nodes.ts';

/** After a longer stall, or a seek, a trail starts afresh. */
const MOST_STEPS = 4;
/** Around letters: their outline, and a pixel for rounding. */
const LETTER_MARGIN = 2;

const positionKey = (layer: AnyLayer): string | undefined => keyWithRole(fieldsOf(layer), 'position', 'corner');

/** The effects that a layer, a group or a preset draws with. */
function effectsIn({ plan: { layout } }: PlannedLoop, layer: AnyLayer): Definition[] {
  const index = layout.given.layers.indexOf(layer);
  return layout.leaves.flatMap((leaf) => (leaf.path[0] === index ? leaf.layer.effect : []));
}

/** A layer whose source is a word, such as an edge, cannot also be in one place. */
const canMove = (layer: AnyLayer): boolean =>
  positionKey(layer) !== undefined && typeof valueWithRole(layer, fieldsOf(layer), 'paintable') !== 'string';

function lettersOf(layer: AnyLayer, loop: PlannedLoop): Size | undefined {
  const { art, settings } = loop.plan.layout.given;
  const text = valueWithRole(layer, fieldsOf(layer), 'text');
  if (typeof text !== 'string') return undefined;
  // Leaving room for flames can break the lines elsewhere, so the wider and taller of both ways counts.
  const canvas = art || settings.size ? loop : undefined;
  const plain = setText(text, layer as Words, canvas).ink;
  const { letters } = sourceText(text, layer as Words, undefined, canvas);
  return { width: Math.max(plain.width, letters.width), height: Math.max(plain.height, letters.height) };
}

/** Keeps the center of something `length` long where all of it is within `side`. */
function within(center: number, length: number, side: number): number {
  const half = Math.min(side >> 1, Math.ceil(length / 2) + LETTER_MARGIN);
  return clamp(center, half, side - half);
}

/** The loop with its past carried from frame to frame, so that what moves leaves a trail. */
function stepping(loop: Loop): Animation {
  let reached = Number.POSITIVE_INFINITY;
  const draw: Animation['draw'] = (frame, target) => {
    const steps = frame - reached;
    if (steps < 1 || steps > MOST_STEPS) loop.draw(frame, target);
    else for (let step = 0; step < steps; step++) loop.step(target);
    reached = frame;
  };
  return Object.create(loop, { draw: { value: draw } });
}

/** The layer that follows the pointer: the last lamp, or else the last that leaves a trail, or else the last of all. */
export class Follower {
  /** What to play in place of the loop. */
  readonly animation: Animation;
  readonly trails: boolean;
  private readonly layer: AnyLayer;
  private readonly letters?: Size;
  private readonly stage: Rect;
  /** Where the scene has the layer, while the pointer has it elsewhere. */
  private home?: { readonly at: unknown };

  static of(built: PlannedLoop): Follower | undefined {
    const layers = built.plan.layout.given.layers.filter(
      (layer) => canMove(layer) && effectsIn(built, layer).length > 0,
    );
    const layer =
      layers.findLast((one) => effectsIn(built, one).every(({ light }) => light === 'lamp')) ??
      layers.findLast((one) => effectsIn(built, one).some(({ trails }) => trails)) ??
      layers.at(-1);
    return layer && new Follower(layer, built);
  }

  private constructor(layer: AnyLayer, built: PlannedLoop) {
    this.layer = layer;
    this.stage = built.stage;
    this.trails = effectsIn(built, layer).some(({ trails }) => trails);
    this.animation = this.trails ? stepping(built) : built;
    this.letters = lettersOf(layer, built);
  }

  /** The point is on the canvas. With none, the layer goes home. */
  moveTo(point?: readonly [number, number]): void {
    const { layer, letters, animation, stage } = this;
    const key = positionKey(layer) as string;
    this.home ??= { at: optionOf(layer, key) };
    const kept =
      point && letters
        ? [within(point[0], letters.width, animation.width), within(point[1], letters.height, animation.height)]
        : point;
    Reflect.set(layer, key, kept ? [kept[0] - stage.x, kept[1] - stage.y] : this.home.at);
    if (!point) this.home = undefined;
  }
}
