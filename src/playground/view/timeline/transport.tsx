import type { VNode } from 'preact';
import { sum } from '../../../pixels/math.ts';
import { Clock } from '../../model/clock.ts';
import { project } from '../../model/history.ts';
import {
  framesOnShow,
  goTo,
  isCharacter,
  isPlaying,
  togglePlaying,
  watchedTag,
  watchTag,
} from '../../model/playback.ts';
import { outline, playhead } from '../../model/preview.ts';
import { endsOnShow, lengthOption, setPlaysOnce } from '../../model/scene-time.ts';
import { isPhone } from '../browser.ts';
import { TextControl } from '../controls/plain.tsx';
import { Icon, IconButton } from '../icons.tsx';

interface TagMenuProps {
  label: string;
  /** What no tag is called. */
  all: string;
  /** A list of tags to offer as one. */
  named?: string;
  tag?: string;
  onTag(name: string | undefined): void;
}

export function TagMenu({ label, all, named, tag, onTag }: TagMenuProps): VNode {
  return (
    <select aria-label={label} value={tag ?? ''} onChange={(event) => onTag(event.currentTarget.value || undefined)}>
      <option value="">{all}</option>
      {named?.includes(',') && <option value={named}>All that have a name</option>}
      {outline.value?.tags?.map(({ name }) => (
        <option key={name} value={name}>
          {name}
        </option>
      ))}
    </select>
  );
}

function Scrubber(): VNode {
  const { from, to } = framesOnShow.value;
  return (
    <>
      <input
        type="range"
        aria-label="Frame"
        min={0}
        max={to - from}
        value={playhead.value - from}
        onInput={(event) => goTo(from + Number(event.currentTarget.value))}
      />
      <span class="figure frame-count" id="frame">
        {new Clock().countAt(playhead.value - from)}
      </span>
    </>
  );
}

/** How long the scene is, and whether it loops. */
export function SceneLength(): VNode | null {
  if (project.value.classic) return null;
  return (
    <div class="inputs scene-length">
      <TextControl option={lengthOption()} />
      <span class="figure">{project.value.scene.phases ? 'in the loop' : 'frames'}</span>
      <button
        type="button"
        id="plays"
        class="quiet"
        title={endsOnShow.value ? 'Make it loop' : 'Make it play once'}
        onClick={() => setPlaysOnce(!endsOnShow.value)}
      >
        <Icon name={endsOnShow.value ? 'once' : 'loop'} /> {endsOnShow.value ? 'Plays once' : 'Loops'}
      </button>
    </div>
  );
}

export function Transport(): VNode {
  const { durations = [], width, height } = outline.value ?? {};
  const { from = 0, to = durations.length - 1 } = watchedTag.value ?? {};
  return (
    <div class="transport">
      <IconButton
        icon={isPlaying.value ? 'pause' : 'play'}
        label={isPlaying.value ? 'Pause' : 'Play'}
        onClick={togglePlaying}
      />
      {isCharacter.value && (
        <TagMenu label="Animation to watch" all="All in turn" tag={watchedTag.value?.name} onTag={watchTag} />
      )}
      <Scrubber />
      {!isPhone.value && <SceneLength />}
      <span class="figure facts">
        {width && `${(sum(durations.slice(from, to + 1)) / 1000).toFixed(1)} s · ${width} × ${height}`}
      </span>
    </div>
  );
}
