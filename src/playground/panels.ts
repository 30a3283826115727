import { EFFECTS } from '../effects/registry.ts';
import type { Definition } from '../render/effect.ts';
import { type LayerDocument, layerFields, SCENE_FIELDS } from '../scene/document.ts';
import { buildForm, type SetValue } from './controls.ts';
import { button, byId, labelOf, make, refill } from './dom.ts';
import type { Editor } from './editor.ts';
import { exampleFile } from './examples.ts';
import { withOwnFile } from './opening.ts';
import { effectOf, type Project, withFile, withLayerKey, withLayers, withSetting } from './project.ts';

const STAND_IN = 'art/ghost.gif';
/** What a new layer's required options start as, by their kind. */
const STARTERS: Record<string, unknown> = { picture: STAND_IN, text: 'HELLO', list: ['0-1'] };

function setter(editor: Editor, apply: (project: Project, value: unknown) => Project): SetValue {
  return (value, { gesture, file } = {}) =>
    editor.edit(async (project) => apply(file ? await withOwnFile(project, file) : project, value()), { gesture });
}

function addLayer(editor: Editor, { name, fields }: Definition): void {
  const starters = Object.entries(fields).flatMap(([key, field]) =>
    field.required ? [[key, STARTERS[field.kind]]] : [],
  );
  const layer: LayerDocument = { effect: name, ...Object.fromEntries(starters) };
  const add = (project: Project): Project => withLayers(project, [...project.scene.layers, layer]);
  editor.edit(
    (project) =>
      add(layer.picture && !project.files.has(STAND_IN) ? withFile(project, STAND_IN, exampleFile(STAND_IN)) : project),
    { select: Infinity },
  );
}

function layerItem(editor: Editor, layer: LayerDocument, index: number, count: number): HTMLElement {
  const name = `${effectOf(layer).name} layer ${index + 1}`;
  const detail = String(layer.text ?? layer.picture ?? '').replace(/^data:.*|^.*\//s, '');
  const relist = (change: (layers: LayerDocument[]) => LayerDocument[], select: number): void =>
    editor.edit((project) => withLayers(project, change(project.scene.layers)), { select });
  const move = (to: number) => (): void =>
    relist((layers) => layers.toSpliced(index, 1).toSpliced(to, 0, layers[index]), to);
  const toggle = (): void =>
    editor.edit((project) => withLayerKey(project, index, 'hidden', layer.hidden ? undefined : true));
  const pick = button(labelOf(effectOf(layer).name), () => editor.select(index), {
    id: `pick-${index}`,
    className: 'name',
    ariaPressed: String(index === editor.selected),
  });
  pick.append(make('small', {}, detail));
  return make(
    'li',
    { className: layer.hidden ? 'off' : '' },
    pick,
    button('↑', move(index - 1), { id: `up-${index}`, ariaLabel: `Move ${name} earlier`, disabled: index === 0 }),
    button('↓', move(index + 1), {
      id: `down-${index}`,
      ariaLabel: `Move ${name} later`,
      disabled: index === count - 1,
    }),
    button(layer.hidden ? '○' : '●', toggle, {
      id: `hide-${index}`,
      ariaLabel: `${layer.hidden ? 'Show' : 'Hide'} ${name}`,
    }),
    button('×', () => relist((layers) => layers.toSpliced(index, 1), index), {
      id: `remove-${index}`,
      ariaLabel: `Remove ${name}`,
    }),
  );
}

export function setUpLayers(editor: Editor): void {
  byId('add-layer').append(
    ...[...EFFECTS.values()].map((effect) =>
      button(`+ ${labelOf(effect.name)}`, () => addLayer(editor, effect), { title: effect.about }),
    ),
  );
  let form: { effect?: Definition; show(values: Record<string, unknown>): void } | undefined;
  editor.watch(() => {
    const { layers } = editor.project.scene;
    refill(
      byId('layers'),
      layers.map((layer, index) => layerItem(editor, layer, index, layers.length)),
    );
    const layer = layers[editor.selected];
    const effect = layer && effectOf(layer);
    byId('layer-title').textContent = effect ? `${labelOf(effect.name)} options` : 'Add a layer to begin';
    if (!form || form.effect !== effect) {
      const setterFor =
        (key: string): SetValue =>
        (value, extra) => {
          const index = editor.selected;
          setter(editor, (project, given) => withLayerKey(project, index, key, given))(value, extra);
        };
      form = { effect, show: buildForm(byId('layer'), effect ? layerFields(effect) : {}, setterFor) };
    }
    form.show(layer ?? {});
  });
}

export function setUpSettings(editor: Editor): void {
  // The lock has its switch beside the palette.
  const { lock: _lock, ...fields } = SCENE_FIELDS;
  const show = buildForm(byId('settings'), fields, (key) =>
    setter(editor, (project, value) => withSetting(project, key, value)),
  );
  editor.watch(() => show(editor.project.scene));
}
