// The scene's length, and whether it loops.

import { type LayerDocument, SCENE_FIELDS } from '../../scene/document.ts';
import { DEFAULT_FRAMES } from '../../scene/frame-times.ts';
import { effectOf } from '../project/layer-kinds.ts';
import { withOptions } from '../project/layer-tree.ts';
import { isEmpty, type Project } from '../project/project.ts';
import { edit } from './history.ts';
import { type Option, optionOf } from './option.ts';
import { isCharacter } from './playback.ts';
import { moment, outline } from './preview.ts';

const lengthOnShow = (): number => moment.peek()?.clip.moments.length ?? 1;

/**
 * A scene that gives no length takes it from its one-shots, so that adding or timing one would move every other layer.
 * This writes the length down. A sprite's own animations keep theirs.
 */
export function withLengthKept(now: Project, added?: LayerDocument): Project {
  const isOwnLength = isCharacter.peek() || outline.peek()?.picture?.isSprite;
  if (now.scene.frames !== undefined || isEmpty(now) || (isOwnLength && (added || isCharacter.peek()))) return now;
  const frames = lengthOnShow() > 1 ? lengthOnShow() : DEFAULT_FRAMES;
  return withOptions(now, undefined, { frames: Math.max(frames, (added && effectOf(added).oneShotFrames) ?? 0) });
}

export function lengthOption(): Option {
  const field = { ...SCENE_FIELDS.frames, default: moment.value?.clip.moments.length };
  return { ...optionOf(undefined, 'frames'), label: 'Length in frames', field };
}

export function setPlaysOnce(once: boolean): void {
  edit((now) => withOptions(now, undefined, { plays: once ? 1 : 'forever' }));
}
