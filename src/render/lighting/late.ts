import { Late } from '../../pixels/late.ts';
import type * as all from './all.ts';

/** What a scene needs if it is lit, or if anything in it stands. */
export const LIGHT_CODE = new Late<typeof all>('the lighting');
