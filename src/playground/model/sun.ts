// The sun as a handle. It stands opposite its shadows, and further from the middle the longer they are.

import { Sun } from '../../light/sun.ts';
import { LONGEST_SHADOW, SunState } from '../../light/sun-state.ts';
import { effectOf } from '../project/layer-kinds.ts';
import { isHidden, layerOf } from '../project/layer-tree.ts';
import { minus, plus } from '../project/positions.ts';
import type { Pair } from '../project/project.ts';
import { project } from './history.ts';
import type { Movable } from './motions.ts';
import { atPlayhead, valueNow } from './moving-option.ts';
import { optionOf } from './option.ts';
import type { Handle } from './placement.ts';
import { outline } from './preview.ts';

/** At the canvas's nearer edge, a shadow is this many times as long as its thing is high. */
const LENGTH_AT_EDGE = 2;

export function sunHandle(id: number): Handle | undefined {
  const [layer, canvas] = [layerOf(project.value, id), outline.value];
  if (!layer || !canvas || effectOf(layer).light !== 'sun' || isHidden(project.value, id)) return undefined;
  const [angle, length] = ['angle', 'length'].map((key) => atPlayhead(optionOf<Movable>(id, key)));
  const ambient = Number(valueNow(optionOf<Movable>(undefined, 'ambient')) ?? 1);
  const sun = new Sun();
  sun.aim(Object.assign(new SunState(), { angle: Number(angle.value), length: Number(length.value), ambient }));
  const from: Pair = [canvas.width >> 1, canvas.height >> 1];
  const unit = Math.min(...from) / LENGTH_AT_EDGE;
  const at = minus(from, [(sun.stepX * unit) / 256, (sun.stepY * unit) / 256]);
  const move: Handle['move'] = (by, gesture = {}) => {
    const [dx, dy] = minus(from, plus(at, by));
    angle.set((Math.round((Math.atan2(dx, -dy) * 180) / Math.PI) + 360) % 360, gesture);
    length.set(Math.min(LONGEST_SHADOW, Number((Math.hypot(dx, dy) / unit).toFixed(2))), gesture);
  };
  return { kind: 'sun', label: 'place in the sky', from, at, move };
}
