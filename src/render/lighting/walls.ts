import { Plane } from '../../kernels/plane.ts';
import { kernels } from '../../kernels/wasm.ts';
import type { Block } from '../../kernels/workspace.ts';
import { isArt } from '../../options/file-fields.ts';
import type { Moment } from '../../options/time.ts';
import { fail, quote } from '../../pixels/errors.ts';
import { coverageOf } from '../../pixels/picture.ts';
import type { Art, Color } from '../../pixels/types.ts';
import { placeOnCanvas } from '../animated-plane.ts';
import type { Context } from '../context.ts';
import type { TablePass } from '../pass.ts';
import type { SceneLighting } from './scene-lighting.ts';

/** The picture of the walls, and what is known of it. */
interface Source {
  readonly art: Art;
  readonly x: number;
  readonly y: number;
  readonly order: Uint16Array;
  readonly coverage: (color: Color) => number;
  /** 255 for each slot that is floor. */
  readonly floorSlots: Uint8Array;
}

/** Where the walls are in each frame: those of the scene's map, which a program may paint or replace, and sprites. */
export class Walls {
  /** 255 where there is no wall, and 0 where there is. */
  readonly floor: Plane;
  /** It goes up whenever they change. */
  version = 0;
  private readonly context: Context;
  private readonly options: SceneLighting;
  private readonly sprites: readonly TablePass[];
  private readonly mapped: Plane;
  private readonly withSprites: Plane;
  /** The map's slots in this frame and in the last. */
  private readonly slots: Block;
  private readonly lastSlots: Block;
  private source?: Source;
  private isStale = true;

  constructor(context: Context, options: SceneLighting, sprites: readonly TablePass[]) {
    const { workspace, picture } = context;
    const largest = Math.max(context.width * context.height, picture ? picture.art.width * picture.art.height : 0);
    this.context = context;
    this.options = options;
    this.sprites = sprites;
    this.mapped = new Plane(workspace, context);
    this.withSprites = sprites.length ? new Plane(workspace, context) : this.mapped;
    this.floor = sprites.length ? new Plane(workspace, context) : this.mapped;
    this.slots = workspace.allocate(largest);
    this.lastSlots = workspace.allocate(largest);
    this.mapped.bytes.fill(255);
    this.takeSource();
  }

  update(moment: Moment): void {
    const { floor, mapped, withSprites, sprites } = this;
    if (this.options.get('walls') !== this.source?.art) this.takeSource();
    if (this.source && this.readMap(this.source, moment)) this.version++;
    if (sprites.length === 0) return;
    withSprites.bytes.set(mapped.bytes);
    for (let i = 0; i < sprites.length; i++) sprites[i].hide?.(moment, withSprites);
    if (kernels().takeChanges(floor.at(0, 0), withSprites.at(0, 0), floor.block.size)) this.version++;
  }

  /** Whether the map has a wall at a pixel, which may lie beyond the canvas. */
  isMapped(x: number, y: number, { frame }: Moment): boolean {
    if (!this.source) return false;
    const { art, order, coverage } = this.source;
    const column = x - this.source.x;
    const row = y - this.source.y;
    if (column < 0 || row < 0 || column >= art.width || row >= art.height) return false;
    const pixel = art.frames[order[frame]][row * art.width + column];
    return coverage(art.palette ? art.palette[pixel] : pixel) >= 128;
  }

  private takeSource(): void {
    this.source = this.options.use('walls', (art) => {
      if (!isArt(art)) fail(`expected a decoded picture, not ${quote(art)}`);
      const { x, y } = placeOnCanvas(this.context, art);
      const coverage = coverageOf(art);
      const floorSlots = Uint8Array.from(art.palette ?? [], (color) => (coverage(color) < 128 ? 255 : 0));
      return { art, x, y, order: this.context.framesOf(art), coverage, floorSlots };
    });
    this.mapped.bytes.fill(255);
    this.isStale = true;
  }

  /** Says whether the map may have changed. A photo is read afresh in every frame. */
  private readMap({ art, x, y, order, coverage, floorSlots }: Source, { frame }: Moment): boolean {
    const { slots, lastSlots, mapped } = this;
    const pixels = art.frames[order[frame]];
    if (art.palette) {
      slots.bytes.set(pixels);
      if (!kernels().takeChanges(lastSlots.address, slots.address, pixels.length) && !this.isStale) return false;
    }
    this.isStale = false;
    const { bytes, width, height } = mapped;
    const right = Math.min(width, x + art.width);
    for (let row = Math.max(0, y); row < Math.min(height, y + art.height); row++) {
      for (let column = Math.max(0, x); column < right; column++) {
        const pixel = pixels[(row - y) * art.width + column - x];
        bytes[row * width + column] = art.palette ? floorSlots[pixel] : coverage(pixel) < 128 ? 255 : 0;
      }
    }
    return true;
  }
}
