import { effect } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type Field, flag, number } from '../../../options/fields.ts';
import { LIMITS } from '../../../pixels/limits.ts';
import {
  choices,
  commandFor,
  type ExportChoices,
  exportEngine,
  exported,
  exportOptions,
  FORMATS,
  format,
  isSheet,
  prepareExport,
  save,
} from '../../model/exporting.ts';
import { project } from '../../model/history.ts';

import { createOption, optionOf } from '../../model/option.ts';
import { outline, playhead } from '../../model/preview.ts';

import { sentence } from '../../model/words.ts';
import type { Exported } from '../../worker/export.ts';
import { download } from '../browser.ts';
import { PlainRow, Row } from '../controls/option-row.tsx';
import { Icon } from '../icons.tsx';
import { Busy, Notices } from '../messages.tsx';
import { closeDialog, Modal } from './modal.tsx';

const KINDS = { animation: 'Animations', sheet: 'Sprite sheets', still: 'Stills', palette: 'Palettes' };

function choose(changes: ExportChoices): void {
  choices.value = { ...choices.value, ...changes };
}

function choiceRow(label: string, key: keyof ExportChoices, field: Field): VNode {
  return <PlainRow option={createOption(label, field, choices.value[key], (value) => choose({ [key]: value }))} />;
}

function FormatRow(): VNode {
  const pick = (event: Event): void => {
    format.value = FORMATS.find(({ ending }) => ending === (event.target as HTMLSelectElement).value) ?? format.value;
  };
  return (
    <Row label="Format">
      <select aria-label="Format" value={format.value.ending} onChange={pick}>
        {Object.entries(KINDS).map(([kind, title]) => (
          <optgroup key={kind} label={title}>
            {FORMATS.filter(({ exporter }) => exporter.kind === kind).map(({ ending, about }) => (
              <option key={ending} value={ending}>
                {about} ({ending.replace(/^[^.]*/, '')}
                {kind === 'sheet' && ' and .png'})
              </option>
            ))}
          </optgroup>
        ))}
      </select>
    </Row>
  );
}

function Choices(): VNode {
  const { classic, scene } = project.value;
  const { frame } = choices.value;
  const oneFrame = createOption(
    'One frame only',
    flag(frame === undefined ? 'The one at the playhead' : `Frame ${frame + 1}`),
    frame !== undefined,
    (isOn) => choose({ frame: isOn ? playhead.peek() : undefined }),
  );
  return (
    <div>
      <FormatRow />
      <PlainRow option={optionOf(undefined, 'scale')} />
      {isSheet.value && choiceRow('Columns', 'columns', { ...number('', 1, LIMITS.frames, true), slider: [1, 32, 1] })}
      {isSheet.value &&
        choiceRow('Padding', 'padding', { ...number('Pixels between the frames', 0, 256, true), slider: [0, 16, 1] })}
      {isSheet.value &&
        choiceRow('Extrude', 'extrude', {
          ...number("Repeats each frame's edge into the padding", 0, 128, true),
          slider: [0, 8, 1],
        })}
      <PlainRow option={oneFrame} />
      {!classic &&
        scene.picture !== undefined &&
        choiceRow('Effects only', 'effectsOnly', flag('Leaves the picture out, for a game to lay the effects over it'))}
    </div>
  );
}

function sizeOf({ size, frames, sheet, file, count }: Exported): string {
  const bytes = file.size < 1e6 ? `${Math.ceil(file.size / 1e3)} kB` : `${(file.size / 1e6).toFixed(1)} MB`;
  const facts = [
    size && `${size.width} × ${size.height}`,
    frames && `${frames} ${frames > 1 ? 'frames' : 'frame'}`,
    sheet && `a sheet of ${sheet.width} × ${sheet.height}`,
    count > 1 && `${count} files`,
    bytes,
  ];
  return facts.filter(Boolean).join(' · ');
}

function RoomHint(): VNode | null {
  const { picture, width, height } = outline.value ?? {};
  if (!picture || project.value.scene.size || (picture.width === width && picture.height === height)) return null;
  return (
    <p class="hint">
      Your {picture.width} × {picture.height} picture has room around it for the effects. Canvas size, under Scene,
      changes that.
    </p>
  );
}

function Result(): VNode {
  const result = exported.value;
  const made = typeof result === 'object' ? result : undefined;
  return (
    <div class="result">
      <div role="status">
        <strong>{made?.file.name ?? exportOptions.value.output}</strong>
        <p id="export-size" class={typeof result === 'string' ? 'problem' : 'figure'}>
          {made ? sizeOf(made) : (result ?? 'Working out its size…')}
        </p>
        <RoomHint />
        {made?.notices.map((notice) => (
          <p class="hint" key={notice}>
            {sentence(notice.replace(/; [^;]*--.*/, ''))}
          </p>
        ))}
      </div>
      <Busy engine={exportEngine} cancel={closeDialog} />
      <button type="button" id="download" class="primary" disabled={!made} onClick={() => download(made?.file)}>
        <Icon name="save" /> Download
      </button>
    </div>
  );
}

export function ExportDialog(): VNode {
  useLayoutEffect(() => {
    choose({ frame: undefined });
    return effect(() => prepareExport(project.value, exportOptions.value));
  }, []);
  return (
    <Modal title="Export" name="export">
      <Choices />
      <div>
        <Result />
        <Notices />
        {!project.value.classic && (
          <Row
            label="Keep working on it"
            hint="A project is one zip with the scene and all its art. Open it here again, on any computer."
          >
            <button type="button" id="save-project" onClick={() => save('projectFile').then(download)}>
              Save project
            </button>
            <button
              type="button"
              id="save-scene"
              title="It names your files, and does not hold them"
              onClick={() => save('sceneFile').then(download)}
            >
              Save the scene alone
            </button>
          </Row>
        )}
        <Row
          label="In a terminal"
          hint={
            project.value.classic
              ? 'This writes the same bytes.'
              : 'Beside the unpacked project, this writes the same bytes.'
          }
        >
          <code id="command">{commandFor(project.value, exportOptions.value)}</code>
        </Row>
      </div>
    </Modal>
  );
}
