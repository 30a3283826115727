import { lightKernels } from '../../kernels/wasm.ts';
import type { Block } from '../../kernels/workspace.ts';
import type { Mask } from '../../light/world-mask.ts';
import { isArt } from '../../options/file-fields.ts';
import type { Moment } from '../../options/time.ts';
import { fail, quote } from '../../pixels/errors.ts';
import { coverageOf } from '../../pixels/picture.ts';
import type { Art, Color } from '../../pixels/types.ts';
import { placeOnCanvas } from '../animated-plane.ts';
import type { Context } from '../context.ts';
import type { SceneLighting } from './scene-lighting.ts';

type Key = 'walls' | 'glowMap' | 'far';

/** The picture of a mask, and what is known of it. */
interface Source {
  readonly art: Art;
  readonly x: number;
  readonly y: number;
  readonly order: Uint16Array;
  readonly coverage: (color: Color) => number;
  /** 1 for each slot that is marked. */
  readonly marks: Uint8Array;
}

/** Keeps one of the world's masks equal to the scene's picture of it, which a program may paint or replace. */
export class SceneMask {
  private readonly context: Context;
  private readonly options: SceneLighting;
  private readonly key: Key;
  private readonly mask: Mask;
  /** The picture's slots in this frame and in the last. A photo has 1 and 0. */
  private readonly slots: Block;
  private readonly lastSlots: Block;
  private source?: Source;
  private isStale = true;

  constructor(context: Context, options: SceneLighting, key: Key, mask: Mask) {
    const { workspace, picture } = context;
    const largest = Math.max(context.width * context.height, picture ? picture.art.width * picture.art.height : 0);
    this.context = context;
    this.options = options;
    this.key = key;
    this.mask = mask;
    this.slots = workspace.allocate(largest);
    this.lastSlots = workspace.allocate(largest);
    this.takeSource();
  }

  update({ frame }: Moment): void {
    if (this.options.get(this.key) !== this.source?.art) this.takeSource();
    if (!this.source) return;
    const { art, x, y, order, coverage, marks } = this.source;
    const { bytes, address } = this.slots;
    const pixels = art.frames[order[frame]];
    if (art.palette) bytes.set(pixels);
    else for (let i = 0; i < pixels.length; i++) bytes[i] = coverage(pixels[i]) >> 7;
    if (!lightKernels().takeChanges(this.lastSlots.address, address, pixels.length) && !this.isStale) return;
    this.isStale = false;
    this.mask.paintSlots(x, y, art.width, art.height, bytes, marks);
  }

  private takeSource(): void {
    this.source = this.options.use(this.key, (art) => {
      if (!isArt(art)) fail(`expected a decoded picture, not ${quote(art)}`);
      const { x, y } = placeOnCanvas(this.context, art);
      const coverage = coverageOf(art);
      const marks = art.palette ? Uint8Array.from(art.palette, (color) => coverage(color) >> 7) : Uint8Array.of(0, 1);
      return { art, x, y, order: this.context.framesOf(art), coverage, marks };
    });
    this.mask.clear();
    this.isStale = true;
  }
}
