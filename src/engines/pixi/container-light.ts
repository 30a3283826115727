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
import type { Lighting } from '../../live/lighting.ts';
import { fail } from '../../pixels/errors.ts';
import { Affine } from '../affine.ts';
import { LitView, LOOKUPS, type Lookup, type Upload } from '../lit-view.ts';
import { programs } from './programs.ts';
import { stampShape } from './stamps.ts';

const SAMPLERS: Record<Lookup, string> = { rows: 'uRows', columns: 'uColumns', table: 'uTable' };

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
  private readonly view: LitView<Container>;
  private readonly uploaded: Upload[];
  private readonly inputToWorld = new Matrix();
  private readonly toRows = new Affine();
  private readonly onDestroyed = (): void => this.destroy();

  constructor(renderer: Renderer, container: Container, lighting: Lighting) {
    if (!renderer?.type) fail("expected a renderer, such as an application's once its init is done");
    if (!(renderer.type & RendererType.BOTH))
      fail('live light needs WebGL or WebGPU, and this application draws on a 2D canvas');
    if (!(container instanceof Container)) fail('expected a container');
    const view = new LitView<Container>(lighting, (shape, stamping) => stampShape(shape, container, stamping));
    const placing = {
      uAcross: vector(3),
      uDown: vector(3),
      uRowsSize: vector(2),
      uColumnsSize: vector(2),
      uTableSize: vector(2),
    };
    const sources = Object.fromEntries(LOOKUPS.map((name) => [SAMPLERS[name], sourceOf(view[name])]));
    super({ ...programs(), resources: { placing, ...sources }, resolution: 'inherit' });
    this.container = container;
    this.origin = asSprite(container);
    this.view = view;
    this.uploaded = LOOKUPS.map((name) => view[name]);
    container.filters = [this, ...(container.filters ?? [])];
    container.once('destroyed', this.onDestroyed);
  }

  /** The opaque pixels of these sprites, or of the sprites in these containers, cast shadows, wherever they move. */
  addWalls(...shapes: Container[]): this {
    for (const shape of shapes) this.view.walls.all.add(checked(shape));
    return this;
  }

  /** Their opaque pixels keep their colors, and spill a little light. */
  addGlows(...shapes: Container[]): this {
    for (const shape of shapes) this.view.glows.all.add(checked(shape));
    return this;
  }

  /** They are no longer walls or glows. What is destroyed goes by itself. */
  remove(...shapes: Container[]): this {
    this.view.remove(shapes);
    return this;
  }

  override apply(system: FilterSystem, input: Texture, output: RenderSurface, clear: boolean): void {
    const { view, toRows } = this;
    const { uniforms } = this.resources.placing;
    view.lighting.time = this.clock();
    toRows.copy(system.calculateSpriteMatrix(this.inputToWorld, this.origin));
    view.update(toRows, input.frame.width / input.source.width, input.frame.height / input.source.height);
    uniforms.uAcross.set([toRows.a, toRows.c, toRows.tx]);
    uniforms.uDown.set([toRows.b, toRows.d, toRows.ty]);
    for (const [index, name] of LOOKUPS.entries()) {
      uniforms[`${SAMPLERS[name]}Size`].set([view[name].width, view[name].height]);
      if (this.uploaded[index] !== view[name]) this.upload(SAMPLERS[name], view[name]);
      this.uploaded[index] = view[name];
    }
    system.applyFilter(this, input, output, clear);
  }

  /** Takes the light off its container, and frees its textures. */
  override destroy(): void {
    const { container, resources } = this;
    if (!resources) return;
    const sources: BufferImageSource[] = LOOKUPS.map((name) => resources[SAMPLERS[name]]);
    container.off('destroyed', this.onDestroyed);
    if (!container.destroyed) container.filters = container.filters?.filter((filter) => filter !== this);
    this.view.clear();
    super.destroy();
    for (const source of sources) source.destroy();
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

function checked(shape: Container): Container {
  return shape instanceof Container ? shape : fail('walls and glows are sprites, or containers of sprites');
}
