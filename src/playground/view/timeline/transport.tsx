import type { VNode } from 'preact';
import { sum } from '../../../pixels/math.ts';
import { isPlaying, seek, togglePlaying } from '../../model/playback.ts';
import { outline, playhead } from '../../model/preview.ts';
import { IconButton } from '../icons.tsx';

export function Transport(): VNode {
  const { durations = [], tags = [], width, height } = outline.value ?? {};
  const frame = playhead.value;
  const tag = tags.find(({ from, to }) => frame >= from && frame <= to);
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
      {tags.length > 0 && (
        <select
          aria-label="Go to an animation"
          value={tag?.from}
          onChange={(event) => seek(Number(event.currentTarget.value))}
        >
          {tags.map(({ name, from }) => (
            <option key={name} value={from}>
              {name}
            </option>
          ))}
        </select>
      )}
      <span class="figure frame-count" id="frame">
        {frame + 1} / {durations.length}
      </span>
      <span class="figure facts">{width && `${(sum(durations) / 1000).toFixed(1)} s · ${width} × ${height}`}</span>
    </div>
  );
}
