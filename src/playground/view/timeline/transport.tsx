import type { VNode } from 'preact';
import { sum } from '../../../pixels/math.ts';
import { currentTag, isCharacter, isPlaying, playsAllTags, seek, togglePlaying } from '../../model/playback.ts';
import { outline, playhead } from '../../model/preview.ts';
import { IconButton } from '../icons.tsx';

function TagMenu(): VNode {
  const choose = ({ target }: Event): void => {
    const { value } = target as HTMLSelectElement;
    playsAllTags.value = value === '';
    if (value) playhead.value = Number(value);
  };
  return (
    <select
      aria-label="Animation to watch"
      value={playsAllTags.value ? '' : (currentTag.value?.from ?? '')}
      onChange={choose}
    >
      <option value="">All in turn</option>
      {outline.value?.tags?.map(({ name, from }) => (
        <option key={name} value={from}>
          {name}
        </option>
      ))}
    </select>
  );
}

export function Transport(): VNode {
  const { durations = [], width, height } = outline.value ?? {};
  const frame = playhead.value;

  return (
    <div class="transport">
      <IconButton
        icon={isPlaying.value ? 'pause' : 'play'}
        label={isPlaying.value ? 'Pause' : 'Play'}
        onClick={togglePlaying}
      />
      <input
        type="range"
        aria-label="Frame"
        min={0}
        max={durations.length - 1}
        value={frame}
        onInput={(event) => seek(Number(event.currentTarget.value))}
      />
      {isCharacter.value && <TagMenu />}
      <span class="figure frame-count" id="frame">
        {frame + 1} / {durations.length}
      </span>
      <span class="figure facts">{width && `${(sum(durations) / 1000).toFixed(1)} s · ${width} × ${height}`}</span>
    </div>
  );
}
