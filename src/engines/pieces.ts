// Goes through an engine's objects in the order in which it draws them, and lists them as the light needs them.

import { FAR, GLOW, GROUND, STANDING, UNLIT, WALL } from '../kernels/constants.ts';
import { Box } from '../kernels/plane.ts';
import type { Cutout } from '../light/cutout.ts';
import type { Piece } from '../light/piece.ts';
import type { Rect } from '../pixels/types.ts';
import { Affine, Area } from './affine.ts';
import { Cutouts, type CutoutTaker } from './cutouts.ts';
import { hangGlow, standFlame, standTogether } from './feet.ts';
import type { Marks } from './marks.ts';
import type { Form, Stage } from './stage.ts';
import { Stamp, type Stamping } from './stamp.ts';
import { StandingTiles } from './standing-tiles.ts';

/** The engine draws it up to half a pixel from its place. */
export interface ShiftedPiece extends Piece {
  shiftX: number;
  shiftY: number;
}

/** A large drawing is cut into squares, so that only those in reach are worked out. What stands is kept whole if it can be. */
const SQUARE = 128;
const LARGEST_STANDING = 1024;
/** The parts of one thing lie at most this far from their container's origin, in the art's pixels. */
const FARTHEST_PART = 64;

const toWorld = new Affine();
const backdrop = new Stamp();
const box = new Box();

export class Pieces<Node extends object> implements Stamping, CutoutTaker {
  readonly list: ShiftedPiece[] = [];
  /** From the game's world to the art's pixels. */
  toArt = new Affine();
  readonly area = new Area();
  /** `area`, in the art's pixels. */
  private readonly reach = new Area();
  private readonly stage: Stage<Node>;
  private readonly marks: Marks<Node>;
  private readonly cutouts = new Cutouts();
  private readonly pool: ShiftedPiece[] = [];
  private readonly standingTiles = new WeakMap<Node, StandingTiles>();
  private readonly kindsByGroup = new Map<Node, number>();
  private readonly standing = new Map<Node, Piece>();
  private viewWidth = 0;
  /** No ground, water or standing thing is drawn yet, so what scrolls slowly is a backdrop. */
  private isBehindWorld = true;
  /** A wide backdrop has made all of the reach far, so more that is far can be skipped. */
  private isAllFar = false;
  /** Something that is not ground is drawn. Until then, ground can be skipped. */
  private hasMarked = false;
  /** Of the object whose stamps are coming. */
  private kind = GROUND;
  private form: Form = 'drawing';
  private tiles?: StandingTiles;
  private cellHeight = 0;

  constructor(stage: Stage<Node>, marks: Marks<Node>) {
    this.stage = stage;
    this.marks = marks;
  }

  /** Lists what touches `reach`. Both rectangles are in the art's pixels. */
  collect(view: Rect, reach: Rect): void {
    const { stage, marks } = this;
    this.list.length = 0;
    this.standing.clear();
    this.cutouts.trim();
    this.viewWidth = view.width;
    this.setReach(reach);
    this.isBehindWorld = true;
    this.isAllFar = this.hasMarked = false;
    marks.sweep();
    this.readGroups();
    for (const node of stage.roots()) this.visit(node, undefined, undefined, false);
    for (const node of marks.walls) this.visitWall(node);
  }

  /** The standing piece that a node is, or is part of. */
  pieceOf(node: Node | undefined): Piece | undefined {
    return node && (this.standing.get(node) ?? this.pieceOf(this.stage.parentOf(node)));
  }

  take(stamp: Stamp): void {
    const { kind, form } = this;
    // A wall or a glow may be drawn faintly or not at all, and only say where.
    if (kind === WALL || (kind === GLOW && form !== 'particles')) {
      stamp.opacity = 1;
      if (kind === WALL) stamp.blend = 'normal';
    } else if (stamp.opacity < 0.5 || (stamp.blend !== 'normal' && kind === GROUND)) return;
    this.cutouts.add(stamp, this.toArt);
    if (form !== 'drawing') this.finishDrawing();
  }

