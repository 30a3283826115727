import type { Box } from '../../../kernels/plane.ts';
import { failOption } from '../../../pixels/errors.ts';
import { hash } from '../../../pixels/math.ts';
import type { Size } from '../../../pixels/types.ts';
import { Direction, trait } from '../chance.ts';
import { type Flight, Way } from '../flight.ts';
import { Particle, type Supply } from '../particle.ts';
import { Mark } from './mark.ts';
import type { MarkPainter } from './mark-painter.ts';
import { type Emitter, FullRecord } from './record.ts';
import { GLOWING, isLit, type ParticleShape, SHAPES } from './shapes.ts';

/** The share of its size, reach, heat and life that the least of them lacks, where `variety` is 1. */
const VARIETY = { size: 0.7, reach: 0.6, heat: 0.24, life: 0.6 } as const;
/** A cloud's lobes roll outward by this many turns in a life. */
const ROLL = 0.3;
/** A particle heads the way that it has come in this share of its life. */
const HEADING_AGE = 0.1;
/** A tail is measured as a few chords, and drawn as at most so many marks. From a length in pixels, its end is cooler. */
const TAIL = { chords: 4, marks: 160, coolsFrom: 7, cooling: 0.3 } as const;
/** No frame has more particles of one emitter than this, nor a cloud more lanes. */
const MOST_PARTICLES = 20_000;
const MOST_CLOUD_LANES = 12;

/** Painting more pixels than this in a frame would take seconds. The kernel paints blobs so many times as fast as arms. */
const MOST_PAINTED = 100_000_000;
const BLOB_SPEED = 8;

/** Refuses particles that are so many, so large and so drawn out that a frame would seem to hang. */
export function checkWork(emitter: Emitter, roots: number, height: number, canvas: Size): void {
  const { size, grow, tail, travel } = new FullRecord(emitter);
  const { isCloud, arms }: ParticleShape = SHAPES[emitter.shape];
  const radius = height * size * grow.most;
  const marks = Math.min(TAIL.marks, (tail * travel.most * height) / (isCloud ? Math.max(0.6, radius * 0.6) : 0.8)) + 1;
  const each = arms ? 4 * radius * radius : Math.min(4 * radius * radius, canvas.width * canvas.height) / BLOB_SPEED;
  if (emitter.count * roots * marks * each > MOST_PAINTED)
    failOption(
      'radius',
      `${emitter.count * roots} particles this large would take seconds for each frame; give a smaller radius, count or tail`,
    );
}

/** A way that also knows the step to it from the one before. */
class Step extends Way {
  stepX = 0;
  stepY = 0;
  step = 0;
}

/** Draws what an emitter's record describes. */
export class Emission {
  /** How many lanes each root has. Part of one has smaller clouds, or fewer of anything else. */
  amount = 1;
  /** If given, marks are kept within it. */
  bounds?: Box;
  /** The way that lift takes them, if that is not up the canvas. */
  up?: Direction;
  /** At -1, left and right change places. */
  hand = 1;
  /** How much wider their fan is, and how much higher they are lifted, to fill a stretched preset. */
  girth = 1;
  lift = 1;
  private readonly record: FullRecord;
  private readonly shape: ParticleShape;
  private readonly supply: Supply;
  private readonly flight: Flight;
  private readonly brush: MarkPainter;
  private readonly frontFirst: boolean;
  private readonly particle = new Particle();
  private readonly way = new Step();
  private readonly mark = new Mark();
  /** The ages at the two ends of the particle's streak. */
  private headAge = 0.5;
  private tailAge = 0.5;
  /** What is the particle's own: numbers from 0 to 1 for its life, size, heat and wandering, and how full its lane is. */
  private readonly own = { life: 0.5, size: 0.5, heat: 0.5, waves: 0.5, phase: 0.5, fullness: 0.5 };
  private readonly outward = new Direction();
  private readonly wander = new Direction();

  /** `frontFirst` draws them from the front back, and so spends no time on what is hidden. */
  constructor(emitter: Emitter, supply: Supply, flight: Flight, brush: MarkPainter, frontFirst = false) {
    this.frontFirst = frontFirst;
    this.record = new FullRecord(emitter);
    this.shape = emitter.glows ? { ...SHAPES[emitter.shape], ...GLOWING } : SHAPES[emitter.shape];
    this.mark.isUnder = frontFirst && !(brush.bold ? this.shape.merges && !isLit(this.shape) : this.shape.merges);
    this.mark.isInStreak = this.record.tail > 0;
    this.supply = supply;
    this.flight = flight;
    this.brush = brush;
  }

  draw(): void {
    const { supply, particle, own, shape } = this;
    const { alive } = supply.pace;
    const roots = supply.births.count;
    const most = shape.isCloud ? MOST_CLOUD_LANES : Math.ceil(MOST_PARTICLES / roots / alive);
    const lanes = Math.min(Math.ceil(this.amount), most);
    // The youngest are in front, so that each lit top stands against the shaded underside of one above.
    for (let rank = 0; rank < alive; rank++) {
      for (let root = 0; root < roots; root++) {
        for (let lane = 0; lane < lanes; lane++) {
          if (!supply.fill(particle, root, lane, this.frontFirst ? rank : alive - 1 - rank)) continue;
          this.readTraits();
          own.fullness = Math.min(1, this.amount - lane);
          // Steps of an irrational size thin a lane out evenly.
          if (!shape.isCloud && (particle.serial * Math.SQRT2 + trait(particle.laneTraits, 1)) % 1 >= own.fullness)
            continue;
          // Some grow old sooner. Youth is alike for all, so that a stream has no gaps near its source.
          particle.age *= 1 + this.record.variety * VARIETY.life * own.life * particle.age;
          if (particle.age < 1) this.drawParticle();
        }
      }
    }
  }

