// When each layer runs, and the keys of all that moves. With tags, it shows the animation that the playhead is in.

import { computed, signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import type { Pose } from '../../../effects/flash/poses.ts';
import { clamp, sequence } from '../../../pixels/math.ts';
import type { LayerDocument } from '../../../scene/document.ts';
import { Clock, clipLength } from '../../model/clock.ts';
import {
  duplicatePose,
  goToPose,
  poseAtPlayhead,
  poseFrames,
  poseMover,
  posesOf,
  removePose,
} from '../../model/flash-poses.ts';
import { project } from '../../model/history.ts';
import { lightingOptions } from '../../model/lighting.ts';
import { kindOf, type Movable } from '../../model/motions.ts';
import { addKey, goToKey, keyMover, keysIn, removeKey } from '../../model/moving-option.ts';
import { optionsOf, type SceneOption } from '../../model/option.ts';
import { pictureTagOnShow, seek } from '../../model/playback.ts';
import { moment } from '../../model/preview.ts';
import { select, selected, unfolded } from '../../model/session.ts';
import { barMovers, barOf } from '../../model/timing.ts';
import { layerName } from '../../model/words.ts';
import { type LayerNode, treeOf } from '../../project/layer-tree.ts';
import { onlyIn } from '../../project/project.ts';
import { follow, isPhone, onArrow } from '../browser.ts';
import { IconButton } from '../icons.tsx';
import { FoldButton } from '../panels/layer-list.tsx';
import { dragFrames, Marker, percent } from './marker.tsx';
import { SceneLength } from './transport.tsx';

const TICK_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000];
const MOST_TICKS = 12;
/** Pixels: the least height of the pane, and what an arrow key adds to it. */
const [LEAST_HEIGHT, HEIGHT_STEP] = [60, 28];

const playheadAt = computed(() => percent((moment.value?.index ?? 0) + 0.5));
const chosenHeight = signal<number | undefined>(undefined);

function scrub(down: PointerEvent): void {
  const { left, width } = (down.currentTarget as Element).getBoundingClientRect();
  const go = ({ clientX }: PointerEvent): void =>
    seek(clamp(Math.floor(((clientX - left) / width) * clipLength()), 0, clipLength() - 1));
  go(down);
  follow(down, go);
}

