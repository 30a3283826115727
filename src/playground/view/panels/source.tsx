import type { VNode } from 'preact';
import { isAnchor } from '../../../options/motion.ts';
import { EDGES } from '../../../render/particles/source.ts';
import type { LayerDocument } from '../../../scene/document.ts';
import { canFollowSprite, startFollowing, takeAnchorTool } from '../../model/anchors.ts';
import { edit, project } from '../../model/history.ts';
import { spotChanges } from '../../model/new-layers.ts';
import { optionOf } from '../../model/option.ts';
import { noSource, SAMPLE_WORDS, type SourceKeys, sourceOf } from '../../model/source.ts';
import { paintSource } from '../../model/strokes.ts';
import { spelledOut } from '../../model/words.ts';
import { layerOf, withOptions } from '../../project/layer-tree.ts';
import { FileControl } from '../controls/file.tsx';
import { Row } from '../controls/option-row.tsx';
import { Chip } from '../controls/plain.tsx';

const CHOICE_LABELS: Record<string, string> = { shape: "The sprite's shape" };

/** One choice that stands for several options. */
export function SourceRow({ id, keys }: { id: number; keys: SourceKeys }): VNode {
  const source = sourceOf(layerOf(project.value, id) as LayerDocument);
  const from = optionOf(id, keys.from);
  const { text, spot } = keys;
  const follows = isAnchor(layerOf(project.value, id)?.at);
  const follow = (): void => {
    const gesture = {};
    if (!follows) edit((now) => withOptions(now, id, { ...noSource(keys), ...spotChanges(id) }), gesture);
    if (follows) takeAnchorTool();
    else startFollowing(id, gesture);
  };
  const isEdge = (word: string): boolean => Boolean(spot) && EDGES.some((edge) => edge === word);
  const isOnEdge = typeof source === 'object' && isEdge(source.choice);
  // The first edge stands for all, until it is chosen.
  const choices = (from.field.choices ?? []).filter((word) => isOnEdge || !isEdge(word) || word === EDGES[0]);
  const chip = (label: string, isOn: boolean, changes: () => Record<string, unknown>): VNode => (
    <Chip
      key={label}
      label={label}
      isOn={isOn}
      onClick={() => isOn || edit((now) => withOptions(now, id, { ...noSource(keys), ...changes() }))}
    />
  );
  return (
    <Row label={spot ? 'Comes from' : from.label} fault={from.fault}>
      {source === 'usual' && chip('Auto', true, () => ({}))}
      {spot && chip('One spot', source === 'spot' && !follows, () => spotChanges(id))}
      {spot && canFollowSprite() && <Chip label="A point on the sprite" isOn={follows} onClick={follow} />}
      {text && chip('Text', source === 'text', () => ({ [text]: SAMPLE_WORDS }))}
      <Chip label="A painting" isOn={source === 'mask'} onClick={() => source === 'mask' || paintSource(from)} />
      {choices.map((word) =>
        chip(
          isEdge(word) ? `${spelledOut(word)} edge` : (CHOICE_LABELS[word] ?? spelledOut(word)),
          typeof source === 'object' && source.choice === word,
          () => ({
            [keys.from]: word,
          }),
        ),
      )}
      {source === 'mask' && (
        <div class="inputs whole">
          <FileControl option={from} />
        </div>
      )}
    </Row>
  );
}
