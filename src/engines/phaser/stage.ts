import * as Phaser from 'phaser';
import { fail, quote } from '../../pixels/errors.ts';
import { Affine } from '../affine.ts';
import type { Form, Stage } from '../stage.ts';
import type { Stamp, Stamping } from '../stamp.ts';
import { Recorder } from './recorder.ts';
import { checkReadable } from './textures.ts';

/** Any of a scene's objects, or a group or a layer of them. */
export type Shape = Phaser.GameObjects.GameObject | Phaser.GameObjects.Group | Phaser.GameObjects.Layer;

type Camera = Phaser.Cameras.Scene2D.Camera;
type Matrix = Phaser.GameObjects.Components.TransformMatrix;
type Nodes = Record<string, { name?: string } | undefined>;

/** What Phaser's objects have for drawing, which its types leave out or give only to some. */
interface Drawable extends Phaser.GameObjects.GameObject {
  _alpha: number;
  scrollFactorX: number;
  scrollFactorY: number;
  blendMode: number;
  texture?: Phaser.Textures.Texture;
  displayTexture?: Phaser.Textures.Texture;
  customRenderNodes: Nodes;
  defaultRenderNodes?: Nodes;
  renderWebGL(renderer: unknown, object: object, context: object, parent?: Matrix): void;
}

const { Blitter, Container, DOMElement, GameObject, Group, Image, Layer, Zone } = Phaser.GameObjects;
const { TilemapLayer, TilemapGPULayer } = Phaser.Tilemaps;

const TEXTURED = new Set(['BatchHandlerQuad', 'BatchHandlerTileSprite', 'BatchHandlerStrip']);
const FLAT = new Set(['BatchHandlerTriFlat', 'BatchHandlerShape']);
const NONE: readonly Shape[] = [];

const isFlat = ({ defaultRenderNodes }: Drawable): boolean => FLAT.has(defaultRenderNodes?.Submitter?.name ?? '');

function formOf(shape: Shape): Form | undefined {
  const nodes = (shape as Drawable).defaultRenderNodes;
  if (shape instanceof TilemapLayer || shape instanceof TilemapGPULayer) return 'tiles';
  if (shape instanceof Phaser.GameObjects.Particles.ParticleEmitter || shape instanceof Blitter) return 'particles';
  const isTextured = TEXTURED.has(nodes?.BatchHandler?.name ?? '') && !nodes?.BatchHandlerTriangles;
  return isTextured || isFlat(shape as Drawable) ? 'drawing' : undefined;
}

const isShape = (value: unknown): value is Shape =>
  value instanceof GameObject || value instanceof Group || value instanceof Layer;

/** Refuses what the light could not follow, in it or in all that it holds now. */
export function checkShape(shape: unknown, isHeld = false): void {
  if (!isShape(shape)) fail(`expected one of a scene's objects, or a group of them, not ${quote(shape)}`);
  if (!shape.scene) fail(`this ${shape.type} has been destroyed`);
  if (shape instanceof Group || shape instanceof Container || shape instanceof Layer) {
    for (const child of shape instanceof Group ? shape.children : shape.list) checkShape(child, true);
    return;
  }
  const { texture, displayTexture = texture } = shape as Drawable;
  const drawsNothing = shape instanceof DOMElement || (isHeld && shape instanceof Zone);
  if (!formOf(shape) && !drawsNothing)
    fail(
      `the light cannot follow what a ${shape.type} draws; give a RenderTexture of it, or a depth above the light's`,
    );
  if (displayTexture) checkReadable(displayTexture);
}

function placeOf(container: Phaser.GameObjects.Container | null | undefined, target: Affine): Affine {
  if (!container) return target.set(1, 0, 0, 1, 0, 0);
  const { x, y, rotation, scaleX, scaleY, parentContainer } = container;
  return placeOf(parentContainer, target).translate(x, y).rotate(rotation).scale(scaleX, scaleY);
}

const place = new Affine();

export const exists = (shape: Shape): boolean => shape.scene !== undefined;

/** A scene's objects, as one camera sees them. */
export class CameraStage implements Stage<Shape> {
  readonly exists = exists;
  readonly formOf = formOf;
  readonly isNode = isShape;
  private readonly camera: Camera;
  private readonly light: Phaser.GameObjects.GameObject;
  private readonly recorder = new Recorder();
  private readonly texturedNodes = { BatchHandler: this.recorder.textured } as Nodes;
  private readonly flatNodes = { Submitter: this.recorder.flat } as Nodes;
  private readonly parentMatrix = new Phaser.GameObjects.Components.TransformMatrix();
  /** What objects draw with. Its camera inherits from the real one, but has a wider view and keeps no render list. */
  private readonly context: { camera: Camera; renderer: unknown; useCanvas: boolean };

  /** It has what is drawn before `light`. */
  constructor(camera: Camera, light: Phaser.GameObjects.GameObject) {
    this.camera = camera;
    this.light = light;
    const wider = Object.create(camera, {
      worldView: { value: new Phaser.Geom.Rectangle() },
      addToRenderList: { value: () => undefined },
    });
    this.context = { camera: wider, renderer: camera.scene.renderer, useCanvas: true };
  }

  /** Says how this frame is drawn: on the canvas or on a texture, and how that lies in the world. */
  begin(useCanvas: boolean, toWorld: Affine): void {
    this.context.useCanvas = useCanvas;
    this.recorder.toWorld.copy(toWorld);
  }

