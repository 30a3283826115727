// The scene's length, and whether it loops.

import { computed } from '@preact/signals';
import { kebabCase } from '../../options/option-text.ts';
import { SCENE_FIELDS } from '../../scene/document.ts';
import type { FileRef } from '../../scene/normalize.ts';
import { DEFAULT_FRAME_TIME, DEFAULT_FRAMES } from '../../scene/time/frame-times.ts';
import { withOptions } from '../project/layer-tree.ts';
import type { Project } from '../project/project.ts';
import { fileAt } from '../project/project.ts';
import { clipLength } from './clock.ts';
import { edit, project } from './history.ts';
import { type Option, optionOf } from './option.ts';
import { pictureTagOnShow, playsOnce } from './playback.ts';
import { currentTag, outline } from './preview.ts';
import { notify } from './session.ts';
import { playedOnce, setOnce } from './sheet.ts';

/** An animated sprite's length is that of its own frames. */
export function canGrow(): boolean {
  const { picture } = outline.peek() ?? {};
  return !picture || picture.frames === 1 || (!picture.isSprite && picture.tags.length === 0);
}

/**
 * A scene that gives no length takes one from its layers, so that adding or timing one would move all the others.
 * This writes the length down.
 */
export function withLengthKept(now: Project): Project {
  if (now.scene.frames !== undefined || !canGrow()) return now;
  return withOptions(now, undefined, { frames: clipLength() > 1 ? clipLength() : DEFAULT_FRAMES });
}

/** The same for its rate too, which it takes from its first preset while it has only presets. */
export function withPaceKept(now: Project): Project {
  const { picture, durations = [] } = outline.peek() ?? {};
  if (now.scene.fps !== undefined || (picture && picture.frames > 1)) return withLengthKept(now);
  const frameTime = durations.length > 1 ? durations[0] * Number(now.scene.speed ?? 1) : DEFAULT_FRAME_TIME;
  return withOptions(withLengthKept(now), undefined, { fps: Number((1000 / frameTime).toFixed(2)) });
}

export function lengthOption(): Option {
  const field = { ...SCENE_FIELDS.frames, default: clipLength() };
  return { ...optionOf(undefined, 'frames'), label: 'Length in frames', field };
}

/** The animation on show comes to an end: the whole scene does, or this one of the picture's. */
export const endsOnShow = computed(() => playsOnce.value || currentTag.value?.repeat === 1);

/** Makes one of the picture's animations play once, or loop. */
export function setTagOnce(tag: string, once: boolean): void {
  const file = fileAt(project.peek(), ['picture']) as FileRef;
  if (once || playedOnce(file).includes(tag)) setOnce(file, tag, once);
  else notify(`The picture's own file says that ${tag} plays once.`);
}

/** For the character's animation on show, or else for the whole scene. */
export function setPlaysOnce(once: boolean): void {
  const tag = pictureTagOnShow();
  if (tag !== undefined && !playsOnce.peek()) setTagOnce(tag, once);
  else edit((now) => withOptions(now, undefined, { plays: once ? 1 : 'forever' }));
}

const ENDING_NAME =
  /(?<![a-z])(di(e|es|ed)|dying|dead|death|defeat|destroy|explode|faint|hurt|hit|attack|spawn)(?![a-z])/;

/** The picture's animations that will loop in a game, though their names say that they end. */
export function loopsThatShouldEnd(): string[] {
  const { tags = [], once = [] } = outline.value?.picture ?? {};
  return playsOnce.value
    ? []
    : tags.filter((tag) => !once.includes(tag) && ENDING_NAME.test(kebabCase(tag).toLowerCase()));
}
