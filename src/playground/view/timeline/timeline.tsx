// When each layer runs, and the keys of all that moves. With tags, it shows the animation that the playhead is in.

import { useComputed } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { isMoving } from '../../../options/motion.ts';
import { sequence } from '../../../pixels/math.ts';
import type { LayerDocument } from '../../../scene/document.ts';
import { type Gesture, project } from '../../model/history.ts';
import { lightingOptions } from '../../model/lighting.ts';
import { keptTime, keysOf, kindOf, type Movable } from '../../model/motions.ts';
import { addKey, moveKey, playsOnce, removeKey } from '../../model/moving-option.ts';
import { optionsOf, optionWithRole, type SceneOption } from '../../model/option.ts';
import { seekTime } from '../../model/playback.ts';
import { moment } from '../../model/preview.ts';
import { select, selected } from '../../model/session.ts';
import { layerName } from '../../model/words.ts';
import { layerOf } from '../../project/project.ts';
import { follow, isPhone } from '../browser.ts';
import { IconButton } from '../icons.tsx';
import { Marker, percent, timeAt } from './marker.tsx';

const MOST_TICKS = 12;

function scrub(down: PointerEvent): void {
  const track = down.currentTarget as Element;
  seekTime(timeAt(down, track));
  follow(down, (event) => seekTime(timeAt(event, track)));
}

function Playhead(): VNode {
  const x = percent(moment.value?.time ?? 0);
  return <line class="playhead" x1={x} x2={x} y1="0" y2="100%" />;
}

function Track({ children }: { children: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/noSvgWithoutTitle: it only holds the markers, which have their own
    <svg class="track" onPointerDown={scrub}>
      {children}
    </svg>
  );
}

function Ruler(): VNode {
  const moments = useComputed(() => moment.value?.clip.moments).value ?? [];
  const step = Math.ceil(moments.length / (isPhone.value ? MOST_TICKS / 2 : MOST_TICKS));
  return (
    <div class="lane ruler" aria-hidden="true">
      <span>Frame</span>
      <Track>
        {sequence(Math.ceil(moments.length / step) || 0).map((tick) => (
          <text key={tick} x={percent(moments[tick * step].time)} y="70%">
            {moments[tick * step].frame + 1}
          </text>
        ))}
        <Playhead />
      </Track>
    </div>
  );
}

function MotionLane({ option }: { option: SceneOption<Movable> }): VNode {
  const kind = kindOf(option.value);
  return (
    <div class="lane of-option">
      <span>
        {option.label}
        {kind === 'keys' && (
          <IconButton icon="add" label={`Add a key to ${option.label}`} onClick={() => addKey(option)} />
        )}
      </span>
      <Track>
        <line class={`motion-line ${kind}`} x1="0" x2="100%" y1="50%" y2="50%" />
        <Playhead />
        {keysOf(option.value, playsOnce()).map(({ time }, index) => (
          <Marker
            key={index}
            shape="key"
            label={`${option.label}: key ${index + 1}`}
            time={time}
            onPress={() => seekTime(time)}
            onMove={(to, gesture) => moveKey(option, index, to, gesture)}
            onDelete={() => removeKey(option, index)}
          />
        ))}
      </Track>
    </div>
  );
}

function MotionLanes({ options }: { options: readonly SceneOption[] }): VNode {
  const moving = options.filter(({ value }) => isMoving(value)) as SceneOption<Movable>[];
  return (
    <>
      {moving.map((option) => (
        <MotionLane key={option.key} option={option} />
      ))}
    </>
  );
}

function LayerLanes({ id }: { id: number }): VNode {
  const layer = layerOf(project.value, id) as LayerDocument;
  const name = layerName(layer);
  const [start, end] = [optionWithRole<number>(id, 'start'), optionWithRole<number>(id, 'end')];
  const [from, to] = [start?.value ?? 0, end?.value ?? 1];
  const setStart = (time: number, gesture?: Gesture): unknown =>
    keptTime(time) < to && start?.set(keptTime(time) || undefined, gesture);
  const setEnd = (time: number, gesture?: Gesture): unknown =>
    keptTime(time) > from && end?.set(time < 1 ? keptTime(time) : undefined, gesture);
  return (
    <>
      <div class={`lane${id === selected.value ? ' selected' : ''}${layer.hidden ? ' off' : ''}`}>
        <button type="button" class="quiet" aria-label={`Select ${name}`} onClick={() => select(id)}>
          {name}
        </button>
        <Track>
          <rect class="span" x={percent(from)} width={percent(Math.max(0, to - from))} y="25%" height="50%" rx="2" />
          <Playhead />
          <Marker shape="edge" label={`${name}: start`} time={from} onPress={() => select(id)} onMove={setStart} />
          <Marker shape="edge" label={`${name}: end`} time={to} onPress={() => select(id)} onMove={setEnd} />
        </Track>
      </div>
      <MotionLanes options={optionsOf(id)} />
    </>
  );
}

export function Timeline(): VNode {
  const { layerIds, classic } = project.value;
  return (
    <div class="timeline">
      <Ruler />
      {!classic && layerIds.toReversed().map((id) => <LayerLanes key={id} id={id} />)}
      {!classic && <MotionLanes options={lightingOptions()} />}
    </div>
  );
}
