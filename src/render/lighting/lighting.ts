import { Plane } from '../../kernels/plane.ts';
import { listSlots } from '../../options/slots.ts';
import type { Context } from '../context.ts';
import { EditedTable } from '../edited-table.ts';
import type { Pass, TablePass } from '../pass.ts';
import { Beams } from './beams.ts';
import { FlatBeam } from './flat-beam.ts';
import { flatLight } from './flat-light.ts';
import { glowFrom } from './glow.ts';
import type { LitScene } from './lamp.ts';
import type { ShadeRules } from './light-style.ts';
import { wantsOfMoods } from './mood-wants.ts';
import { reliefOf } from './relief.ts';
import { Shadows } from './shadows.ts';
import { smoothLight } from './smooth-light.ts';
import { Walls } from './walls.ts';

const hiding = (passes: readonly Pass[]): TablePass[] =>
  passes.filter((pass): pass is TablePass => pass.kind === 'table' && pass.hide !== undefined);

/** The one pass in which all of a scene's lamps add up. */
export function lighting(context: Context, { lamps, options, passes, under }: LitScene): TablePass {
  const { screen, workspace } = context;
  const relief = reliefOf(context, options);
  const hasRelief = relief !== undefined || lamps.some((lamp) => lamp.relief);
  const glow = options.use('glowMap', (map) => glowFrom(context, map));
  const sprites = hiding(passes).filter(({ castsShadow }) => castsShadow);
  const walls = options.get('walls') || sprites.length ? new Walls(context, options, sprites) : undefined;
  const hiders = hiding(passes.slice(0, under));
  const exposed = hasRelief || glow ? new Plane(workspace, context) : undefined;
  const isMasked = lamps.every(({ mask }) => mask);
  const unlit = isMasked || glow ? new Plane(workspace, context) : undefined;
  const beams = new Beams(context, glow ? [...lamps, glow.spill] : lamps, {
    flat: context.style === 'flat' ? new FlatBeam(options.get('bands'), context.dither) : undefined,
    shadows: walls && new Shadows(context, walls, options.get('wallDepth'), lamps.length),
    relief,
    exposed,
  });
  const rules: ShadeRules = {
    highlights: hasRelief,
    glow: options.use('glow', (slots) => listSlots(slots, context.palette.length)) ?? [],
    edited: options.use('table', (table) => new EditedTable(table, 'colormap')),
  };
  const style = (context.style === 'flat' ? flatLight : smoothLight)(context, options, beams, rules);

  return {
    kind: 'table',
    wants: (colors) =>
      wantsOfMoods(
        style.moods.all.map((mood) => style.wants(mood, colors)),
        256 - new Set(context.palette).size,
      ),
    tables: (inputs) =>
      style.tables(inputs).map((inks) => {
        const { fullRow } = style;
        const isExact = inks.subarray(fullRow * 256, (fullRow + 1) * 256).every((ink, slot) => ink === slot);
        return { inks, idleLevel: isExact ? fullRow : -1 };
      }),
    draw(moment, tables) {
      walls?.update(moment);
      if (exposed) {
        exposed.bytes.fill(255);
        for (let i = 0; i < hiders.length; i++) hiders[i].hide?.(moment, exposed);
      }
      unlit?.bytes.set(screen.bytes);
      tables[style.moods.indexAt(moment)].apply(screen, style.rows(moment), 0, 0);
      if (!unlit) return;
      if (glow && exposed) {
        // A sprite in front of a window does not shine.
        const shining = glow.shining.at(moment);
        exposed.choose(shining, exposed, shining);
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