  takeCutout(cutout: Cutout, x: number, y: number, shiftX: number, shiftY: number): void {
    const { list, kind } = this;
    // A tile that is taller than its cell is a whole tree, and has its own foot.
    if (this.tiles && cutout.height <= this.cellHeight + 1) {
      this.tiles.add(cutout, x, y);
      return;
    }
    const piece = this.push(cutout, x, y);
    piece.shiftX = shiftX;
    piece.shiftY = shiftY;
    if (kind === GLOW) hangGlow(list);
    if (kind === UNLIT) standFlame(list);
  }

  private push(cutout: Cutout, x: number, y: number, foot?: number, depth?: number): ShiftedPiece {
    const { list, pool, kind } = this;
    pool[list.length] ??= { cutout, x, y, kind, foot, depth, shiftX: 0, shiftY: 0 };
    const piece = pool[list.length];
    piece.cutout = cutout;
    piece.x = x;
    piece.y = y;
    piece.kind = kind;
    piece.foot = foot;
    piece.depth = depth;
    piece.shiftX = piece.shiftY = 0;
    list.push(piece);
    return piece;
  }

  private setReach({ x, y, width, height }: Rect): void {
    this.reach.set(x, y, width, height);
    toWorld.copy(this.toArt).invert().translate(x, y).cover(width, height, this.area);
  }

  private readGroups(): void {
    const { stage, kindsByGroup } = this;
    const spread = (node: Node, kind: number): void => {
      for (const member of stage.membersOf(node) ?? []) {
        kindsByGroup.set(member, kind);
        spread(member, kind);
      }
    };
    kindsByGroup.clear();
    for (const [node, kind] of this.marks.kinds) spread(node, kind);
  }

  private markOf(node: Node): number | undefined {
    return this.marks.kinds.get(node) ?? this.kindsByGroup.get(node);
  }

  private markAbove(node: Node): number | undefined {
    const parent = this.stage.parentOf(node);
    return parent && (this.markOf(parent) ?? this.markAbove(parent));
  }

  /** `holder` draws it, and has the mark `inherited`. In a PixiJS render layer, that is not its parent. */
  private visit(node: Node, holder: Node | undefined, inherited: number | undefined, isPart: boolean): void {
    const { stage, list } = this;
    if (this.marks.kinds.size === 0 && !this.isBehindWorld && !this.hasMarked) return;
    if (!stage.isShown(node) && !this.isLayerOfGlows(node)) return;
    const isLifted = holder !== undefined && stage.parentOf(node) !== holder;
    const mark = this.markOf(node) ?? (isLifted ? this.markAbove(node) : undefined) ?? inherited;
    const first = list.length;
    const form = stage.formOf(node);
    if (form) this.draw(node, form, mark ?? (this.isBehindWorld && stage.isParallax(node) ? FAR : GROUND));
    const children = stage.childrenOf(node);
    const isWhole = mark === STANDING && !isPart && (children.length ? this.isOneThing(node) : form === 'drawing');
    if (mark === STANDING && !isPart && !isWhole && children.length && stage.cellHeightOf(node)) this.visitTiles(node);
    else for (let i = 0; i < children.length; i++) this.visit(children[i], node, mark, isPart || isWhole);
    if (!isWhole || list.length === first) return;
    if (list.length > first + 1) standTogether(list.slice(first));
    const body = list.length === first + 1 ? list[first] : list.slice(first).find(({ kind }) => kind === STANDING);
    if (body?.kind === STANDING) this.standing.set(node, body);
  }

  /** A container of sprites on a grid is a tile layer, but for those with marks of their own. */
  private visitTiles(node: Node): void {
    const children = this.stage.childrenOf(node);
    const isPlain = (child: Node): boolean => this.markOf(child) === undefined;
    this.standTiles(
      node,
      children.filter((child) => isPlain(child) && this.stage.isShown(child)),
    );
    this.hasMarked = true;
    this.isAllFar = this.isBehindWorld = false;
    for (const child of children) if (!isPlain(child)) this.visit(child, node, STANDING, false);
  }

