import { type Fields, schemaOf } from '../options/fields.ts';
import type { Moment } from '../options/time.ts';
import { check } from '../options/validate.ts';
import { underOption } from '../pixels/errors.ts';
import { swapped } from '../pixels/swap.ts';
import type { Palette } from '../pixels/types.ts';
import { filledOptions } from '../render/effect.ts';
import { LIGHTING_FIELDS, LIGHTING_KEYS } from '../render/lighting/fields.ts';
import { areEqual, PlannedOptions } from './changes.ts';
import type { Plan } from './compile.ts';
import { LIGHTING } from './draft.ts';
import { checkSettings, type Layout, lightingOf, type Parts, withLayers } from './layout.ts';
import { planOf } from './plan.ts';
import { Renderer } from './renderer.ts';
import { leavesOf } from './tree/leaves.ts';
import { checkDecoded, checkTree, fieldsOf, optionPathOf, walk } from './tree/nodes.ts';

/** An opacity that changes again within this many frames is fading, and gets tables for every step until it rests. */
const FADING_FRAMES = 12;

function takeNormalForm(options: object, checked: object, fields: Fields): void {
  checkDecoded(checked, fields);
  // A position that a game changes in place must stay the same object.
  for (const [key, { movable }] of Object.entries(fields))
    if (!movable || Reflect.get(options, key) === undefined) Reflect.set(options, key, Reflect.get(checked, key));
}

/** Checks what a program has set, and puts it in its normal form. */
function checkAgain({ given, lightingOptions }: Layout): void {
  checkTree(given.layers);
  for (const { layer, path } of walk(given.layers)) {
    const options = Object.fromEntries(
      Object.entries(layer).filter(([key]) => !['effect', 'group', 'preset'].includes(key)),
    );
    const fields = fieldsOf(layer);
    underOption(optionPathOf(path), () => takeNormalForm(layer, filledOptions(fields, options), fields));
  }
  takeNormalForm(lightingOptions, check<object>(schemaOf(LIGHTING_FIELDS), lightingOptions), LIGHTING_FIELDS);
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

  /** Takes the live options of another scene, and says so, if nothing else differs. */
  takeLive({ art, layers, settings }: Parts): boolean {
    const { given, ground } = this.layout;
    const checked = checkSettings(settings);
    const unlit = Object.fromEntries(LIGHTING_KEYS.map((key) => [key, undefined]));
    if (art !== given.art || !areEqual({ ...checked, ...unlit }, { ...given.settings, ...unlit })) return false;
    checkTree(layers);
    return this.options.takeLive(new PlannedOptions(layers, lightingOf(checked, leavesOf(layers, ground))));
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
    checkAgain(this.layout);
    const next = new Renderer(planOf(withLayers(this.layout), this.widened));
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
