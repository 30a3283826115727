import { trait } from '../particles/chance.ts';
import type { Flight } from '../particles/flight.ts';
import { Particle } from '../particles/particle.ts';
import type { Stream } from '../particles/stream.ts';
import type { Shell } from './shells.ts';
import type { FlameStyle } from './style.ts';

/** A squat flame sways and parts as if its radius were this share of its height, or its tongues would lie flat. */
export const WIDEST_PLAY = 0.24;
/** Below this height a flame starts to lose its finer shapes, and at half of it has none. */
const BOLD_BELOW = 28;
/** In a row, each shell inward is this much wider than in a lone flame. */
const CROWDED_GAIN = 0.16;
/** A root's own traits come from lanes that no particle has. */
const STEM_LANE = -1;

/** One shell of one root's flame, as it was when `particle` was born. It is filled again for each, so that a frame allocates nothing. */
export class Stem {
  height = 0;
  radius = 0;
  /** The shell's own height and radius. */
  shellHeight = 0;
  shellRadius = 0;
  /** From 0, up to 1 for a flame so small that it needs few and plain shapes. */
  boldness = 0;
  /** The pixels that sway, lean and parting are measured in. */
  play = 0;
  /** What sets it apart from other flames, for `trait` to read. */
  traits = 0;
  /** Where the wave that runs up it is, in turns; how many fit in its height; and how far they sway it. */
  wave = 0;
  waves = 0;
  sway = 0;
  /** From 0 for slim tongues round a large core, to 1 for fat ones round a small core. */
  plumpness = 0;
  /** How far its top always leans to the right. */
  lean = 0;
  readonly particle = new Particle();
  readonly stream: Stream;
  readonly style: FlameStyle;
  readonly shell: Shell;
  private readonly flight: Flight;
  private root = 0;

  constructor(stream: Stream, flight: Flight, style: FlameStyle, shell: Shell) {
    this.stream = stream;
    this.flight = flight;
    this.style = style;
    this.shell = shell;
  }

  /** Whether this is a spot's middle root, which is its last. */
  get isMiddle(): boolean {
    return this.root === this.stream.births.count - 1;
  }

  /** Fills in what holds for the whole of a root. */
  of(root: number): this {
    const { stream } = this;
    const { form } = this.style;
    const { births, alive, phase } = stream.pace;
    const traits = stream.laneTraits(root, STEM_LANE);
    const more = stream.laneTraits(root, STEM_LANE - 1);
    const laps = Math.max(1, Math.round((births * 1.1) / alive));
    this.root = root;
    this.traits = traits;
    this.wave = 64 + trait(more, 0) - ((phase * laps) % 1);
    this.waves = (0.8 + 0.6 * trait(more, 1)) * Math.min(1, 0.4 + this.style.tallest / 40);
    this.sway = form.sway * (0.6 + 0.4 * trait(traits, 2));
    this.plumpness = trait(stream.laneTraits(root, STEM_LANE - 2), 0);
    this.lean = form.lean * (2 * trait(more, 2) - 1);
    return this;
  }

  /** Picks a living particle of the root, where rank 0 is the youngest, and says whether it is there. */
  pick(lane: number, rank: number): boolean {
    return this.stream.fill(this.particle, this.root, lane, rank) && this.fit();
  }

  /** Picks the root itself, as it was `part / whole` of a life ago. */
  pickAged(part: number, whole: number): boolean {
    return this.stream.fillAged(this.particle, this.root, part, whole) && this.fit();
  }

  private fit(): boolean {
    const { style } = this;
    const { depth } = this.shell;
    this.height = this.flight.height * this.particle.strength;
    this.radius = Math.min(style.radius * Math.sqrt(this.height / style.tallest), this.height * 0.75);
    this.play = Math.min(this.radius, this.height * WIDEST_PLAY) * style.turbulence;
    this.boldness = style.isBold ? 1 : Math.max(0, Math.min(1, (BOLD_BELOW - this.height) / (BOLD_BELOW / 2)));
    // A weak flame is cooler too, and loses its core first.
    const warmth = style.warmth * (1.1 - 0.16 * this.plumpness) * (0.3 + 0.7 * this.particle.strength);
    const shrunk = depth === 0 ? 1 : depth === 1 ? 0.5 + warmth / 2 : warmth * (1 - 0.15 * this.boldness);
    this.shellHeight = this.height * style.form.heights[depth] * shrunk * (depth ? 1 + 0.12 * this.boldness : 1);
    this.shellRadius = this.radius * style.form.radii[depth] * shrunk * (1 + style.crowding * CROWDED_GAIN * depth);
    // As it flares up, its core all but fills it.
    const flash = (this.stream.births.flare ?? 0) * (1.3 - 0.1 * depth);
    this.shellHeight += (this.height - this.shellHeight) * flash;
    this.shellRadius += (this.radius - this.shellRadius) * flash;
    return this.height >= 1;
  }
}