  roots(): readonly Shape[] {
    const { list } = this.camera.scene.children;
    return list.slice(0, list.lastIndexOf(this.light));
  }

  childrenOf(shape: Shape): readonly Shape[] {
    return shape instanceof Container || shape instanceof Layer ? (shape.list as Shape[]) : NONE;
  }

  parentOf(shape: Shape): Shape | undefined {
    const { parentContainer, displayList } = shape as Drawable;
    return parentContainer ?? (displayList instanceof Layer ? displayList : undefined);
  }

  membersOf(shape: Shape): Iterable<Shape> | undefined {
    return shape instanceof Group ? shape.children : undefined;
  }

  isShown(shape: Shape): boolean {
    return (shape as Drawable).willRender(this.camera);
  }

  isParallax(shape: Shape): boolean {
    const { scrollFactorX, scrollFactorY, parentContainer } = shape as Drawable;
    return scrollFactorX < 1 || scrollFactorY < 1 || (Boolean(parentContainer) && this.isParallax(parentContainer));
  }

  cellHeightOf(shape: Shape): number {
    const { layer, scaleY } = shape as Phaser.Tilemaps.TilemapLayer;
    return formOf(shape) === 'tiles' ? layer.baseTileHeight * scaleY : 0;
  }

  /** What has another scroll factor lies in the world wherever the camera now shows it. */
  placeOfParent(shape: Shape, target: Affine): Affine {
    let [across, down] = [1, 1];
    for (let each = shape as Drawable | null; each; each = each.parentContainer as unknown as Drawable) {
      across *= each.scrollFactorX ?? 1;
      down *= each.scrollFactorY ?? 1;
    }
    placeOf((shape as Drawable).parentContainer, target);
    target.tx += this.camera.scrollX * (1 - across);
    target.ty += this.camera.scrollY * (1 - down);
    return target;
  }

  stamp(shape: Shape, stamping: Stamping): void {
    // A sleeping scene's walls, or those of the scene above, are not in this world.
    if (shape.scene !== this.camera.scene) return;
    const { recorder, context } = this;
    const object = shape as Drawable;
    const { customRenderNodes, _alpha: alpha } = object;
    const { x, y, width, height } = stamping.area;
    context.camera.worldView.setTo(x, y, width, height);
    recorder.stamping = stamping;
    recorder.texture = object.displayTexture ?? object.texture;
    recorder.stamp.blend = this.blendOf(object);
    recorder.opacity = 1;
    for (let parent = this.parentOf(shape); parent; parent = this.parentOf(parent))
      recorder.opacity *= (parent as Phaser.GameObjects.Container).alpha;
    // A layer of walls may be wholly clear, and Phaser would then skip it.
    object._alpha ||= 1;
    object.customRenderNodes = isFlat(object) ? this.flatNodes : this.texturedNodes;
    try {
      this.draw(object, object.parentContainer ? this.matrixOfParent(object) : undefined);
    } finally {
      object.customRenderNodes = customRenderNodes;
      object._alpha = alpha;
    }
  }

  /** A container's or a layer's blend mode, if it has one, holds for all that is in it. */
  private blendOf(object: Drawable): Stamp['blend'] {
    const { NORMAL, SKIP_CHECK, ADD, SCREEN } = Phaser.BlendModes;
    const inherited = (this.parentOf(object) as Drawable | undefined)?.blendMode ?? SKIP_CHECK;
    const mode = inherited === SKIP_CHECK ? object.blendMode : inherited;
    if (mode === ADD || mode === SCREEN) return 'add';
    return mode === NORMAL || mode === SKIP_CHECK ? 'normal' : 'other';
  }

  /** Phaser adds the object's own scroll factor. */
  private matrixOfParent(object: Drawable): Matrix {
    const { a, b, c, d, tx, ty } = this.placeOfParent(object, place);
    const { scrollX, scrollY } = this.camera;
    const [x, y] = [tx - scrollX * (1 - object.scrollFactorX), ty - scrollY * (1 - object.scrollFactorY)];
    return this.parentMatrix.setTransform(a, b, c, d, x, y);
  }

  private draw(object: Drawable, parent?: Matrix): void {
    const { context } = this;
    const { renderer } = context;
    if (object instanceof TilemapGPULayer)
      (TilemapLayer.prototype as unknown as Drawable).renderWebGL(renderer, this.asPlainLayer(object), context, parent);
    // A render texture would also redraw itself.
    else if (object instanceof Phaser.GameObjects.RenderTexture)
      (Image.prototype as unknown as Drawable).renderWebGL(renderer, object, context, parent);
    else object.renderWebGL(renderer, object, context, parent);
  }

  /** A GPU layer is one quad with a shader. An ordinary layer with its tiles draws the same. */
  private asPlainLayer(layer: Phaser.Tilemaps.TilemapGPULayer): Drawable {
    const { renderNodes } = this.camera.scene.renderer as Phaser.Renderer.WebGL.WebGLRenderer;
    const { x, y, width, height } = this.context.camera.worldView;
    const tiles = layer.getTilesWithinWorldXY(x, y, width, height, { isNotEmpty: true }, this.camera);
    const nodes = {
      Submitter: renderNodes.getNode('SubmitterTile'),
      Transformer: renderNodes.getNode('TransformerTile'),
    };
    return Object.create(layer, {
      cull: { value: () => tiles },
      gidMap: { value: new Proxy([], { get: () => layer.tileset }) },
      defaultRenderNodes: { value: nodes },
    });
  }
}
