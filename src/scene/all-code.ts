// The library plans at once, and a program may change a loop into any other, so it cannot wait for code to load.

import * as smooth from '../effects/smooth/all.ts';
import { SMOOTH } from '../effects/smooth/late.ts';
import { lighting } from '../render/lighting/lighting.ts';
import { builtInFonts } from '../text/built-in-fonts.ts';
import { BUILT_IN_FONTS } from '../text/typeface.ts';
import { LIGHTING_PASS } from './lit-passes.ts';

export function provideAllCode(): void {
  SMOOTH.provide(smooth);
  LIGHTING_PASS.provide(lighting);
  BUILT_IN_FONTS.provide(builtInFonts);
}
