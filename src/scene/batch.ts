import { isPhoto } from '../color/drawn-art.ts';
import { mergedTo } from '../color/merge.ts';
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
/** Beyond this many colors, the rarest are left out before the closest are merged. */
const MOST_MERGED = 4096;
const WAY_OUT = 'give them one palette with --palette, or split the batch';

const needsRoom = ({ layers, settings }: Layout): boolean => layers.length > 0 && !settings.lock;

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
function including(slots: Slots, colors: readonly Color[], reserved: readonly number[]): Slots | undefined {
  const [palette, counts] = [[...slots.palette], slots.counts.slice()];
  const free = freeSlots(slots.palette, counts).filter((slot) => !reserved.includes(slot));
  const has = (color: Color): boolean => (alpha(color) ? palette.includes(color) : clearSlot(slots.palette) >= 0);
  const missing = colors.filter((color) => !has(color));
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
  /** The pixels of each color that shows before any effect. At most one is transparent. */
  private readonly shown: Swatches = new Map();
  private isTrueColor = true;
  private clear?: Color;
  private readonly claims = new Set<number>();
  private wanted: Swatches = new Map();
  private readonly byLayer = new Map<number, Swatches>();
  private needsClearSlot = false;

  add(layout: Layout): void {
    const { picture, target } = layout;
    if (!target && picture && !picture.art.palette && (isPhoto(picture.art) || !needsRoom(layout)))
      fail(`it has over 256 colors, which a batch cannot keep; ${WAY_OUT}`);
    const scene = draft(layout);
    const wants = gatherWants(scene);
    scene.workspace.discard();
    const art = picture?.art;
    if (art) this.slots &&= art.palette && shared(this.slots, { palette: art.palette, counts: countSlots(art.frames) });
    this.isTrueColor &&= wants.mayMerge;
    wants.palette.forEach((color, slot) => {
      if (!wants.counts[slot] && !wants.claims.includes(slot)) return;
      if (!alpha(color)) this.clear ??= color;
      const shown = alpha(color) ? color : (this.clear as Color);
      if (!target || target.includes(color))
        this.shown.set(shown, (this.shown.get(shown) ?? 0) + (wants.counts[slot] || 1));
    });
    for (const slot of wants.claims) this.claims.add(slot);
    for (const [color, weight] of wants.colors) addSwatch(this.wanted, color, weight);
    this.wanted = heaviest(this.wanted, MOST_WANTED);
    for (const [id, own] of wants.byLayer) {
      const all: Swatches = new Map(this.byLayer.get(id));
      for (const [color, weight] of own) addSwatch(all, color, weight);
      this.byLayer.set(id, heaviest(all, MOST_WANTED / wants.byLayer.size));
    }
    this.needsClearSlot ||= wants.needsClearSlot;
  }

  /** Settles the palette. Any one of the layouts will do, since they have the same settings. */
  choose(layout: Layout): ScenePalette {
    const { wanted: colors, byLayer, needsClearSlot, shown } = this;
    const wants = { colors, byLayer, needsClearSlot, claims: [...this.claims], mayMerge: false };
    if (layout.target) return choosePalette({ ...wants, ...NO_SLOTS, palette: Uint32Array.from(shown.keys()) }, layout);
    const own = this.sharedSlots(layout);
    const { palette, counts } = own ?? this.joinedSlots(layout);
    const pixels = counts.map((used, slot) => used && Math.min(0xffffffff, shown.get(palette[slot]) ?? 1));
    return choosePalette({ ...wants, palette, counts: pixels, mayMerge: !own || this.isTrueColor }, layout);
  }

  /** The colors in use, with the closest merged if they are too many and effects will change the pictures anyway. */
  private joinedSlots(layout: Layout): Slots {
    const { shown, clear } = this;
    const visible = heaviest(new Map([...shown].filter(([color]) => alpha(color))), MOST_MERGED);
    const room = 256 - layout.reserved.length - Number(clear !== undefined);
    const merged = needsRoom(layout) && room > 0 ? mergedTo(visible, room) : undefined;
    const kept = [...shown.keys()].filter((color) => !merged || !alpha(color) || merged.get(color) === color);
    return (
      including(NO_SLOTS, kept, layout.reserved) ??
      fail(`the pictures have ${shown.size} colors in all, and a palette holds 256; ${WAY_OUT}`)
    );
  }

  /** The slots that all the pictures have, if they do and what else shows fits in. */
  private sharedSlots({ reserved }: Layout): Slots | undefined {
    const { slots, shown } = this;
    const isKept = (slot: number): boolean =>
      Boolean(slots?.counts[slot]) || reserved.includes(slot) || slots?.palette.indexOf(slots.palette[slot]) === slot;
    const own =
      slots && (this.clear === undefined ? slots : { ...slots, palette: ensureClearSlot(slots.palette, isKept) });
    return own && including(own, [...shown.keys()], [...reserved, ...this.claims]);
  }
}
