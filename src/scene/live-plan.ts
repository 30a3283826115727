import { optionOf, schemaOf } from '../options/fields.ts';
import { checkDecoded } from '../options/file-fields.ts';
import { allHold, type Limit } from '../options/limit.ts';
import type { Moment } from '../options/time.ts';
import type { Tracks } from '../options/track.ts';
import { check } from '../options/validate.ts';
import { underOption } from '../pixels/errors.ts';
import { swapped } from '../pixels/swap.ts';
import type { Palette } from '../pixels/types.ts';
import type { Layer } from '../render/effect.ts';
import { filledOptions } from '../render/effect.ts';
import type { LightingOptions } from '../render/lighting/fields.ts';
import { LIGHTING_FIELDS, LIGHTING_KEYS } from '../render/lighting/fields.ts';
import { IN_PRESET_FIELDS } from './document.ts';
import { draft } from './draft.ts';
import { checkSettings, type Layout, lightingOf, type Parts, withLayers } from './layout.ts';
import { LIGHTING } from './lit-passes.ts';
import { areEqual, type OptionLimit, optionLimits } from './option-limits.ts';
import { finalLayout, rendererOf } from './plan.ts';
import type { Renderer } from './renderer.ts';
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
  return { width, height, stage, pivot, refits: [...(ground.refits ?? [])], durations: timeline.durations };
}

/** A plan that keeps up with its layers. Once one of its limits no longer holds, it plans again on the same canvas. */
export class LivePlan {
  renderer!: Renderer;
  palette!: Palette;
  private optionLimits!: readonly OptionLimit[];
  private drawingLimits!: readonly Limit[];
  /** Each layer's, by its id. */
  private tracks!: ReadonlyMap<number, Tracks>;
  /** The layers that have tables for every opacity. */
  private readonly widened = new Set<number>();
  /** Frames since a drawing's limit was last passed, or an opacity changed within widened tables. */
  private restedFor = FADING_FRAMES;

  constructor(renderer: Renderer) {
    this.use(renderer);
  }

  get layout(): Layout {
    return this.renderer.plan.layout;
  }

  /** Takes the live options of another scene, and says so, if this plan can draw it. */
  takeLive(scene: Parts, isDraft: boolean): boolean {
    const { art, layers, settings } = scene;
    const { optionLimits: limits } = this;
    const { given, ground } = this.layout;
    const checked = checkSettings(settings);
    const unlit = Object.fromEntries(LIGHTING_KEYS.map((key) => [key, undefined]));
    if (art !== given.art || !areEqual({ ...checked, ...unlit }, { ...given.settings, ...unlit })) return false;
    checkTree(layers);
    const next = optionLimits(layers, lightingOf(checked, leavesOf(layers, ground)));
    if (next.length !== limits.length || !limits.every((own, i) => own.admits(next[i], isDraft))) return false;
    if (!isDraft && !areEqual(frameOf(this.layout), frameOf(finalLayout(scene)))) return false;
    for (const [i, own] of limits.entries()) own.take(next[i]);
    return true;
  }

  /** Readies a frame. With `mayFade`, an opacity that keeps changing takes the nearest of 16 steps, and not a new plan each time. */
  seek(moment: Moment, live: boolean, mayFade: boolean): void {
    const { widened } = this;
    const wasFading = mayFade && this.restedFor < FADING_FRAMES;
    // A new plan checks the options, so these come before any is sampled.
    const isKept = allHold(this.optionLimits);
    if (!isKept) this.planAgain();
    this.renderer.seek(moment, live && isKept);
    this.restedFor = this.isFading() ? 0 : Math.min(FADING_FRAMES, this.restedFor + 1);
    const hasRested = widened.size > 0 && (!mayFade || this.restedFor === FADING_FRAMES);
    if (allHold(this.drawingLimits) && !hasRested) return;

    if (hasRested) widened.clear();
    for (const [id, { limits }] of this.tracks) {
      if (allHold(limits)) continue;
      this.restedFor = 0;
      if (wasFading) widened.add(id);
    }
    this.planAgain();
    this.renderer.seek(moment, false);
  }

  private isFading(): boolean {
    const { layers, tracks } = this.renderer.draft;
    for (let i = 0; i < layers.length; i++) if (layers[i].tracks.isFading) return true;
    return tracks.isFading;
  }

  private planAgain(): void {
    const { given, ground, lightingOptions } = this.layout;
    checkTree(given.layers);
    checkLighting(lightingOptions);
    const leaves = leavesOf(checkedAgain(given.layers), ground);
    const next = rendererOf(draft(withLayers(this.layout, leaves), this.widened));
    this.renderer.discard();
    this.use(next);
  }

  private use(renderer: Renderer): void {
    const { layout, palette } = renderer.plan;
    const { layers, tracks } = renderer.draft;
    this.renderer = renderer;
    this.palette = layout.swap ? swapped(palette, layout.swap) : palette;
    this.optionLimits = optionLimits(layout.given.layers, layout.lightingOptions);
    this.tracks = new Map(layers.map((layer, id) => [id, layer.tracks])).set(LIGHTING, tracks);
    this.drawingLimits = [...this.tracks.values()].flatMap(({ limits }) => limits);
  }
}
