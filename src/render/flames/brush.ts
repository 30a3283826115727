// Places strokes along a flame's stem, which sways, leans and bends in the wind.

import { CUT, JOIN, PAINT } from '../../kernels/constants.ts';
import type { Context } from '../context.ts';
import { trait, wave } from '../particles/chance.ts';
import { type Flight, windBend } from '../particles/flight.ts';
import { Particle } from '../particles/particle.ts';
import type { Stream } from '../particles/stream.ts';
import type { Coat } from './coats.ts';
import type { FlameHeat } from './flame-heat.ts';
import { Drop, StrokeList } from './stroke-list.ts';
import type { FlameStyle } from './style.ts';

/** A squat flame sways and parts as if its radius were this share of its height, or its tongues would lie flat. */
export const WIDEST_PLAY = 0.24;
/** Below this height a flame starts to lose its finer shapes, and at half of it has none. */
const BOLD_BELOW = 28;
/** A stroke of an inner coat with a smaller radius than this would be a speck. */
const LEAST_PAINTED = 1.5;
/** In a row, each coat inward is this much wider than in a lone flame. */
const CROWDED_GAIN = 0.16;
const LEAST_SWING = 0.8;
/** The lane whose traits are a root's own. */
const STEM_LANE = -1;

/** The flame of one root, as it was when a particle was born. */
class Stem {
  height = 0;
  radius = 0;
  /** The same of the coat being painted. */
  coatHeight = 0;
  coatRadius = 0;
  /** From 0, up to 1 for a flame so small that it needs few and plain shapes. */
  boldness = 0;
  /** The unit of all that goes sideways. */
  play = 0;
  /** What sets it apart from other flames, for `trait` to read. */
  traits = 0;
  /** Where the wave that runs up it is, in turns; how many fit in its height; and how far they sway it. */
  wave = 0;
  waves = 0;
  sway = 0;
  /** From 0 for slim tongues round a large core, to 1 for fat ones round a small core. */
  plumpness = 0;
  /** How far its top is to the right, always. */
  lean = 0;
}

class Stroke extends Drop {
  /** Where the middle of its widest row is: above the root, and right of the stem. */
  rise = 0;
  side = 0;
  /** How much further right its tip is, and how far its upper half bows to the left on the way. */
  lean = 0;
  curl = 0;
}

export class Brush {
  readonly particle = new Particle();
  readonly stem = new Stem();
  readonly stroke = new Stroke();
  readonly stream: Stream;
  readonly style: FlameStyle;
  private readonly flight: Flight;
  private readonly heat: FlameHeat;
  private readonly strokes: StrokeList;
  private root = 0;
  private depth = 0;

  constructor({ workspace }: Context, heat: FlameHeat, stream: Stream, flight: Flight, style: FlameStyle) {
    this.heat = heat;
    this.stream = stream;
    this.flight = flight;
    this.style = style;
    this.strokes = new StrokeList(workspace, heat.upright);
  }

  /** Whether this is a spot's middle root, which is its last. */
  get isMiddle(): boolean {
    return this.root === this.stream.births.count - 1;
  }

  /** Whether anything of a root's can be seen in this frame. */
  shows(root: number): boolean {
    const { stream, particle, flight, heat, style } = this;
    const { count, period } = stream.births;
    if (period === count) return !stream.births.isIdle?.(root);
    // An edge has roots far past its ends, for the strongest wind.
    if (!stream.fillAged(particle, root, 0, 1)) return true;
    const x = heat.originX + (particle.x - heat.middleX) * flight.cosine + (particle.y - heat.middleY) * flight.sine;
    const drift = Math.abs(flight.slant) + Math.abs(flight.wind) * windBend(1);
    const reach =
      style.radius * (2 + style.turbulence) * Math.max(1, flight.height / style.tallest) + flight.height * drift;
    return x > -reach && x < heat.upright.plane.width + reach;
  }

  moveTo(root: number, { depth }: Coat): void {
    const { stem, stream } = this;
    const { form } = this.style;
    const { births, alive, phase } = stream.pace;
    const traits = stream.laneTraits(root, STEM_LANE);
    const more = stream.laneTraits(root, STEM_LANE - 1);
    const laps = Math.max(1, Math.round((births * 1.1) / alive));
    this.root = root;
    this.depth = depth;
    stem.traits = traits;
    stem.wave = 64 + trait(more, 0) - ((phase * laps) % 1);
    stem.waves = (0.8 + 0.6 * trait(more, 1)) * Math.min(1, 0.4 + this.style.tallest / 40);
    stem.sway = form.sway * (0.6 + 0.4 * trait(traits, 2));
    stem.plumpness = trait(stream.laneTraits(root, STEM_LANE - 2), 0);
    stem.lean = form.lean * (2 * trait(more, 2) - 1);
  }

  /** Picks a living particle of the root, where rank 0 is the youngest, and says whether it is there. */
  pick(lane: number, rank: number): boolean {
    return this.stream.fill(this.particle, this.root, lane, rank) && this.fitStem();
  }

  /** The same for the root itself, as it was `part / whole` of a life ago. */
  pickAged(part: number, whole: number): boolean {
    return this.stream.fillAged(this.particle, this.root, part, whole) && this.fitStem();
  }

