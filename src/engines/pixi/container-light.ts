import {
  BufferImageSource,
  Container,
  Filter,
  type FilterSystem,
  Matrix,
  type Renderer,
  RendererType,
  type RenderSurface,
  type Sprite,
  Texture,
} from 'pixi.js';
import { FAR, GLOW, STANDING, UNLIT, WALL, WATER } from '../../kernels/constants.ts';
import type { AirEffect, AirName, AirOptions } from '../../live/air/effects.ts';
import type { Lighting } from '../../live/lighting.ts';
import { fail } from '../../pixels/errors.ts';
import { Affine } from '../affine.ts';
import { type LightOptions, LitView, LOOKUPS, SAMPLERS, type Upload } from '../lit-view.ts';
import { programs } from './programs.ts';
import { ContainerStage } from './stage.ts';

const sourceOf = ({ width, height, data }: Upload): BufferImageSource =>
  new BufferImageSource({
    resource: data,
    width,
    height,
    format: 'rgba8unorm',
    alphaMode: 'no-premultiply-alpha',
    scaleMode: 'nearest',
  });

const vector = (length: 2 | 3) => ({ value: new Float32Array(length), type: `vec${length}<f32>` });

/** Stands in for a sprite of one pixel at the container's origin, since that is what PixiJS maps a filter's input to. */
const asSprite = (container: Container): Sprite =>
  Object.create(container, {
    texture: { value: Texture.WHITE },
    anchor: { value: { x: 0, y: 0 } },
  });

/** The filter that lights a container. The container's own coordinates are the world. */
export class ContainerLight extends Filter {
  /** Gives the seconds by which lamps flicker. */
  clock = (): number => performance.now() / 1000;
  private readonly container: Container;
  private readonly origin: Sprite;
  private readonly stage: ContainerStage;
  private readonly view: LitView<Container>;
  private readonly uploaded: Upload[];
  private readonly inputToWorld = new Matrix();
  private readonly toRows = new Affine();
  private readonly onDestroyed = (): void => this.destroy();

  constructor(renderer: Renderer, container: Container, lighting: Lighting, options: LightOptions) {
    if (!renderer?.type) fail("expected a renderer, such as an application's once its init is done");
    if (!(renderer.type & RendererType.BOTH))
      fail('live light needs WebGL or WebGPU, and this application draws on a 2D canvas');
    if (!(container instanceof Container)) fail('expected a container');
    const stage = new ContainerStage(renderer, container);
    const view = new LitView(lighting, stage, options);
    const sizes = Object.fromEntries(SAMPLERS.map((sampler) => [`${sampler}Size`, vector(2)]));
    const placing = { uAcross: vector(3), uDown: vector(3), ...sizes };
    const sources = Object.fromEntries(SAMPLERS.map((sampler) => [sampler, sourceOf(view[LOOKUPS[sampler]])]));
    super({ ...programs(), resources: { placing, ...sources }, resolution: 'inherit' });
    this.container = container;
    this.origin = asSprite(container);
    this.view = view;
    this.stage = stage;
    this.uploaded = SAMPLERS.map((sampler) => view[LOOKUPS[sampler]]);
    container.filters = [this, ...(container.filters ?? [])];
    container.once('destroyed', this.onDestroyed);
  }

  /** Each stands on its lowest row. It is lit by where it stands, and only its footprint stops a lamp's light. */
  addStanding(...shapes: Container[]): this {
    return this.mark(shapes, STANDING);
  }

  /** They take only the time of day, as a sky does. */
  addFar(...shapes: Container[]): this {
    return this.mark(shapes, FAR);
  }

  /** They keep their colors, where nothing is drawn in front of them. */
  keepUnlit(...shapes: Container[]): this {
    return this.mark(shapes, UNLIT);
  }

  /** They keep their colors, and spill a little light. */
  addGlows(...shapes: Container[]): this {
    return this.mark(shapes, GLOW);
  }

  /** All their opaque pixels cast shadows, even while they are hidden. */
  addWalls(...shapes: Container[]): this {
    return this.mark(shapes, WALL);
  }

  /** They reflect what stands by them. */
  addWater(...shapes: Container[]): this {
    return this.mark(shapes, WATER);
  }

  /** Lays fog, haze or shafts in an `area` of the world, until it is removed or this light ends. */
  addEffect<Name extends AirName>(name: Name, options: AirOptions<Name>): AirEffect<Name> {
    return this.view.addEffect(name, options);
  }

  /** They are plain ground again. What is destroyed goes by itself. */
  remove(...shapes: Container[]): this {
    for (const shape of shapes) this.view.marks.remove(shape);
    return this;
  }

  override apply(system: FilterSystem, input: Texture, output: RenderSurface, clear: boolean): void {
    const { view, toRows } = this;
    const { uniforms } = this.resources.placing;
    view.lighting.time = this.clock();
    toRows.copy(system.calculateSpriteMatrix(this.inputToWorld, this.origin));
    this.stage.views.reader.isDrawing = true;
    view.update(toRows, input.frame.width / input.source.width, input.frame.height / input.source.height);
    this.stage.views.reader.isDrawing = false;
    uniforms.uAcross.set([toRows.a, toRows.c, toRows.tx]);
    uniforms.uDown.set([toRows.b, toRows.d, toRows.ty]);
    for (const [index, sampler] of SAMPLERS.entries()) {
      const upload = view[LOOKUPS[sampler]];
      uniforms[`${sampler}Size`].set([upload.width, upload.height]);
      if (this.uploaded[index] !== upload) this.upload(sampler, upload);
      this.uploaded[index] = upload;
    }
    system.applyFilter(this, input, output, clear);
  }

  /** Takes the light off its container, and frees its textures. */
  override destroy(): void {
    const { container, resources } = this;
    if (!resources) return;
    const sources: BufferImageSource[] = SAMPLERS.map((sampler) => resources[sampler]);
    container.off('destroyed', this.onDestroyed);
    if (!container.destroyed) container.filters = container.filters?.filter((filter) => filter !== this);
    this.view.destroy();
    this.stage.destroy();
    super.destroy();
    for (const source of sources) source.destroy();
  }

  private mark(shapes: readonly Container[], kind: number): this {
    for (const shape of shapes) this.stage.check(shape);
    for (const shape of shapes) this.view.marks.set(shape, kind);
    return this;
  }

  /** A source keeps its bytes, and PixiJS uploads them again after a lost context. */
  private upload(sampler: string, upload: Upload): void {
    const source: BufferImageSource = this.resources[sampler];
    if (source.width === upload.width && source.height === upload.height) {
      source.resource = upload.data;
      source.update();
    } else {
      this.resources[sampler] = sourceOf(upload);
      source.destroy();
    }
  }
}
