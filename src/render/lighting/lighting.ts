import type { Exposure } from '../../color/lit-colors.ts';
import { Plane } from '../../kernels/plane.ts';
import { colorOf } from '../../options/fields.ts';
import { listSlots } from '../../options/slots.ts';
import type { Picture } from '../../pixels/types.ts';
import type { Context } from '../context.ts';
import { EditedTable } from '../edited-table.ts';
import type { TablePass } from '../pass.ts';
import { flatLight } from './flat-light.ts';
import { glowFrom } from './glow.ts';
import type { Lamp } from './lamp.ts';
import type { ShadeRules } from './light-style.ts';
import { reliefOf } from './relief.ts';
import type { SceneWorld } from './scene-world.ts';
import { sharedWants } from './shared-wants.ts';
import { smoothLight } from './smooth/smooth-light.ts';

export interface LitScene {
  readonly lamps: readonly Lamp[];
  readonly world: SceneWorld;
  /** The first picture, in the context's palette. */
  readonly picture?: Picture;
  /** That of a whole batch, in place of the picture's own. */
  readonly exposure?: Exposure;
  /** The passes under the lighting that hide the picture. */
  readonly hiders: readonly TablePass[];
  readonly isFlat: boolean;
}

/** The one pass in which all of a scene's lamps add up. */
export function lighting(context: Context, { lamps, world, picture, exposure, hiders, isFlat }: LitScene): TablePass {
  const { screen, workspace, lighting: options } = context;
  const relief = reliefOf(context, options);
  const hasRelief = relief !== undefined || lamps.some((lamp) => lamp.relief);
  const glow = options.use('glowMap', (map) => glowFrom(context, map, options.use('glowColor', colorOf)));
  const hasNight = options.get('night') !== undefined;
  // Flat light needs no plane for what glows, since its table has a row for that.
  const shining = isFlat ? undefined : glow?.shining();
  const exposed = hasRelief || shining || hasNight ? new Plane(workspace, context) : undefined;
  const isMasked = lamps.length > 0 && lamps.every(({ mask }) => mask);
  const unlit = isMasked || shining || hasNight ? new Plane(workspace, context) : undefined;
  const rules: ShadeRules = {
    highlights: hasRelief,
    glow: options.use('glow', (slots) => listSlots(slots, context.palette.length)) ?? [],
    edited: options.use('table', (table) => new EditedTable(table, 'colormap')),
  };
  const drawn = isFlat ? flatLight : smoothLight;
  const style = drawn(context, { lamps, options, picture, exposure, rules, world, glow, relief, exposed });

  return {
    kind: 'table',
    wants: (colors) =>
      sharedWants(
        style.illuminations.all.map((illumination) => style.wants(illumination, colors)),
        256 - new Set(context.palette).size,
      ),
    tables(inputs) {
      const exceptions = style.exceptions?.(inputs);
      return style.tables(inputs).map((inks, index) => {
        const { fullRow } = style;
        const isExact = inks.subarray(fullRow * 256, (fullRow + 1) * 256).every((ink, slot) => ink === slot);
        return { inks, idleLevel: isExact ? fullRow : -1, exceptions: exceptions?.[index] };
      });
    },
    draw(moment, tables) {
      world.updateMasks(moment);
      if (exposed) {
        exposed.bytes.fill(255);
        for (let i = 0; i < hiders.length; i++) hiders[i].hide?.(moment, exposed);
      }
      unlit?.bytes.set(screen.bytes);
      const table = tables[style.illuminations.indexAt(moment)];
      table.apply(screen, style.rows(moment), 0, 0);
      if (!unlit) return;
      if (table.exceptions) style.retouch?.(moment, table.exceptions, unlit);
      if (shining && exposed) {
        // A sprite in front of a window does not shine.
        const marked = shining.at(moment);
        exposed.choose(marked, exposed, marked);
        screen.choose(exposed, unlit, screen);
      }
      if (!isMasked) return;
      // Outside every lamp's mask, not even the dark falls.
      for (let i = 0; i < lamps.length; i++) {
        const mask = lamps[i].mask?.at(moment);
        if (mask) unlit.choose(mask, screen, unlit);
      }
      screen.bytes.set(unlit.bytes);
    },
  };
}
