import type { VNode } from 'preact';
import { project } from '../../model/history.ts';
import { optionOf } from '../../model/option.ts';
import { watchTag } from '../../model/playback.ts';
import { outline } from '../../model/preview.ts';
import { timeOptions } from '../../model/timing.ts';
import { layerOf } from '../../project/layer-tree.ts';
import { onlyIn } from '../../project/project.ts';
import { Row } from '../controls/option-row.tsx';
import { Chip, TextControl } from '../controls/plain.tsx';

function OnlyRow({ id }: { id: number }): VNode | null {
  const { set, fault } = optionOf(id, 'only');
  const chosen = onlyIn(layerOf(project.value, id) ?? {});
  const tags = [...new Set([...(outline.value?.picture?.tags ?? []), ...chosen])];
  const toggle = (tag: string): void => {
    const next = chosen.includes(tag) ? chosen.filter((other) => other !== tag) : [...chosen, tag];
    set(next.length ? next : undefined);
    if (!chosen.includes(tag)) watchTag(tag);
  };
  if (tags.length < 2 && chosen.length === 0) return null;
  return (
    <Row label="Shows in" fault={fault}>
      <Chip label="All animations" isOn={chosen.length === 0} onClick={() => set(undefined)} />
      {tags.map((tag) => (
        <Chip key={tag} label={tag} isOn={chosen.includes(tag)} onClick={() => toggle(tag)} />
      ))}
    </Row>
  );
}

/** When a layer runs. */
export function TimingRows({ id }: { id: number }): VNode {
  const [start, end] = timeOptions(id);
  return (
    <>
      <OnlyRow id={id} />
      <Row label="Time" fault={optionOf(id, 'start').fault ?? optionOf(id, 'end').fault}>
        <span class="axis">From frame</span>
        <TextControl option={start} />
        <span class="axis">until frame</span>
        <TextControl option={end} />
      </Row>
    </>
  );
}
