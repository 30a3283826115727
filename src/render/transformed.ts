// A layer's options as its drawing sees them through a transform. Each goes by its field's kind and unit.

import { optionOf, valueWithRole } from '../options/fields.ts';
import type { Derived, Motion, Value } from '../options/motion.ts';
import { extent } from '../options/motion.ts';
import { presenceAt } from '../options/time.ts';
import type { Chance } from '../options/track.ts';
import { AngleTrack, Track } from '../options/track.ts';
import { mirrored } from '../pixels/picture.ts';
import type { Art } from '../pixels/types.ts';
import type { Layer } from './effect.ts';
import { EDGES, edgeBehind, usualTurn } from './particles/source.ts';
import { ORIGIN, type Transform } from './transform.ts';

/** Gives what the drawing sees in place of a value. It is called again whenever a live value changes. */
type View = (value: unknown) => unknown;

/** What decides how a layer's options are seen. */
export interface Viewpoint {
  readonly transform?: Transform;
  /** A place on the canvas that replaces the layer's own. */
  readonly anchor?: Derived;
  /** If it gives no place, it stands at the transform's origin. */
  readonly isAtOrigin?: boolean;
  /** Its opacity comes up in a loop's `start`, and goes down in its `stop`. */
  readonly fades?: false | 'gradually' | 'at-once';
}

/** A view that always gives the same motion, derived from the latest value, or from `usual`. With neither, it gives none. */
function following(derive: (own: Track) => Derived, chance: Chance, usual?: Value, Kind = Track): View {
  let value: unknown;
  const derived = derive(new Kind(() => (value ?? usual) as Motion<Value> | undefined, chance));
  return (given) => {
    value = given;
    return (given ?? usual) === undefined ? undefined : derived;
  };
}

const negated = (own: Track): Derived => ({
  sample(moment, axes) {
    own.seek(moment);
    axes[0] = -own.value;
    return own.given;
  },
  extent() {
    const [least, most] = extent(own.read() as Motion<number>);
    return [-most, -least];
  },
});

const faded = (own: Track): Derived => ({
  sample(moment, axes) {
    own.seek(moment);
    axes[0] = own.value * presenceAt(moment);
    return true;
  },
  extent: () => [0, extent(own.read() as Motion<number>)[1]],
});

/** The angle of what rises from the edge that a value names, if it names one. */
function angleOfEdge(value: unknown): number | undefined {
  const quarters = EDGES.indexOf(value as (typeof EDGES)[number]);
  return quarters < 0 ? undefined : quarters * 90;
}

function turnedEdge(value: unknown, transform: Transform, chance: Chance): unknown {
  const own = angleOfEdge(value);
  if (own === undefined) return value;
  return EDGES[edgeBehind(usualTurn({ angle: transform.direction(new Track(() => own, chance)) }) * 360)];
}

/** How one option is seen, if a transform changes it. */
export function viewOf(layer: Layer, key: string, viewpoint: Viewpoint, chance: Chance): View | undefined {
  const { transform, anchor, isAtOrigin, fades } = viewpoint;
  const { fields, light } = layer.effect;
  const { kind, role, unit } = fields[key];
  if (key === 'opacity' && fades === 'gradually') return following(faded, chance);
  if (kind === 'point' && anchor) return () => anchor;
  if (!transform) return undefined;
  if (kind === 'point') {
    // A mirrored picture hangs from its other top corner.
    const art = transform.isFlipped ? (valueWithRole(layer, fields, 'overlay') as Art | undefined) : undefined;
    return following((own) => transform.point(own, art ? 1 - art.width : 0), chance, isAtOrigin ? ORIGIN : undefined);
  }
  if (!transform.turns && !transform.isFlipped) return undefined;
  if (role === 'angle') {
    // An angle would make a cone of a round lamp.
    const isAlways = transform.turns && (light !== 'lamp' || optionOf(layer, 'cone') !== undefined);
    const usual = angleOfEdge(valueWithRole(layer, fields, 'paintable')) ?? 0;
    return following((own) => transform.direction(own), chance, isAlways ? usual : undefined, AngleTrack);
  }
  if (role === 'paintable') return (value) => turnedEdge(value, transform, chance);
  if (!transform.isFlipped) return undefined;
  if (unit === 'sideways') return following(negated, chance);
  if (unit === 'mirror') return (value) => !value;
  return role === 'overlay' ? (value) => mirrored(value as Art) : undefined;
}
