import { brightest, NIGHTFALL } from '../color/lit-colors.ts';
import { parseColor } from '../color/names.ts';
import { colorOfGlow } from '../light/glow-color.ts';
import { AMBIENT_STEPS } from '../light/illumination.ts';
import { normalsOf } from '../light/normals.ts';
import { MOST_COLORS, Rows } from '../light/rows.ts';
import { type LightRules, rulesOf } from '../light/rules.ts';
import { colorOf, type Filled, schemaOf, withDefaults } from '../options/fields.ts';
import { checkDecoded } from '../options/file-fields.ts';
import type { Point } from '../options/motion.ts';
import { check } from '../options/validate.ts';
import { sameSize } from '../pixels/bitmap.ts';
import { fail, failOption, quote, underOption } from '../pixels/errors.ts';
import { markedIn } from '../pixels/figure.ts';
import { checkSize } from '../pixels/limits.ts';
import { channels, withAlpha } from '../pixels/rgba.ts';
import type { Art, Color, Rect } from '../pixels/types.ts';
import { type Caster, openingsOf } from './casters.ts';
import { type Columns, columnsFor } from './columns.ts';
import { type LampOptions, LIVE_FIELDS, LIVE_LAMP_FIELDS, type LiveSettings } from './fields.ts';
import { asArt, checkRgba, type GameArt, type Rgba } from './game-art.ts';
import { LampColors } from './lamp-colors.ts';
import { LitWorld } from './lit-world.ts';
import { type LiveLamp, PlacedLamp, pictureOf } from './live-lamp.ts';
import { ArtShades, type ShadeTable, ShadeTables } from './shade-tables.ts';
import type { ViewBuffers } from './view-buffers.ts';
import type { WorldMask } from './world-mask.ts';

const ORIGIN = { x: 0, y: 0 };
/** A lamp whose color changes again within this many views is fading, and takes a near color until it rests. */
const FADING_VIEWS = 20;

const parsed = (key: string, written: string): Color =>
  (typeof written === 'string' ? parseColor(written) : undefined) ??
  failOption(key, `expected a color such as '#ff8800', not ${quote(written)}`);

/** It has no alpha, with which it would be too large a number to pass without allocating. */
const darkColorOf = (written?: string): Color | undefined =>
  written === undefined ? undefined : withAlpha(parsed('ambientColor', written), 0);

function stepOf(light: { readonly ambient: number }): number {
  if (!Number.isFinite(light.ambient))
    failOption('ambient', `expected a number from 0 to 1, not ${quote(light.ambient)}`);
  return Math.round(Math.max(0, Math.min(1, light.ambient)) * AMBIENT_STEPS) | 0;
}

/** The row of the table for each pixel of a view, at `data[y * stride + x]`. */
export interface ViewRows {
  data: Uint8Array;
  stride: number;
}

/** Light for a game's world. The game draws whatever it likes, and this lights the result. */
export class Lighting {
  /** The light where no lamp shines, from 0 to 1, and its color. Both may be changed between frames. */
  ambient: number = NIGHTFALL;
  ambientColor: string | undefined;
  /** In seconds. Lamps flicker as it goes on. */
  time = 0;
  readonly walls: WorldMask;
  readonly glows: WorldMask;
  /** Finds a color's column in a table. */
  readonly columns: Columns;
  private readonly settings: Filled<typeof LIVE_FIELDS>;
  private readonly art: ArtShades;
  private readonly world: LitWorld;
  private readonly colors: LampColors;
  private plan: { tints: readonly Color[]; rules: LightRules; tables: ShadeTables };
  /** The value of `ambientColor`, and the text that it was read from. */
  private darkColor?: Color;
  private darkColorText?: string;
  private readonly viewRows: ViewRows = { data: new Uint8Array(0), stride: 0 };
  private lampsAdded = 0;

