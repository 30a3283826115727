import type { Context } from '../context.ts';
import { type Flight, windBend } from '../particles/flight.ts';
import type { Margins } from '../particles/source-reach.ts';
import type { Stream } from '../particles/stream.ts';
import { FlameBrush } from './brush.ts';
import type { FlameHeat } from './flame-heat.ts';
import type { Form } from './form.ts';
import { shellsFor } from './shells.ts';
import { Stem, WIDEST_PLAY } from './stem.ts';
import type { FlameStyle } from './style.ts';
import { paintTrail } from './trail.ts';

export function flameMargins({ form, radius, tallest, turbulence, bed }: FlameStyle): Margins {
  const play = Math.min(radius, tallest * WIDEST_PLAY) * turbulence;
  return {
    // A wide spot's roots stop short of its ends.
    beside: radius * (form.flank - (bed ? 0.35 : 0)) + 0.5 + play * (form.sway + form.parting + form.lean * 0.5),
    behind: radius * form.foot + 0.3,
    beyond: 1 + radius * 0.03,
  };
}

/** Paints the flames of all of a stream's roots, shell by shell. */
export class FlamePainter {
  private readonly form: Form;
  private readonly brush: FlameBrush;
  readonly stems: readonly Stem[];
  private readonly heat: FlameHeat;
  private readonly flight: Flight;
  private readonly roots: Int32Array;

  constructor(
    context: Context,
    heat: FlameHeat,
    stream: Stream,
    flight: Flight,
    style: FlameStyle<Form>,
    bands: number,
  ) {
    this.brush = new FlameBrush(context, heat, flight);
    this.heat = heat;
    this.flight = flight;
    this.form = style.form;
    this.stems = shellsFor(bands).map((shell) => new Stem(stream, flight, style, shell));
    this.roots = new Int32Array(stream.births.count);
  }

  paint(): void {
    const { brush, stems, form, roots } = this;
    const { count, hasMoved } = stems[0].stream.births;
    let showing = 0;
    for (let root = 0; root < count; root++) if (this.shows(root)) roots[showing++] = root;
    for (let depth = 0; depth < stems.length; depth++) {
      const stem = stems[depth];
      for (let index = 0; index < showing; index++) {
        form.paint(brush, stem.of(roots[index]));
        if (hasMoved && !form.bends) paintTrail(brush, stem.of(roots[index]));
      }
      for (let index = 0; index < showing && !stem.style.isBold; index++) form.carve(brush, stem.of(roots[index]));
    }
    brush.flush();
  }

  /** Whether anything of a root's can be seen in this frame. */
  private shows(root: number): boolean {
    const { flight, heat } = this;
    const { stream, particle, style } = this.stems[0];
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
}