function Playhead(): VNode {
  return <line class="playhead" x1={playheadAt.value} x2={playheadAt.value} y1="0" y2="100%" />;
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
  const clock = new Clock();
  const frames = clock.countAt(clipLength());
  const step = TICK_STEPS.find((each) => frames / each <= (isPhone.value ? MOST_TICKS / 2 : MOST_TICKS)) ?? frames;
  return (
    <div class="lane ruler" aria-hidden="true">
      <span>Frame</span>
      <Track>
        {sequence(Math.ceil(frames / step)).map((tick) => (
          <text key={tick} x={percent(clock.frameOf(`${tick * step}f`) + 0.5)} y="70%">
            {tick * step}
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
        {keysIn(option).map(({ frame }, index) => (
          <Marker
            key={index}
            shape="key"
            label={`${option.label}: key ${index + 1}`}
            frame={frame}
            onPress={() => goToKey(option, index)}
            mover={() => keyMover(option, index)}
            onRemove={() => removeKey(option, index)}
          />
        ))}
      </Track>
    </div>
  );
}

function motionLanes(options: readonly SceneOption[]): VNode[] {
  const moving = (options as SceneOption<Movable>[]).filter(
    ({ field, value }) => field.movable && kindOf(value) !== 'still',
  );
  return moving.map((option) => <MotionLane key={option.key} option={option} />);
}

function PoseLane({ id }: { id: number }): VNode | null {
  const poses = posesOf(id);
  if (poses.length === 0) return null;
  return (
    <div class="lane of-option">
      <span>
        Poses
        <IconButton icon="add" label="Add a pose here" onClick={() => duplicatePose(id, poseAtPlayhead(id))} />
      </span>
      <Track>
        <Playhead />
        {poseFrames(id).map((frame, index) => (
          <Marker
            key={index}
            shape="key"
            label={`Pose ${index + 1}`}
            frame={frame}
            onPress={() => goToPose(id, index)}
            mover={() => poseMover(id, index)}
            onRemove={() => removePose(id, index)}
          >
            <PoseMark {...poses[index]} />
          </Marker>
        ))}
      </Track>
    </div>
  );
}

/** A ring as large, as hollow and as broken as the pose. */
function PoseMark({ size = 1, hole = 0, gap = 0 }: Partial<Pose>): VNode {
  const outer = 2 + 8 * size;
  const width = Math.max(1, outer * (1 - hole));
  return (
    <circle
      class="pose"
      r={outer - width / 2}
      stroke-width={width}
      pathLength={6}
      stroke-dasharray={`${1 - gap * 0.8} ${gap * 0.8}`}
    />
  );
}

/** The animations that a layer is kept to, if the one on show is none of them. */
function onlyElsewhere(layer: LayerDocument): string | undefined {
  const only = onlyIn(layer);
  return only.length > 0 && !only.includes(pictureTagOnShow() ?? only[0]) ? only.join(', ') : undefined;
}

function LayerLanes({ node }: { node: LayerNode }): VNode {
  const { id, layer, path, children } = node;
  const name = layerName(layer);
  const [start, end] = barOf(id);
  const elsewhere = onlyElsewhere(layer);
  const choose = (): void => select(id);
  const dragBar = (down: PointerEvent): void => {
    choose();
    const { whole } = barMovers(id);
    dragFrames(down, (frames, gesture) => whole(start + frames, gesture));
  };
  return (
    <>
      <div class={`lane${id === selected.value ? ' selected' : ''}${layer.hidden || elsewhere ? ' off' : ''}`}>
        <span style={{ paddingLeft: `${(path.length - 1) * 12}px` }}>
          <FoldButton node={node} />
          <button type="button" class="quiet" aria-label={`Select ${name}`} tabIndex={-1} onClick={choose}>
            {name}
          </button>
        </span>
        <Track>
          <rect
            class="span"
            x={percent(start)}
            width={percent(Math.max(0, Math.min(end, clipLength()) - start))}
            y="20%"
            height="60%"
            rx="2"
            onPointerDown={dragBar}
          >
            <title>{`${name}: drag to move it in time`}</title>
          </rect>
          {elsewhere && (
            <text class="elsewhere" x="50%" y="65%">
              Only in {elsewhere}
            </text>
          )}
          <Playhead />
          <Marker
            shape="edge"
            label={`${name}: start`}
            frame={start}
            onPress={choose}
            mover={() => barMovers(id).start}
          />
          <Marker shape="edge" label={`${name}: end`} frame={end} onPress={choose} mover={() => barMovers(id).end} />
        </Track>
      </div>
      {motionLanes(optionsOf(id))}
      <PoseLane id={id} />
      {unfolded.value.includes(id) && lanesOf(children)}
    </>
  );
}

const lanesOf = (nodes: readonly LayerNode[]): VNode[] =>
  nodes.map((node) => <LayerLanes key={node.id} node={node} />).reverse();

export function Timeline(): VNode {
  const isScene = !project.value.classic;
  return (
    <div class="timeline">
      {isPhone.value && <SceneLength />}
      <Ruler />
      {isScene && lanesOf(treeOf(project.value))}
      {isScene && motionLanes(lightingOptions())}
    </div>
  );
}

/** It grows with its lanes, or as far as its top edge is dragged. */
export function TimelinePane(): VNode {
  const heightOf = ({ currentTarget }: Event): number =>
    ((currentTarget as Element).parentElement as HTMLElement).offsetHeight;
  const resize = (height: number): void => {
    chosenHeight.value = clamp(height, LEAST_HEIGHT, innerHeight * 0.7);
  };
  const drag = (down: PointerEvent): void => {
    const height = heightOf(down);
    follow(down, ({ clientY }) => resize(height + down.clientY - clientY));
  };
  return (
    <div
      class="timeline-pane"
      style={chosenHeight.value ? { height: `${chosenHeight.value}px`, minHeight: 0, maxHeight: 'none' } : {}}
    >
      <button
        type="button"
        class="splitter"
        aria-label="Height of the timeline: drag, or use the arrow keys"
        onPointerDown={drag}
        onKeyDown={(event) => onArrow(event, ([, down]) => resize(heightOf(event) - down * HEIGHT_STEP))}
      />
      <Timeline />
    </div>
  );
}
