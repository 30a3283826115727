import { schemaOf } from '../options/fields.ts';
import { check } from '../options/validate.ts';
import { EmberglassError } from '../pixels/errors.ts';
import type { Size } from '../pixels/types.ts';
import { SETTINGS, type Settings } from '../scene/settings.ts';
import { valuesOf } from './attribute-scene.ts';
import { aligned, alignOf, canvasOf, isHeadline, standIn, wrapped, wrapWidth } from './headline.ts';
import type { Request } from './request.ts';
import type { Room } from './room.ts';
import type { Loaded } from './scene-loader.ts';

/** How a headline was set in its container. */
interface Setting {
  /** Its width with no wrapping. */
  readonly natural: number;
  /** 0 if it is not wrapped. */
  readonly width: number;
  readonly align: string;
}

/** A scene, ready to be planned for its place in the page. The page enlarges it, so its own scale is 1. */
export interface Placed extends Loaded {
  readonly scale: number;
  readonly headline?: Setting;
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
    const headline = this.settingFor(canvasOf(unscaled).width, scale);
    return { ...aligned(wrapped(unscaled, headline.width), headline.align), scale, headline };
  }

  hold(size: Size, { scale, headline }: Placed): void {
    this.room.hold(size, scale, headline?.width ? headline.natural : undefined);
  }

  /** Takes the room that the attributes tell of, before anything is fetched. */
  holdFor(request: Request): void {
    try {
      const { size, scale } = SETTINGS;
      const given = check<Settings>(schemaOf({ size, scale }), valuesOf(request, { size, scale }));
      const placed = isHeadline(request) && this.place(standIn(request), request);
      if (placed) this.hold(canvasOf(placed), placed);
      else this.room.hold(given.size && { width: given.size[0], height: given.size[1] }, given.scale);
    } catch (error) {
      // Loading the scene reports what is wrong with it.
      if (!(error instanceof EmberglassError)) throw error;
    }
  }

  /** Whether a headline would be set differently now. One that is not laid out stays as it is. */
  isOutdated({ scale, headline }: Placed): boolean {
    if (!headline || this.element.getClientRects().length === 0) return false;
    const { width, align } = this.settingFor(headline.natural, scale);
    return width !== headline.width || align !== headline.align;
  }

  private settingFor(natural: number, scale: number): Setting {
    return { natural, width: wrapWidth(natural, this.room.across(natural, scale)), align: alignOf(this.element) };
  }
}
