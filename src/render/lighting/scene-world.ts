import { STANDING, WALL } from '../../kernels/constants.ts';
import { Box } from '../../kernels/plane.ts';
import type { Cutout } from '../../light/cutout.ts';
import { standingPieces } from '../../light/figures.ts';
import { LitWorld } from '../../light/lit-world.ts';
import { type Piece, touches } from '../../light/piece.ts';
import type { Moment } from '../../options/time.ts';
import { markedIn } from '../../pixels/figure.ts';
import type { Size } from '../../pixels/types.ts';
import { perFrame, placeOnCanvas } from '../animated-plane.ts';
import type { Context } from '../context.ts';
import type { TablePass } from '../pass.ts';
import { SceneMask } from './scene-mask.ts';

/** A layer that hides the picture. */
interface Sprite {
  readonly pass: TablePass;
  /** Whether the light must know that it is in front of what is there. */
  readonly hides: boolean;
  /** Its piece in this frame, if it shows, and the same as a wall. */
  piece?: Piece;
  readonly wall: Partial<Piece>;
}

/** The figures in a layer, and where that layer was when they were last placed. */
interface Figures {
  readonly pieces: readonly Piece[];
  readonly version: number;
  x: number;
  y: number;
}

const around = new Box();
const bottomOf = ({ y, cutout }: Piece): number => y + cutout.bottom;

/** A scene as the light takes it, in a world whose corner is the canvas's. */
export class SceneWorld extends LitWorld {
  /** The sprites that are walls. */
  readonly casters: readonly TablePass[];
  private readonly stage: Size;
  private readonly masks: readonly SceneMask[];
  private readonly standing?: (moment: Moment) => readonly Piece[];
  private readonly sprites: readonly Sprite[];
  private readonly figures = new Map<Cutout, Figures>();

  /** The passes that hide the picture: those under the lighting, and those over it. */
  constructor(context: Context, lit: readonly TablePass[], unlit: readonly TablePass[]) {
    super();
    const { lighting: options, scenery, stage } = context;
    const masks = [
      ['walls', this.walls],
      ['glowMap', this.glows],
      ['far', this.far],
    ] as const;
    this.stage = stage;
    this.masks = masks
      .filter(([key]) => options.get(key))
      .map(([key, mask]) => new SceneMask(context, options, key, mask));
    this.standing = options.use('standing', (art) => {
      const { x, y } = placeOnCanvas(context, art);
      const piecesIn = perFrame(art, (frame) => standingPieces(markedIn(art, [frame]), x, y, art.feet));
      const order = context.framesOf(art);
      return ({ frame }: Moment) => piecesIn(order[frame]);
    });
    const hasKinds = scenery !== undefined || options.get('glowMap') !== undefined;
    this.casters = [...lit, ...unlit].filter(({ castsShadow }) => castsShadow);
    this.sprites = [...lit, ...unlit]
      .map((pass, index) => ({ pass, hides: hasKinds && index < lit.length, piece: undefined, wall: { kind: WALL } }))
      .filter(({ pass, hides }) => hides || pass.castsShadow);
  }

  updateMasks(moment: Moment): void {
    for (let i = 0; i < this.masks.length; i++) this.masks[i].update(moment);
  }

  listPieces(moment: Moment): void {
    const { pieces, sprites } = this;
    const standing = this.standing?.(moment);
    pieces.count = 0;
    for (let i = 0; standing && i < standing.length; i++) pieces.add(standing[i]);
    for (let i = 0; i < sprites.length; i++) {
      const piece = sprites[i].pass.piece?.(moment);
      sprites[i].piece = piece?.cutout.bottom ? piece : undefined;
    }
    for (let i = 0; i < sprites.length; i++) {
      const { pass, hides, piece, wall } = sprites[i];
      if (!piece) continue;
      if (pass.standsWith) this.addStanding(piece, pass.standsWith);
      else if (hides) pieces.add(piece);
      if (!pass.castsShadow || pass.standsWith) continue;
      wall.cutout = piece.cutout;
      wall.x = piece.x;
      wall.y = piece.y;
      pieces.add(wall as Piece);
    }
  }

  /** The nearest layer of a group that stands, which holds a lamp of that group. Call it after `listPieces`. */
  carrierIn(group: object, x: number): Piece | undefined {
    let carrier: Piece | undefined;
    let least = 0;
    for (let i = 0; i < this.sprites.length; i++) {
      const { pass, piece } = this.sprites[i];
      if (!piece || pass.standsWith !== group || piece.kind !== STANDING) continue;
      const gap = Math.abs(2 * (x - piece.x) - piece.cutout.left - piece.cutout.right);
      if (carrier && gap >= least) continue;
      carrier = piece;
      least = gap;
    }
    return carrier;
  }

  private addStanding(piece: Piece, group: object): void {
    const { cutout } = piece;
    // A layer that covers the whole picture is many things, as a mask is.
    if (cutout.width >= this.stage.width && cutout.height >= this.stage.height) {
      this.addFigures(piece);
      return;
    }
    const lowest = this.lowestUnder(piece, group);
    piece.kind = STANDING;
    piece.foot = bottomOf(lowest);
    piece.depth = lowest.cutout.depth;
    this.pieces.add(piece);
  }

  /** The layers of a group that touch, such as a hero and a hat, are one thing with the foot of the lowest. */
  private lowestUnder(piece: Piece, group: object): Piece {
    const { left, top, right, bottom } = piece.cutout;
    around.set(piece.x + left - 1, piece.y + top - 1, right - left + 2, bottom - top + 2);
    for (let i = 0; i < this.sprites.length; i++) {
      const { pass, piece: other } = this.sprites[i];
      if (other && pass.standsWith === group && bottomOf(other) > bottomOf(piece) && touches(other, around))
        return this.lowestUnder(other, group);
    }
    return piece;
  }

  private addFigures({ cutout, x, y }: Piece): void {
    const figures = this.figures.get(cutout)?.version === cutout.version ? this.figures.get(cutout) : undefined;
    const { pieces, x: lastX, y: lastY } = figures ?? this.findFigures(cutout);
    for (let i = 0; i < pieces.length; i++) {
      const piece = pieces[i];
      piece.x += x - lastX;
      piece.y += y - lastY;
      piece.foot = (piece.foot as number) + y - lastY;
      piece.isBackdrop = false;
      this.pieces.add(piece);
    }
    const placed = this.figures.get(cutout) as Figures;
    placed.x = x;
    placed.y = y;
  }

  private findFigures(cutout: Cutout): Figures {
    const figures = { pieces: standingPieces(cutout), version: cutout.version, x: 0, y: 0 };
    this.figures.set(cutout, figures);
    return figures;
  }
}
