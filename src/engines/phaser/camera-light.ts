import * as Phaser from 'phaser';
import type { Lighting } from '../../live/lighting.ts';
import { fail } from '../../pixels/errors.ts';
import type { Size } from '../../pixels/types.ts';
import { Affine } from '../affine.ts';
import { LitView, LOOKUPS, type Upload } from '../lit-view.ts';
import { type GlTexture, LookupInputs, lookupNode } from './lookup-node.ts';
import { checkShape, type Shape, stampShape } from './stamps.ts';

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
  private readonly view: LitView<Shape>;
  private readonly inputs: LookupInputs;
  private readonly uploaded: Upload[] = [];

  constructor(camera: Phaser.Cameras.Scene2D.Camera, lighting: Lighting) {
    if (!(camera instanceof Phaser.Cameras.Scene2D.Camera)) fail("expected a camera, such as a scene's cameras.main");
    const { scene } = camera;
    if (!(scene.renderer instanceof Phaser.Renderer.WebGL.WebGLRenderer))
      fail("live light needs WebGL, and this game does not draw with it; set the game's type to Phaser.WEBGL");
    super(scene, 'CameraLight');
    this.renderer = scene.renderer;
    this.view = new LitView(lighting, stampShape);
    this.inputs = new LookupInputs(camera, new Affine());
    camera.once(Phaser.Cameras.Scene2D.Events.DESTROY, () => this.destroy());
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

  /** Their opaque pixels cast shadows, wherever they move and however they change. */
  addWalls(...shapes: Shape[]): this {
    shapes.forEach(checkShape);
    for (const shape of shapes) this.view.walls.all.add(shape);
    return this;
  }

  /** Their opaque pixels keep their colors, and spill a little light. */
  addGlows(...shapes: Shape[]): this {
    shapes.forEach(checkShape);
    for (const shape of shapes) this.view.glows.all.add(shape);
    return this;
  }

  /** They are no longer walls or glows. What is destroyed goes by itself. */
  remove(...shapes: Shape[]): this {
    this.view.remove(shapes);
    return this;
  }

  /** Puts them above the light, which is a depth like any other. */
  keepUnlit(...objects: { depth: number }[]): this {
    for (const object of objects) if (object.depth <= this.depth) object.depth += this.depth + 1;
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
    this.view.clear();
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
    view.update(toRows.invert().translate(left, top), camera.width, camera.height);
    toRows.translate(-left, -top);

    renderer.renderNodes.finishBatch();
    for (const [index, name] of LOOKUPS.entries()) {
      if (uploaded[index] === view[name]) continue;
      uploaded[index] = view[name];
      this.fill(index + 1, view[name], view[name].data, renderer.gl.RGBA);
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
