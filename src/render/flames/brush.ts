// Places strokes along a flame's stem, which sways, leans and bends in the wind.

import { JOIN, PAINT } from '../../kernels/constants.ts';
import type { Context } from '../context.ts';
import { wave } from '../particles/chance.ts';
import { type Flight, windBend } from '../particles/flight.ts';
import type { FlameHeat } from './flame-heat.ts';
import type { Stem } from './stem.ts';
import { Drop, type Ink, Place, StrokeList } from './stroke-list.ts';

/** A stroke of an inner shell with a smaller radius than this would be a speck. */
const LEAST_PAINTED = 1.5;
const LEAST_SWING = 0.8;

/** A drop on a stem. */
export class Stroke extends Drop {
  /** Where the middle of its widest row is: above the root, and right of the stem. */
  rise = 0;
  side = 0;
  /** How much further right its tip is, and how far its upper half bows to the left on the way. */
  lean = 0;
  curl = 0;
}

/** The record for one kind of stroke, with the fields that never vary. The function that draws it fills in the rest each time. */
export const strokeWith = (fixed: Partial<Stroke> = {}): Stroke => Object.assign(new Stroke(), fixed);

export class FlameBrush {
  private readonly flight: Flight;
  private readonly heat: FlameHeat;
  private readonly strokes: StrokeList;
  private readonly place = new Place();

  constructor({ workspace }: Context, heat: FlameHeat, flight: Flight) {
    this.heat = heat;
    this.flight = flight;
    this.strokes = new StrokeList(workspace, heat.upright);
  }

  flush(): void {
    this.strokes.flush();
  }

  draw(stem: Stem, stroke: Stroke, ink: Ink = stem.shell.fill): void {
    const { flight, heat, place } = this;
    const { particle, style } = stem;
    const { spine } = place;
    if (stroke.radius < (ink.mode === PAINT ? LEAST_PAINTED - stem.boldness * 0.7 : 0.4)) return;
    // A particle keeps the direction that it was born with, though the flames may have turned since.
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
    const melting = ink.mode === JOIN ? stem.radius * style.form.melting * (1 - style.crowding / 4) : 0;
    const { fill, cut } = stem.shell;
    const margin = ink === fill ? Math.max(1, melting) : ink === cut ? (stroke.rim * cut.fade) / fill.climb : 0.5;
    const reach = Math.max(stroke.radius, stroke.foot) + margin + 2;
    const left = Math.floor(x + Math.min(spine[0], spine[1], spine[2], spine[3]) - reach) | 0;
    const right = Math.ceil(x + Math.max(spine[0], spine[1], spine[2], spine[3]) + reach) | 0;
    if (right <= 0 || left >= heat.upright.plane.width) return;
    if (ink.mode === JOIN) {
      const top = Math.floor(y - stroke.length - margin - 1) | 0;
      heat.upright.touch(left, top, right, Math.ceil(y + stroke.foot + margin + 1) | 0);
    }
    place.x = x;
    place.y = y;
    place.margin = margin;
    this.strokes.add(stroke, ink, place);
  }
}
