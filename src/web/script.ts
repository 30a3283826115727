// The entry of `ember-glass.js`. A headline takes its room at once, so the effects for words are here from the start.

import { burn } from '../effects/burn.ts';
import { fire } from '../effects/fire.ts';
import { text } from '../effects/text.ts';
import { provideDrawing } from '../render/effect.ts';
import { builtInFonts } from '../text/built-in-fonts.ts';
import { BUILT_IN_FONTS } from '../text/typeface.ts';
import './element.ts';

for (const effect of [fire, burn, text]) provideDrawing(effect);
BUILT_IN_FONTS.provide(builtInFonts);
