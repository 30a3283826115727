// Each root sends up a stream of tongues, which swell, stretch along a wave, and break off as wisps.

import { FULL_HEAT, OUTLINE_HEAT, TONGUE_SIZE } from '../../../kernels/constants.ts';
import { smoothKernels } from '../../../kernels/wasm.ts';
import type { Context } from '../../../render/context.ts';
import type { FlameHeat } from '../../../render/flames/flame-heat.ts';
import { trait, wave } from '../../../render/particles/chance.ts';
import { type Flight, windBend } from '../../../render/particles/flight.ts';
import { Pace } from '../../../render/particles/pace.ts';
import { Particle } from '../../../render/particles/particle.ts';
import { ShapeList } from '../../../render/particles/shape-list.ts';
import type { Margins } from '../../../render/particles/source-reach.ts';
import type { Stream } from '../../../render/particles/stream.ts';

/** What shapes a flame. Lengths are in its root's radius, or shares of its height. */
const LOOK = {
  /** Tongues alive on each root. Every third one goes the whole height, and the others at least `short` of it. */
  alive: 4,
  short: 0.62,
  /** A tongue's length at birth, which more than doubles as it ages. */
  length: 2.9,
  longest: 0.55,
  /** The wave that runs up a flame: how far it sways, and how many fit in the height. */
  sway: 0.42,
  waves: 1.35,
  /** How far tongues part to the left and right. Below `fullDetail` pixels of radius they keep together more. */
  parting: 0.62,
  fullDetail: 9,
  /** A squat flame sways and parts as if its radius were this share of its height, or its tongues would lie flat. */
  widestPlay: 0.205,
  /** The share of its heat that a tongue has lost by the end. */
  cooling: 0.64,
  /** A moving root's streak goes back this many hundredths of a life, in at most so many steps. */
  streakAge: 55,
  streakSteps: 48,
} as const;

export interface TongueStyle {
  /** A root's radius when the flames are `tallest`. */
  readonly radius: number;
  readonly tallest: number;
  /** 0 for wide hollows between tongues, and 1 for narrow ones. */
  readonly hardness: 0 | 1;
  /** A tongue's heat at birth. Where many overlap, each needs less. */
  readonly heat: number;
  /** The heat of a tongue that stays at each root, with a round foot. Without one, tongues are born small. */
  readonly standing: number;
  /** How much hotter that foot is, which brings the core down to it. */
  readonly footHeat?: number;
  /** Scales how far tongues sway and part. By default 1. */
  readonly turbulence?: number;
}

/** Taller flames rise for longer. */
export const flamePace = (height: number): Pace =>
  new Pace(LOOK.alive, 190 * Math.fround(Math.cbrt(Math.max(8, height))));

/** The radius that suits flames of a height. Tall ones are slimmer. */
export const flameRadius = (height: number): number => Math.max(1.5, 0.55 * Math.fround(height ** 0.76));

const LANE = -1;

export function tongueMargins({ radius, tallest, turbulence = 1 }: TongueStyle): Margins {
  const play = Math.min(radius, tallest * LOOK.widestPlay) * turbulence;
  return { beside: radius * 1.1 + play * (LOOK.sway + LOOK.parting), behind: radius * 1.1, beyond: 1 + radius * 0.1 };
}

export class Tongues {
  private readonly stream: Stream;
  private readonly particle = new Particle();
  private readonly flight: Flight;
  private readonly style: Required<TongueStyle>;
  private readonly heat: FlameHeat;
  private readonly list: ShapeList<Float64Array>;
  /** The tongue being added: its root's height and radius, where its wave is, and how far it parts from the others. */
  private readonly stem = { height: 0, radius: 0, wave: 0, parting: 0, reach: 0 };
  /** The same tongue, as a rise above its root and a shape. */
  private readonly tongue = { rise: 0, radius: 0, length: 0, foot: 0, heat: 0, footHeat: 0 };
  /** How far right its middle is, at four heights. */
  private readonly spine = new Float64Array(4);

