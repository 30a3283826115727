import { failOption } from '../pixels/errors.ts';
import { LIMITS } from '../pixels/limits.ts';
import { sequence } from '../pixels/math.ts';
import type { Settings } from './settings.ts';
import { joinedName } from './time/timeline.ts';

/** Each take has layers of its own, and all together may have this many. */
const MOST_LAYERS = 2048;

/** One drawing of the whole scene: in one direction, and of one variant. */
export interface Take {
  /** Empty where the scene has neither. */
  readonly name: string;
  readonly angle?: number;
  readonly variant: number;
}

export function takesOf({ directions, variants }: Pick<Settings, 'directions' | 'variants'>, layers: number): Take[] {
  const count = (directions ?? 1) * (variants ?? 1);
  if (count * Math.max(1, layers) > MOST_LAYERS || count > LIMITS.frames)
    failOption(
      directions ? 'directions' : 'variants',
      `${count} directions and variants of ${layers} layer${layers === 1 ? '' : 's'} are too many: the limit is 2,048 in all`,
    );
  return sequence(directions ?? 1).flatMap((step) => {
    const angle = directions && (360 * step) / directions;
    const angleName = angle === undefined ? '' : `angle${Math.round(angle)}`;
    return sequence(variants ?? 1).map((variant) => ({
      name: joinedName(angleName, variants ? `variant${variant}` : ''),
      angle,
      variant,
    }));
  });
}
