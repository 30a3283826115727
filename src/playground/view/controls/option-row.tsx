// A labeled control for any option, chosen by its field's kind and role.

import type { ComponentChildren, FunctionComponent, VNode } from 'preact';
import type { Field } from '../../../options/fields.ts';
import { kindOf, type MotionKind, type Movable } from '../../model/motions.ts';
import {
  addKey,
  atPlayhead,
  keyAtPlayhead,
  motionSettings,
  removeKey,
  setMotionKind,
} from '../../model/moving-option.ts';
import type { Option, SceneOption } from '../../model/option.ts';
import { usualValue } from '../../model/placement.ts';
import { pause } from '../../model/playback.ts';
import { ColorControl, ColorsControl } from './color.tsx';
import { FileControl } from './file.tsx';
import { ChoiceControl, type ControlProps, FlagControl, NumberControl, PairControl, TextControl } from './plain.tsx';
import { RangesControl, SlotsControl } from './slots.tsx';

type Control = FunctionComponent<ControlProps>;

const BY_KIND: Record<Field['kind'], Control> = {
  number: NumberControl,
  point: PairControl,
  text: TextControl,
  list: TextControl,
  flag: FlagControl,
  choice: ChoiceControl,
  color: ColorControl,
  picture: FileControl,
  font: FileControl,
  palette: FileControl,
};

const MOTIONS: Partial<Record<Field['kind'], Partial<Record<MotionKind, string>>>> = {
  point: { still: 'Still', keys: 'Path', orbit: 'Orbit', flicker: 'Flicker' },
  number: { still: 'Still', keys: 'Keyframes', orbit: 'Wave', flicker: 'Flicker' },
  color: { still: 'Still', keys: 'Keyframes' },
};

function controlFor({ kind, role, hint }: Field): Control {
  if (role === 'colors') return ColorsControl;
  if (role === 'picture-slots' || role === 'output-slots') return kind === 'list' ? RangesControl : SlotsControl;
  if (role === 'seed') return TextControl;
  return hint === 'WxH' ? PairControl : BY_KIND[kind];
}

/** A description this short says no more than the label. */
const SHORTEST_HINT = 26;

/** The start of a field's description. The rest is about flags and defaults. */
function hintOf({ about, role, kind }: Field): string {
  const [start] = about.split(/[.;] /);
  if (role === 'paintable') return 'Paint it with the brush, or open a picture of it';
  const explainsItself = role === 'colors' || kind === 'palette' || kind === 'list';
  return explainsItself || (start.length < SHORTEST_HINT && kind !== 'flag') ? '' : start;
}

interface RowProps {
  label: string;
  hint?: string;
  fault?: string;
  /** Goes at the end of the label's line. */
  beside?: ComponentChildren;
  children?: ComponentChildren;
}

export function Row({ label, hint, fault, beside, children }: RowProps): VNode {
  // With its only control on that line, a click on the words works it too.
  const Line = children ? 'div' : 'label';
  return (
    <fieldset class="row">
      <legend class="unseen">{label} options</legend>
      <Line class="label">
        <span>{label}</span>
        {beside}
      </Line>
      {hint && <p class="hint">{hint}</p>}
      {children && <div class="inputs">{children}</div>}
      {fault && <p class="problem">{fault}</p>}
    </fieldset>
  );
}

export function PlainRow({ option, usual }: ControlProps): VNode {
  const Control = controlFor(option.field);
  const control = <Control option={option} usual={usual} />;
  const shared = { label: option.label, hint: hintOf(option.field), fault: option.fault };
  return option.field.kind === 'flag' ? <Row {...shared} beside={control} /> : <Row {...shared}>{control}</Row>;
}

export function KeyButton({ option }: { option: Option<Movable> }): VNode {
  const index = keyAtPlayhead(option);
  return (
    <button type="button" class="whole" onClick={() => (index < 0 ? addKey(option) : removeKey(option, index))}>
      {index < 0 ? 'Add a key at this frame' : 'Remove the key at this frame'}
    </button>
  );
}

function MovingRow({ option }: { option: SceneOption<Movable> }): VNode {
  const { field, label, fault } = option;
  const Control = controlFor(field);
  const [kind, usual] = [kindOf(option.value), usualValue(option)];
  const isWave = kind === 'orbit' && field.kind === 'number';
  const picker = (
    <select
      class={kind === 'still' ? 'motion' : 'motion on'}
      aria-label={`Motion of ${label}`}
      title="Make it move"
      value={kind}
      onChange={(event) => setMotionKind(option, event.currentTarget.value as MotionKind, usual)}
    >
      {Object.entries(MOTIONS[field.kind] ?? {}).map(([name, title]) => (
        <option key={name} value={name}>
          {title}
        </option>
      ))}
    </select>
  );
  return (
    <Row label={label} hint={hintOf(field)} fault={fault} beside={picker}>
      {!isWave && (
        <div class="inputs whole" onFocusIn={kind === 'keys' ? pause : undefined}>
          <Control option={atPlayhead(option)} usual={usual} />
        </div>
      )}
      {kind !== 'still' && (
        <div class="motion-settings">
          {kind === 'keys' && (
            <p class="hint">
              {field.kind === 'point'
                ? 'Drag the points on the canvas, or drag the line to add one.'
                : 'Go to a frame on the timeline, and change the value to set a key there.'}
            </p>
          )}
          {kind === 'keys' && <KeyButton option={option} />}
          {motionSettings(option).map((setting) => (
            <PlainRow key={setting.label} option={setting} />
          ))}
        </div>
      )}
    </Row>
  );
}

export function OptionRows({ options }: { options: readonly SceneOption[] }): VNode {
  return (
    <>
      {options.map((option) =>
        option.field.movable ? (
          <MovingRow key={option.key} option={option as SceneOption<Movable>} />
        ) : (
          <PlainRow key={option.key} option={option} />
        ),
      )}
    </>
  );
}
