import { ScenePalette } from '../color/scene-palette.ts';
import { Box } from '../kernels/plane.ts';
import type { Moment } from '../options/time.ts';
import { checkTarget } from '../pixels/bitmap.ts';
import { carry } from '../pixels/carried.ts';
import { fail, type OptionError, quote } from '../pixels/errors.ts';
import { modulo } from '../pixels/math.ts';
import { alpha, CLEAR } from '../pixels/rgba.ts';
import type { Animation, Bitmap, Layers, Rect } from '../pixels/types.ts';
import type { LightingOptions } from '../render/lighting/fields.ts';
import type { Plan } from './compile.ts';
import { type Draft, draft } from './draft.ts';
import { type Parts, withLayers } from './layout.ts';
import { LIGHTING } from './lit-passes.ts';
import { LivePlan } from './live-plan.ts';
import { mergeNotes } from './make-room.ts';
import { notesOn } from './notes.ts';
import { planScene, rendererOf } from './plan.ts';
import type { Renderer } from './renderer.ts';
import { layerNamesOf } from './separate.ts';
import { shiningSlots } from './shining.ts';
import { atSpeed } from './swap.ts';
import { type Playlist, withPhases } from './time/phases.ts';
import { framesOf } from './time/timeline.ts';
import type { LayerPath } from './tree/nodes.ts';

export interface Loop extends Animation {
  /** The slots that effects added to the picture's palette. */
  readonly addedSlots: readonly number[];
  /** The scene's own lighting settings, which may be changed between frames as a layer's options may. */
  readonly lighting: LightingOptions;
  /** The last frame of the last play has been drawn. It is never true of a loop that plays forever. */
  readonly finished: boolean;
  /** The part of the canvas that positions count in, before `scale`. The rest is room for what is drawn. */
  readonly stage: Rect;
  /** Draws the next frame with the past carried over, so that what moves leaves a trail. At the end, it stays there. */
  step(target: Bitmap): void;
  /** Makes the next step the first frame again. */
  restart(): void;
  /**
   * Becomes another scene, and says whether that took a new plan, after which its size and frames may differ. If only places,
   * winds or lamps differ, they are copied to the layers that it has. With `isDraft`, as during a drag, so are
   * lengths, angles and opacities, and the drawing may be a little off.
   */
  update(scene: Parts, isDraft?: boolean): boolean;
  /** Hands its share of WebAssembly memory back now, and not when that runs short. It can still draw afterward. */
  rest(): void;
  /** The picture, each layer that draws and the lighting, for an output that keeps them apart. */
  separate(): Layers;
  /** All that a layer or group can touch in a frame, before `scale`. Give its number or, in a group, the list of them. */
  reachOf(layer: number | LayerPath, frame: number): Rect;
  /** What is no fault, but is unlikely to be what the user meant. */
  notes(): OptionError[];
}

/** A loop, with what is behind it. */
export interface PlannedLoop extends Loop {
  readonly plan: Plan;
  readonly draft: Draft;
  /** One for each of its frames. */
  readonly moments: readonly Moment[];
}

function addedSlotsOf({ plan: { palette }, draft: { layout, base } }: Renderer): number[] {
  const { target, picture } = layout;
  const own = picture?.art.palette ?? (picture ? base.palette : []);
  return target ? [] : [...palette.keys()].filter((slot) => palette[slot] !== own[slot]);
}

function playlistOf({ layout, renderer }: LivePlan): Playlist {
  const { timeline, settings, takes, timed } = layout;
  if (!settings.phases) return timeline;
  return withPhases(
    timeline,
    takes.map(({ name }) => name),
    (clip) => timed.some(({ isShown }) => isShown[clip.number]),
    renderer.areAlike,
  );
}

type Facts = Omit<Animation, 'palette' | 'draw'> & Pick<PlannedLoop, 'stage' | 'moments' | 'lighting'>;

/** What a loop says of itself. */
function factsOf({ layout, renderer, palette }: LivePlan, { moments, durations, tags, grid }: Playlist): Facts {
  const { picture, timeline, settings, stage, pivot } = layout;
  const { x = 0, y = 0 } = picture ?? {};
  const poses = picture && framesOf(timeline, picture.art);
  const shown = poses ? moments.map(({ frame }) => poses[frame]) : [];
  const foot = picture?.isSprite && layout.layers.length > 0 && { x: picture.art.width / 2, y: picture.art.height };
  const source = { origin: { x: 0, y: 0 }, ...(foot && { foot }), ...picture?.art };
  const shines = shiningSlots(renderer.plan);
  const light = { facing: layout.facing, shining: [...palette].filter((_, slot) => shines[slot]) };
  const own = pivot && { pivots: undefined, pivot: { x: stage.x + pivot.x - x, y: stage.y + pivot.y - y } };
  return {
    // A whole number that was worked out from fractions may be held as one, and reading it would allocate.
    width: (layout.width * settings.scale) | 0,
    height: (layout.height * settings.scale) | 0,
    frames: moments.length,
    durations: atSpeed(durations, settings.speed),
    tags,
    grid,
    plays: timeline.plays,
    ...carry({ ...source, ...own, ...light }, { x, y, scale: settings.scale }, shown),
    stage,
    moments,
    lighting: layout.lightingOptions,
  };
}

