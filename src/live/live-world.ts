import { Box } from '../kernels/plane.ts';
import { reachOf } from '../light/flat-driver.ts';
import { LitWorld } from '../light/lit-world.ts';
import type { Normals } from '../light/normals.ts';
import { footOf, type Piece } from '../light/piece.ts';
import type { LightRules } from '../light/rules.ts';
import { WorldBytes } from '../light/world-bytes.ts';
import { type Caster, PlacedCaster } from './casters.ts';
import type { PlacedLamp } from './live-lamp.ts';
import type { Frame } from './locator.ts';
import { columnOf, rowOf } from './pixel-of.ts';
import { ViewBuffers } from './view-buffers.ts';

const place = { x: 0, y: 0 };

/** A game's lamps and casters, and the rows of light that they give any view of its world. */
export class LiveWorld extends LitWorld {
  readonly allLamps: PlacedLamp[] = [];
  /** What an engine draws over all else, in its order. */
  drawn: readonly Piece[] = [];
  readonly view = new Box();
  private readonly casters = new Map<Caster, PlacedCaster>();
  /** The casters, and the things in the mask of what stands. They are kept in the order of their feet. */
  private readonly things: Piece[];
  private readonly normals?: readonly [WorldBytes, WorldBytes];
  private buffers?: ViewBuffers;

  constructor(standing: Piece[], normals?: Normals) {
    super();
    this.things = standing;
    this.normals = normals && [new WorldBytes().paste(normals.x), new WorldBytes().paste(normals.y)];
  }

  /** Whether the game has placed anything here by the pixel. */
  get hasPixels(): boolean {
    const masks = [this.walls, this.glows, this.far, this.water];
    return this.things.length > 0 || this.normals !== undefined || masks.some(({ bytes }) => !bytes.isEmpty);
  }

  addCaster(options: Partial<Caster>): Caster {
    const placed = new PlacedCaster(options);
    this.casters.set(placed.caster, placed);
    this.things.push(placed);
    return placed.caster;
  }

  removeCaster(caster: Caster): void {
    const placed = this.casters.get(caster);
    if (placed) this.things.splice(this.things.indexOf(placed), 1);
    this.casters.delete(caster);
  }

  /** The order of the lamps does not matter. */
  removeLampAt(index: number): void {
    const { allLamps } = this;
    allLamps[index] = allLamps[allLamps.length - 1];
    allLamps.pop();
  }

  /** Hands back its WebAssembly memory. The next view takes it again. */
  release(): void {
    this.buffers?.workspace.discard();
    this.buffers = undefined;
  }

  /** The part of the world whose pieces can matter to `view`. */
  reach(frame: Frame, rules: LightRules): Box {
    this.aimLamps(frame, rules);
    return reachOf(new Box(), this.view, this);
  }

  /** Draws `view`. Call `release` before giving other rules. */
  draw(frame: Frame, rules: LightRules): ViewBuffers {
    const { view, lamps, normals } = this;
    this.aimLamps(frame, rules);
    this.listPieces();
    const buffers = this.buffersFor(rules);
    if (normals) {
      const planes = buffers.normalsIn(view, normals);
      for (let i = 0; i < lamps.count; i++) {
        lamps.items[i].normalX = planes[0];
        lamps.items[i].normalY = planes[1];
      }
    }
    buffers.driver.draw(this, view);
    return buffers;
  }

  private aimLamps(frame: Frame, rules: LightRules): void {
    const { allLamps, lamps, view } = this;
    const { locator } = frame;
    lamps.count = 0;
    for (let i = allLamps.length - 1; i >= 0; i--) {
      const placed = allLamps[i];
      const { at, carrier } = placed.values;
      if (locator && !locator.locate(at, place)) {
        this.removeLampAt(i);
        continue;
      }
      if (!placed.aim(columnOf(locator ? place : at), rowOf(locator ? place : at), view, frame, rules)) continue;
      placed.carrier = this.casters.get(carrier as Caster) ?? locator?.pieceOf(carrier ?? at);
      lamps.add(placed);
    }
  }

  private listPieces(): void {
    const { things, pieces, drawn } = this;
    // Few change places from one frame to the next, so each is moved back to where it belongs.
    for (let i = 0; i < things.length; i++) {
      const thing = things[i];
      if (thing instanceof PlacedCaster) thing.update();
      let to = i;
      for (; to > 0 && footOf(things[to - 1]) > footOf(thing); to--) things[to] = things[to - 1];
      things[to] = thing;
    }
    pieces.count = 0;
    for (let i = 0; i < things.length; i++) pieces.add(things[i]);
    for (let i = 0; i < drawn.length; i++) pieces.add(drawn[i]);
  }

  private buffersFor(rules: LightRules): ViewBuffers {
    const { view, buffers } = this;
    const { width, height } = buffers?.size ?? view;
    if (buffers && view.width <= width && view.height <= height) {
      buffers.workspace.enter();
      return buffers;
    }
    this.release();
    this.buffers = new ViewBuffers(
      { width: Math.max(width, view.width), height: Math.max(height, view.height) },
      rules,
    );
    return this.buffers;
  }
}
