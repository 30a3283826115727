// A labeled control for any option, chosen by its field's kind and role.

import type { ComponentChildren, FunctionComponent, VNode } from 'preact';
import type { Field } from '../../../options/fields.ts';
import { flag } from '../../../options/fields.ts';
import { canFollowSprite, startFollowing } from '../../model/anchors.ts';
import { kindOf, type MotionKind, type Movable } from '../../model/motions.ts';
import {
  addKey,
  atPlayhead,
  keyAtPlayhead,
  motionSettings,
  removeKey,
  setMotionKind,
} from '../../model/moving-option.ts';
import type { SceneOption } from '../../model/option.ts';
import { createOption } from '../../model/option.ts';
import { canFacePath, facePath } from '../../model/paths.ts';
import { usualValue } from '../../model/placement.ts';
import { pause } from '../../model/playback.ts';
import { outline } from '../../model/preview.ts';
import type { Pair } from '../../project/project.ts';
import { Icon } from '../icons.tsx';
import { AnchorControl } from './anchor.tsx';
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
  preset: TextControl,
};

const MOTIONS: Partial<Record<Field['kind'], Partial<Record<MotionKind, string>>>> = {
  point: { still: 'Still', keys: 'Path', orbit: 'Orbit', flicker: 'Flicker', anchor: 'Follows the sprite' },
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
  if (role === 'paintable') return 'Paint it, or open a picture of it';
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

function KeyButton({ option }: { option: SceneOption<Movable> }): VNode {
  const index = keyAtPlayhead(option);
  return (
    <button type="button" class="whole" onClick={() => (index < 0 ? addKey(option) : removeKey(option, index))}>
      {index < 0 ? 'Add a key at this frame' : 'Remove the key at this frame'}
    </button>
  );
}

/** A number whose absence means that something is off, and not that it is worked out. */
const isSwitched = ({ key }: SceneOption): boolean => key === 'cast';

function SwitchRow({ option }: { option: SceneOption<Movable> }): VNode {
  const { label, field, value, set } = option;
  const { width = 0, height = 0 } = outline.value ?? {};
  const isOn = createOption(label, flag(hintOf(field)), value !== undefined, (on) =>
    set(on ? Math.round(Math.min(width, height) * 0.6) || 1 : undefined),
  );
  const reach = { ...option, label: 'Reach of its light', field: { ...field, about: '', required: true } };
  return (
    <>
      <PlainRow option={isOn} />
      {value !== undefined && (
        <MovingRow
          option={{ ...reach, set: (next, gesture) => (next === undefined ? 'Type a number.' : set(next, gesture)) }}
        />
      )}
    </>
  );
}

function MovingRow({ option }: { option: SceneOption<Movable> }): VNode {
  const { field, label, fault } = option;
  const Control = controlFor(field);
  const [kind, usual] = [kindOf(option.value), usualValue(option)];
  const isWave = kind === 'orbit' && field.kind === 'number';
  const offered = Object.entries(MOTIONS[field.kind] ?? {}).filter(
    ([name]) => name !== 'anchor' || kind === name || canFollowSprite(),
  );
  const choose = (next: MotionKind): unknown =>
    next === 'anchor' ? startFollowing(option.id ?? -1) : setMotionKind(option, next, usual);
  const picker = (
    <select
      class={kind === 'still' ? 'motion' : 'motion on'}
      aria-label={`Motion of ${label}`}
      title="Make it move"
      value={kind}
      onChange={(event) => choose(event.currentTarget.value as MotionKind)}
    >
      {offered.map(([name, title]) => (
        <option key={name} value={name}>
          {title}
        </option>
      ))}
    </select>
  );
  return (
    <Row label={label} hint={hintOf(field)} fault={fault} beside={picker}>
      {kind === 'anchor' && <AnchorControl option={option} />}
      {!isWave && kind !== 'anchor' && (
        <div class="inputs whole" onFocusIn={kind === 'keys' ? pause : undefined}>
          <Control option={atPlayhead(option)} usual={usual} />
        </div>
      )}
      {kind === 'still' && field.kind === 'point' && !canFollowSprite() && (
        <button type="button" class="whole" onClick={() => choose('keys')}>
          <Icon name="once" /> Move it along a path
        </button>
      )}
      {kind === 'still' && field.kind === 'point' && canFollowSprite() && (
        <button type="button" class="whole" onClick={() => choose('anchor')}>
          <Icon name="anchor" /> Follow the sprite, frame by frame
        </button>
      )}
      {kind !== 'still' && kind !== 'anchor' && (
        <div class="motion-settings">
          {kind === 'keys' && (
            <p class="hint">
              {field.kind === 'point'
                ? 'Drag the points on the canvas, or drag the line to add one.'
                : 'Go to a frame on the timeline, and change the value to set a key there.'}
            </p>
          )}
          {kind === 'keys' && <KeyButton option={option} />}
          {canFacePath(option) && (
            <button type="button" onClick={() => facePath(option)}>
              Point it along the path
            </button>
          )}
          {motionSettings(option).map((setting) => (
            <PlainRow key={setting.label} option={setting} />
          ))}
        </div>
      )}
    </Row>
  );
}

/** That of a preset's box. */
function usualSize({ id = -1, key }: SceneOption): Pair | undefined {
  const box = outline.value?.layers.get(id)?.preset;
  return box && key === 'size' ? [box.width, box.height] : undefined;
}

export function OptionRows({ options }: { options: readonly SceneOption[] }): VNode {
  return (
    <>
      {options.map((option) =>
        isSwitched(option) ? (
          <SwitchRow key={option.key} option={option as SceneOption<Movable>} />
        ) : option.field.movable ? (
          <MovingRow key={option.key} option={option as SceneOption<Movable>} />
        ) : (
          <PlainRow key={option.key} option={option} usual={usualSize(option)} />
        ),
      )}
    </>
  );
}