  constructor(context: Context, heat: FlameHeat, stream: Stream, flight: Flight, style: TongueStyle) {
    this.stream = stream;
    this.flight = flight;
    const { radius, tallest, hardness, standing, footHeat = 0, turbulence = 1 } = style;
    this.style = { radius, tallest, hardness, heat: style.heat, standing, footHeat, turbulence };
    this.heat = heat;
    this.list = new ShapeList(context.workspace, Float64Array, TONGUE_SIZE, (address, count) => {
      const { plane } = heat.upright;
      smoothKernels().addTongues(plane.at(0, 0), plane.stride, plane.width, plane.height, address, count, hardness);
    });
  }

  draw(): void {
    for (let index = 0; index < this.stream.births.count; index++) this.addRoot(index);
    this.list.flush();
  }

  private addRoot(index: number): void {
    const { stream, particle, stem, tongue, style } = this;
    const { pace } = stream;
    const own = stream.laneTraits(index, LANE);
    const laps = Math.max(1, Math.round((pace.births * 1.5) / LOOK.alive));
    const calm = Math.max(0, 1 - style.turbulence);
    stem.wave = 64 + trait(own, 1) - ((pace.phase * laps) % 1);

    // Oldest first, so that the order of uniting never jumps.
    for (let rank = LOOK.alive - 1; rank >= 0; rank--) {
      if (!stream.fill(particle, index, LANE, rank) || !this.fitStem()) continue;
      const { age, serial, traits } = particle;
      const size = serial % 3 === 0 ? 1 : LOOK.short + 0.25 * trait(traits, 0);
      const left = 1 - age;
      const swelling = Math.min(1, (style.standing ? 0.5 : 0.15) + age * 4);
      const detail = Math.min(1, (stem.radius / LOOK.fullDetail) * (stem.radius / LOOK.fullDetail) + 0.15);
      stem.reach = stem.height * size * (1 - 0.25 * calm);
      stem.parting =
        (serial & 1 ? 1 : -1) * LOOK.parting * detail * (0.6 + 0.4 * trait(traits, 1)) * (size === 1 ? 0.3 : 1.2);
      tongue.radius = stem.radius * swelling * (0.55 + 0.45 * size) * Math.sqrt(left * Math.sqrt(left));
      tongue.rise = (stem.reach - 1) * age * (0.55 + 0.45 * age);
      const length = Math.min(tongue.radius * LOOK.length * (1 + age * 1.2), stem.height * LOOK.longest);
      // Tips that meet make a longer one, which must not pass the height either.
      tongue.length = Math.min(length, stem.height + 0.6 - stem.radius * 0.06 - tongue.rise);
      // A wisp draws a tail behind it.
      tongue.foot = Math.min(
        tongue.radius * (0.9 + age * 1.3),
        tongue.rise + (style.standing ? tongue.radius * 0.85 : 1),
      );
      tongue.heat = style.heat * (1 - LOOK.cooling * age);
      tongue.footHeat = 0;
      this.addTongue();
    }

    if (stream.births.hasMoved) this.addStreak(index);
    if (style.standing && stream.fillAged(particle, index, 0, 1) && this.fitStem()) this.addStanding();
  }

  private addStanding(): void {
    const { stem, tongue, style } = this;
    const calm = Math.max(0, 1 - style.turbulence);
    stem.parting = 0;
    stem.reach = stem.height;
    tongue.rise = 0;
    // Ending between two pixels keeps a single one from poking out of the round foot.
    tongue.radius = Math.round(stem.radius) - 0.3;
    const usual = Math.min(stem.radius * 3, stem.height * 0.7);
    tongue.length = (usual + (stem.height * 0.88 - usual) * calm) * (1 + 0.14 * wave(stem.wave + 0.3));
    tongue.foot = Math.floor(tongue.radius * 0.8) + 0.8;
    // A hot foot would burn through a small flame's outline, so that one is hotter throughout.
    const large = Math.max(0, Math.min(1, (stem.radius - 3) / 9));
    tongue.heat = style.standing + style.footHeat * 0.12 * (1 - large);
    tongue.footHeat = style.footHeat * large;
    this.addTongue();
  }

