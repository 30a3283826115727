import * as Phaser from 'phaser';
import { FAR, GLOW, STANDING, UNLIT, WALL, WATER } from '../../kernels/constants.ts';
import type { AirEffect, AirName, AirOptions } from '../../live/air/effects.ts';
import type { Lighting } from '../../live/lighting.ts';
import { fail } from '../../pixels/errors.ts';
import type { Size } from '../../pixels/types.ts';
import { Affine } from '../affine.ts';
import { type LightOptions, LitView, LOOKUPS, SAMPLERS, type Upload } from '../lit-view.ts';
import { type GlTexture, LookupInputs, lookupNode } from './lookup-node.ts';
import { CameraStage, checkShape, type Shape } from './stage.ts';

type Renderer = Phaser.Renderer.WebGL.WebGLRenderer;
type DrawingContext = Phaser.Renderer.WebGL.DrawingContext;

/** Above sprites whose depth is their y. */
const DEPTH = 1_000_000;

/**
 * Lights all that its camera has drawn below its `depth`. It is a game object, and not one of the camera's filters, so
 * that what is above it stays unlit, and so do the camera's fades and flashes.
 */
export class CameraLight extends Phaser.GameObjects.GameObject {
  /** Gives the seconds by which lamps flicker. */
  clock = (): number => this.scene.time.now / 1000;
  /** Hidden, it leaves the game in daylight. */
  visible = true;
  readonly blendMode = Phaser.BlendModes.SKIP_CHECK;
  private _depth = DEPTH;
  private readonly renderer: Renderer;
  private readonly stage: CameraStage;
  private readonly view: LitView<Shape>;
  private readonly inputs: LookupInputs;
  private readonly uploaded: Upload[] = [];

  constructor(camera: Phaser.Cameras.Scene2D.Camera, lighting: Lighting, options: LightOptions) {
    if (!(camera instanceof Phaser.Cameras.Scene2D.Camera)) fail("expected a camera, such as a scene's cameras.main");
    const { scene } = camera;
    if (!(scene.renderer instanceof Phaser.Renderer.WebGL.WebGLRenderer))
      fail("live light needs WebGL, and this game does not draw with it; set the game's type to Phaser.WEBGL");
    super(scene, 'CameraLight');
    this.renderer = scene.renderer;
    this.stage = new CameraStage(camera, this);
    this.view = new LitView(lighting, this.stage, options);
    this.inputs = new LookupInputs(camera, new Affine());
    camera.once(Phaser.Cameras.Scene2D.Events.DESTROY, () => this.destroy());
    scene.events.on(Phaser.Scenes.Events.PRE_RENDER, this.goUnderHud, this);
    scene.add.existing(this);
  }

  get depth(): number {
    return this._depth;
  }

  set depth(depth: number) {
    this._depth = depth;
    this.scene.children.queueDepthSort();
  }

  setDepth(depth: number): this {
    this.depth = depth;
    return this;
  }

  setVisible(visible: boolean): this {
    this.visible = visible;
    return this;
  }

  /** Each stands on its lowest row. It is lit by where it stands, and only its footprint stops a lamp's light. */
  addStanding(...shapes: Shape[]): this {
    return this.mark(shapes, STANDING);
  }

  /** They take only the time of day, as a sky does. */
  addFar(...shapes: Shape[]): this {
    return this.mark(shapes, FAR);
  }

  /** They keep their colors, where nothing is drawn in front of them. */
  keepUnlit(...shapes: Shape[]): this {
    return this.mark(shapes, UNLIT);
  }

  /** They keep their colors, and spill a little light. */
  addGlows(...shapes: Shape[]): this {
    return this.mark(shapes, GLOW);
  }

  /** All their opaque pixels cast shadows, even while they are hidden. */
  addWalls(...shapes: Shape[]): this {
    return this.mark(shapes, WALL);
  }

  /** They reflect what stands by them. */
  addWater(...shapes: Shape[]): this {
    return this.mark(shapes, WATER);
  }

  /** Lays fog, haze or shafts in an `area` of the world, until it is removed or this light ends. */
  addEffect<Name extends AirName>(name: Name, options: AirOptions<Name>): AirEffect<Name> {
    return this.view.addEffect(name, options);
  }