  constructor(pictures: readonly Art[], settings: Filled<typeof LIVE_FIELDS>) {
    const [first] = pictures;
    const mapOf = (key: 'walls' | 'glowMap' | 'heightMap' | 'normalMap'): Art | undefined =>
      underOption([key], () => settings[key] && asArt(settings[key]));
    if (settings.bump && pictures.length > 1)
      failOption('bump', 'this needs the art to be one picture of the whole world; give a height map or a normal map');
    const relief = { ...settings, heightMap: mapOf('heightMap'), normalMap: mapOf('normalMap') };
    this.settings = settings;
    this.ambient = settings.ambient ?? NIGHTFALL;
    this.ambientColor = settings.ambientColor;
    this.art = new ArtShades(pictures, settings);
    this.columns = columnsFor(this.art.colors);
    this.world = new LitWorld(normalsOf(relief, first)?.at(0));
    this.walls = this.world.walls;
    this.glows = this.world.glows;

    const [walls, glows] = [mapOf('walls'), mapOf('glowMap')].map((map) => map && markedIn(map));
    if (walls) this.walls.paint(0, 0, walls.width, walls.height, walls.data);
    if (glows) this.glows.paint(0, 0, glows.width, glows.height, glows.data);
    const ownGlow = glows && sameSize(glows, first) ? colorOfGlow(glows, first) : undefined;
    this.colors = new LampColors(
      [settings.colors ?? []].flat().map((color) => brightest(colorOf(color))),
      settings.glowColor ? brightest(colorOf(settings.glowColor)) : ownGlow,
    );
    if (this.colors.all.length > MOST_COLORS)
      failOption('colors', `light has at most ${MOST_COLORS} colors, counting that of the glows`);
    this.plan = this.planned();
  }

  get lamps(): readonly LiveLamp[] {
    return this.world.lamps.map(({ lamp }) => lamp);
  }

  /** What a shader needs to work out the rows by itself. */
  get rules(): LightRules & { readonly colors: readonly Color[] } {
    return { ...this.plan.rules, colors: this.plan.tints };
  }

  /** The table for the present time of day. It is another object only when its colors differ. */
  get table(): ShadeTable {
    const { ambientColor } = this;
    if (ambientColor !== this.darkColorText) this.darkColor = darkColorOf(ambientColor);
    this.darkColorText = ambientColor;
    return this.plan.tables.at(stepOf(this), this.darkColor);
  }

  /** The table for any time of day. Making one takes a few milliseconds, so a game may ask for them ahead. */
  tableFor(ambient: number, ambientColor?: string): ShadeTable {
    return this.plan.tables.at(stepOf({ ambient }), darkColorOf(ambientColor));
  }

  addLamp(options: LampOptions = {}): LiveLamp {
    const given = withDefaults(LIVE_LAMP_FIELDS, check<LampOptions>(schemaOf(LIVE_LAMP_FIELDS), options));
    checkDecoded(given, LIVE_LAMP_FIELDS);
    const { radius, intensity, color, squash, cone, angle, flicker, beam, shine } = given as LiveLamp;
    // A position that a game changes in place must stay the same object.
    const at = typeof options.at === 'object' ? options.at : (given.at ?? [0, 0]);
    const seed = given.seed ?? this.lampsAdded++ & 0xffffff;
    const placed = new PlacedLamp({ at, radius, intensity, color, squash, cone, angle, flicker, seed, beam, shine });
    if (beam) underOption(['beam'], () => pictureOf(beam));
    this.findColor(placed);
    this.world.lamps.push(placed);
    return placed.lamp;
  }

  removeLamp(lamp: LiveLamp): void {
    const { lamps } = this.world;
    for (let i = 0; i < lamps.length; i++) if (lamps[i].lamp === lamp) removeAt(lamps, i);
  }

  addCaster(options: { picture: GameArt; at?: Point; frame?: number; flip?: boolean }): Caster {
    const { picture, at = [0, 0], frame = 0, flip = false } = options;
    underOption(['picture'], () => openingsOf(picture));
    const caster = { picture, at, frame, flip };
    this.world.casters.push(caster);
    return caster;
  }

