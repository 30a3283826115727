// What the brush works on. A painting is a one-bit PNG inside the scene, in any option of the role `paintable`.

import { batch, computed, signal } from '@preact/signals';
import { COMMON_FIELDS } from '../../render/effect.ts';
import { effectOf } from '../project/layer-kinds.ts';
import { layerOf } from '../project/layer-tree.ts';
import { project, visit } from './history.ts';
import { isLit, lightingOptions } from './lighting.ts';
import { optionsOf, type SceneOption } from './option.ts';
import { selected, tool } from './session.ts';
import { sourceOf } from './source.ts';

export const isPainting = computed(() => tool.value === 'paint' || tool.value === 'erase');

/** A choice holds only while the layer that it was made for stays selected. */
const chosen = signal<{ key: string; id?: number; visit: object } | undefined>(undefined);

const wantedKey = computed(() => {
  const choice = chosen.value;
  return choice?.visit === visit.value && choice.id === selected.value ? choice.key : undefined;
});

export const isMask = ({ field }: SceneOption): boolean => field === COMMON_FIELDS.mask;
export const isSource = ({ field }: SceneOption): boolean =>
  field.role === 'paintable' && Boolean(field.choices?.length);

/** What the brush can paint, the likeliest first: a source, a lamp's walls or what stands in the sun, and then a mask. */
export const paintables = computed(() => {
  const layer = layerOf(project.value, selected.value);
  const [own, lighting] = [layer ? optionsOf(selected.value) : [], isLit() ? lightingOptions() : []];
  // Water and fog read `standing` too, so an unlit scene offers a lighting mask once it is chosen or set.
  const asked = lightingOptions().filter(
    ({ key, value }) => !isLit() && (key === wantedKey.value || value !== undefined),
  );
  const all = layer && effectOf(layer).sceneFields ? [...lighting, ...own] : [...own, ...lighting];
  const isFirst = ({ key }: SceneOption): number =>
    Number(key === 'standing' && layer !== undefined && effectOf(layer).light === 'sun');
  return [...all, ...asked]
    .filter(({ field }) => field.role === 'paintable')
    .sort((one, other) => isFirst(other) - isFirst(one));
});

export function holdsPainting(option: SceneOption): boolean {
  const layer = layerOf(project.value, option.id);
  return layer && isSource(option) ? sourceOf(layer) === 'mask' : option.value !== undefined;
}

/** A source that is no painting, such as an edge, has nothing to rub out. The eraser then cuts into the layer's mask. */
export const paintTarget = computed<SceneOption | undefined>(() => {
  const target = paintables.value.find(({ key }) => key === wantedKey.value) ?? paintables.value[0];
  const cutsMask = target && tool.value === 'erase' && isSource(target) && !holdsPainting(target);
  return cutsMask ? paintables.value.find(isMask) : target;
});

export function paintOn(key: string): void {
  batch(() => {
    chosen.value = { key, id: selected.peek(), visit: visit.peek() };
    if (!isPainting.peek()) tool.value = 'paint';
  });
}

const OF_OTHERS: Record<string, string> = {
  walls: 'What you paint stops light, and casts shadows.',
  standing: 'Each separate figure that you paint stands on its lowest row.',
  far: 'What you paint is too far away for lamps and shadows.',
  glowMap: 'What you paint stays bright in the dark.',
};

/** What a stroke will do. */
export function describeTarget(target: SceneOption): string {
  const layer = layerOf(project.value, target.id);
  if (isMask(target))
    return tool.value === 'erase' ? 'The layer is hidden where you erase.' : 'The layer shows only where you paint.';
  if (!layer || !isSource(target)) return OF_OTHERS[target.key] ?? target.field.about.split(/[.;] /)[0];
  if (sourceOf(layer) === 'text') return 'The words stay, and what you paint becomes a new layer.';
  return holdsPainting(target) ? 'It comes from what you paint.' : 'It will come only from what you paint.';
}
