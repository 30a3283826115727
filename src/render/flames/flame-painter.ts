import type { Context } from '../context.ts';
import type { Flight } from '../particles/flight.ts';
import type { Margins } from '../particles/source-reach.ts';
import type { Stream } from '../particles/stream.ts';
import { Brush, WIDEST_PLAY } from './brush.ts';
import { type Coat, coatsFor } from './coats.ts';
import type { FlameHeat } from './flame-heat.ts';
import type { Form } from './form.ts';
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

/** Paints the flames of all of a stream's roots, coat by coat. */
export class FlamePainter {
  readonly coats: readonly Coat[];
  private readonly form: Form;
  private readonly brush: Brush;
  private readonly roots: Int32Array;

  constructor(
    context: Context,
    heat: FlameHeat,
    stream: Stream,
    flight: Flight,
    style: FlameStyle<Form>,
    bands: number,
  ) {
    this.brush = new Brush(context, heat, stream, flight, style);
    this.form = style.form;
    this.coats = coatsFor(bands);
    this.roots = new Int32Array(stream.births.count);
  }

  paint(): void {
    const { brush, coats, form, roots } = this;
    const { count, hasMoved } = brush.stream.births;
    let showing = 0;
    for (let root = 0; root < count; root++) if (brush.shows(root)) roots[showing++] = root;
    for (let depth = 0; depth < coats.length; depth++) {
      const coat = coats[depth];
      for (let index = 0; index < showing; index++) {
        brush.moveTo(roots[index], coat);
        form.paint(brush, coat);
        if (hasMoved) paintTrail(brush, coat);
      }
      for (let index = 0; index < showing && !brush.style.isBold; index++) {
        brush.moveTo(roots[index], coat);
        form.carve(brush, coat);
      }
    }
    brush.flush();
  }
}
