// The library plans at once, and a program may change a loop into any other, so it cannot wait for code to load.

import * as smooth from '../effects/smooth/all.ts';
import { SMOOTH } from '../effects/smooth/late.ts';
import { likenessOf } from '../render/bold/likeness.ts';
import * as light from '../render/lighting/all.ts';
import { LIGHT_CODE } from '../render/lighting/late.ts';
import { builtInFonts } from '../text/built-in-fonts.ts';
import { BUILT_IN_FONTS } from '../text/typeface.ts';
import { LIKENESS } from './like.ts';

export function provideAllCode(): void {
  SMOOTH.provide(smooth);
  LIGHT_CODE.provide(light);
  LIKENESS.provide(likenessOf);
  BUILT_IN_FONTS.provide(builtInFonts);
}
