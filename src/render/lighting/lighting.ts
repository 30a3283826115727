import type { Compositor } from '../../kernels/compositor.ts';
import { Plane } from '../../kernels/plane.ts';
import { clamp } from '../../pixels/math.ts';
import { WHITE } from '../../pixels/rgba.ts';
import type { Pass, Stage } from '../pass.ts';
import { type Lamp, LampState } from './lamp.ts';
import { LightField } from './light-field.ts';
import { type Shading, shadeTable, wantedShades } from './shade-table.ts';
import { chooseTints, FULL } from './tints.ts';

export const DEFAULT_AMBIENT = 0.2;

/** The one pass in which all of a scene's lamps add up. `earlier` are the passes under it. */
export function lighting(stage: Stage, lamps: readonly Lamp[], earlier: readonly Pass[]): Pass {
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
  const field = new LightField(stage, shading.tints, surface !== undefined);
  const spots = lamps.map(() => new LampState());
  const hiders = earlier.filter(({ hide }) => hide);
  const unlit = lamps.every(({ mask }) => mask) ? new Plane(stage.workspace, stage) : undefined;
  let table: Compositor;

  const sumLamps = (frame: number): Plane => {
    let brightest = -1;
    for (let i = 0; i < lamps.length; i++) {
      lamps[i].aim(frame, spots[i]);
      brightest = Math.max(brightest, spots[i].ambient);
    }
    field.clear(ambient < 1 ? clamp(Math.round((FULL * (brightest / 256 - ambient)) / (1 - ambient)), 0, FULL) : 0);
    if (field.exposed) {
      field.exposed.bytes.fill(255);
      for (let i = 0; i < hiders.length; i++) hiders[i].hide?.(frame, field.exposed);
    }
    for (let i = 0; i < lamps.length; i++) field.add(lamps[i], spots[i], lamps[i].relief ?? surface, frame);
    return field.rows();
  };

  return {
    wants: (under) => wantedShades(shading, under),
    prepare(painter) {
      const entries = shadeTable(shading, painter);
      const fullIsExact = entries.subarray(FULL * 256, (FULL + 1) * 256).every((ink, slot) => ink === slot);
      table = painter.compile(entries, fullIsExact ? FULL : -1);
    },
    draw(frame) {
      const { screen } = stage;
      unlit?.bytes.set(screen.bytes);
      table.apply(screen, sumLamps(frame), 0, 0);
      if (!unlit) return;
      // Outside every lamp's mask, not even the dark falls.
      for (let i = 0; i < lamps.length; i++) {
        const mask = lamps[i].mask?.at(frame);
        if (mask) unlit.choose(mask, screen, unlit);
      }
      screen.bytes.set(unlit.bytes);
    },
  };
}
