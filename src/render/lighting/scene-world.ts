import { GROUND, STANDING, WALL } from '../../kernels/constants.ts';
import { standingPieces } from '../../light/figures.ts';
import { LitWorld } from '../../light/lit-world.ts';
import { footOf, type Piece } from '../../light/piece.ts';
import type { Moment } from '../../options/time.ts';
import { markedIn } from '../../pixels/figure.ts';
import { perFrame, placeOnCanvas } from '../animated-plane.ts';
import type { Context } from '../context.ts';
import type { TablePass } from '../pass.ts';
import type { SceneLighting } from './scene-lighting.ts';
import { SceneMask } from './scene-mask.ts';

/** A layer that hides the picture, and the pieces that stand for it. */
interface Sprite {
  readonly pass: TablePass;
  /** It is under the lighting, and so is lit. */
  readonly isLit: boolean;
  readonly wall: Partial<Piece>;
}

/** A scene as the light takes it, in a world whose corner is the canvas's. */
export class SceneWorld extends LitWorld {
  /** The sprites that are walls. */
  readonly casters: readonly TablePass[];
  /** Only the flat style can draw it. */
  readonly hasDepth: boolean;
  private readonly masks: readonly SceneMask[];
  private readonly standing?: (moment: Moment) => readonly Piece[];
  private readonly sprites: readonly Sprite[];
  /** Each one's piece in this frame, if it shows. */
  private readonly shown: (Piece | undefined)[];

  /** The first `under` of the passes come before the lighting. */
  constructor(context: Context, options: SceneLighting, passes: readonly TablePass[], under: number) {
    super();
    const masks = [
      ['walls', this.walls],
      ['glowMap', this.glows],
      ['far', this.far],
    ] as const;
    this.masks = masks
      .filter(([key]) => options.get(key))
      .map(([key, mask]) => new SceneMask(context, options, key, mask));
    this.standing = options.use('standing', (art) => {
      const { x, y } = placeOnCanvas(context, art);
      const piecesIn = perFrame(art, (frame) => standingPieces(markedIn(art, [frame]), x, y, art.feet));
      const order = context.framesOf(art);
      return ({ frame }: Moment) => piecesIn(order[frame]);
    });
    this.casters = passes.filter(({ castsShadow }) => castsShadow);
    this.hasDepth = Boolean(this.standing || options.get('far') || passes.some(({ standsWith }) => standsWith));
    const hides = this.hasDepth || options.get('glowMap') !== undefined;
    this.sprites = passes
      .map((pass, index) => ({ pass, isLit: index < under && hides, wall: { kind: WALL } }))
      .filter(({ pass, isLit }) => isLit || pass.castsShadow || pass.standsWith);
    this.shown = this.sprites.map(() => undefined);
  }

  updateMasks(moment: Moment): void {
    for (let i = 0; i < this.masks.length; i++) this.masks[i].update(moment);
  }

  listPieces(moment: Moment): void {
    const { pieces, sprites, shown } = this;
    const standing = this.standing?.(moment);
    pieces.count = 0;
    for (let i = 0; standing && i < standing.length; i++) pieces.add(standing[i]);
    for (let i = 0; i < sprites.length; i++) {
      const piece = sprites[i].pass.piece?.(moment);
      if (piece) piece.foot = piece.depth = undefined;
      shown[i] = piece?.cutout.bottom ? piece : undefined;
    }
    for (let i = 0; i < sprites.length; i++) {
      const { pass, isLit, wall } = sprites[i];
      const piece = shown[i];
      if (!piece) continue;
      piece.kind = pass.standsWith ? STANDING : GROUND;
      if (pass.standsWith) this.giveFoot(piece, pass.standsWith);
      if (pass.standsWith || isLit) pieces.add(piece);
      if (!pass.castsShadow || pass.standsWith) continue;
      wall.cutout = piece.cutout;
      wall.x = piece.x;
      wall.y = piece.y;
      pieces.add(wall as Piece);
    }
  }

  /** The layers of a group that stands are one thing, with the foot and the footprint of the lowest. */
  private giveFoot(piece: Piece, group: object): void {
    let lowest = piece;
    for (let i = 0; i < this.sprites.length; i++) {
      const other = this.sprites[i].pass.standsWith === group ? this.shown[i] : undefined;
      if (other && other.y + other.cutout.bottom > lowest.y + lowest.cutout.bottom) lowest = other;
    }
    piece.foot = footOf(lowest);
    piece.depth = lowest.cutout.depth;
  }
}
