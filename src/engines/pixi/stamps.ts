import { type Container, Sprite, type TextureSource } from 'pixi.js';
import { Affine } from '../affine.ts';
import { type Pixels, pixelsOf } from '../pixels-of.ts';
import type { Stamping } from '../stamp.ts';

export const pixelsOfSource = ({ resource, pixelWidth, pixelHeight }: TextureSource): Pixels =>
  pixelsOf(resource, pixelWidth, pixelHeight);

/** From a container to the stage, as it is now. PixiJS's own `worldTransform` is stale for what is hidden. */
function placeOf(container: Container, target: Affine): Affine {
  if (container.parent) placeOf(container.parent, target);
  else target.set(1, 0, 0, 1, 0, 0);
  container.updateLocalTransform();
  return target.times(container.localTransform);
}

/** From the container at each depth of the walk to the world. */
const places = [new Affine()];
const toStage = new Affine();

function stampSprite({ texture, visualBounds }: Sprite, place: Affine, stamping: Stamping): void {
  const { stamp, area } = stamping;
  const { minX, minY, maxX, maxY } = visualBounds;
  stamp.place
    .copy(place)
    .translate(minX, minY)
    .scale(maxX - minX, maxY - minY);
  const { x, y, width, height } = stamp.bounds;
  if (x > area.x + area.width || y > area.y + area.height || x + width < area.x || y + height < area.y) return;
  const { x0, y0, x1, y1, x3, y3 } = texture.uvs;
  const pixels = pixelsOfSource(texture.source);
  const { width: across, height: down } = pixels;
  stamp.pixels = pixels;
  stamp.source.set((x1 - x0) * across, (y1 - y0) * down, (x3 - x0) * across, (y3 - y0) * down, x0 * across, y0 * down);
  stamping.take();
}

function walk(container: Container, depth: number, stamping: Stamping): void {
  if (container instanceof Sprite) stampSprite(container, places[depth], stamping);
  const { children } = container;
  for (let i = 0; i < children.length; i++) {
    const child = children[i];
    if (!child.visible) continue;
    child.updateLocalTransform();
    places[depth + 1] ??= new Affine();
    places[depth + 1].copy(places[depth]).times(child.localTransform);
    walk(child, depth + 1, stamping);
  }
}

/** Whether it is `world` or lies in it. If so, `target` takes it to the world. */
function placeWithin(container: Container | null, world: Container, target: Affine): boolean {
  if (container === world) target.set(1, 0, 0, 1, 0, 0);
  else if (container && placeWithin(container.parent, world, target)) {
    container.updateLocalTransform();
    target.times(container.localTransform);
  } else return false;
  return true;
}

/** Gives the stamps of a shape, whether or not it is shown, and of what is shown in it. Says whether it still exists. */
export function stampShape(shape: Container, world: Container, stamping: Stamping): boolean {
  if (shape.destroyed) return false;
  if (!placeWithin(shape, world, places[0])) placeOf(world, places[0]).invert().times(placeOf(shape, toStage));
  walk(shape, 0, stamping);
  return true;
}
