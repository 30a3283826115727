import { schemaOf } from '../options/fields.ts';
import { check } from '../options/validate.ts';
import { EmberglassError, fail } from '../pixels/errors.ts';
import { NotLoadedError } from '../pixels/late.ts';
import type { Size } from '../pixels/types.ts';
import { partsOf } from '../scene/assemble.ts';
import { SCENE_FIELDS } from '../scene/document.ts';
import { valuesOf } from '../scene/flag-scene.ts';
import { layOut } from '../scene/layout.ts';
import { normalize } from '../scene/normalize.ts';
import { SETTINGS, type Settings } from '../scene/settings.ts';
import { isEmpty, sceneOfAttributes } from './attribute-scene.ts';
import { aligned, alignOf, canvasOf, isHeadline, narrowestOf, wrapped, wrapWidth } from './headline.ts';
import type { Request } from './request.ts';
import type { Room } from './room.ts';
import type { Loaded } from './scene-loader.ts';

/** A headline's widths in pixels of art: on one line, and wrapped at every word. */
interface Widths {
  readonly natural: number;
  readonly narrowest: number;
}

/** How a headline was set in its container. */
interface Setting extends Widths {
  /** 0 if it is not wrapped. */
  readonly width: number;
  /** The scene's, or less where its longest word would not fit. */
  readonly scale: number;
  readonly align: string;
}

/** A scene, ready to be planned for its place in the page. The page enlarges it, so its own scale is 1. */
export interface Placed extends Loaded {
  readonly scale: number;
  readonly headline?: Setting;
}

/** The scene, if it is known before anything is fetched. */
function writtenIn(request: Request): unknown {
  const { source, attributes } = request;
  if (!source) return sceneOfAttributes(request);
  if ('src' in source) return undefined;
  try {
    return { ...('scene' in source ? source.scene : JSON.parse(source.text)), ...valuesOf(attributes, SCENE_FIELDS) };
  } catch {
    // It is YAML, or loading it will name the fault.
    return undefined;
  }
}

/** The size and the scale that a scene in the page gives itself. The parser for YAML comes too late for this. */
function roomWrittenIn(request: Request): object {
  const { source } = request;
  const written = source && (writtenIn(request) as Settings | undefined);
  if (written) return { size: written.size, scale: written.scale };
  const text = source && 'text' in source ? source.text : '';
  const indent = /^( *)version:/m.exec(text)?.[1] ?? '';
  const lines = text.matchAll(new RegExp(`^${indent}(size|scale): *([\\dx]+)`, 'gm'));
  return valuesOf(Object.fromEntries(Array.from(lines, ([, key, value]) => [key, value])), SCENE_FIELDS);
}

/** The scene without its files, if it has much the same size without them. */
function placeholder(request: Request): Loaded | undefined {
  const written = writtenIn(request);
  const scene = written ? normalize(written) : undefined;
  if (!scene || scene.picture) return undefined;
  const layers = scene.layers.map((layer) => ({ ...layer, files: layer.files.filter(({ kind }) => kind !== 'font') }));
  const settings = { ...scene.settings, files: [], values: { ...scene.settings.values, lock: undefined } };
  return { scene: { ...scene, settings, layers }, assets: () => fail('a placeholder has no files') };
}

/** Runs `work`, and says whether it could. Loading the scene brings any code that it lacks, or reports what is wrong. */
function attempt(work: () => boolean): boolean {
  try {
    return work();
  } catch (error) {
    if (error instanceof EmberglassError || error instanceof NotLoadedError) return false;
    throw error;
  }
}

/** Sizes an element for what it shows, or is about to. */
export class Sizing {
  private readonly element: Element;
  private readonly room: Room;

  constructor(element: Element, room: Room) {
    this.element = element;
    this.room = room;
  }

  place({ scene, assets }: Loaded, request: Request): Placed {
    const { values } = scene.settings;
    const scale = Number(values.scale ?? 1);
    const unscaled = { scene: { ...scene, settings: { ...scene.settings, values: { ...values, scale: 1 } } }, assets };
    if (!isHeadline(request)) return { ...unscaled, scale };
    const natural = canvasOf(unscaled).width;
    const headline = this.settingFor({ natural, narrowest: scale > 1 ? narrowestOf(unscaled) : 0 }, scale);
    return { ...aligned(wrapped(unscaled, headline.width), headline.align), scale, headline };
  }

  hold(size: Size, { scale, headline }: Placed): void {
    if (!headline || (!headline.width && headline.scale === scale)) this.room.hold(size, scale);
    // It asks for all the width that it could use, and so hears when there is more.
    else this.room.hold(size, headline.scale, (headline.natural * scale) / headline.scale);
  }

  /** Takes the room that the scene will need, as far as that is known before anything is fetched. */
  holdFor(request: Request): void {
    const byScene = (): boolean => {
      const loaded = isEmpty(request, false) ? undefined : placeholder(request);
      const placed = loaded && this.place(loaded, request);
      if (placed) this.hold(canvasOf(placed), placed);
      return placed !== undefined;
    };
    // A turned preset's room is known only once it is drawn. Until then it holds its box, the least that it needs.
    const byBox = (): boolean => {
      const loaded = 'preset' in request.attributes ? placeholder(request) : undefined;
      if (loaded)
        this.room.hold(layOut(partsOf(loaded.scene, loaded.assets)), Number(loaded.scene.settings.values.scale ?? 1));
      return loaded !== undefined;
    };
    const bySize = (): boolean => {
      const { attributes } = request;
      const fields = { size: SETTINGS.size, scale: SETTINGS.scale };
      const { size, scale } = check<Settings>(schemaOf(fields), {
        ...roomWrittenIn(request),
        ...valuesOf(attributes, fields),
      });
      // Over a picture, `size` is a preset's box.
      const isCanvas = size && !('preset' in attributes && 'picture' in attributes);
      this.room.hold(isCanvas ? { width: size[0], height: size[1] } : undefined, scale);
      return true;
    };
    [byScene, byBox, bySize].some(attempt);
  }

  /** Whether a headline would be set differently now. One that is not laid out stays as it is. */
  isOutdated({ scale, headline }: Placed): boolean {
    if (!headline || this.element.getClientRects().length === 0) return false;
    const now = this.settingFor(headline, scale);
    return now.width !== headline.width || now.scale !== headline.scale || now.align !== headline.align;
  }

  /** Small letters lose their shapes, so the scale gives way first, by a device pixel at a time. */
  private settingFor({ natural, narrowest }: Widths, given: number): Setting {
    for (let scale = given; ; scale = Math.max(1, scale - 1 / devicePixelRatio)) {
      const width = wrapWidth(natural, this.room.across(natural, scale));
      if (width === 0 || width >= narrowest || scale === 1)
        return { natural, narrowest, width, scale, align: alignOf(this.element) };
    }
  }
}