  private readTraits(): void {
    const { own } = this;
    const { traits, laneTraits } = this.particle;
    const more = hash(traits, 0, 0);
    own.life = trait(more, 0);
    own.size = trait(traits, 1);
    own.heat = trait(traits, 2);
    // One wave runs up a cloud, and all else wanders by itself.
    own.waves = this.shape.isCloud ? 0.9 : 1 + trait(more, 1);
    own.phase = this.shape.isCloud ? 2 + trait(laneTraits, 1) - this.supply.pace.phase : trait(more, 2);
  }

  private drawParticle(): void {
    const { particle, way, mark } = this;
    this.shapeMark();
    if (mark.radius === 0) return;
    this.headAge = particle.age;
    this.tailAge = Math.max(0, particle.age - this.record.tail);
    // A whole particle with no tail shows next to nothing of its heading, which is then not worth a second place.
    const isHeaded = mark.wear > 0 || this.record.tail > 0 || this.shape.isDrawnOut;
    if (isHeaded) {
      particle.age = Math.max(0, this.headAge - HEADING_AGE);
      this.place();
      particle.age = this.headAge;
    }
    this.place();
    mark.headingX = isHeaded && way.step > 0.01 ? way.stepX / way.step : particle.sine;
    mark.headingY = isHeaded && way.step > 0.01 ? way.stepY / way.step : -particle.cosine;
    if (this.record.tail) this.drawStreak();
    else this.dab();
  }

  /** Strings marks along the particle's path, from the end of its tail to its head. */
  private drawStreak(): void {
    const { particle, way, mark } = this;
    const { isCloud } = this.shape;
    const { radius, heat } = mark;
    let length = 0;
    for (let step = 1; step <= TAIL.chords; step++) {
      particle.age = this.headAge + ((this.tailAge - this.headAge) * step) / TAIL.chords;
      this.place();
      length += way.step;
    }
    const marks = Math.min(TAIL.marks, Math.ceil(length / (isCloud ? Math.max(0.6, radius * 0.6) : 0.8))) | 0;
    // A long streak is pointed at both ends, and cools toward its tail.
    const nose = isCloud ? 1 : Math.max(0.45, 1.6 - length / radius / 3);
    const cooling = isCloud || length < TAIL.coolsFrom ? 0 : TAIL.cooling;
    let left = length;
    for (let back = marks; back >= 0; back--) {
      particle.age = this.headAge + ((this.tailAge - this.headAge) * back) / Math.max(1, marks);
      this.place();
      left -= way.step;
      const share = Math.max(0, left / (length + 0.01));
      const girth = Math.min(1, nose + 1.8 * share, 1.25 - (isCloud ? 0.75 : 1.1) * share);
      mark.radius = Math.max(Math.min(radius, 0.5), radius * girth);
      mark.heat = heat * (1 - cooling * share);
      this.dab();
    }
  }

  private dab(): void {
    const { mark, way, bounds } = this;
    mark.x = way.x;
    mark.y = way.y;
    if (bounds) confine(mark, bounds);
    this.brush.paint(mark, this.shape);
  }

  /** Gives the mark all that does not depend on where it is. */
  private shapeMark(): void {
    const { particle, mark, own, record } = this;
    const { grow, heat, wear } = this.record;
    grow.seek(particle);
    heat.seek(particle);
    wear.seek(particle);
    const size = record.size * (1 - record.variety * VARIETY.size * own.size);
    const fullness = this.shape.isCloud ? Math.sqrt(own.fullness * particle.strength) : 1;
    mark.radius = this.flight.height * size * grow.value * fullness;
    mark.heat = heat.value * (1 - record.variety * VARIETY.heat * own.heat);
    mark.wear = wear.value;
    mark.roll = particle.fan * ROLL * particle.age;
    mark.traits = hash(particle.traits, 1, 0);
  }

  /** Works out the particle's way at its age. */
  private place(): void {
    const { particle, way, flight, record, own, outward, wander } = this;
    const { travel, lift, sway, swirl } = this.record;
    travel.seek(particle);
    lift.seek(particle);
    sway.seek(particle);
    swirl.seek(particle);
    const height = flight.height * (this.shape.isCloud ? particle.strength : Math.sqrt(particle.strength));
    const reach = height * (1 - record.variety * VARIETY.reach * particle.lag);
    outward.turn = ((particle.fan * record.spread) / 2 + swirl.value) / 360;
    outward.update();
    wander.turn = particle.age * own.waves + own.phase;
    wander.update();
    way.rise = reach * travel.value * outward.cosine * (1 - record.squash);
    way.side = this.girth * reach * (travel.value * outward.sine + sway.value * wander.sine);
    way.side += flight.height * record.scatter * particle.fan;
    way.side *= this.hand;
    const { x, y } = way;
    flight.carry(particle, way);
    if (this.up) way.x += height * this.lift * lift.value * this.up.sine;
    way.y -= height * this.lift * lift.value * (this.up ? this.up.cosine : 1);
    way.stepX = way.x - x;
    way.stepY = way.y - y;
    way.step = Math.sqrt(way.stepX * way.stepX + way.stepY * way.stepY);
  }
}

function confine(mark: Mark, { left, top, right, bottom }: Box): void {
  const room = mark.radius * 1.1 - 0.5;
  mark.x = Math.max(left + room, Math.min(right - 1 - room, mark.x));
  mark.y = Math.max(top + room, Math.min(bottom - 1 - room, mark.y));
}