  /** Adds the stroke to a coat. */
  paint(coat: Coat): void {
    const { ink } = this.strokes;
    const isOuter = coat.depth === 0;
    ink.mode = isOuter ? JOIN : PAINT;
    ink.edge = coat.edge;
    ink.limit = coat.limit;
    ink.climb = coat.climb;
    ink.fade = coat.fade;
    ink.margin = isOuter ? Math.max(1, this.stem.radius * this.style.form.melting * (1 - this.style.crowding / 4)) : 1;
    ink.gate = coat.gate;
    this.add();
  }

  /** Takes the stroke out of a coat, and gives what is left a rim. */
  cut(coat: Coat): void {
    const { ink } = this.strokes;
    ink.mode = CUT;
    ink.edge = coat.edge - 1;
    ink.limit = coat.depth === 0 ? 0 : coat.edge - coat.band / 2;
    ink.climb = coat.band;
    ink.fade = coat.limit - ink.edge;
    ink.margin = (this.stroke.rim * ink.fade) / coat.climb;
    this.add();
  }

  /** Cools the stroke's pixels to the band under a coat's last, or under its first if it goes `deep`. */
  shade(coat: Coat, deep = false): void {
    const { ink } = this.strokes;
    ink.mode = CUT;
    ink.edge = (deep ? coat.edge : coat.limit - coat.band / 2) - 1;
    ink.limit = ink.edge - coat.band / 2;
    ink.climb = coat.band;
    ink.fade = coat.band / 2;
    ink.margin = 0.5;
    this.stroke.rim = 1;
    this.stroke.tipRim = 1;
    this.add();
  }

  /** Undoes `shade` within the stroke. */
  light(coat: Coat): void {
    const { ink } = this.strokes;
    ink.mode = PAINT;
    ink.edge = coat.limit - coat.band / 2;
    ink.limit = coat.limit;
    ink.gate = coat.edge - coat.band;
    this.add();
  }

  flush(): void {
    this.strokes.flush();
  }

  private fitStem(): boolean {
    const { stem, style, depth } = this;
    stem.height = this.flight.height * this.particle.strength;
    stem.radius = Math.min(style.radius * Math.sqrt(stem.height / style.tallest), stem.height * 0.75);
    stem.play = Math.min(stem.radius, stem.height * WIDEST_PLAY) * style.turbulence;
    stem.boldness = style.isBold ? 1 : Math.max(0, Math.min(1, (BOLD_BELOW - stem.height) / (BOLD_BELOW / 2)));
    // A weak flame is cooler too, and loses its core first.
    const warmth = style.warmth * (1.1 - 0.16 * stem.plumpness) * (0.3 + 0.7 * this.particle.strength);
    const shrunk = depth === 0 ? 1 : depth === 1 ? 0.5 + warmth / 2 : warmth * (1 - 0.15 * stem.boldness);
    stem.coatHeight = stem.height * style.form.heights[depth] * shrunk * (depth ? 1 + 0.12 * stem.boldness : 1);
    stem.coatRadius = stem.radius * style.form.radii[depth] * shrunk * (1 + style.crowding * CROWDED_GAIN * depth);
    // As it flares up, its core all but fills it.
    const flash = (this.stream.births.flare ?? 0) * (1.3 - 0.1 * depth);
    stem.coatHeight += (stem.height - stem.coatHeight) * flash;
    stem.coatRadius += (stem.radius - stem.coatRadius) * flash;
    return stem.height >= 1;
  }

  private add(): void {
    const { stem, stroke, flight, particle, heat, strokes } = this;
    const { spine, ink } = strokes;
    if (stroke.radius < (ink.mode === PAINT ? LEAST_PAINTED - stem.boldness * 0.7 : 0.4)) return;
    // How far the flames have turned since it was born. It keeps to its own way.
    const aside = particle.sine * flight.cosine - particle.cosine * flight.sine;
    const along = particle.cosine * flight.cosine + particle.sine * flight.sine;
    // A sway of much under a pixel would not show.
    const swing = Math.max(stem.sway * stem.play, Math.min(LEAST_SWING, stem.sway * stem.play * 2.5));
    for (let third = 0; third < 4; third++) {
      const rise = stroke.rise + (stroke.isBlunt ? 0 : (stroke.length * third) / 3);
      const share = Math.max(0, rise / stem.height);
      const sway = swing * Math.min(1, share * 1.8) * wave(share * stem.waves + stem.wave);
      const drift = rise * (flight.slant + aside + flight.wind * windBend(share));
      spine[third] = stroke.side + (stroke.lean * third) / 3 + sway + stem.lean * stem.play * share + drift;
    }
    spine[2] -= stroke.curl * 0.6;
    spine[1] -= stroke.curl * 0.5;
    // The root, in the plane where the flames are upright.
    const across = particle.x - heat.middleX;
    const down = particle.y - heat.middleY;
    const x = heat.originX + across * flight.cosine + down * flight.sine;
    const y = heat.originY - across * flight.sine + down * flight.cosine - stroke.rise * along;
    const reach = Math.max(stroke.radius, stroke.foot) + ink.margin + 2;
    const left = Math.floor(x + Math.min(spine[0], spine[1], spine[2], spine[3]) - reach) | 0;
    const right = Math.ceil(x + Math.max(spine[0], spine[1], spine[2], spine[3]) + reach) | 0;
    if (right <= 0 || left >= heat.upright.plane.width) return;
    if (ink.mode === JOIN) {
      const top = Math.floor(y - stroke.length - ink.margin - 1) | 0;
      heat.upright.touch(left, top, right, Math.ceil(y + stroke.foot + ink.margin + 1) | 0);
    }
    strokes.x = x;
    strokes.y = y;
    strokes.add(stroke);
  }
}
