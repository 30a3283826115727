import { optionOf, schemaOf } from '../options/fields.ts';
import { checkDecoded } from '../options/file-fields.ts';
import type { Moment } from '../options/time.ts';
import { check } from '../options/validate.ts';
import { underOption } from '../pixels/errors.ts';
import { swapped } from '../pixels/swap.ts';
import type { Palette } from '../pixels/types.ts';
import type { Layer } from '../render/effect.ts';
import { filledOptions } from '../render/effect.ts';
import type { LightingOptions } from '../render/lighting/fields.ts';
import { LIGHTING_FIELDS, LIGHTING_KEYS } from '../render/lighting/fields.ts';
import { areEqual, PlannedOptions } from './changes.ts';
import type { Plan } from './compile.ts';
import { IN_PRESET_FIELDS } from './document.ts';
import { checkSettings, type Layout, lightingOf, type Parts, withLayers } from './layout.ts';
import { LIGHTING } from './lit-passes.ts';
import { finalLayout, planOf } from './plan.ts';
import { Renderer } from './renderer.ts';
import { leavesOf } from './tree/leaves.ts';
import type { AnyLayer, Group, LayerPath, PresetLayer } from './tree/nodes.ts';
import { checkTree, fieldsOf, optionPathOf } from './tree/nodes.ts';

/** An opacity that changes again within this many frames is fading, and gets tables for every step until it rests. */
const FADING_FRAMES = 12;

/** Checks what a program has set. The copy is in normal form, and reads what can move from the program's own layer. */
function checkedAgain(layers: readonly AnyLayer[], above: LayerPath = []): AnyLayer[] {
  return layers.map((layer, index) => {
    const { effect: _effect, group: inner, preset, ...options } = layer as Partial<Layer & Group & PresetLayer>;
    const fields = { ...fieldsOf(layer), ...IN_PRESET_FIELDS };
    const checked = underOption(optionPathOf([...above, index]), () => filledOptions<object>(fields, options));
    const copy = { ...layer, ...checked };
    for (const [key, field] of Object.entries(fields))
      if (field.live) Object.defineProperty(copy, key, { get: () => optionOf(layer, key) ?? field.default });
    if (!inner) return copy;
    const group = checkedAgain(inner, [...above, index]);
    return Object.assign(copy, { group }, preset && { preset: { ...preset, layers: group } });
  });
}

/** The lighting's options are the loop's own, so they are put in normal form where they are. */
function checkLighting(options: LightingOptions): void {
  const checked = check<object>(schemaOf(LIGHTING_FIELDS), options);
  checkDecoded(checked, LIGHTING_FIELDS);
  Object.assign(options, checked);
}

/** A loop's canvas and timing, for comparing. Even a live option can change them, as when a wind needs more room. */
function frameOf({ width, height, stage, pivot, ground, timeline }: Layout): unknown {
  return { width, height, stage, pivot, turned: [...(ground.turned ?? [])], durations: timeline.durations };
}

/** A plan that keeps up with its layers. If one is changed in a way that it does not cover, it plans again on the same canvas. */
export class LivePlan {
  renderer: Renderer;
  palette!: Palette;
  private options!: PlannedOptions;
  /** The layers that have tables for every opacity. */
  private readonly widened = new Set<number>();
  /** Frames since an opacity was last out of its tables' bounds, or changed within widened ones. */
  private restedFor = FADING_FRAMES;

  constructor(plan: Plan) {
    this.renderer = new Renderer(plan);
    this.settle();
  }

  get layout(): Layout {
    return this.renderer.plan.layout;
  }

  /** Takes the live options of another scene, and says so, if this plan can draw it. */
  takeLive(scene: Parts, isDraft: boolean): boolean {
    const { art, layers, settings } = scene;
    const { given, ground } = this.layout;
    const checked = checkSettings(settings);
    const unlit = Object.fromEntries(LIGHTING_KEYS.map((key) => [key, undefined]));
    if (art !== given.art || !areEqual({ ...checked, ...unlit }, { ...given.settings, ...unlit })) return false;
    checkTree(layers);
    const next = new PlannedOptions(layers, lightingOf(checked, leavesOf(layers, ground)));
    if (!this.options.covers(next, isDraft)) return false;
    if (!isDraft && !areEqual(frameOf(this.layout), frameOf(finalLayout(scene)))) return false;
    this.options.takeLive(next);
    return true;
  }

  /** Readies a frame. With `mayFade`, an opacity that keeps changing takes the nearest of 16 steps, and not a new plan each time. */
  seek(moment: Moment, live: boolean, mayFade: boolean): void {
    const { widened } = this;
    if (this.options.areStale) this.planAgain();
    this.renderer.seek(moment, live);

    const { layers, tracks } = this.renderer.plan;
    const wasFading = mayFade && this.restedFor < FADING_FRAMES;
    let isPastLimits = false;
    this.restedFor = Math.min(FADING_FRAMES, this.restedFor + 1);
    for (let id = LIGHTING; id < layers.length; id++) {
      const own = id === LIGHTING ? tracks : layers[id].tracks;
      if (own.isPastLimits || (own.wide && own.hasNewShare)) this.restedFor = 0;
      if (own.isPastLimits && wasFading) widened.add(id);
      isPastLimits ||= own.isPastLimits;
    }
    const narrows = widened.size > 0 && (!mayFade || this.restedFor === FADING_FRAMES);
    if (narrows) widened.clear();
    if (narrows || isPastLimits) this.planAgain(moment);
  }

  private planAgain(moment?: Moment): void {
    const { given, ground, lightingOptions } = this.layout;
    checkTree(given.layers);
    checkLighting(lightingOptions);
    const leaves = leavesOf(checkedAgain(given.layers), ground);
    const next = new Renderer(planOf(withLayers(this.layout, leaves), this.widened));
    this.renderer.plan.workspace.discard();
    this.renderer = next;
    this.settle();
    if (moment) next.seek(moment, false);
  }

  private settle(): void {
    const { layout, scenePalette } = this.renderer.plan;
    this.options = new PlannedOptions(layout.given.layers, layout.lightingOptions);
    this.palette = layout.swap ? swapped(scenePalette.palette, layout.swap) : scenePalette.palette;
  }
}
