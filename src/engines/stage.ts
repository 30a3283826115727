import type { Affine } from './affine.ts';
import type { Stamping } from './stamp.ts';

/** How an object's stamps belong together: as one drawing, as the tiles of a layer, or not at all. */
export type Form = 'drawing' | 'tiles' | 'particles';

/** What the light asks of an engine's tree of objects. */
export interface Stage<Node extends object> {
  /** Everything that the light covers, back to front. */
  roots(): readonly Node[];
  /** What is drawn right after a node, as part of it, back to front. */
  childrenOf(node: Node): readonly Node[];
  parentOf(node: Node): Node | undefined;
  /** What is in a group that has no place in the tree. */
  membersOf(node: Node): Iterable<Node> | undefined;
  /** Whether a value is one of the engine's objects, destroyed or not. */
  isNode(value: unknown): value is Node;
  readonly exists: (node: Node) => boolean;
  /** Whether this view draws it. */
  isShown(node: Node): boolean;
  /** Whether it is a backdrop that scrolls more slowly than the world. */
  isParallax(node: Node): boolean;
  /** Nothing, if it draws nothing of its own that can be followed. */
  formOf(node: Node): Form | undefined;
  /** The height of a tile layer's cells, in the world. It is 0 for anything else. */
  cellHeightOf(node: Node): number;
  /** Sets `target` to take the node's `x` and `y` to the world. */
  placeOfParent(node: Node, target: Affine): Affine;
  /** Gives what it draws itself, shown or not, without its children. */
  stamp(node: Node, stamping: Stamping): void;
}
