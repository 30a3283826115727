import { Box } from '../kernels/plane.ts';
import { OptionError } from '../pixels/errors.ts';
import { LIGHTING_KEYS } from '../render/lighting/fields.ts';
import { type BuiltLayer, type Draft, LIGHTING } from './draft.ts';
import { tagsClash } from './timeline.ts';

function isEverSeen({ tracks, drawing }: BuiltLayer, { layout }: Draft): boolean {
  const box = new Box();
  return layout.timeline.moments.some((moment) => {
    tracks.seek(moment, false);
    box.set(0, 0, layout.width, layout.height);
    drawing.reach?.(box);
    return !box.clip(0, 0, layout.width, layout.height).empty;
  });
}

/** What is no fault, but is unlikely to be what the user meant. Each is worded like a fault in an option. */
export function notesOn(scene: Draft): OptionError[] {
  const { width, height, settings, timeline, layers, lighting } = scene.layout;
  const notes = scene.layers.flatMap((built, id) =>
    isEverSeen(built, scene)
      ? []
      : new OptionError(['layers', id], `the ${layers[id].effect.name} is wholly off the ${width}x${height} canvas`),
  );
  if ((settings.frames ?? 1) > 1 && timeline.moments.length === 1)
    notes.push(new OptionError(['frames'], 'nothing in the scene moves, so it has one frame'));
  const unused = LIGHTING_KEYS.find(
    (key) => lighting.own[key] !== undefined && !(key === 'walls' && layers.some(({ effect }) => key in effect.fields)),
  );
  if (unused && !scene.passes.some(({ id }) => id === LIGHTING))
    notes.push(new OptionError([unused], 'this does nothing until the scene has a light, or a fire that casts light'));
  if (layers.some(({ effect }) => effect.oneShotFrames) && timeline.clips.some(({ moments }) => moments.length === 1))
    notes.push(new OptionError(['frames'], 'a one-shot in a single frame shows only its middle; give it more'));
  else if (
    timeline.clips.length > 1 &&
    tagsClash(timeline.tags ?? []) &&
    layers.some((layer) => layer.effect.moves?.(layer))
  )
    notes.push(
      new OptionError(['frames'], 'tags overlap, so only the shorter ones loop; give this to get frames for each'),
    );
  return notes;
}
