import { Plane } from '../../kernels/plane.ts';
import type { Moment } from '../../options/time.ts';
import { clamp } from '../../pixels/math.ts';
import { WHITE } from '../../pixels/rgba.ts';
import type { Context } from '../context.ts';
import type { Pass, TablePass } from '../pass.ts';
import { type Lamp, LampState } from './lamp.ts';
import { LightField } from './light-field.ts';
import { type Shading, shadeTable, wantedShades } from './shade-table.ts';
import { chooseTints, FULL } from './tints.ts';

export const DEFAULT_AMBIENT = 0.2;

/** The one pass in which all of a scene's lamps add up. `earlier` are the passes under it. */
export function lighting(context: Context, lamps: readonly Lamp[], earlier: readonly Pass[]): TablePass {
  const ambients = lamps.flatMap(({ ambient }) => (ambient ? [ambient] : []));
  const ambient = ambients.length ? clamp(Math.max(...ambients.map(([least]) => least)), 0, 1) : DEFAULT_AMBIENT;
  const brightens = ambients.some(([, most]) => most > ambient);
  // Relief belongs to the surface, so a lamp without any takes another's.
  const surface = lamps.find(({ relief }) => relief)?.relief;
  const shading: Shading = {
    tints: chooseTints([...lamps.map(({ color }) => color), ...(brightens ? [WHITE] : [])]),
    ambient,
    highlights: surface !== undefined,
    glow: lamps.flatMap(({ glow }) => glow ?? []),
    edited: lamps.find(({ table }) => table)?.table,
  };
  const field = new LightField(context, shading.tints, surface !== undefined);
  const states = lamps.map(() => new LampState());
  const hiders = earlier.filter((pass): pass is TablePass => pass.kind === 'table' && pass.hide !== undefined);
  const unlit = lamps.every(({ mask }) => mask) ? new Plane(context.workspace, context) : undefined;

  const sumLamps = (moment: Moment): Plane => {
    let brightest = -1;
    for (let i = 0; i < lamps.length; i++) {
      lamps[i].aim(states[i], moment);
      brightest = Math.max(brightest, states[i].ambient);
    }
    field.clear(ambient < 1 ? clamp(Math.round((FULL * (Math.round(brightest * 256) / 256 - ambient)) / (1 - ambient)), 0, FULL) : 0);
    if (field.exposed) {
      field.exposed.bytes.fill(255);
      for (let i = 0; i < hiders.length; i++) hiders[i].hide?.(moment, field.exposed);
    }
    for (let i = 0; i < lamps.length; i++) field.add(lamps[i], states[i], lamps[i].relief ?? surface, moment);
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
