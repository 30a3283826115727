// Whether a change to a scene needs a new plan. It is asked of the same objects at every frame, and of new ones by `update`.

import type { Fields } from '../options/fields.ts';
import { optionOf } from '../options/fields.ts';
import { isArt } from '../options/file-fields.ts';
import { isAnchor } from '../options/motion.ts';
import type { Layer } from '../render/effect.ts';
import { LIGHTING_FIELDS, type LightingOptions } from '../render/lighting/fields.ts';
import { PRESET_FILE_FIELDS } from './document.ts';
import type { Preset } from './tree/nodes.ts';
import { type AnyLayer, fieldsOf } from './tree/nodes.ts';

type Keys = Record<string, unknown>;

interface Watched {
  readonly options: Keys;
  readonly key: string;
  readonly live: Fields[string]['live'];
  /** The plan does not depend on its value. A flame's place is free, but its height sets its spacing and pace. */
  readonly isFree: boolean;
  readonly planned: unknown;
}

/** A picture, a font or an effect's description, each of which is equal only to itself. */
const isUnique = (value: object): boolean => isArt(value) || 'glyph' in value || 'examples' in value;

export function areEqual(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!(one instanceof Object && other instanceof Object) || isUnique(one)) return false;
  const keys = Object.keys({ ...one, ...other });
  return keys.every((key) => areEqual(optionOf(one, key), optionOf(other, key)));
}

/** Whether a value can take the planned one's place between frames. An anchor is part of the plan. */
function isLiveChange({ live, planned }: Watched, value: unknown): boolean {
  if (!live || isAnchor(value) || isAnchor(planned)) return false;
  return live === 'always' || (value === undefined) === (planned === undefined);
}

function watchedIn(options: object, fields: Fields, others: readonly string[] = []): Watched[] {
  const isLamp = (options as Partial<Layer>).effect?.light === 'lamp';
  return [...Object.keys(fields), ...others].map((key) => ({
    options: options as Keys,
    key,
    live: fields[key]?.live,
    isFree: isLamp || fields[key]?.kind === 'point' || fields[key]?.unit === 'sideways',
    planned: optionOf(options, key),
  }));
}

/** A group's box without its layers, which are watched one by one. */
const boxKeysOf = ({ layers: _, ...keys }: Preset): object => keys;

/** Every option of a scene's layers and its lighting, as it was when the scene was planned. */
export class PlannedOptions {
  private readonly watched: readonly Watched[];

  constructor(layers: readonly AnyLayer[], lighting: LightingOptions) {
    // The layers of a box are scaled copies, which cannot follow a change.
    const watch = (list: readonly AnyLayer[], isCopied: boolean): Watched[] =>
      list.flatMap((layer) => {
        const fields = 'effect' in layer ? layer.effect.fields : fieldsOf(layer);
        const own = watchedIn(layer, fields, 'group' in layer ? [] : ['effect', 'preset']);
        const seen = isCopied ? own.map((one) => ({ ...one, live: undefined })) : own;
        if (!('group' in layer)) return seen;
        const box = 'preset' in layer ? watchedIn(boxKeysOf(layer.preset as Preset), PRESET_FILE_FIELDS) : [];
        return [
          ...seen,
          ...box,
          ...watchedIn(layer.group, {}, ['length']),
          ...watch(layer.group, isCopied || box.length > 0),
        ];
      });
    this.watched = [...watchedIn(lighting, LIGHTING_FIELDS), ...watch(layers, false)];
  }

  /** A program has changed one that the plan was built on. */
  get areStale(): boolean {
    for (let i = 0; i < this.watched.length; i++) {
      const watched = this.watched[i];
      const value = watched.options[watched.key];
      if (value !== watched.planned && !isLiveChange(watched, value)) return true;
    }
    return false;
  }

  /** Whether another scene differs only in live options. Unless it `isDraft`, this plan must draw it exactly. */
  covers({ watched: next }: PlannedOptions, isDraft: boolean): boolean {
    const fits = (own: Watched, index: number): boolean => {
      const { key, planned } = next[index];
      // A default may go by what the plan was built on, so an option that comes or goes is no live change here.
      const staysGiven = (planned === undefined) === (own.planned === undefined);
      const isLive = isLiveChange(own, planned) && (isDraft || own.isFree);
      return key === own.key && staysGiven && (isLive || areEqual(own.planned, planned));
    };
    return next.length === this.watched.length && this.watched.every(fits);
  }

  takeLive({ watched: next }: PlannedOptions): void {
    for (const [index, own] of this.watched.entries())
      if (isLiveChange(own, next[index].planned)) own.options[own.key] = next[index].planned;
  }
}
