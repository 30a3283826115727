import { Container, type Renderer, RenderLayer, Sprite } from 'pixi.js';
import { fail, quote } from '../../pixels/errors.ts';
import { Affine, Area } from '../affine.ts';
import type { Stage } from '../stage.ts';
import type { Stamp, Stamping } from '../stamp.ts';
import { formOf, Views } from './views.ts';

/** The containers that have a light. Each is a world, so two of them may show one level side by side. */
const worlds = new WeakSet<Container>();
const EVERYWHERE: Stamping = { area: new Area().set(-1e9, -1e9, 2e9, 2e9), take: () => undefined };

const BLENDS: Record<string, Stamp['blend']> = {
  normal: 'normal',
  inherit: 'normal',
  none: 'normal',
  add: 'add',
  screen: 'add',
};

const toStage = new Affine();
const toWorld = new Affine();

/**
 * Sets `target` to take a container to its lit world and returns true, or else to the stage. PixiJS's own
 * `worldTransform` is stale for what is hidden.
 */
function climb(container: Container | null, target: Affine): boolean {
  target.set(1, 0, 0, 1, 0, 0);
  for (let each = container; each; each = each.parent) {
    if (worlds.has(each)) return true;
    each.updateLocalTransform();
    target.within(each.localTransform);
  }
  return false;
}

const isLayer = (node: Container): node is Container & RenderLayer => node instanceof RenderLayer;

export const exists = (node: Container): boolean => !node.destroyed;

/** All that is in one container. */
export class ContainerStage implements Stage<Container> {
  readonly exists = exists;
  readonly formOf = formOf;
  readonly views: Views;
  private readonly world: Container;

  constructor(renderer: Renderer, world: Container) {
    this.world = world;
    this.views = new Views(renderer);
    worlds.add(world);
  }

  destroy(): void {
    worlds.delete(this.world);
    this.views.reader.destroy();
  }

  /** Refuses what the light could not follow, in it or in all that it holds now, and reads its textures. */
  check(node: unknown): void {
    if (!this.isNode(node)) fail(`expected a sprite or any other container, not ${quote(node)}`);
    const { name } = node.constructor;
    if (node.destroyed) fail(`this ${name} has been destroyed`);
    if (node.renderPipeId && !formOf(node))
      fail(`the light cannot follow what a ${name} draws; give a sprite of renderer.generateTexture(it)`);
    if (node.mask) fail(`the light cannot follow the mask of this ${name}; cut its texture instead`);
    if ((node as Sprite).texture?.source?.uploadMethodId === 'compressed')
      fail(`the pixels of this ${name}'s texture cannot be read, since it is compressed; load a PNG`);
    if (formOf(node)) this.stamp(node, EVERYWHERE);
    for (const child of node.children ?? []) this.check(child);
  }

  roots(): readonly Container[] {
    return [this.world];
  }

  childrenOf(node: Container): readonly Container[] {
    if (isLayer(node)) return node.renderLayerChildren;
    const { children } = node;
    // What is attached to a render layer is drawn there.
    return children.some(isAttached) ? children.filter((child) => !isAttached(child)) : children;
  }

  parentOf(node: Container): Container | undefined {
    return node.parent ?? undefined;
  }

  membersOf(): undefined {
    return undefined;
  }

  isNode(value: unknown): value is Container {
    return value instanceof Container;
  }

  /** A mask has no `includeInBuild`. In a render layer, a status from 6 up says that its parents are shown too. */
  isShown(node: Container): boolean {
    const isHeldShown = !node.parentRenderLayer || !node.parent || node.globalDisplayStatus >= 6;
    return node.visible && node.renderable && node.includeInBuild && node.alpha > 0 && isHeldShown;
  }

  isParallax(): boolean {
    return false;
  }

  /** PixiJS has no tile layers, so a game makes one from sprites of one size, on a grid of that size. */
  cellHeightOf(node: Container): number {
    const [first] = node.children;
    if (node.sortableChildren || !(first instanceof Sprite)) return 0;
    const { x, y, width, height } = first;
    const isTile = (child: Container): boolean =>
      child instanceof Sprite &&
      child.width === width &&
      child.height === height &&
      (child.x - x) % width === 0 &&
      (child.y - y) % height === 0;
    return node.children.every(isTile) ? height * Math.abs(this.placeOf(node, toWorld).d) : 0;
  }

  placeOfParent(node: Container, target: Affine): Affine {
    return this.placeOf(node.parent, target);
  }

  stamp(node: Container, stamping: Stamping): void {
    const { views } = this;
    views.stamping = stamping;
    views.opacity = 1;
    for (let each: Container | null = node; each && each !== this.world; each = each.parent)
      views.opacity *= each.alpha;
    views.stamp.blend = BLENDS[node.groupBlendMode] ?? 'other';
    this.placeOf(node, views.toWorld);
    views.draw(node);
  }

  /** What is in no world is taken to this one by way of the stage. */
  private placeOf(node: Container | null, target: Affine): Affine {
    if (climb(node, target) || !node) return target;
    const { world } = this;
    climb(world.parent, toStage);
    world.updateLocalTransform();
    return target.within(toStage.times(world.localTransform).invert());
  }
}

function isAttached(node: Container): boolean {
  return Boolean(node.parentRenderLayer);
}
