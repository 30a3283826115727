import { Box } from '../kernels/plane.ts';
import { OptionError } from '../pixels/errors.ts';
import type { Instance } from '../render/instance.ts';
import { LIGHTING_KEYS } from '../render/lighting/fields.ts';
import { depthNotes } from './depth-notes.ts';
import type { Draft } from './draft.ts';
import { notesOnIdleOptions } from './idle-options.ts';
import { describeLikeness } from './like.ts';
import { LIGHTING } from './lit-passes.ts';
import { optionPathOf } from './tree/nodes.ts';

function isEverSeen({ seek, drawing }: Instance, { layout }: Draft): boolean {
  const box = new Box();
  return layout.timeline.moments.some((moment) => {
    // Seeking live leaves the layer's head start alone, so the next step is not disturbed.
    seek(moment, true);
    box.set(0, 0, layout.width, layout.height);
    drawing.bounds?.(box);
    return !box.clip(0, 0, layout.width, layout.height).empty;
  });
}

/** What is no fault, but is unlikely to be what the user meant. Each is worded like a fault in an option. */
export function notesOn(scene: Draft): OptionError[] {
  const { width, height, settings, timeline, timed, layers, lightingOptions } = scene.layout;
  const seen = new Set(timed.flatMap(({ leaf }, id) => (isEverSeen(scene.layers[id], scene) ? String(leaf.path) : [])));
  const startsInTime = new Set(
    timed.flatMap(({ leaf, runs }) => (runs?.every(({ first }) => first > 1) ? [] : String(leaf.path))),
  );
  const notes: OptionError[] = [];
  for (const { path, layer, isSealed } of scene.layout.leaves) {
    const what = isSealed ? 'preset' : layer.effect.name;
    const note = (text: string): number => notes.push(new OptionError(optionPathOf(path), `the ${what} ${text}`));
    if (!startsInTime.has(String(path))) note('starts after the last frame; give more frames');
    else if (!seen.has(String(path))) note(`is wholly off the ${width}x${height} canvas`);
    // A preset's layers share its path, and it gets one note.
    for (const paths of [startsInTime, seen]) paths.add(String(path));
  }
  if ((settings.frames ?? 1) > 1 && timeline.moments.length === 1)
    notes.push(new OptionError(['frames'], 'nothing in the scene moves, so it has one frame'));
  const unused = LIGHTING_KEYS.find(
    (key) =>
      lightingOptions[key] !== undefined &&
      !(key === 'walls' && layers.some(({ effect }) => key in effect.fields)) &&
      !(['standing', 'far'].includes(key) && layers.some(({ effect }) => effect.usesHeights)),
  );
  if (unused && !scene.passes.some(({ id }) => id === LIGHTING))
    notes.push(
      new OptionError(
        [unused],
        'this does nothing until the scene has a light, a sun, a fire that casts light, or an ambient',
      ),
    );
  notes.push(...depthNotes(scene), ...notesOnIdleOptions(scene));
  const { like } = scene.layout.ground;
  if (like) notes.push(new OptionError(['like'], describeLikeness(like)));
  return notes;
}
