import { brightest, NIGHTFALL } from '../color/lit-colors.ts';
import { standingPieces } from '../light/figures.ts';
import { colorOfGlow } from '../light/glow-color.ts';
import { AMBIENT_STEPS } from '../light/illumination.ts';
import { normalsOf } from '../light/normals.ts';
import type { Piece } from '../light/piece.ts';
import { MOST_COLORS, Rows } from '../light/rows.ts';
import { type LightRules, rulesOf } from '../light/rules.ts';
import type { WorldMask } from '../light/world-mask.ts';
import { colorOf, type Filled, type Given, schemaOf, withDefaults } from '../options/fields.ts';
import { checkDecoded } from '../options/file-fields.ts';
import { check, isRecord } from '../options/validate.ts';
import { sameSize } from '../pixels/bitmap.ts';
import { fail, failOption, quote, underOption } from '../pixels/errors.ts';
import { markedIn } from '../pixels/figure.ts';
import { checkSize } from '../pixels/limits.ts';
import { channels, withAlpha } from '../pixels/rgba.ts';
import type { Art, Bitmap, Color, Rect } from '../pixels/types.ts';
import { Air } from './air/air.ts';
import type { AirPlane } from './air/air-plane.ts';
import type { AirEffect, AirName, AirOptions, WaterLook } from './air/effects.ts';
import type { Caster } from './casters.ts';
import { checkedColor, checkNumber, colorAsText, type LiveColor } from './checked.ts';
import { type Columns, columnsFor } from './columns.ts';
import { type LampOptions, LIVE_FIELDS, LIVE_LAMP_FIELDS, type LiveSettings, type LiveSun } from './fields.ts';
import { asArt, checkRgba, type GameArt, type Rgba } from './game-art.ts';
import { LampColors } from './lamp-colors.ts';
import { type LiveLamp, PlacedLamp } from './live-lamp.ts';
import { checkSun, SunInTime } from './live-sun.ts';
import { LiveWorld } from './live-world.ts';
import type { Locator } from './locator.ts';
import { ArtShades, type ShadeTable, ShadeTables } from './shade-tables.ts';

const ORIGIN = { x: 0, y: 0 };
/** A lamp whose color changes again within this many views is fading, and takes a near color until it rests. */
const FADING_VIEWS = 20;

const NIGHT_STEP = Math.round(NIGHTFALL * AMBIENT_STEPS);
const NO_PIECES: readonly Piece[] = [];

/** Alpha is dropped, since V8 may put a 32-bit number on the heap. */
const darkColorOf = (written?: LiveColor): Color | undefined =>
  written === undefined ? undefined : withAlpha(checkedColor('ambientColor', written), 0);

/** It takes an object, since passing a fraction on may allocate. */
function stepOf(day: { readonly ambient: number }): number {
  return Math.round(Math.max(0, Math.min(1, day.ambient)) * AMBIENT_STEPS) | 0;
}

/** The row of the table for each pixel of a view, at `data[y * stride + x]`. */
export interface ViewRows {
  data: Uint8Array;
  stride: number;
  /** What water, fog, haze and shafts do to the view, if any show. The rows have moved with their pixels already. */
  air?: AirPlane;
}

/** Light for a game's world. The game draws whatever it likes, and this lights the result. */
export class Lighting {
  /** In seconds. Lamps flicker as it goes on. */
  time = 0;
  /** An engine's way to find where lamps are. Without it, a lamp is at its `at`. */
  locator?: Locator = undefined;
  readonly walls: WorldMask;
  readonly glows: WorldMask;
  readonly far: WorldMask;
  readonly water: WorldMask;
  /** How all of the water looks. Its options may be changed between frames. */
  readonly waterLook: WaterLook;
  /** Finds a color's column in a table. */
  readonly columns: Columns;
  private readonly settings: Filled<typeof LIVE_FIELDS>;
  private readonly art: ArtShades;
  private readonly world: LiveWorld;
  private readonly air: Air;
  private readonly colors: LampColors;
  private plan: { tints: readonly Color[]; rules: LightRules; tables: ShadeTables };
  private hasAmbient = false;
  /** The ambient's color as it was given, and as the tables take it. */
  private givenDarkColor?: LiveColor = undefined;
  private darkColor?: Color = undefined;
  private givenSun?: LiveSun = undefined;
  private readonly sunInTime = new SunInTime();
  private readonly viewRows: ViewRows = { data: new Uint8Array(0), stride: 0, air: undefined };
  private lampsAdded = 0;

