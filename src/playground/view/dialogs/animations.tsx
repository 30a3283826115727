import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { FileRef } from '../../../scene/normalize.ts';
import {
  type AnimationRow,
  addAnimation,
  animationRows,
  type Naming,
  namingOf,
  setNaming,
} from '../../model/animations.ts';
import { prefersStill } from '../../model/playback.ts';
import { imageOption } from '../../model/sheet.ts';
import type { WholePicture } from '../../worker/inspect.ts';
import { Row } from '../controls/option-row.tsx';
import { Chip, FlagControl, TextControl } from '../controls/plain.tsx';
import { Icon, IconButton } from '../icons.tsx';

const FRAME_TIME = 150;

function Playing({ frames }: { frames: readonly ImageData[] }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    let step = 0;
    const show = (): unknown =>
      frames[0] && canvas.current?.getContext('2d')?.putImageData(frames[step++ % frames.length], 0, 0);
    const timer = prefersStill() ? undefined : setInterval(show, FRAME_TIME);
    show();
    return () => clearInterval(timer);
  }, [frames]);
  return <canvas ref={canvas} class="image" width={frames[0]?.width} height={frames[0]?.height} />;
}

function Animation({ row, frames }: { row: AnimationRow; frames: readonly ImageData[] }): VNode {
  return (
    <li class="inputs">
      <Playing frames={frames} />
      <TextControl option={row.name} />
      <span class="axis">Frames</span>
      {row.length && <TextControl option={row.length} />}
      {row.cells && <TextControl option={row.cells} />}
      <span class="axis">Once</span>
      <FlagControl option={row.once} />
      {row.remove && <IconButton icon="close" label={`Remove ${row.name.value}`} onClick={row.remove} />}
    </li>
  );
}

const OF_SHEET = { none: 'All cells are one', rows: 'One in each row', columns: 'One in each column' };
const OF_FILE = { none: 'As in the file', whole: 'One, whatever its tags' };

export function Animations({ file, whole }: { file: FileRef; whole: WholePicture }): VNode {
  const [naming, rows] = [namingOf(file), animationRows(file, whole)];
  const playing = imageOption(file, 'tag', '');
  const framesOf = (index: number): readonly ImageData[] =>
    whole.tags[index] ? whole.cells.slice(whole.tags[index].from, whole.tags[index].to + 1) : [];
  const ways = { ...(file.image.grid ? OF_SHEET : OF_FILE), ranges: 'By frame numbers' };
  return (
    <>
      <Row label="Animations" hint="Each gets a seamless loop of its own, and keeps its name in an export.">
        {Object.entries(ways).map(([word, label]) => (
          <Chip
            key={word}
            label={label}
            isOn={naming === word}
            onClick={() => naming === word || setNaming(file, word as Naming, whole)}
          />
        ))}
      </Row>
      <ul class="animations">
        {rows.map((row, index) => (
          <Animation key={index} row={row} frames={framesOf(index)} />
        ))}
        {naming === 'none' &&
          whole.tags.map(({ name, from, to }, index) => (
            <li class="inputs" key={name}>
              <Playing frames={framesOf(index)} /> {name}{' '}
              <small>
                {to - from + 1} {to > from ? 'frames' : 'frame'}
              </small>
            </li>
          ))}
      </ul>
      {naming === 'ranges' && (
        <button type="button" onClick={() => addAnimation(file, whole)}>
          <Icon name="add" /> Add an animation
        </button>
      )}
      {whole.tags.length > 0 && (
        <Row label="Use">
          <select
            aria-label="Animation to use"
            value={String(playing.value ?? '')}
            onChange={(event) => playing.set(event.currentTarget.value || undefined)}
          >
            <option value="">All of them</option>
            {whole.tags.map(({ name }) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </select>
        </Row>
      )}
    </>
  );
}
