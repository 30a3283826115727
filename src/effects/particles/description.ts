import * as v from 'valibot';
import {
  choice,
  type Field,
  type Filled,
  flag,
  LENGTH,
  main,
  mirroring,
  needing,
  number,
  oneOrMany,
  orElse,
} from '../../options/fields.ts';
import { numberSchema } from '../../options/motion-schema.ts';
import { oneOf } from '../../options/validate.ts';
import { describeEffect } from '../../render/effect.ts';
import { OUTLINE_FIELDS } from '../../render/fields.ts';
import { colorList, FLAMES } from '../../render/particles/color-lists.ts';
import type { Curve } from '../../render/particles/emitter/record.ts';
import { SHAPES, type ShapeName } from '../../render/particles/emitter/shapes.ts';
import { SOURCE_FIELDS } from '../../render/particles/source.ts';

const BURST_FRAMES = 12;

/** A number, or several: as a list, or as text such as `0,1,0`. */
function curve(about: string, min: number, max: number): Field<Curve> {
  const numbers = oneOrMany(numberSchema(min, max));
  const parts = (written: string): unknown =>
    written.split(',').map((part) => (part.trim() && Number.isFinite(Number(part)) ? Number(part) : part));
  const text = v.pipe(v.string(), v.transform(parts), numbers);
  const schema = oneOf([numbers, text], (input) => (typeof input === 'string' ? text : numbers));
  return { kind: 'text', about, hint: 'N,N,...', schema };
}

const fields = {
  shape: main(orElse(choice('What each particle is', Object.keys(SHAPES) as ShapeName[]), 'star')),
  ...SOURCE_FIELDS,
  burst: main(flag('They all leave at once, and it plays once. Otherwise they keep coming')),
  count: main(
    orElse(number('How many are in the air from a spot, or from each stretch of a larger source', 1, 200, true), 8),
  ),
  radius: main({
    ...number("A particle's radius. By default a tenth of the height", 0.1, 512),
    ...LENGTH,
    slider: [0.5, 24, 0.5],
  }),
  spread: { ...number('The fan in which they leave. By default 30, and 360 for a burst', 0, 360), hint: 'DEG' },
  life: needing(
    { unless: 'in a burst, whose frames are its life', isMet: ({ burst }) => !burst },
    orElse({ ...number('Seconds that each lives, in a stream', 0.05, 20), hint: 'SECONDS' }, 1),
  ),
  stagger: needing('burst', orElse(number("The share of a burst's time over which they are born", 0, 0.9), 0)),
  variety: orElse(number('How much they differ in size, reach, brightness and life', 0, 1), 0.5),
  tail: orElse(number("The share of its life for which a particle's path stays drawn behind it", 0, 1), 0),
  squash: needing(
    { unless: 'unless they are seen to go forward or back', isMet: (_, scene) => scene.changesShape() },
    orElse(number('Flattens the fan, as if it lay on the ground', 0, 1), 0),
  ),
  ground: needing(
    { unless: 'unless they come from one spot, and go below it', isMet: (_, scene) => scene.changesShape() },
    flag('Cuts them off below a spot, as if it stood on the ground'),
  ),
  travel: orElse(curve('Over its life: how far it has gone, as a share of the height', 0, 1), [0, 0.5, 0.8, 1]),
  grow: orElse(curve('Over its life: its size, as a share of the radius', 0, 2), [0.5, 1, 0.8, 0.2]),
  heat: orElse(curve('Over its life: its color, from 0 at the darkest to 1 at the brightest', 0, 2), [1, 0.8, 0.3]),
  wear: needing(
    {
      unless: 'to these stars or pluses',
      isMet: ({ shape }, scene) => (shape !== 'star' && shape !== 'plus') || scene.changesShape(),
    },
    curve('Over its life: how much of it is torn away. For a ring, how hollow it is', 0, 1),
  ),
  lift: curve('Over its life: how far it has risen on the canvas, as a share of the height. Below 0 it falls', -4, 4),
  sway: curve('Over its life: how far it wanders from side to side, as a share of the height', 0, 1),
  swirl: curve('Over its life: the degrees that it has gone round its source', -3600, 3600),
  flip: needing('swirl', mirroring('Makes it swirl the other way')),
  colors: orElse(colorList(FLAMES, 'from darkest to brightest'), 'fire'),
  ...OUTLINE_FIELDS,
};

export type Particles = Filled<typeof fields>;

export const PARTICLES = describeEffect({
  name: 'particles',
  about: 'Your own stream or burst of puffs, sparks, stars or bubbles',
  examples: [
    'hall.png --at 80,80 --width 30 --height 44 --shape plus --colors green -o heal.gif',
    '--burst --shape spark --tail 0.3 --count 12 -o burst.gif',
  ],
  standsAlone: 'none',
  shinesFrom: ({ shape }) => (['puff', 'ball', 'ring'].includes(shape) ? undefined : 1),
  oneShotFrames: (layer) => (layer.burst ? BURST_FRAMES : undefined),
  keepsOwnTime: true,
  trails: true,
  fields,
  moves: () => true,
});