  constructor(pictures: readonly Art[], settings: Filled<typeof LIVE_FIELDS>) {
    const [first] = pictures;
    const mapOf = (
      key: 'walls' | 'standing' | 'far' | 'water' | 'glowMap' | 'heightMap' | 'normalMap',
    ): Art | undefined => underOption([key], () => settings[key] && asArt(settings[key]));
    if (settings.bump && pictures.length > 1)
      failOption('bump', 'this needs the art to be one picture of the whole world; give a height map or a normal map');
    const relief = { ...settings, heightMap: mapOf('heightMap'), normalMap: mapOf('normalMap') };
    this.settings = settings;
    if (settings.ambient !== undefined) this.ambient = settings.ambient;
    this.ambientColor = settings.ambientColor;
    this.art = new ArtShades(pictures, settings);
    this.columns = columnsFor(this.art.colors);
    const standing = mapOf('standing');
    const things = standing ? standingPieces(markedIn(standing), 0, 0, standing.feet) : [];
    this.world = new LiveWorld(things, normalsOf(relief, first)?.at(0));
    this.walls = this.world.walls;
    this.glows = this.world.glows;
    this.far = this.world.far;
    this.water = this.world.water;
    this.air = new Air(this.art.isLocked, settings.dither === 'ordered');
    this.waterLook = this.air.water;

    const paint = (mask: WorldMask, map?: Art): Bitmap | undefined => {
      const marked = map && markedIn(map);
      if (marked) mask.paint(0, 0, marked.width, marked.height, marked.data);
      return marked;
    };
    for (const key of ['walls', 'far', 'water'] as const) paint(this[key], mapOf(key));
    const glows = paint(this.glows, mapOf('glowMap'));
    const ownGlow = glows && sameSize(glows, first) ? colorOfGlow(glows, first) : undefined;
    this.colors = new LampColors(
      [settings.colors ?? []].flat().map((color) => brightest(colorOf(color))),
      settings.glowColor ? brightest(colorOf(settings.glowColor)) : ownGlow,
    );
    if (this.colors.all.length > MOST_COLORS)
      failOption('colors', `light has at most ${MOST_COLORS} colors, counting that of the glows`);
    this.plan = this.planned();
  }

  /** The light where no lamp shines, from 0 to 1. Until it is set, it is night, or day if there is a sun. */
  get ambient(): number {
    return this.hasAmbient || this.givenSun ? this.sunInTime.state.ambient : NIGHTFALL;
  }

  set ambient(ambient: number) {
    if (!Number.isFinite(ambient)) checkNumber('ambient', ambient);
    this.sunInTime.state.ambient = ambient;
    this.hasAmbient = true;
  }

  get ambientColor(): LiveColor | undefined {
    return this.givenDarkColor;
  }

  set ambientColor(color: LiveColor | undefined) {
    if (color !== this.givenDarkColor) this.darkColor = darkColorOf(color);
    this.givenDarkColor = color;
  }

  /** With a sun, what stands casts shadows by day. */
  get sun(): LiveSun | undefined {
    return this.givenSun;
  }

  set sun(sun: LiveSun | undefined | null) {
    this.givenSun = sun ? checkSun(sun) : undefined;
  }

  get lamps(): readonly LiveLamp[] {
    return this.world.allLamps.map(({ lamp }) => lamp);
  }

  /** Whether the game has given it masks, maps or casters, whose pixels are then the world's. */
  get hasOwnPixels(): boolean {
    return this.world.hasPixels;
  }

  /** What a shader needs to work out the rows by itself. */
  get rules(): LightRules & { readonly colors: readonly Color[] } {
    return { ...this.plan.rules, colors: this.plan.tints };
  }

