import { Plane } from '../../kernels/plane.ts';
import type { Fields } from '../../options/fields.ts';
import { extent } from '../../options/motion.ts';
import { listSlots } from '../../options/slots.ts';
import type { Moment } from '../../options/time.ts';
import { clamp } from '../../pixels/math.ts';
import { WHITE } from '../../pixels/rgba.ts';
import type { Context } from '../context.ts';
import { EditedTable } from '../edited-table.ts';
import { createLayer, type Effect, type Layer } from '../effect.ts';
import type { TablePass } from '../pass.ts';
import { LampState, type LitScene } from './lamp.ts';
import { LightField } from './light-field.ts';
import { reliefOf } from './relief.ts';
import { type Shading, shadeTable, wantedShades } from './shade-table.ts';
import { chooseTints, FULL } from './tints.ts';

export const DEFAULT_AMBIENT = 0.2;

/** The one pass in which all of a scene's lamps add up. `earlier` are the passes under it. */
export function lighting(context: Context, { lamps, options, passes, under }: LitScene): TablePass {
  const earlier = passes.slice(0, under);
  const [least, most] = extent(options.get('ambient') ?? DEFAULT_AMBIENT);
  const ambient = clamp(least, 0, 1);
  const brightens = most > ambient;
  const now = context.tracks.follow(() => options.get('ambient') ?? DEFAULT_AMBIENT);
  const surface = reliefOf(context, options);
  const shading: Shading = {
    tints: chooseTints([...lamps.map(({ color }) => color), ...(brightens ? [WHITE] : [])]),
    ambient,
    highlights: surface !== undefined,
    glow: options.use('glow', (glow) => listSlots(glow, context.palette.length)) ?? [],
    edited: options.use('table', (table) => new EditedTable(table, 'colormap')),
  };
  const field = new LightField(context, shading.tints, surface !== undefined);
  const states = lamps.map(() => new LampState());
  const hiders = earlier.filter((pass): pass is TablePass => pass.kind === 'table' && pass.hide !== undefined);
  const unlit = lamps.every(({ mask }) => mask) ? new Plane(context.workspace, context) : undefined;

  const sumLamps = (moment: Moment): Plane => {
    const brightest = now.value;
    for (let i = 0; i < lamps.length; i++) {
      lamps[i].aim(states[i], moment);
    }
    field.clear(
      ambient < 1
        ? clamp(Math.round((FULL * (Math.round(brightest * 256) / 256 - ambient)) / (1 - ambient)), 0, FULL)
        : 0,
    );
    if (field.exposed) {
      field.exposed.bytes.fill(255);
      for (let i = 0; i < hiders.length; i++) hiders[i].hide?.(moment, field.exposed);
    }
    for (let i = 0; i < lamps.length; i++) field.add(lamps[i], states[i], surface, moment);
    return field.rows();
  };

  return {
    kind: 'table',
    wants: (under) => wantedShades(shading, under),
    tables(inputs) {
      const entries = shadeTable(shading, inputs);
      const fullIsExact = entries.subarray(FULL * 256, (FULL + 1) * 256).every((ink, slot) => ink === slot);
      return [{ inks: entries, idleLevel: fullIsExact ? FULL : -1 }];
    },
    draw(moment, tables) {
      const { screen } = context;
      unlit?.bytes.set(screen.bytes);
      tables[0].apply(screen, sumLamps(moment), 0, 0);
      if (!unlit) return;
      // Outside every lamp's mask, not even the dark falls.
      for (let i = 0; i < lamps.length; i++) {
        const mask = lamps[i].mask?.at(moment);
        if (mask) unlit.choose(mask, screen, unlit);
      }
      screen.bytes.set(unlit.bytes);
    },
  };
}

/** The effect, able to draw the light that it casts. */
export function withLighting<F extends Fields>(effect: Effect<F>): Effect<F> {
  const definition = { ...effect.definition, lighting };
  const create = (options: unknown = {}): Layer => createLayer(definition, options);
  return Object.assign(create, { definition }) as Effect<F>;
}
