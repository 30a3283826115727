// The library's constants that the add-on works with. Its scripts and shaders know them by these names.

import { NIGHTFALL } from '../../color/lit-colors.ts';
import * as kernels from '../../kernels/constants.ts';
import * as beam from '../../light/beam.ts';
import * as footprint from '../../light/footprint.ts';
import { HAND_HEIGHT, SLIM } from '../../light/piece.ts';
import * as sun from '../../light/sun.ts';
import { LONGEST_SHADOW } from '../../light/sun-state.ts';
import { WIDEST_FLICKER } from '../../live/flicker.ts';
import { FLICKERS_A_SECOND } from '../../options/track.ts';
import { EXACT_START, NEAREST_START } from '../columns.ts';
import { AIR_NUMBERS } from './air.ts';

const { GROUND, STANDING, FAR, UNLIT, GLOW, WATER, BLOCK_DEPTH, RIM_WIDTH, BACKLIT, MOST_RISE } = kernels;
const { FULL_LIGHT, POOL_EDGE, GRAIN_SIDE, NOTCH, LAMP_HEIGHT, CORE_LIGHT, SPILL_REACH } = kernels;

const named = {
  ...{ GROUND, STANDING, FAR, UNLIT, GLOW, WATER, BLOCK_DEPTH, RIM_WIDTH, BACKLIT, MOST_RISE },
  ...{ FULL_LIGHT, POOL_EDGE, GRAIN_SIDE, NOTCH, LAMP_HEIGHT, CORE_LIGHT, SPILL_REACH },
  ...{ NIGHTFALL, WIDEST_FLICKER, FLICKERS_A_SECOND, EXACT_START, NEAREST_START, SLIM, HAND_HEIGHT, LONGEST_SHADOW },
  ...AIR_NUMBERS,
  ...beam,
  ...footprint,
  ...sun,
};

// They are sorted, because a bundler lists a module's exports in another order than Node does.
export const NUMBERS = Object.fromEntries(
  Object.entries(named)
    .filter(([, value]) => typeof value !== 'function')
    .sort(([one], [other]) => (one < other ? -1 : 1)),
);
