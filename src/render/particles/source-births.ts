import { Box } from '../../kernels/plane.ts';
import { isMoving } from '../../options/motion.ts';
import { framesAtRest, type Moment, momentBefore, Progress, type Span } from '../../options/time.ts';
import type { Track, Tracks } from '../../options/track.ts';
import type { Context } from '../context.ts';
import { wave } from './chance.ts';
import { Flight } from './flight.ts';
import type { Pace } from './pace.ts';
import type { Births, Particle } from './particle.ts';
import type { PlacedSource } from './placed-source.ts';
import { ROOT_SIZE, type Roots } from './roots.ts';
import type { Shape } from './shape.ts';
import { type SourceOptions, usualTurn } from './source.ts';
import { type Pose, SourcePath, turnBetween } from './source-path.ts';
import { type Margins, SourceReach } from './source-reach.ts';
import { type SourceRoots, type Spacing, sourceRoots } from './source-roots.ts';

/** A source takes this many frames to catch, and to die down. */
const CATCHING_FRAMES = 5;
/** One that flares up has this power in its first frames, and shoots this much of its height above the usual. */
const FLARE_POWERS = [0.4, 0.8, 1];
const FLARES = [0, 0.3, 0.6, 0.25, 0];
/** A trail is at most this many frames long. */
const LONGEST_TRAIL = 512;

export interface SourceLayout extends Spacing {
  readonly margins: Margins;
  /** It starts and stops at once: a particle is born whole, or not at all. */
  readonly isAbrupt?: boolean;
  /** It bears one burst, at full strength, where it was at its layer's start. */
  readonly isOnce?: boolean;
  /** For the smooth style: particles in the air turn with the source, and a wide spot's row of roots does not. */
  readonly turnsAsOne?: boolean;
  /** It catches as a flame does: whole at once, and growing, with no wait for its first particles to rise. */
  readonly flaresUp?: boolean;
}

/** A source's roots, with their past: what was born where the source used to be stays behind as a trail. */
export class SourceBirths implements Births {
  readonly count: number;
  readonly period: number;
  readonly shape?: Shape;
  readonly flight: Flight;
  /** All that its particles can touch in the frame being drawn. */
  readonly area = new Box();
  hasMoved = false;
  flare = 0;
  private readonly flaresUp: boolean;
  private readonly catching: number;
  /** What was born more frames ago than this is from an earlier run, and gone. */
  private oldest = LONGEST_TRAIL;
  /** What is older than this many frames counts as born then. */
  private caught = LONGEST_TRAIL;
  /** Added to every age, so that particles are gone in the time that is left after `end`. */
  private extraAge = 0;
  private readonly path: SourcePath;
  /** The path as the motions give it. Asking for the reach must not disturb a live one. */
  private readonly plannedPath: SourcePath;
  private readonly roots: SourceRoots;
  private readonly pastRoots: Roots[];
  private readonly sweeper: SourceReach;
  private readonly tracks: Tracks;
  private readonly trail: Track;
  private readonly span: Span;
  private readonly pace: Pace;
  /** For a burst: how far it has come, and how many frames ago it began. */
  private readonly progress?: Progress;
  private burstAgo = 0;
  private readonly isSpot: boolean;
  /** With `turnsAsOne`, the way that a spot's row of roots always faces. */
  private readonly rowTurn: number = 0;
  private readonly turnsAsOne: boolean;

  constructor(context: Context, source: PlacedSource, options: SourceOptions & Span, pace: Pace, layout: SourceLayout) {
    const { tracks, clips } = context;
    const lives = clips.map(({ moments: [first] }) => {
      pace.seek(first, tracks);
      return layout.isOnce ? first.clip.moments.length : pace.life;
    });
    const length = Math.min(LONGEST_TRAIL, Math.ceil(Math.max(...lives))) + CATCHING_FRAMES + 2;
    this.tracks = tracks;
    this.span = layout.isOnce ? {} : options;
    this.progress = layout.isOnce ? new Progress(options) : undefined;
    this.pace = pace;
    this.isSpot = source.kind === 'point';
    this.catching = layout.isAbrupt ? 1 : CATCHING_FRAMES;
    this.flaresUp = layout.flaresUp ?? false;
    this.turnsAsOne = layout.turnsAsOne ?? false;
    if (this.turnsAsOne) this.rowTurn = usualTurn(options);
    const usualTrail = isMoving(options.at) && 'sample' in options.at && options.at.jumps ? 0 : 1;
    this.trail = tracks.follow(() => options.trail ?? usualTrail);
    this.flight = new Flight(tracks, options, source.tallest, source.kind === 'edge' ? source.quarters : undefined);
    this.path = new SourcePath(tracks, source, options, this.span, length);
    this.plannedPath = new SourcePath(tracks, source, options, this.span, length - CATCHING_FRAMES);
    this.roots = sourceRoots(context, source, options, layout, length);
    ({ count: this.count, period: this.period, shape: this.shape } = this.roots);
    this.pastRoots = Array<Roots>(length).fill(this.roots.at(clips[0].moments[0]));
    this.sweeper = new SourceReach(context, source, layout, this.flight, this.trail, length - CATCHING_FRAMES);
  }

  /** The source in the frame being drawn. */
  get now(): Pose {
    return this.path.poses[0];
  }

