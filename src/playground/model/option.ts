import * as v from 'valibot';
import { type Field, keyWithRole, type Role } from '../../options/fields.ts';
import { check } from '../../options/validate.ts';
import { OptionError, type OptionPath } from '../../pixels/errors.ts';
import { effectOf, fieldsOf } from '../project/layer-kinds.ts';
import { layerOf, optionAt, optionPath, withOptions } from '../project/layer-tree.ts';
import { withCanvasKept } from './canvas.ts';
import { edit, type Gesture, project } from './history.ts';
import { planned } from './preview.ts';
import { labelOf, plainWords, sentence } from './words.ts';

/** One value that a control shows and changes. It is tied to its layer, whichever is selected by then. */
export interface Option<T = unknown> {
  readonly field: Field;
  readonly label: string;
  /** In its normal form. It is undefined if the scene leaves it to the default. */
  readonly value: T | undefined;
  /** Why the scene cannot be planned with this value. */
  readonly fault?: string;
  /** Changes nothing if the value is not allowed, and then says why. */
  set(value: unknown, gesture?: Gesture): string | undefined;
}

export interface SceneOption<T = unknown> extends Option<T> {
  /** Its layer, if it is not the scene's own. */
  readonly id?: number;
  readonly key: string;
  readonly path: OptionPath;
}

function problemWith({ schema, required }: Field, value: unknown): string | undefined {
  if (value === undefined) return required ? 'This cannot be left empty.' : undefined;
  try {
    check(schema, value);
    return undefined;
  } catch (error) {
    if (!(error instanceof OptionError)) throw error;
    return sentence(error.problem.replace(/^expected/, 'use').replace(/ \(in quotes\)|; leave out the quotes/, ''));
  }
}

/** An option whose value is kept wherever `store` puts it. */
export function createOption<T>(
  label: string,
  field: Field,
  value: unknown,
  store: (value: T | undefined, gesture?: Gesture) => unknown,
): Option<T> {
  return {
    field,
    label,
    value: value as T | undefined,
    set(next, gesture) {
      const problem = problemWith(field, next);
      if (!problem) store(next as T | undefined, gesture);
      return problem;
    },
  };
}

/** An option of a layer or, with no id, of the scene. */
export function optionOf<T = unknown>(id: number | undefined, key: string): SceneOption<T> {
  const layer = layerOf(project.value, id);
  const field = fieldsOf(layer)[key];
  const written = (layer ?? project.value.scene)[key];
  const value = written === undefined ? undefined : v.safeParse(field.schema, written).output;
  const store = (next: unknown, gesture?: Gesture): void =>
    edit((now) => withOptions(key === 'at' && !written ? withCanvasKept(now) : now, id, { [key]: next }), gesture);
  const { fault, project: faulty } = planned.value ?? {};
  const place = fault && faulty && optionAt(faulty, fault.path);
  return {
    ...createOption<T>(labelOf(key, field), field, value, store),
    id,
    key,
    path: optionPath(project.value, id, key),
    fault: fault && place?.id === id && place?.key === key ? plainWords(fault.problem, fieldsOf(layer)) : undefined,
  };
}

/** The options of a layer or, with no id, of the scene. */
export function optionsOf(id: number | undefined): SceneOption[] {
  return Object.keys(fieldsOf(layerOf(project.value, id))).map((key) => optionOf(id, key));
}

export function optionWithRole<T = unknown>(id: number, ...roles: Role[]): SceneOption<T> | undefined {
  const layer = layerOf(project.value, id);
  const key = layer && keyWithRole(effectOf(layer).fields, ...roles);
  return key === undefined ? undefined : optionOf<T>(id, key);
}
