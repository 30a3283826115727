import { isPhoto } from '../color/drawn-art.ts';
import type { Exposure } from '../color/lit-colors.ts';
import { colorOf, type Filled, keyWithRole, schemaOf, withDefaults } from '../options/fields.ts';
import { checkDecoded } from '../options/file-fields.ts';
import { paletteOf } from '../options/palette-fields.ts';
import { listSlots } from '../options/slots.ts';
import { unitOf } from '../options/time-units.ts';
import { check } from '../options/validate.ts';
import { failOption, underOption } from '../pixels/errors.ts';
import { checkPicture, checkSize } from '../pixels/limits.ts';
import { isSprite } from '../pixels/picture.ts';
import { CLEAR } from '../pixels/rgba.ts';
import type { Art, Color, Palette, Position } from '../pixels/types.ts';
import type { Style } from '../render/context.ts';
import type { Layer } from '../render/effect.ts';
import { LIGHTING_KEYS, type LightingOptions } from '../render/lighting/fields.ts';
import { hoistedLighting } from '../render/lighting/hoist.ts';
import { type Canvas, canvasFor, pivotOf } from './canvas.ts';
import { likenessFor } from './like.ts';
import { SETTINGS, type Settings } from './settings.ts';
import { placeSwap } from './swap.ts';
import { type Take, takesOf } from './takes.ts';
import { withHeldPoses } from './time/held-poses.ts';
import { onlyPresets, timelineOf } from './time/request.ts';
import type { Timeline } from './time/timeline.ts';
import { type Ground, hasPlace, type Leaf, leavesOf, lineOf } from './tree/leaves.ts';
import { type AnyLayer, checkTree, walk } from './tree/nodes.ts';
import { facingOf } from './tree/placed.ts';
import { type TimedLayer, timeLayers } from './tree/timed.ts';

/** A scene with its files decoded: what `animate` takes. */
export interface Parts {
  readonly art: Art | null;
  readonly layers: readonly AnyLayer[];
  readonly settings: Settings;
}

/** All that stays the same for as long as a loop lives, whatever a program does to its layers. */
export interface Setup extends Canvas {
  readonly given: Parts;
  readonly settings: Filled<typeof SETTINGS>;
  /** A program may change these between frames. */
  readonly lightingOptions: LightingOptions;
  readonly ground: Ground;
  readonly style: Style;
  readonly background: Color;
  readonly timeline: Timeline;
  readonly takes: readonly Take[];
  /** On the stage; and the way that the scene points before it is turned to a direction. */
  readonly pivot?: Position;
  readonly facing: number;
  /** The palette that everything is mapped onto, if one was given. */
  readonly target?: Palette;
  /** Colors that replace the finished palette's, slot for slot. */
  readonly swap?: Palette;
  readonly reserved: readonly number[];
  /** How light the art is, where that is of a whole batch. */
  readonly exposure?: Exposure;
  /** The picture still places and shapes the layers, but is not drawn. */
  readonly hidesPicture?: boolean;
}

/** Where and when everything is: all that is settled before any layer is built. The size is the canvas's. */
export interface Layout extends Setup {
  readonly leaves: readonly Leaf[];
  readonly timed: readonly TimedLayer[];
  /** The `layer` of each of `timed`. */
  readonly layers: readonly Layer[];
}

function backgroundOf(leaves: readonly Leaf[], { width, height, picture }: Canvas, settings: Settings): string {
  if (picture)
    return picture.isSprite || (picture.art.width >= width && picture.art.height >= height) ? 'none' : 'black';
  // These are for a game, which lays them over its own art.
  if (settings.phases || settings.directions || settings.variants) return 'none';
  const isClear = (leaf: Leaf): boolean => leaf.layer.effect.standsAlone === 'none' || onlyPresets([leaf]).length > 0;
  return leaves.length && leaves.every(isClear) ? 'none' : 'black';
}

/** An opaque picture up to this size, such as a crate, counts as a sprite for an effect that encloses it. */
const LARGEST_OPAQUE_SPRITE = 64;

function isFigure(art: Art, leaves: readonly Leaf[]): boolean {
  const isSmall = Math.max(art.width, art.height) <= LARGEST_OPAQUE_SPRITE;
  const encloses = (leaf: Leaf): boolean =>
    Boolean(leaf.layer.effect.enclosesPicture?.(leaf.layer)) && (isSmall || lineOf(leaf).some(({ figure }) => figure));
  // The room round it needs a transparent slot, and none of a palette's own colors is given up for that.
  const hasSpareSlot = !art.palette || new Set(art.palette).size < 256;
  return isSprite(art) || (hasSpareSlot && leaves.some(encloses));
}

