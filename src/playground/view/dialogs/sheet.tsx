import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { OptionPath } from '../../../pixels/errors.ts';
import { cellRect, countCells } from '../../../pixels/grid.ts';
import { sequence } from '../../../pixels/math.ts';
import type { FileRef } from '../../../scene/normalize.ts';
import { namingOf, setGrid } from '../../model/animations.ts';
import { Engine } from '../../model/engine.ts';
import { project } from '../../model/history.ts';
import { outline, planned } from '../../model/preview.ts';
import { notifyOf } from '../../model/session.ts';
import { cellCount, imageOption } from '../../model/sheet.ts';
import { describeFault, fileLabel } from '../../model/words.ts';
import { cellsOf } from '../../project/picture-options.ts';
import { fileAt } from '../../project/project.ts';
import type { WholePicture } from '../../worker/inspect.ts';
import { PlainRow, Row } from '../controls/option-row.tsx';
import { Chip, TextControl } from '../controls/plain.tsx';
import { ImageCanvas } from '../image-canvas.tsx';
import { Animations } from './animations.tsx';
import { closeDialog, Modal } from './modal.tsx';

interface PartProps {
  file: FileRef;
  whole: WholePicture;
}

/** A finer grid than this would only hide the picture. */
const MOST_CELLS = 16_384;

function GridOnPicture({ file, whole: { image } }: PartProps): VNode {
  const cells = cellsOf(file, image);
  const [{ width: across, height: down }, { columns, rows }] = [cells, countCells(image, cells)];
  const rects = sequence(Math.min(MOST_CELLS, columns * rows)).map((cell) => cellRect(cells, columns, cell));
  const path = rects.map(({ x, y }) => `M${x} ${y}h${across}v${down}h${-across}z`);
  const side = Math.min(across, down);
  return (
    <div class="sheet-picture">
      <ImageCanvas image={image} />
      <svg
        viewBox={`0 0 ${image.width} ${image.height}`}
        role="img"
        aria-label={`The picture, in cells of ${across} by ${down}`}
      >
        <path d={path.join('')} />
        {namingOf(file) === 'ranges' &&
          rects.map(({ x, y }, frame) => (
            <text key={frame} x={x + across / 20} y={y + side / 4} font-size={side / 4} stroke-width={side / 20}>
              {frame}
            </text>
          ))}
      </svg>
    </div>
  );
}

function GridOptions({ file, whole: { image, cell } }: PartProps): VNode {
  const { grid } = file.image;
  return (
    <>
      <Row label="What it is" hint={cell && 'It looks like a sprite sheet.'}>
        <Chip label="One picture" isOn={!grid} onClick={() => setGrid(file, undefined)} />
        {cell && (
          <Chip
            label={`A sheet of ${cell.width} × ${cell.height} cells${cell.spacing ? ', with gaps' : ''}`}
            isOn={String(grid) === String([cell.width, cell.height])}
            onClick={() => setGrid(file, cell)}
          />
        )}
      </Row>
      <PlainRow option={cellCount(file, image, 0)} />
      <PlainRow option={cellCount(file, image, 1)} />
      <PlainRow option={imageOption(file, 'grid', 'Cell size')} />
      {grid && (
        <Row label="Gaps">
          <span class="axis">Round the sheet</span>
          <TextControl option={imageOption(file, 'margin', 'Margin')} />
          <span class="axis">Between cells</span>
          <TextControl option={imageOption(file, 'spacing', 'Spacing')} />
        </Row>
      )}
    </>
  );
}

function LayerOptions({ file, whole: { layers } }: PartProps): VNode {
  const option = imageOption(file, 'layer', '');
  const chosen = [option.value ?? []].flat();
  const toggle = (name: string): void => {
    const next = chosen.includes(name) ? chosen.filter((other) => other !== name) : [...chosen, name];
    option.set(next.length ? next : undefined);
  };
  return (
    <Row label="Layers of the file">
      <Chip label="All that are visible" isOn={chosen.length === 0} onClick={() => option.set(undefined)} />
      {layers.toReversed().map((name) => (
        <Chip key={name} label={name} isOn={chosen.includes(name)} onClick={() => toggle(name)} />
      ))}
    </Row>
  );
}

function useWholePicture(file: FileRef | undefined): WholePicture | undefined {
  const whole = useSignal<WholePicture | undefined>(undefined);
  const engine = useMemo(() => new Engine(), []);
  useEffect(() => () => engine.cancel(), []);
  useEffect(() => {
    if (!file) return;
    engine
      .run((api) => api.wholePicture(file, project.peek().files))
      .then((result) => {
        whole.value = result;
      }, notifyOf);
  }, [file]);
  return whole.value;
}

export function SheetDialog({ path }: { path: OptionPath }): VNode {
  const file = fileAt(project.value, path);
  const whole = useWholePicture(file);
  const fault = planned.value?.fault;
  const { durations = [] } = outline.value ?? {};
  return (
    <Modal title={`The frames of ${fileLabel(file?.name ?? '')}`} name="sheet">
      {file && whole && <GridOnPicture file={file} whole={whole} />}
      <div>
        {file && whole && (
          <>
            {whole.frames === 1 && <GridOptions file={file} whole={whole} />}
            {(whole.frames > 1 || file.image.grid) && <Animations file={file} whole={whole} />}
            {whole.layers.length > 0 && <LayerOptions file={file} whole={whole} />}
            <PlainRow option={imageOption(file, 'key', 'Transparent color')} />
          </>
        )}
        {!whole && <p class="empty">Reading the picture…</p>}
        <div class="dialog-actions">
          <p class={fault ? 'problem' : 'hint'} role="status">
            {fault ? describeFault(fault, project.value) : `Frames in the scene: ${durations.length}`}
          </p>
          <button type="button" class="primary" onClick={closeDialog}>
            Done
          </button>
        </div>
      </div>
    </Modal>
  );
}
