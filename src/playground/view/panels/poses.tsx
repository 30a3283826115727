import type { VNode } from 'preact';
import {
  duplicatePose,
  goToPose,
  poseAtPlayhead,
  poseOptions,
  posesOf,
  removePose,
  startPosing,
} from '../../model/flash-poses.ts';
import { optionOf } from '../../model/option.ts';
import { isPlaying } from '../../model/playback.ts';
import { PlainRow, Row } from '../controls/option-row.tsx';
import { Chip } from '../controls/plain.tsx';

function PoseSettings({ id, index }: { id: number; index: number }): VNode {
  return (
    <div class="motion-settings">
      {poseOptions(id, index).map((option) => (
        <PlainRow key={option.label} option={option} />
      ))}
      <div class="inputs">
        <button type="button" onClick={() => duplicatePose(id, index)}>
          Add a pose
        </button>
        <button type="button" onClick={() => removePose(id, index)}>
          Remove it
        </button>
      </div>
    </div>
  );
}

/** A flash's life, one drawn frame at a time. */
export function PosesRow({ id }: { id: number }): VNode {
  const [poses, { set, fault }] = [posesOf(id), optionOf(id, 'poses')];
  const shown = poses.length && !isPlaying.value ? poseAtPlayhead(id) : undefined;
  return (
    <Row label="Poses" hint="How large, hollow, cool and broken it is in each frame" fault={fault}>
      <Chip label="Built in" isOn={poses.length === 0} onClick={() => set(undefined)} />
      {poses.length === 0 && <Chip label="My own" isOn={false} onClick={() => startPosing(id)} />}
      {poses.map((_, index) => (
        <Chip key={index} label={String(index + 1)} isOn={index === shown} onClick={() => goToPose(id, index)} />
      ))}
      {shown !== undefined && <PoseSettings id={id} index={shown} />}
    </Row>
  );
}
