// Ready scenes for games. Each is ordinary layers, worked out to fit a rectangle without touching its top or sides.

import { type Given, schemaOf } from '../options/fields.ts';
import { size as sizeField } from '../options/file-fields.ts';
import { check, suggest } from '../options/validate.ts';
import { failOption, quote } from '../pixels/errors.ts';
import type { Rect } from '../pixels/types.ts';
import { flameColors } from '../render/particles/color-lists.ts';
import { type LayerDocument, SCENE_VERSION, type SceneDocument } from './document.ts';

export interface Preset {
  readonly name: string;
  readonly about: string;
  readonly size: readonly [width: number, height: number];
  readonly frames: number;
  readonly fps: number;
  /** In the smooth style its flames are a little wider, and need a margin. */
  readonly blursWhenSmooth?: boolean;
  layers(box: Rect): LayerDocument[];
}

const whole = (length: number): number => Math.max(1, Math.floor(length));

/** Where a flame `width` wide stands, with its round foot on the bottom row, and the height left above it. */
function standing({ x, y, width, height }: Rect, footWidth: number): { at: [number, number]; space: number } {
  const foot = Math.floor((Math.round(footWidth / 2) - 0.3) * 0.8);
  return { at: [x + (width >> 1), y + height - 1 - foot], space: height - 2 - foot };
}

/** One flame. `slimness` is its width for its height, and it sways over `sway` times that width. */
function flame(box: Rect, slimness: number, sway: number, options: object = {}): LayerDocument[] {
  const width = Math.max(3, whole(Math.min((box.width - 2) / sway, 1.6 + (box.height - 2) * slimness)));
  const { at, space } = standing(box, width);
  return [{ effect: 'fire', at, width, height: whole(Math.min(space, (width / slimness) * 1.25)), ...options }];
}

function campfire(box: Rect): LayerDocument[] {
  const hasSmoke = box.height >= 24 && box.width >= 12;
  const height = whole(Math.min(hasSmoke ? box.height * 0.56 : (box.height - 2) * 0.85, box.width * 0.8));
  const width = whole(Math.min((box.width - 2) * 0.72, height * 0.95));
  const { at, space } = standing(box, height * 0.54);
  const lift = Math.round(height * 0.45);
  const smoke = {
    effect: 'smoke',
    at: [at[0], at[1] - lift],
    height: whole(Math.min(space - lift, box.width)),
    amount: 0.8,
  };
  const sparks = {
    effect: 'sparks',
    at,
    width: whole(width * 0.6),
    height: whole(Math.min(space, box.width)),
    amount: 0.7,
  };
  return [...(hasSmoke ? [smoke, sparks] : []), { effect: 'fire', at, width, height: Math.min(space, height) }];
}

function fireball({ x, y, width, height }: Rect): LayerDocument[] {
  const size = Math.max(3, whole(Math.min((height - 2) / 1.55, 1 + (width - 2) * 0.42)));
  const at = [x + width - 2 - Math.ceil(size * 0.42), y + (height >> 1)];
  const tail = { at, angle: 270, height: whole(Math.min(at[0] - x - 2, size * 3)) };
  return [
    {
      effect: 'sparks',
      ...tail,
      height: whole(Math.min(tail.height, height * 1.2)),
      width: whole(size * 0.4),
      amount: size < 6 ? 0 : 0.6,
    },
    { effect: 'fire', ...tail, width: size, turbulence: 0.8 },
  ];
}

function plume({ x, y, width, height }: Rect, options: object = {}): LayerDocument[] {
  const reach = whole(Math.min(height - 3, (width - 4) * 1.35));
  return [
    { effect: 'smoke', at: [x + (width >> 1), y + height - 1 - Math.round(reach * 0.04)], height: reach, ...options },
  ];
}

function embers({ x, y, width, height }: Rect): LayerDocument[] {
  const reach = whole(Math.min(height - 2, (width - 4) * 1.3));
  const spread = whole(width - 4 - reach * 0.52);
  return [
    {
      effect: 'sparks',
      at: [x + (width >> 1), y + height - 1],
      width: spread,
      height: reach,
      amount: Math.max(1, Math.round(width * 0.8) / 10),
    },
  ];
}