  removeCaster(caster: Caster): void {
    const { casters } = this.world;
    if (casters.includes(caster)) removeAt(casters, casters.indexOf(caster));
  }

  /** Lights RGBA in place, and keeps its alpha. `corner` is the place of its top left pixel in the world. */
  apply(image: Rgba, corner: { readonly x: number; readonly y: number } = ORIGIN): void {
    checkRgba(image);
    this.findColors();
    const { table } = this;
    this.draw(corner, image.width, image.height).lookUp(image, table, this.columns);
  }

  /** For a shader that only looks up. The result is reused, and holds until emberglass is next called. */
  rows(view: Rect): ViewRows {
    this.findColors();
    const { rows } = this.draw(view, view.width, view.height).field;
    this.viewRows.data = rows.bytes;
    this.viewRows.stride = rows.stride;
    return this.viewRows;
  }

  /** Hands its share of WebAssembly memory back now. It can still light afterward. */
  dispose(): void {
    this.world.release();
  }

  private draw(corner: { readonly x: number; readonly y: number }, width: number, height: number): ViewBuffers {
    if (!Number.isFinite(corner.x + corner.y)) fail(`expected the view's corner as { x, y }, not ${quote(corner)}`);
    if (!Number.isInteger(width) || !Number.isInteger(height))
      fail(`a view has whole pixels, and not ${width}x${height}`);
    checkSize(width, height);
    return this.world.draw(Math.round(corner.x) | 0, Math.round(corner.y) | 0, width, height, this, this.plan.rules);
  }

  private planned(): Lighting['plan'] {
    const { bands, dither, wallDepth, bump, heightMap, normalMap } = this.settings;
    const { all: tints, glow: glowTint } = this.colors;
    const rows = new Rows(tints.length, bands, Boolean(bump || heightMap || normalMap), true);
    const rules = rulesOf(rows, { dither: dither === 'ordered', wallDepth, glowColor: tints.indexOf(glowTint) });
    return { tints, rules, tables: new ShadeTables(this.art, rows, tints) };
  }

  private findColors(): void {
    const { lamps } = this.world;
    for (let i = 0; i < lamps.length; i++) {
      const placed = lamps[i];
      const hasChanged = placed.knownColor !== placed.lamp.color;
      if (hasChanged || placed.fadingFor === 1) this.findColor(placed, hasChanged && placed.fadingFor > 0);
      placed.fadingFor = hasChanged ? FADING_VIEWS : Math.max(0, placed.fadingFor - 1);
    }
  }

  private findColor(placed: PlacedLamp, isFading = false): void {
    const { colors, world } = this;
    const color = parsed('color', placed.lamp.color);
    placed.tint = brightest(color);
    placed.peak = Math.max(...channels(color));
    placed.knownColor = placed.lamp.color;
    colors.learn(placed.tint, isFading, world.lamps);
    placed.beam.color = colors.nearest(placed.tint);
    if (colors.all === this.plan.tints) return;
    this.plan = this.planned();
    world.release();
    for (const { beam, tint } of world.lamps) beam.color = colors.nearest(tint);
  }
}

/** The order of a list of lamps or casters does not matter. */
function removeAt<T>(items: T[], index: number): void {
  items[index] = items[items.length - 1];
  items.pop();
}

/** Makes the light for a game whose pictures are `art`. A color that they lack takes the shades of the nearest. */
export function createLighting(art: GameArt | readonly GameArt[], settings: LiveSettings = {}): Lighting {
  const pictures = [art].flat().map(asArt);
  if (pictures.length === 0) fail("give the game's art: at least one picture");
  const given = check<LiveSettings>(schemaOf(LIVE_FIELDS), settings);
  checkDecoded(given, LIVE_FIELDS);
  return new Lighting(pictures, withDefaults(LIVE_FIELDS, given) as Filled<typeof LIVE_FIELDS>);
}