  /** A fast source leaves its tongues far apart, so smaller ones are strung along its path to join them. */
  private addStreak(index: number): void {
    const { stream, particle, stem, tongue, style } = this;
    const isBurning = stream.fillAged(particle, index, 0, 1);
    let x = isBurning ? particle.x : Number.POSITIVE_INFINITY;
    let y = particle.y;
    for (let step = 1; step < LOOK.streakSteps; step++) {
      const left = 1 - step / LOOK.streakSteps;
      if (!stream.fillAged(particle, index, step * LOOK.streakAge, LOOK.streakSteps * 100) || !this.fitStem()) continue;
      tongue.radius = stem.radius * 0.9 * Math.sqrt(left);
      if (Math.abs(particle.x - x) + Math.abs(particle.y - y) < tongue.radius * 0.55) continue;
      x = particle.x;
      y = particle.y;
      stem.parting = 0;
      stem.reach = stem.height;
      tongue.rise = stem.height * particle.age * 0.55;
      tongue.length = Math.min(tongue.radius * 1.5, stem.height * 0.5);
      tongue.foot = tongue.radius * 0.85;
      tongue.heat = style.heat * (0.35 + 0.4 * left);
      tongue.footHeat = 0;
      this.addTongue();
    }
  }

  /** Sizes the stem for the particle, and says whether anything grows there. */
  private fitStem(): boolean {
    const { stem, style, flight } = this;
    const { strength } = this.particle;
    stem.height = flight.height * strength;
    stem.radius = Math.min(style.radius * Math.sqrt(stem.height / style.tallest), stem.height * 0.75);
    return stem.height >= 1;
  }

  private addTongue(): void {
    const { stem, tongue, spine, flight, particle, heat } = this;
    const play = Math.min(stem.radius, stem.height * LOOK.widestPlay) * this.style.turbulence;
    // How far the flames have turned since it was born. It keeps to its own way.
    const aside = particle.sine * flight.cosine - particle.cosine * flight.sine;
    const along = aside === 0 ? 1 : particle.cosine * flight.cosine + particle.sine * flight.sine;
    for (let third = 0; third < 4; third++) {
      const rise = tongue.rise + (tongue.length * third) / 3;
      const share = rise / stem.height;
      const sway = LOOK.sway * Math.min(1, share * 1.8) * wave(share * LOOK.waves + stem.wave);
      const parting = stem.parting * wave(Math.min(0.3, (rise / stem.reach) * 0.45));
      spine[third] = (sway + parting) * play + rise * (flight.slant + aside + flight.wind * windBend(share));
    }
    // The root, in the plane where the flames are upright.
    const across = particle.x - heat.middleX;
    const down = particle.y - heat.middleY;
    const x = heat.originX + across * flight.cosine + down * flight.sine;
    const y = heat.originY - across * flight.sine + down * flight.cosine - tongue.rise * along;
    const unit = Math.max(1.5, stem.radius);
    const margin = (unit * (OUTLINE_HEAT >> this.style.hardness)) / FULL_HEAT + 2;
    const left = Math.floor(x + Math.min(spine[0], spine[1], spine[2], spine[3]) - tongue.radius - margin) | 0;
    const right = Math.ceil(x + Math.max(spine[0], spine[1], spine[2], spine[3]) + tongue.radius + margin) | 0;
    if (right <= 0 || left >= heat.upright.plane.width || tongue.radius < 0.3) return;
    heat.upright.touch(
      left,
      Math.floor(y - tongue.length - margin) | 0,
      right,
      Math.ceil(y + tongue.foot + margin) | 0,
    );

    const at = this.list.add();
    const { numbers } = this.list;
    const first = spine[1] - spine[0];
    const second = spine[2] - spine[0];
    const last = spine[3] - spine[0];
    numbers[at] = x + spine[0];
    numbers[at + 1] = y;
    numbers[at + 2] = tongue.radius;
    numbers[at + 3] = Math.max(0.5, tongue.length);
    numbers[at + 4] = Math.max(0.5, tongue.foot);
    // The cubic through the four points of the spine.
    numbers[at + 5] = 9 * first - 4.5 * second + last;
    numbers[at + 6] = -22.5 * first + 18 * second - 4.5 * last;
    numbers[at + 7] = 13.5 * first - 13.5 * second + 4.5 * last;
    numbers[at + 8] = tongue.heat;
    numbers[at + 9] = tongue.footHeat;
    numbers[at + 10] = unit;
  }
}
