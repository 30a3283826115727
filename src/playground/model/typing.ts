// What is typed into a box, at every key. Emptying a box must lose nothing but that box's own value.

import { text } from '../../options/fields.ts';
import { fromText } from '../../options/option-text.ts';
import { nameOf, type Pair, withKeys } from '../project/project.ts';
import { edit, type Gesture, project } from './history.ts';
import { createOption, type Option } from './option.ts';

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

export function nameOption(): Option<string> {
  const field = { ...text(''), default: nameOf({ ...project.value, name: undefined }) };
  return createOption<string>('Project name', field, project.value.name, (name, gesture) =>
    edit((now) => withKeys(now, { name }), gesture),
  );
}
