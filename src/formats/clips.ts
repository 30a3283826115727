// Formats with no play count of their own say it in their tags.

import type { Animation, Tag } from '../pixels/types.ts';

/** All the frames as one tag. */
export function wholeTag({ frames, plays }: Animation, name: string): Tag {
  return { name, from: 0, to: frames - 1, direction: 'forward', ...(plays && { repeat: plays }) };
}

/** The tags, where one with no repeat count takes the animation's. */
export function tagsAsPlayed({ tags = [], plays }: Animation): Tag[] {
  return tags.map((tag) =>
    tag.repeat || !plays ? tag : { ...tag, repeat: tag.direction.startsWith('pingpong') ? plays * 2 : plays },
  );
}

/** What an engine should list, each under a name of its own: the tags, and the whole if some frame is in none. */
export function clipsOf(animation: Animation, name: string): Tag[] {
  const tags = tagsAsPlayed(animation);
  const isTagged = new Uint8Array(animation.frames);
  for (const { from, to } of tags) isTagged.fill(1, from, to + 1);
  const taken = new Set<string>();
  return [...tags, ...(isTagged.includes(0) ? [wholeTag(animation, name)] : [])].map((tag) => {
    let unique = tag.name || name;
    for (let number = 2; taken.has(unique); number++) unique = `${tag.name || name}_${number}`;
    taken.add(unique);
    return { ...tag, name: unique };
  });
}
