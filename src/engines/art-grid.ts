import { modulo } from '../pixels/math.ts';
import { Affine, type Area } from './affine.ts';
import type { Stage } from './stage.ts';
import type { Stamp } from './stamp.ts';

/**
 * Takes a game's world to its art's pixels. Some games zoom a camera, and others enlarge each sprite and layer; the
 * size at which most of the art is drawn says which. It is undefined while nothing is drawn.
 */
export function findArtGrid<Node extends object>(stage: Stage<Node>, area: Area): Affine | undefined {
  const sizes = new Map<number, { count: number; x: number; y: number }>();
  let isBlank = true;
  const take = ({ pixels, place, source }: Stamp): void => {
    isBlank = false;
    if (!pixels.isArt) return;
    const across = Math.hypot(place.a, place.b) / Math.hypot(source.a, source.b);
    const down = Math.hypot(place.c, place.d) / Math.hypot(source.c, source.d);
    const size = Math.max(1, Math.round(Math.min(across, down) * 100) / 100 || 1);
    const known = sizes.get(size) ?? { count: 0, x: place.tx, y: place.ty };
    known.count++;
    sizes.set(size, known);
  };
  const visit = (node: Node): void => {
    if (!stage.isShown(node)) return;
    if (stage.formOf(node) && !stage.isParallax(node)) stage.stamp(node, { area, take });
    stage.childrenOf(node).forEach(visit);
  };
  stage.roots().forEach(visit);
  const [most] = [...sizes].sort(([size, { count }], [otherSize, other]) => other.count - count || size - otherSize);
  if (!most) return isBlank ? undefined : new Affine();
  const [size, { x, y }] = most;
  return new Affine().set(size, 0, 0, size, modulo(Math.round(x), size), modulo(Math.round(y), size)).invert();
}