  /** The table for the present time of day. It is another object only when its colors differ. */
  get table(): ShadeTable {
    return this.plan.tables.at(this.step, this.darkColor);
  }

  /** The table for any time of day. Making one takes a few milliseconds, so a game may ask for them ahead. */
  tableFor(ambient: number, ambientColor?: LiveColor): ShadeTable {
    checkNumber('ambient', ambient);
    return this.plan.tables.at(stepOf({ ambient }), darkColorOf(ambientColor));
  }

  addLamp(options: LampOptions = {}): LiveLamp {
    const { carrier, ...own } = options;
    const written = { ...own, color: colorAsText(own.color) };
    const given = withDefaults(
      LIVE_LAMP_FIELDS,
      check<Given<typeof LIVE_LAMP_FIELDS>>(schemaOf(LIVE_LAMP_FIELDS), written),
    );
    checkDecoded(given, LIVE_LAMP_FIELDS);
    const { radius, intensity, squash, cone, angle, flicker, beam, shine } = given as LiveLamp;
    // A position that a game changes in place must stay the same object.
    const at = typeof options.at === 'object' ? options.at : (given.at ?? [0, 0]);
    const color = options.color ?? (given.color as string);
    const seed = given.seed ?? this.lampsAdded++ & 0xffffff;
    const placed = new PlacedLamp({
      at,
      radius,
      intensity,
      color,
      squash,
      cone,
      angle,
      flicker,
      seed,
      beam,
      shine,
      carrier,
    });
    this.findColor(placed);
    this.world.allLamps.push(placed);
    return placed.lamp;
  }

  removeLamp(lamp: LiveLamp): void {
    const { allLamps } = this.world;
    for (let i = 0; i < allLamps.length; i++) if (allLamps[i].lamp === lamp) this.world.removeLampAt(i);
  }

  addCaster(options: Pick<Caster, 'picture'> & Partial<Caster>): Caster {
    return this.world.addCaster(options);
  }

  removeCaster(caster: Caster): void {
    this.world.removeCaster(caster);
  }

  /** Lays fog, haze or shafts in an `area` of the world. Its options may be changed between frames. */
  addEffect<Name extends AirName>(name: Name, options: AirOptions<Name>): AirEffect<Name> {
    return this.air.add(name, options);
  }

  /** Lights RGBA in place, and keeps its alpha. `corner` is the place of its top left pixel in the world. */
  apply(image: Rgba, corner: { readonly x: number; readonly y: number } = ORIGIN): void {
    checkRgba(image);
    this.findColors();
    const { table } = this;
    this.look(corner, image.width, image.height);
    const { air, world, plan } = this;
    const buffers = world.draw(this, plan.rules);
    const hasAir = air.draw(world.view, buffers.driver, this);
    if (hasAir) air.tint(image.data, buffers.driver.rows, plan.rules.glowRow);
    buffers.lookUp(image, table, this.columns);
    if (hasAir) air.shine(image.data);
  }

  /**
   * For a shader that only looks up. The result is reused, and holds until emberglass is next called. `pieces` are what
   * an engine draws, in its order.
   */
  rows(view: Rect, pieces = NO_PIECES): ViewRows {
    this.findColors();
    this.look(view, view.width, view.height);
    this.world.drawn = pieces;
    const { driver } = this.world.draw(this, this.plan.rules);
    const { rows } = driver;
    this.viewRows.air = this.air.draw(this.world.view, driver, this) ? this.air.plane : undefined;
    this.viewRows.data = rows.bytes;
    this.viewRows.stride = rows.stride;
    return this.viewRows;
  }

  /** The part of the world whose pieces can matter to a view. */
  reach(view: Rect): Rect {
    this.look(view, view.width, view.height);
    const { left, top, width, height } = this.world.reach(this, this.plan.rules);
    return { x: left, y: top, width, height };
  }