  /** A hidden layer may say which pixels of the others glow. */
  private isLayerOfGlows(node: Node): boolean {
    return this.marks.kinds.get(node) === GLOW && (this.stage.formOf(node) ?? 'tiles') === 'tiles';
  }

  /** A character's container has a place, with its parts round it. One that only lists things stays at (0, 0). */
  private isOneThing(node: Node): boolean {
    const { stage } = this;
    const { x = 0, y = 0 } = node as Partial<Rect>;
    const children = stage.childrenOf(node) as readonly (Node & Partial<Rect>)[];
    const { a, b } = stage.placeOfParent(children[0], toWorld).within(this.toArt);
    const farthest = FARTHEST_PART / Math.hypot(a, b);
    const isNear = (child: Partial<Rect>): boolean =>
      Math.max(Math.abs(child.x ?? 0), Math.abs(child.y ?? 0)) <= farthest;
    return (x !== 0 || y !== 0 || stage.formOf(node) === 'drawing') && children.every(isNear);
  }

  private visitWall(node: Node): void {
    const { stage } = this;
    const form = stage.formOf(node);
    if (form) this.stamp(node, form, WALL);
    for (const child of stage.membersOf(node) ?? stage.childrenOf(node)) {
      const mark = this.marks.kinds.get(child);
      if ((child as { visible?: boolean }).visible !== false && mark !== GROUND && mark !== STANDING)
        this.visitWall(child);
    }
  }

  private draw(node: Node, form: Form, kind: number): void {
    // Ground only matters where it hides something else.
    if (kind === FAR ? this.isAllFar : kind === GROUND && !this.hasMarked) {
      this.isBehindWorld &&= kind === FAR;
      return;
    }
    this.isAllFar = kind === FAR && !this.hasMarked && this.isBehindWorld && this.isWide(node);
    if (this.isAllFar) this.fillWithFar();
    else if (kind === STANDING && form === 'tiles') this.standTiles(node, [node]);
    else this.stamp(node, form, kind);
    this.hasMarked = true;
    this.isBehindWorld &&= kind === FAR || kind === UNLIT || kind === GLOW;
  }

  /** Whatever shows behind a wide backdrop is far too, such as the camera's own color. */
  private isWide(node: Node): boolean {
    let [left, right] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
    const take = ({ bounds }: Stamp): void => {
      left = Math.min(left, bounds.x);
      right = Math.max(right, bounds.x + bounds.width);
    };
    this.stage.stamp(node, { area: this.area, take });
    return (right - left) * this.toArt.a >= this.viewWidth / 2;
  }

  private fillWithFar(): void {
    const { x, y, width, height } = this.reach;
    const [across, down] = [width, height].map((length) => Math.ceil(length / SQUARE) * SQUARE);
    this.kind = FAR;
    backdrop.place.set(across, 0, 0, down, x, y);
    this.cutouts.add(backdrop, toWorld.set(1, 0, 0, 1, 0, 0));
    this.finishDrawing();
  }

  private stamp(node: Node, form: Form, kind: number): void {
    this.kind = kind;
    this.form = form;
    this.stage.stamp(node, this);
    this.finishDrawing();
  }

  private finishDrawing(): void {
    this.cutouts.finish(this.reach, this.kind === STANDING ? LARGEST_STANDING : SQUARE, this);
  }

  private standTiles(node: Node, drawers: readonly Node[]): void {
    const reach = { ...this.reach };
    const tiles = this.standingTiles.get(node) ?? new StandingTiles();
    this.standingTiles.set(node, tiles);
    this.tiles = tiles;
    this.cellHeight = this.stage.cellHeightOf(node) * this.toArt.d;
    this.setReach(tiles.begin(reach));
    for (const drawer of drawers) this.stamp(drawer, 'tiles', STANDING);
    this.tiles = undefined;
    this.setReach(reach);
    box.set(reach.x, reach.y, reach.width, reach.height);
    for (const { cutout, x, y, foot, depth } of tiles.figuresIn(box)) this.push(cutout, x, y, foot, depth);
  }
}
