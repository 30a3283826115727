// Every effect's description. A line here gives it a command, a scene layer and controls.

import type { Effects } from '../render/effect.ts';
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

const ALL = [
  BURN,
  CYCLE,
  EXPLOSION,
  FIRE,
  FLASH,
  FOG,
  GLASS,
  HALO,
  HAZE,
  LAVA,
  LIGHT,
  MIRROR,
  PARTICLES,
  PICTURE,
  SHAFTS,
  SMOKE,
  SPARKS,
  SUN,
  TEXT,
  TINT,
];

export const EFFECTS: Effects = new Map(ALL.map((effect) => [effect.name, effect]));