/** It points somewhere, stands at a place that can go round a pivot, or fills an area that can be turned. */
function canTurn(leaf: Leaf, hasPicture: boolean): boolean {
  const { fields, standsAlone } = leaf.layer.effect;
  const fillsStage = standsAlone && !hasPicture && !keyWithRole(fields, 'position', 'corner');
  return (
    Boolean(keyWithRole(fields, 'angle') || fillsStage) ||
    lineOf(leaf).some((branch) => hasPlace(branch) && !branch.figure)
  );
}

function groundOf({ art, layers }: Parts, settings: Settings): Ground {
  const { size, frames, style, keepFlat } = settings;
  const like = likenessFor(settings);
  const wantsBold = style ? style === 'bold' : like?.isBold;
  const times = walk(layers).flatMap(({ layer }) => [layer.start, layer.end]);
  return {
    art: art ?? undefined,
    emptyCanvas: !art && size ? { width: size[0], height: size[1] } : undefined,
    frames,
    isSmooth: style === 'smooth',
    isBold: wantsBold || (keepFlat || style === 'smooth' ? false : undefined),
    like,
    keepsOwnLengths: !frames && times.some((time) => time !== undefined && unitOf(time) !== 'share'),
  };
}

/** Puts the layers, as they are now, on a canvas and a timeline. */
export function withLayers(setup: Setup, leaves: readonly Leaf[] = leavesOf(setup.given.layers, setup.ground)): Layout {
  const { width, height, settings, timeline, takes } = setup;
  underOption(settings.size ? ['size'] : [], () => checkSize(width, height));
  const [shownWidth, shownHeight] = [width * settings.scale, height * settings.scale];
  underOption(['scale'], () => checkSize(shownWidth, shownHeight));
  if (takes.length > 1)
    underOption([settings.directions ? 'directions' : 'variants'], () =>
      checkPicture(shownWidth, shownHeight, timeline.moments.length),
    );
  const timed = timeLayers(leaves, timeline, takes, setup.picture?.art);
  return { ...setup, leaves, timed, layers: timed.map(({ layer }) => layer) };
}

/** The scene's lighting keys, with those that its lights give. */
export function lightingOf(given: Settings, leaves: readonly Leaf[]): LightingOptions {
  const lights = leaves.flatMap(({ layer }) => (layer.effect.sceneFields ? layer : []));
  const hoisted = hoistedLighting(given, lights);
  return Object.fromEntries(LIGHTING_KEYS.map((key) => [key, hoisted[key]]));
}

export const checkSettings = (options: Settings): Settings => check<Settings>(schemaOf(SETTINGS), options);

/** Checks what a program gave, and settles the stage and the timeline. */
export function layOut(parts: Parts): Layout {
  const given = checkSettings(parts.settings);
  const settings = withDefaults(SETTINGS, given) as Layout['settings'];
  checkDecoded(settings, SETTINGS);
  checkTree(parts.layers);
  const ground = groundOf(parts, settings);
  const leaves = leavesOf(parts.layers, ground);
  const effects = leaves.map(({ layer }) => layer);
  const target = paletteOf(settings.palette);
  const { art, swap } = placeSwap(parts.art, paletteOf(settings.swap, 'swap'), effects, settings);
  if (settings.lock && !art && !target)
    failOption('lock', 'there is no picture to take a palette from; give a picture or a palette');

  const canvas = canvasFor(leaves, art ? { art, isSprite: isFigure(art, leaves) } : undefined, settings.size);
  const takes = takesOf(settings, leaves.length);
  if ((settings.directions ?? 1) > 1 && leaves.length && !leaves.some((leaf) => canTurn(leaf, art !== null)))
    failOption(
      'directions',
      `nothing in the scene turns, so they would all be the same; the ${effects[0].effect.name} has no angle`,
    );
  const background = settings.background?.toLowerCase() ?? backgroundOf(leaves, canvas, settings);
  const setup: Setup = {
    ...canvas,
    given: { ...parts, settings: given },
    settings,
    lightingOptions: lightingOf(given, leaves),
    ground,
    style: ground.isSmooth || (!settings.style && !ground.like && art && isPhoto(art)) ? 'smooth' : 'flat',
    background: background === 'none' ? CLEAR : colorOf(background),
    timeline: timelineOf(
      art ?? undefined,
      leaves,
      settings,
      takes.map(({ name }) => name),
    ),
    takes,
    pivot: pivotOf(leaves, canvas, settings),
    facing: settings.facing ?? facingOf(leaves),
    target,
    swap,
    reserved: underOption(['reserve'], () => listSlots(settings.reserve ?? [], 256)),
  };
  const layout = withLayers(setup, leaves);
  const holders = layout.timed.filter(({ layer }) => layer.effect.holdsPose?.(layer));
  if (!art || holders.length === 0) return layout;
  return withLayers({ ...setup, timeline: withHeldPoses(setup.timeline, holders) }, leaves);
}