  /** How much of the lamps' light a pixel of the world shows: 0 in the bare night, and 1 in a lamp's core. */
  lightAt(x: number, y: number): number {
    checkNumber('x', x);
    checkNumber('y', y);
    const { world } = this;
    this.findColors(0);
    const place = { x, y };
    this.locator?.locate(place, place);
    world.view.set(Math.floor(place.x) | 0, Math.floor(place.y) | 0, 1, 1);
    world.sun = undefined;
    const { rules } = this.plan;
    return rules.lightOfRow[world.draw(this, rules).driver.rows.bytes[0]];
  }

  /** Hands its share of WebAssembly memory back now. It can still light afterward. */
  dispose(): void {
    this.world.release();
  }

  private get step(): number {
    return this.hasAmbient || this.givenSun ? stepOf(this.sunInTime.state) : NIGHT_STEP;
  }

  /** Sets the view that the world draws next, and its sun. */
  private look(corner: { readonly x: number; readonly y: number }, width: number, height: number): void {
    if (!Number.isFinite(corner.x + corner.y)) fail(`expected the view's corner as { x, y }, not ${quote(corner)}`);
    if (!Number.isInteger(width) || !Number.isInteger(height))
      fail(`a view has whole pixels, and not ${width}x${height}`);
    checkSize(width, height);
    this.world.view.set(Math.round(corner.x) | 0, Math.round(corner.y) | 0, width, height);
    this.world.needsSurfaces = this.air.effects.length > 0;
    this.world.sun = this.givenSun && this.step > NIGHT_STEP ? this.sunInTime.aim(this.givenSun, this) : undefined;
  }

  private planned(): Lighting['plan'] {
    const { bands, dither, wallDepth, bump, heightMap, normalMap } = this.settings;
    const { all: tints, glow: glowTint } = this.colors;
    const rows = new Rows(tints.length, bands, Boolean(bump || heightMap || normalMap), true);
    const rules = rulesOf(rows, { dither: dither === 'ordered', wallDepth, glowColor: tints.indexOf(glowTint) });
    return { tints, rules, tables: new ShadeTables(this.art, rows, tints) };
  }

  /** `views` is how many are being drawn, which is what times a fade. */
  private findColors(views = 1): void {
    const lamps = this.world.allLamps;
    for (let i = 0; i < lamps.length; i++) {
      const placed = lamps[i];
      const hasChanged = placed.knownColor !== placed.values.color;
      if (hasChanged || placed.fadingFor === 1) this.findColor(placed, hasChanged && placed.fadingFor > 0);
      placed.fadingFor = hasChanged ? FADING_VIEWS : Math.max(0, placed.fadingFor - views);
    }
  }

  private findColor(placed: PlacedLamp, isFading = false): void {
    const { colors, world } = this;
    const color = checkedColor('color', placed.values.color);
    placed.tint = brightest(color);
    placed.peak = Math.max(...channels(color));
    placed.knownColor = placed.values.color;
    colors.learn(placed.tint, isFading, world.allLamps);
    placed.beam.color = colors.nearest(placed.tint);
    if (colors.all === this.plan.tints) return;
    this.plan = this.planned();
    world.release();
    for (const { beam, tint } of world.allLamps) beam.color = colors.nearest(tint);
  }
}

/** Makes the light for a game whose pictures are `art`. A color that they lack takes the shades of the nearest. */
export function createLighting(art: GameArt | readonly GameArt[], settings: LiveSettings = {}): Lighting {
  const pictures = [art].flat().map(asArt);
  if (pictures.length === 0) fail("give the game's art: at least one picture");
  const written = Object.entries(settings ?? {}).map(([key, value]) => {
    const isColor = key === 'colors' || LIVE_FIELDS[key as keyof LiveSettings]?.kind === 'color';
    return [key, isColor ? (Array.isArray(value) ? value.map(colorAsText) : colorAsText(value)) : value];
  });
  const given = check<Given<typeof LIVE_FIELDS>>(
    schemaOf(LIVE_FIELDS),
    isRecord(settings) ? Object.fromEntries(written) : settings,
  );
  checkDecoded(given, LIVE_FIELDS);
  return new Lighting(pictures, withDefaults(LIVE_FIELDS, given) as Filled<typeof LIVE_FIELDS>);
}