function explosion({ x, y, width, height }: Rect): LayerDocument[] {
  return [
    {
      effect: 'explosion',
      at: [x + (width >> 1), y + (height >> 1)],
      radius: Math.max(1, ((Math.min(width, height) - 1) >> 1) - 0.1),
    },
  ];
}

const LIST: readonly Preset[] = [
  {
    name: 'candle',
    blursWhenSmooth: true,
    about: 'A small, slim flame',
    size: [8, 12],
    frames: 8,
    fps: 12.5,
    layers: (box) => flame(box, 0.36, 1.3, { turbulence: 0.4 }),
  },
  {
    name: 'torch',
    blursWhenSmooth: true,
    about: 'A flame that licks and sheds wisps',
    size: [24, 32],
    frames: 16,
    fps: 16,
    layers: (box) => flame(box, 0.41, 1.9),
  },
  {
    name: 'campfire',
    blursWhenSmooth: true,
    about: 'A wide fire, with smoke and sparks',
    size: [32, 48],
    frames: 24,
    fps: 16,
    layers: campfire,
  },
  {
    name: 'fireball',
    about: 'A ball of fire that flies to the right',
    size: [48, 32],
    frames: 12,
    fps: 20,
    layers: fireball,
  },
  {
    name: 'explosion',
    about: 'A flash, a fireball and smoke, which play once',
    size: [64, 64],
    frames: 16,
    fps: 20,
    layers: explosion,
  },
  { name: 'smoke', about: 'A plume of smoke', size: [32, 48], frames: 24, fps: 12.5, layers: plume },
  { name: 'embers', about: 'Sparks that drift up', size: [32, 48], frames: 24, fps: 16, layers: embers },
  {
    name: 'steam',
    about: 'A thin, white plume',
    size: [24, 32],
    frames: 24,
    fps: 16,
    layers: (box) => plume(box, { colors: 'white', amount: 0.7 }),
  },
];

export const PRESETS: ReadonlyMap<string, Preset> = new Map(LIST.map((preset) => [preset.name, preset]));

export const PRESET_FIELDS = { colors: flameColors };

function presetNamed(name: string): Preset {
  const preset = PRESETS.get(name.trim().toLowerCase());
  return preset ?? failOption('preset', `there is no preset ${quote(name)}; ${suggest(name, [...PRESETS.keys()])}`);
}

/** A preset's layers, fitted to a rectangle of any canvas. A fire's smoke keeps its own colors. */
export function presetLayers(name: string, box: Rect, colors?: Given<typeof PRESET_FIELDS>['colors']): LayerDocument[] {
  const layers = presetNamed(name).layers(box);
  const takesColors = ({ effect }: LayerDocument): boolean =>
    colors !== undefined && (effect !== 'smoke' || layers.length === 1);
  return layers.map((layer) => (takesColors(layer) ? { ...layer, colors } : layer));
}

/** A preset as a whole scene. `options` are its colors, and any of a scene's settings. */
export function presetScene(name: string, options: Record<string, unknown> = {}): SceneDocument {
  const { size, frames, fps, blursWhenSmooth } = presetNamed(name);
  const given = Object.entries(options).filter(([key, value]) => value !== undefined && !(key in PRESET_FIELDS));
  const fields = { ...PRESET_FIELDS, size: sizeField('') };
  const own = check<Given<typeof fields>>(schemaOf(fields), { colors: options.colors, size: options.size });
  const [width, height] = own.size ?? size;
  const inset = blursWhenSmooth && String(options.style).toLowerCase() === 'smooth' ? Math.ceil(width / 16) : 0;
  const layers = presetLayers(name, { x: inset, y: 0, width: width - 2 * inset, height }, own.colors);
  return {
    version: SCENE_VERSION,
    frames,
    fps,
    background: 'none',
    ...Object.fromEntries(given),
    size: [width, height],
    layers,
  };
}
