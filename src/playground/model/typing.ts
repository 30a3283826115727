// What is typed into a box, at every key. Emptying a box must lose nothing but that box's own value.

import { text } from '../../options/fields.ts';
import { fromText } from '../../options/option-text.ts';
import { nameOf, type Pair, withKeys } from '../project/project.ts';
import { edit, type Gesture, project } from './history.ts';
import { createOption, type Option, type SceneOption } from './option.ts';
import { outline } from './preview.ts';

/** An empty box means the default, where the option has one. */
export function typeInto({ field, set }: Option, typed: string, gesture: Gesture): string | undefined {
  return set(typed.trim() === '' ? undefined : fromText({ ...field, movable: false }, typed), gesture);
}

/** Changes one half of a point or a size. `shown` is the whole of it. */
export function typeIntoPair(
  option: Option,
  shown: Pair | undefined,
  axis: number,
  typed: string,
  gesture: Gesture,
): string | undefined {
  if (typed.trim() === '') return 'Type a number.';
  const part = fromText({ ...option.field, kind: 'number', movable: false }, typed);
  return option.set([...(shown ?? [part, part])].with(axis, part), gesture);
}

/** A preset's size. If it does not stretch, changing one side changes the other in proportion. */
export function inProportion(option: SceneOption): SceneOption {
  const box = outline.value?.layers.get(option.id ?? -1)?.preset;
  if (option.key !== 'size' || !box?.keepsShape) return option;
  const [shown, own] = [(option.value as Pair | undefined) ?? [box.width, box.height], [box.own.width, box.own.height]];
  const set: SceneOption['set'] = (value, gesture) => {
    const axis = Array.isArray(value) ? value.findIndex((side, index) => side !== shown[index]) : -1;
    const side = axis < 0 ? undefined : (value as unknown[])[axis];
    if (typeof side !== 'number') return option.set(value, gesture);
    return option.set(
      own.map((length, index) => (index === axis ? side : Math.max(1, Math.round((length * side) / own[axis])))),
      gesture,
    );
  };
  return { ...option, set };
}

export function nameOption(): Option<string> {
  const field = { ...text(''), default: nameOf({ ...project.value, name: undefined }) };
  return createOption<string>('Project name', field, project.value.name, (name, gesture) =>
    edit((now) => withKeys(now, { name }), gesture),
  );
}