/** Draws see-through layers with no picture under them, unless some layer needs that picture's own colors. */
function aloneOf({ plan: { layout, palette, rules }, draft: { passes } }: Renderer): Layers['alone'] {
  const { picture, layers, background } = layout;
  const readsPicture =
    passes.some(({ id, pass }) => id === LIGHTING || pass.kind === 'move') ||
    layers.some((layer) => layer.effect.recolors || layer.effect.erases?.(layer));
  if (!picture || layout.hidesPicture || readsPicture || !layers.some(({ effect }) => effect.isSeeThrough))
    return undefined;
  return () => {
    const bare = withLayers({ ...layout, background: CLEAR, hidesPicture: true }, layout.leaves);
    // Round a sprite the palette has these colors already, and a batch keeps its one palette.
    const loop = createLoop(
      rendererOf(draft(bare), picture.isSprite && !alpha(background) ? new ScenePalette(palette, rules) : undefined),
    );
    return { animation: loop, layers: loop.separate() };
  };
}

/** Plays a plan. */
export function createLoop(first: Renderer): PlannedLoop {
  let current = new LivePlan(first);
  let facts = factsOf(current, playlistOf(current));
  let isSketching = false;
  /** The frame drawn last, counting on through the plays. */
  let last = -1;

  const seek = (frame: number, live: boolean, mayFade: boolean): Moment => {
    if (!Number.isFinite(frame)) fail(`expected a frame number, not ${quote(frame)}`);
    const moment = facts.moments[modulo(Math.floor(frame), facts.frames)];
    current.seek(moment, live, mayFade || isSketching);
    return moment;
  };

  const render = (frame: number, live: boolean, mayFade: boolean, target: Bitmap): void => {
    checkTarget(target, facts);
    const moment = seek(frame, live, mayFade);
    current.renderer.draw(moment, live, target);
    last = facts.plays === undefined || frame < 0 ? modulo(Math.floor(frame), facts.frames) : Math.floor(frame);
  };

  const loop: PlannedLoop = {
    ...facts,
    get plan() {
      return current.renderer.plan;
    },
    get draft() {
      return current.renderer.draft;
    },
    get palette() {
      return current.palette;
    },
    get addedSlots() {
      return addedSlotsOf(current.renderer);
    },
    get finished() {
      return facts.plays !== undefined && last >= facts.plays * facts.frames - 1;
    },
    draw: (frame, target) => render(frame, false, false, target),
    step(target) {
      const { plays, frames, moments } = facts;
      const goesOn = plays === undefined || last < plays * frames - 1;
      const next = goesOn ? last + 1 : frames * plays - 1;
      // Nothing carries over into the first frame, or into a new play of what plays once.
      render(next, last >= 0 && goesOn && !(plays === 1 && moments[next].index === 0), true, target);
    },
    restart() {
      last = -1;
    },
    update(scene, isDraft = false) {
      isSketching = isDraft;
      if (current.takeLive(scene, isDraft)) return false;
      const next = new LivePlan(planScene(scene));
      const nextFacts = factsOf(next, playlistOf(next));
      current.renderer.discard();
      for (const key of Object.keys(facts)) Reflect.deleteProperty(loop, key);
      [current, facts, last] = [next, nextFacts, -1];
      Object.assign(loop, facts);
      return true;
    },
    rest: () => loop.draft.workspace.park(),
    separate: () => ({
      ...layerNamesOf(current.renderer),
      alone: aloneOf(current.renderer),
      draw(frame) {
        const moment = seek(frame, false, false);
        return current.renderer.drawLayers(moment);
      },
    }),
    reachOf(layer, frame) {
      const { clip } = seek(frame, true, true);
      const { layout, layers } = loop.draft;
      const path = [layer].flat();
      if (!layout.given.layers[path[0]]) fail(`there is no layer ${quote(layer)}`);
      const [all, box] = [new Box(), new Box()];
      for (const [id, { leaf, take }] of layout.timed.entries()) {
        if (
          take !== layout.timeline.sceneClips[clip.number].take ||
          path.some((index, depth) => leaf.path[depth] !== index)
        )
          continue;
        box.set(0, 0, layout.width, layout.height);
        layers[id].drawing.bounds?.(box);
        all.include(box);
      }
      return { x: all.left, y: all.top, width: all.width, height: all.height };
    },
    notes() {
      // A program may have changed a layer since the last frame.
      seek(0, true, true);
      return [...notesOn(loop.draft), ...mergeNotes(loop.plan)];
    },
  };
  return loop;
}