  /** They are plain ground again. What is destroyed goes by itself. */
  remove(...shapes: Shape[]): this {
    for (const shape of shapes) this.view.marks.remove(shape);
    return this;
  }

  override willRender(camera: Phaser.Cameras.Scene2D.Camera): boolean {
    return this.visible && camera === this.inputs.camera;
  }

  /** Phaser calls this, with no `this`. */
  renderWebGL(_renderer: Renderer, light: CameraLight, context: DrawingContext): void {
    light.draw(context);
  }

  /** Phaser calls this. */
  preDestroy(): void {
    for (const texture of this.inputs.textures.splice(0)) this.renderer.deleteTexture(texture);
    this.scene.events.off(Phaser.Scenes.Events.PRE_RENDER, this.goUnderHud, this);
    this.view.destroy();
  }

  private mark(shapes: readonly Shape[], kind: number): this {
    for (const shape of shapes) checkShape(shape);
    for (const shape of shapes) this.view.marks.set(shape, kind);
    return this;
  }

  /**
   * A HUD is often translucent, or finer than the art. Where it is unlit and in front of everything, the light is drawn
   * before it, and leaves it exactly as it is.
   */
  private goUnderHud(): void {
    const { list } = this.scene.children;
    const isHud = (shape: Shape & { scrollFactorX?: number; scrollFactorY?: number }): boolean =>
      this.view.marks.kinds.get(shape) === UNLIT && shape.scrollFactorX === 0 && shape.scrollFactorY === 0;
    const from = list.lastIndexOf(this);
    let to = from;
    while (to > 0 && (isHud(list[to - 1]) || list[to - 1] instanceof CameraLight)) to--;
    if (to !== from) list.splice(to, 0, ...list.splice(from, 1));
  }

  private draw(context: DrawingContext): void {
    const { view, inputs, renderer, uploaded } = this;
    const { camera, toRows } = inputs;
    toRows.copy(camera.getViewMatrix(!context.useCanvas));
    if (camera.roundPixels && toRows.a === 1 && toRows.d === 1) {
      toRows.tx = Math.round(toRows.tx);
      toRows.ty = Math.round(toRows.ty);
    }
    const left = context.useCanvas ? camera.x : 0;
    const top = context.useCanvas ? camera.y : 0;
    view.lighting.time = this.clock();
    this.stage.begin(context.useCanvas, toRows.invert());
    view.update(toRows.translate(left, top), camera.width, camera.height);
    toRows.translate(-left, -top);

    renderer.renderNodes.finishBatch();
    for (const [index, sampler] of SAMPLERS.entries()) {
      const upload = view[LOOKUPS[sampler]];
      if (uploaded[index] === upload) continue;
      uploaded[index] = upload;
      this.fill(index + 1, upload, upload.data, renderer.gl.RGBA);
    }
    this.copyScreen(context);
    const target = context.getClone();
    // It replaces the screen. Phaser's own COPY mode is only for a 2D canvas.
    const { ONE, ZERO } = renderer.gl;
    target.state.blend = { ...target.state.blend, func: [ONE, ZERO, ONE, ZERO] };
    lookupNode(renderer).run(inputs, target, target);
  }

  /** A shader cannot read what it draws on, so the GPU makes it a copy. */
  private copyScreen(context: DrawingContext): void {
    const { gl, glTextureUnits, game } = this.renderer;
    const { width, height } = context;
    const format = context.useCanvas && !game.config.transparent ? gl.RGB : gl.RGBA;
    const old: GlTexture | undefined = this.inputs.textures[0];
    if (old?.width !== width || old.height !== height || old.format !== format) this.fill(0, context, null, format);
    context.beginDraw();
    glTextureUnits.bind(this.inputs.textures[0], 0);
    gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, 0, 0, width, height);
  }

  /** Phaser keeps the bytes, and uploads them again after a lost context. */
  private fill(unit: number, { width, height }: Size, bytes: Uint8Array | null, format: number): void {
    const { renderer } = this;
    const { textures } = this.inputs;
    const { NEAREST, CLAMP_TO_EDGE: CLAMP } = renderer.gl;
    textures[unit] ??= renderer.createTexture2D(0, NEAREST, NEAREST, CLAMP, CLAMP, format, undefined, 1, 1, false);
    textures[unit].update(bytes as object, width, height, false, CLAMP, CLAMP, NEAREST, NEAREST, format);
  }
}