  /** Brings it, its pace and its flight to a frame. */
  update(moment: Moment, live: boolean): void {
    const { path, pastRoots, roots } = this;
    const { poses } = path;
    this.pace.seek(moment, this.tracks);
    this.flight.update();
    path.update(moment, live);
    const isStill = this.shape?.art.frames.length === 1;
    if (live) for (let ago = poses.length - 1; ago > 0; ago--) pastRoots[ago] = pastRoots[ago - 1];
    for (let ago = 0; ago < (live ? 1 : poses.length); ago++)
      pastRoots[ago] = ago && isStill ? pastRoots[0] : roots.at(momentBefore(moment, ago));
    this.hasMoved = false;
    for (let ago = 0; ago < poses.length - CATCHING_FRAMES; ago++) {
      const pose = poses[ago];
      let frames = 0;
      for (let step = 0; step < this.catching; step++) if (poses[ago + step].ran) frames++;
      pose.power = pose.isThere ? frames / this.catching : 0;
      this.hasMoved ||=
        pose.isThere && this.trail.value > 0 && (pose.left !== this.now.left || pose.top !== this.now.top);
    }
    if (this.flaresUp) this.flareUp();
    if (this.progress) this.burstAgo = framesSinceStart(this.progress, moment);
    else this.dieDown(moment);
    this.sweeper.sweep(this.area, poses);
  }

  /** Sets `box` to what `area` would be in the frame to which the layer's tracks have been brought. */
  bounds(box: Box): void {
    const { moment } = this.tracks;
    if (!moment) return;
    this.flight.update();
    this.plannedPath.update(moment, false);
    this.sweeper.sweep(box, this.plannedPath.poses);
  }

  /** A root's x and y from the source's top left, and its strength up to 255, for planning. */
  rootOf(root: number): Roots {
    return this.pastRoots[0].subarray(root * ROOT_SIZE, (root + 1) * ROOT_SIZE);
  }

  isIdle(root: number): boolean {
    const { pastRoots } = this;
    for (let ago = 0; ago < pastRoots.length; ago++) if (pastRoots[ago][root * ROOT_SIZE + 2]) return false;
    return true;
  }

  bear(particle: Particle, root: number): boolean {
    const { poses } = this.path;
    const ago = Math.min(this.progress ? this.burstAgo : particle.age * this.pace.life, this.caught);
    const frame = ago | 0;
    const now = poses[0];
    const after = poses[frame];
    particle.age += this.extraAge;
    if (particle.age >= 1 || frame > this.oldest || !after.isThere) return false;
    // It was born between two frames.
    const before = poses[frame + 1].isThere ? poses[frame + 1] : after;
    const share = ago - frame;
    const carried = 1 - Math.max(0, Math.min(1, this.trail.value));
    const turned = this.turnsAsOne ? 0 : (turnBetween(now, after) + turnBetween(after, before) * share) * (1 - carried);
    const rowTurn = this.isSpot ? (this.turnsAsOne ? this.rowTurn : now.turn + turned) : 0;
    const sine = wave(rowTurn);
    const cosine = wave(rowTurn + 0.25);
    const roots = this.pastRoots[frame];
    const across = roots[root * ROOT_SIZE];
    const down = roots[root * ROOT_SIZE + 1];
    const left = after.left + (before.left - after.left) * share;
    const top = after.top + (before.top - after.top) * share;
    particle.x = left + (now.left - left) * carried + Math.round(across * cosine - down * sine);
    particle.y = top + (now.top - top) * carried + Math.round(across * sine + down * cosine);
    particle.sine = wave(now.turn + turned);
    particle.cosine = wave(now.turn + turned + 0.25);
    const power = after.power + (this.catching > 1 ? (before.power - after.power) * share : 0);
    particle.strength = (roots[root * ROOT_SIZE + 2] / 255) * power;
    return particle.strength > 0;
  }

  private flareUp(): void {
    const { poses } = this.path;
    const since = poses.findIndex(hasRun);
    let first = since;
    while (first >= 0 && first < poses.length - 1 && poses[first + 1].ran) first++;
    const isNew = first >= 0 && first < poses.length - 1;
    this.caught = isNew ? Math.min(first, LONGEST_TRAIL) : LONGEST_TRAIL;
    this.flare = isNew ? FLARES[Math.min(first, FLARES.length - 1)] : 0;
    if (!isNew) return;
    const power = FLARE_POWERS[Math.min(first - since, FLARE_POWERS.length - 1)];
    for (let ago = 0; ago <= first; ago++)
      poses[ago].power = poses[ago].isThere ? power * Math.max(0, Math.min(1, 1 - (since - ago) / CATCHING_FRAMES)) : 0;
  }

  private dieDown(moment: Moment): void {
    const { poses } = this.path;
    const since = poses.findIndex(hasRun);
    const stopped = poses.findIndex(hasNotRun);
    this.oldest = since === 0 && stopped > 0 ? stopped : poses.length;
    const rest = framesAtRest(this.span, moment, since);
    const gone = since > 0 && rest < this.pace.life + CATCHING_FRAMES ? Math.min(1, since / Math.max(1, rest)) : 0;
    this.extraAge = gone * gone;
    poses[0].power *= 1 - gone;
  }
}

function framesSinceStart(progress: Progress, moment: Moment): number {
  for (let ago = 0; ago < moment.index; ago++) {
    progress.seek(momentBefore(moment, ago + 1));
    if (progress.value < 0) return ago;
  }
  return moment.index;
}

const hasRun = (pose: Pose): boolean => pose.ran;
const hasNotRun = (pose: Pose): boolean => !pose.ran;
