// The entry of `ember-glass.js`. A burning headline needs no other file, so its code is here from the start.

import { fire } from '../effects/fire.ts';
import { provideDrawing } from '../render/effect.ts';
import { builtInFonts } from '../text/built-in-fonts.ts';
import { BUILT_IN_FONTS } from '../text/typeface.ts';
import './element.ts';

provideDrawing(fire);
BUILT_IN_FONTS.provide(builtInFonts);
