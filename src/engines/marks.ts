import { GROUND, STANDING, WALL } from '../kernels/constants.ts';
import type { Lighting } from '../live/lighting.ts';

/** Destroyed nodes are looked for each time that the marks have doubled from at least this many. */
const FEW = 64;

/** What a game has said of its objects. It holds for every view of one lighting. */
export class Marks<Node extends object> {
  /** Each marked node's kind, which its children inherit. */
  readonly kinds = new Map<Node, number>();
  readonly walls = new Set<Node>();
  private readonly exists: (node: Node) => boolean;
  private views = 0;
  private sweepAt = FEW;

  constructor(exists: (node: Node) => boolean) {
    this.exists = exists;
  }

  /** A wall may also glow, but it cannot stand: only the footprint of what stands stops light. */
  set(node: Node, kind: number): void {
    // A light that is hidden draws no frames, so marking must sweep too.
    if (this.kinds.size + this.walls.size >= this.sweepAt) this.sweep();
    const before = this.kinds.get(node);
    if (kind === WALL) {
      this.walls.add(node);
      if (before === STANDING || before === GROUND) this.kinds.delete(node);
    } else {
      this.kinds.set(node, kind);
      if (kind === STANDING) this.walls.delete(node);
    }
  }

  /** Gives a node this kind, or else that of another, if it has one. */
  setOrCopy(node: Node, kind: number | undefined, other?: Node): void {
    const own = kind ?? (other && this.kinds.get(other));
    if (own === undefined) this.kinds.delete(node);
    else this.set(node, own);
  }

  /** A node with no mark of its own becomes ground, to override what its group, container or scroll factor says. */
  remove(node: Node): void {
    const hadKind = this.kinds.delete(node);
    if (!this.walls.delete(node) && !hadKind) this.kinds.set(node, GROUND);
  }

  /** Lets go of nodes that have been destroyed. */
  sweep(): void {
    for (const node of this.kinds.keys()) if (!this.exists(node)) this.kinds.delete(node);
    for (const node of this.walls) if (!this.exists(node)) this.walls.delete(node);
    this.sweepAt = 2 * Math.max(FEW, this.kinds.size + this.walls.size);
  }

  addView(): void {
    this.views++;
  }

  /** The marks go with the last view. */
  removeView(): void {
    if (--this.views > 0) return;
    this.kinds.clear();
    this.walls.clear();
  }
}

const all = new WeakMap<Lighting, unknown>();

export function marksOf<Node extends object>(lighting: Lighting, exists: (node: Node) => boolean): Marks<Node> {
  if (!all.has(lighting)) all.set(lighting, new Marks(exists));
  return all.get(lighting) as Marks<Node>;
}
