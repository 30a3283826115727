// Every effect's description, and where its drawing is. A line here gives it a command, a scene layer and controls.

import type { Definition, Effects } from '../render/effect.ts';
import { BURN } from './burn/description.ts';
import { CYCLE } from './cycle/description.ts';
import { EXPLOSION } from './explosion/description.ts';
import { FIRE } from './fire/description.ts';
import { FLASH } from './flash/description.ts';
import { FOG } from './fog/description.ts';
import { GLASS } from './glass/description.ts';
import { HALO } from './halo/description.ts';
import { HAZE } from './haze/description.ts';
import { LAVA } from './lava/description.ts';
import { LIGHT } from './light/description.ts';
import { MIRROR } from './mirror/description.ts';
import { PARTICLES } from './particles/description.ts';
import { PICTURE } from './picture/description.ts';
import { SHAFTS } from './shafts/description.ts';
import { SMOKE } from './smoke/description.ts';
import { SPARKS } from './sparks/description.ts';
import { SUN } from './sun/description.ts';
import { TEXT } from './text/description.ts';
import { TINT } from './tint/description.ts';

const DRAWINGS = new Map<Definition, () => Promise<unknown>>([
  [BURN, async () => (await import('./burn.ts')).burn],
  [CYCLE, async () => (await import('./cycle.ts')).cycle],
  [EXPLOSION, async () => (await import('./explosion.ts')).explosion],
  [FIRE, async () => (await import('./fire.ts')).fire],
  [FLASH, async () => (await import('./flash.ts')).flash],
  [FOG, async () => (await import('./fog.ts')).fog],
  [GLASS, async () => (await import('./glass.ts')).glass],
  [HALO, async () => (await import('./halo.ts')).halo],
  [HAZE, async () => (await import('./haze.ts')).haze],
  [LAVA, async () => (await import('./lava.ts')).lava],
  [LIGHT, async () => (await import('./light.ts')).light],
  [MIRROR, async () => (await import('./mirror.ts')).mirror],
  [PARTICLES, async () => (await import('./particles.ts')).particles],
  [PICTURE, async () => (await import('./picture.ts')).picture],
  [SHAFTS, async () => (await import('./shafts.ts')).shafts],
  [SMOKE, async () => (await import('./smoke.ts')).smoke],
  [SPARKS, async () => (await import('./sparks.ts')).sparks],
  [SUN, async () => (await import('./sun.ts')).sun],
  [TEXT, async () => (await import('./text.ts')).text],
  [TINT, async () => (await import('./tint.ts')).tint],
]);

export const EFFECTS: Effects = new Map([...DRAWINGS.keys()].map((effect) => [effect.name, effect]));

export const loadDrawing = async (effect: Definition): Promise<unknown> => DRAWINGS.get(effect)?.();
