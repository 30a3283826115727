// A control for each field of a schema, chosen by the field's kind.

import { parseColor } from '../color/names.ts';
import type { Field, Fields } from '../options/fields.ts';
import { fromText, toText } from '../options/option-text.ts';
import { toHex } from '../pixels/rgba.ts';
import { button, labelOf, make, pickFiles } from './dom.ts';

/** `value` is worked out inside the edit, so that a fault in it is reported like any other. */
export type SetValue = (value: () => unknown, extra?: { gesture?: object; file?: File }) => void;

interface Control {
  /** The first is the one that the label names. */
  readonly parts: readonly HTMLElement[];
  show(value: unknown): void;
}

/** Calls `set` while a slider or color well moves, as one step to undo. */
function whileMoving(input: HTMLInputElement, set: SetValue, convert: (text: string) => unknown): void {
  let gesture = {};
  input.oninput = () => {
    const { value } = input;
    set(() => convert(value), { gesture });
  };
  input.onchange = () => {
    gesture = {};
  };
}

function textControl(field: Field, set: SetValue, id: string): Control {
  const isList = field.kind === 'list';
  const input =
    field.hint === 'TEXT' ? make('textarea', { rows: 2 }) : make('input', { type: 'text', autocomplete: 'off' });
  const parse = (text: string): unknown =>
    !isList ? fromText(field, text) : text.startsWith('[') ? JSON.parse(text) : text.trim().split(/\s+/);
  const written = (value: unknown): string => {
    if (!isList) return toText(value);
    const items = [value].flat();
    return items.every((item) => typeof item === 'string') ? items.join(' ') : JSON.stringify(items);
  };
  const hint = field.kind === 'number' ? 'auto' : field.hint;
  Object.assign(input, { spellcheck: false, placeholder: field.default === undefined ? hint : String(field.default) });
  input.onchange = () => {
    const { value } = input;
    set(() => (value.trim() === '' ? undefined : parse(value)));
  };
  const options = make(
    'datalist',
    { id: `${id}-options` },
    ...(field.choices ?? []).map((value) => make('option', { value })),
  );
  if (field.choices) input.setAttribute('list', options.id);
  let shown: unknown = Symbol();
  return {
    parts: field.choices ? [input, options] : [input],
    show(value) {
      // Half-typed text stays, unless the value itself has changed.
      if (value !== shown || document.activeElement !== input) input.value = value === undefined ? '' : written(value);
      shown = value;
    },
  };
}

function withCompanion(text: Control, companion: HTMLInputElement, show: (value: unknown) => void): Control {
  return {
    parts: [...text.parts, companion],
    show(value) {
      text.show(value);
      if (!companion.matches(':active')) show(value);
    },
  };
}

function numberControl(field: Field, set: SetValue, id: string, label: string): Control {
  const [min, max, step] = (field.slider ?? [0, 1, 0.01]).map(String);
  const slider = make('input', { type: 'range', min, max, step, ariaLabel: `${label} slider` });
  whileMoving(slider, set, Number);
  return withCompanion(textControl(field, set, id), slider, (value = field.default) => {
    slider.value = typeof value === 'number' ? String(value) : min;
    slider.classList.toggle('unset', typeof value !== 'number');
    slider.hidden = typeof value === 'object';
  });
}

function colorControl(field: Field, set: SetValue, id: string, label: string): Control {
  const well = make('input', { type: 'color', ariaLabel: `${label} picker` });
  whileMoving(well, set, String);
  return withCompanion(textControl(field, set, id), well, (value = field.default) => {
    well.value = `#${toHex(parseColor(String(value)) ?? 0)}`;
  });
}

function flagControl(_: Field, set: SetValue): Control {
  const box = make('input', { type: 'checkbox' });
  box.onchange = () => {
    const { checked } = box;
    set(() => checked || undefined);
  };
  return {
    parts: [box],
    show(value) {
      box.checked = value === true;
    },
  };
}

function choiceControl(field: Field, set: SetValue): Control {
  const select = make('select');
  select.onchange = () => {
    const { value } = select;
    if (value !== 'own') set(() => (value === '' || value === field.default ? undefined : value));
  };
  return {
    parts: [select],
    show(value = field.default) {
      const known = field.choices?.find((choice) => choice === value);
      const name = Array.isArray(value)
        ? `${value.length} colors`
        : String(value).startsWith('data:')
          ? 'embedded'
          : String(value);
      select.replaceChildren(
        ...(field.default === undefined && !field.required
          ? [new Option(field.choices?.length ? 'auto' : 'none', '')]
          : []),
        ...(field.choices ?? []).map((choice) => new Option(choice)),
        ...(value === undefined || known ? [] : [new Option(name, 'own')]),
      );
      select.value = value === undefined ? '' : (known ?? 'own');
    },
  };
}

function fileControl(field: Field, set: SetValue, _id: string, label: string): Control {
  const choice = choiceControl(field, set);
  const pick = async (): Promise<void> => {
    const [file] = await pickFiles(false);
    if (file) set(() => file.name, { file });
  };
  return {
    parts: [...choice.parts, button('Open', pick, { ariaLabel: `Open a file for ${label}` })],
    show: choice.show,
  };
}

const CONTROLS: Record<Field['kind'], (field: Field, set: SetValue, id: string, label: string) => Control> = {
  number: numberControl,
  point: textControl,
  text: textControl,
  list: textControl,
  flag: flagControl,
  choice: choiceControl,
  color: colorControl,
  picture: fileControl,
  font: fileControl,
  palette: fileControl,
};

/** Fills `form` with labeled controls, and returns the function that shows values in them. */
export function buildForm(
  form: HTMLElement,
  fields: Fields,
  setterFor: (key: string) => SetValue,
): (values: Record<string, unknown>) => void {
  const rows = Object.entries(fields).map(([key, field]) => {
    const [id, label] = [`${form.id}-${key}`, labelOf(key)];
    const control = CONTROLS[field.kind](field, setterFor(key), id, label);
    Object.assign(control.parts[0], { id, title: field.about });
    const name = make('label', { htmlFor: id, title: field.about }, label);
    return {
      key,
      control,
      row: make('div', { className: `row ${field.kind}` }, name, make('div', {}, ...control.parts)),
    };
  });
  form.replaceChildren(...rows.map(({ row }) => row));
  return (values) => {
    for (const { key, control } of rows) control.show(values[key]);
  };
}
