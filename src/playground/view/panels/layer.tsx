import type { VNode } from 'preact';
import { type Field, point } from '../../../options/fields.ts';
import { isMoving } from '../../../options/motion.ts';
import { FONT_FIELDS } from '../../../render/fields.ts';
import type { LayerDocument } from '../../../scene/document.ts';
import { PASSED_FIELDS } from '../../../scene/tree/nodes.ts';
import { amend, edit, project } from '../../model/history.ts';
import { kindOf } from '../../model/motions.ts';
import { createOption, optionOf, optionsOf, type SceneOption } from '../../model/option.ts';
import { outline } from '../../model/preview.ts';
import { selected } from '../../model/session.ts';
import { canBePlaced, sourceKeys, sourceOf } from '../../model/source.ts';
import { inProportion } from '../../model/typing.ts';
import { spelledOut } from '../../model/words.ts';
import { effectOf } from '../../project/layer-kinds.ts';
import { type LayerNode, nodeOf } from '../../project/layer-tree.ts';
import { positionIn } from '../../project/positions.ts';
import { type Pair, type Project, withKeys } from '../../project/project.ts';
import { Entry } from '../controls/entry.tsx';
import { Fold } from '../controls/fold.tsx';
import { OptionRows, PlainRow } from '../controls/option-row.tsx';
import { GroupingRow } from './grouping.tsx';
import { DEPTH_KEYS, LightingOptions } from './lighting.tsx';
import { PosesRow } from './poses.tsx';
import { SourceRow } from './source.tsx';
import { TimingRows } from './timing.tsx';

/** These have rows of their own. */
const ELSEWHERE = ['name', 'start', 'end', 'only', 'poses'];

const isPosition = ({ role }: Field): boolean => role === 'position' || role === 'corner';

/** A position comes after the other main options, and then its trail. */
const rankOf = ({ field, key }: SceneOption): number => (key === 'trail' ? 2 : Number(isPosition(field)));

/** The options that mean something with the layer's source, less those that have a place of their own. */
function shownOptions(id: number, layer: LayerDocument): SceneOption[] {
  const keys = sourceKeys(effectOf(layer));
  const hasWords = !keys?.text || sourceOf(layer) === 'text';
  const takes = outline.value?.layers.get(id)?.preset?.takes;
  return optionsOf(id).flatMap((option) => {
    const { field, key } = option;
    const isOfWords = field.role === 'text' || key in FONT_FIELDS;
    if (takes && key in PASSED_FIELDS && !takes.includes(key) && option.value === undefined) return [];
    if (ELSEWHERE.includes(key) || key === keys?.from || (isOfWords && !hasWords)) return [];
    if (isPosition(field) && !canBePlaced(layer)) return [];
    if (key !== keys?.text) return inProportion(option);
    // Without its words, the layer would have another source, and this box would go.
    return {
      ...option,
      set: (text, gesture) => (text === undefined ? 'Type some letters.' : option.set(text, gesture)),
    };
  });
}

function LayerOptions({ node }: { node: LayerNode }): VNode {
  const { id, layer } = node;
  const effect = effectOf(layer);
  const keys = sourceKeys(effect);
  const name = optionsOf(id).find(({ field }) => field.role === 'name');
  const options = shownOptions(id, layer);
  const isFirst = ({ field, key }: SceneOption): boolean =>
    Boolean(field.main) ||
    (key === 'trail' && kindOf(positionIn(layer)) !== 'still') ||
    isPosition(field) ||
    (key === 'stands' && layer.effect !== undefined) ||
    (!layer.effect && (field.role === 'angle' || field.role === 'flip'));
  const rest = options.filter((option) => !isFirst(option));
  return (
    <>
      <div class="layer-title inputs">
        <Entry
          label="Layer name"
          text={String(name?.value ?? '')}
          placeholder={spelledOut(effect.name)}
          onText={(text, gesture) => name?.set(text || undefined, gesture)}
        />
        <p class="hint">{effect.about}</p>
      </div>
      {keys && <SourceRow id={id} keys={keys} />}
      <OptionRows options={options.filter(isFirst).toSorted((p, q) => rankOf(p) - rankOf(q))} />
      {effect.light === 'sun' && <OptionRows options={DEPTH_KEYS.map((key) => optionOf(undefined, key))} />}
      {effect.fields.poses && <PosesRow id={id} />}
      <TimingRows id={id} />
      <GroupingRow node={node} />
      <Fold
        title={rest.some(({ value }) => isMoving(value)) ? 'More options, some moving' : 'More options'}
        options={rest}
      />
      {effect.sceneFields && <LightingOptions without={effect.light === 'sun' ? DEPTH_KEYS : []} />}
    </>
  );
}

function ClassicOptions({ classic }: { classic: NonNullable<Project['classic']> }): VNode {
  const field = {
    ...point('The top left corner of what is laid over the picture, which otherwise wanders'),
    movable: false,
  };
  const at = createOption<Pair>('Position', field, classic.at, (value, gesture) =>
    edit((now) => ({ ...now, classic: { ...classic, at: value?.map(Math.round) as Pair | undefined } }), gesture),
  );
  return (
    <>
      <h2>Classic {classic.name.replace('-', ' ')}</h2>
      <p class="hint">
        A VGA program of the 1990s, byte for byte. It can be watched and exported. Your scene waits behind it.
      </p>
      <PlainRow option={at} />
      <button type="button" onClick={() => amend(withKeys(project.peek(), { classic: undefined }))}>
        Back to my scene
      </button>
    </>
  );
}

export function LayerPanel(): VNode {
  const { classic } = project.value;
  const node = nodeOf(project.value, selected.value);
  if (classic) return <ClassicOptions classic={classic} />;
  if (!node) return <p class="empty">Add an effect, and its options will show here.</p>;
  return <LayerOptions key={`${node.id} ${effectOf(node.layer).name}`} node={node} />;
}
