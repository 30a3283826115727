import { Late } from '../../pixels/late.ts';
import type * as all from './all.ts';

export const SMOOTH = new Late<typeof all>('the smooth style');
