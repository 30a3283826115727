import { addSwatch, heaviest, type Swatches } from '../color/planner.ts';
import type { ScenePalette } from '../color/scene-palette.ts';
import { fail } from '../pixels/errors.ts';
import { countSlots, freeSlots } from '../pixels/picture.ts';
import { alpha, BLACK, clearSlot, withAlpha } from '../pixels/rgba.ts';
import type { Color, Palette } from '../pixels/types.ts';
import { ensureClearSlot } from './base-picture.ts';
import { choosePalette } from './choose-palette.ts';
import { draft } from './draft.ts';
import type { Layout } from './layout.ts';
import { gatherWants } from './wants.ts';

/** This many of the colors that the effects want are kept from one scene to the next. */
const MOST_WANTED = 50_000;
const WAY_OUT = 'give them one palette with --palette, or split the batch';

/** A palette, and which of its slots are in use. */
interface Slots {
  readonly palette: Palette;
  readonly counts: Uint32Array;
}

const NO_SLOTS: Slots = { palette: new Uint32Array(0), counts: new Uint32Array(256) };

/** The palette that two pictures share, if they differ only in padding, length, or which slot is transparent. */
function shared(one: Slots, other: Slots): Slots | undefined {
  const [oneFree, otherFree] = [one, other].map(({ palette, counts }) => new Set(freeSlots(palette, counts)));
  const palette = new Uint32Array(Math.max(one.palette.length, other.palette.length));
  for (const slot of palette.keys()) {
    const [own, theirs] = [one.palette[slot], other.palette[slot]];
    if (oneFree.has(slot)) palette[slot] = theirs ?? own;
    else if (otherFree.has(slot) || own === theirs || (!alpha(own) && !alpha(theirs))) palette[slot] = own;
    else if (withAlpha(own, 0) === withAlpha(theirs, 0)) palette[slot] = alpha(own) < alpha(theirs) ? own : theirs;
    else return undefined;
  }
  return { palette, counts: one.counts.map((count, slot) => Math.sign(count + other.counts[slot])) };
}

/** The slots with each of `colors` among them, if there is room. */
function including(slots: Slots, colors: ReadonlySet<Color>, reserved: readonly number[]): Slots | undefined {
  const [palette, counts] = [[...slots.palette], slots.counts.slice()];
  const free = freeSlots(slots.palette, counts).filter((slot) => !reserved.includes(slot));
  const has = (color: Color): boolean => (alpha(color) ? palette.includes(color) : clearSlot(slots.palette) >= 0);
  const missing = [...colors].filter((color) => !has(color));
  if (missing.length > free.length) return undefined;
  for (const [index, color] of missing.entries()) [palette[free[index]], counts[free[index]]] = [color, 1];
  return { palette: Uint32Array.from(palette, (color) => color ?? BLACK), counts };
}

/**
 * One palette for the same scene over many pictures. Add each one's layout, and then choose. It keeps only colors,
 * so memory does not grow with the number of pictures.
 */
export class Batch {
  /** The pictures' slots, for as long as all have the same. */
  private slots: Slots | undefined = NO_SLOTS;
  /** Every color that shows before any effect, with at most one that is transparent. */
  private readonly shown = new Set<Color>();
  private clear?: Color;
  private readonly claims = new Set<number>();
  private wanted: Swatches = new Map();
  private needsClearSlot = false;

  add(layout: Layout): void {
    const { picture, target } = layout;
    if (!target && !picture?.art.palette) fail(`it has over 256 colors, which a batch cannot keep; ${WAY_OUT}`);
    const scene = draft(layout);
    const wants = gatherWants(scene);
    scene.workspace.discard();
    const art = picture?.art;
    if (art?.palette) this.slots &&= shared(this.slots, { palette: art.palette, counts: countSlots(art.frames) });
    wants.palette.forEach((color, slot) => {
      if (!wants.counts[slot] && !wants.claims.includes(slot)) return;
      if (!alpha(color)) this.clear ??= color;
      if (!target || target.includes(color)) this.shown.add(alpha(color) ? color : (this.clear as Color));
    });
    for (const slot of wants.claims) this.claims.add(slot);
    for (const [color, weight] of wants.colors) addSwatch(this.wanted, color, weight);
    this.wanted = heaviest(this.wanted, MOST_WANTED);
    this.needsClearSlot ||= wants.needsClearSlot;
  }

  /** Settles the palette. Any one of the layouts will do, since they have the same settings. */
  choose(layout: Layout): ScenePalette {
    const slots = layout.target ? { ...NO_SLOTS, palette: Uint32Array.from(this.shown) } : this.pictureSlots(layout);
    const { wanted: colors, needsClearSlot, claims } = this;
    return choosePalette({ ...slots, colors, needsClearSlot, claims: [...claims] }, layout);
  }

  private pictureSlots({ reserved }: Layout): Slots {
    const { slots, shown } = this;
    const isKept = (slot: number): boolean =>
      Boolean(slots?.counts[slot]) || reserved.includes(slot) || slots?.palette.indexOf(slots.palette[slot]) === slot;
    const own =
      slots && (this.clear === undefined ? slots : { ...slots, palette: ensureClearSlot(slots.palette, isKept) });
    return (
      (own && including(own, shown, [...reserved, ...this.claims])) ??
      including(NO_SLOTS, shown, reserved) ??
      fail(`the pictures have ${shown.size} colors in all, and a palette holds 256; ${WAY_OUT}`)
    );
  }
}
