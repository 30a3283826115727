import { batch, effect, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type Field, flag, text } from '../../../options/fields.ts';
import { SHEET_FIELDS } from '../../../scene/sheet-fields.ts';
import {
  choices,
  choosePartOnShow,
  commandFor,
  exportEngine,
  exported,
  exportOptions,
  FORMATS,
  format,
  isSheet,
  part,
  prepareExport,
  save,
  usualName,
} from '../../model/exporting.ts';
import { chooseForExport, project } from '../../model/history.ts';
import { createOption, optionOf } from '../../model/option.ts';
import { isCharacter } from '../../model/playback.ts';
import { outline, playhead } from '../../model/preview.ts';
import { labelOf, plainWords } from '../../model/words.ts';
import type { ExportChoices } from '../../project/export-choices.ts';
import type { Exported } from '../../worker/export.ts';
import { download } from '../browser.ts';
import { PlainRow, Row } from '../controls/option-row.tsx';
import { Icon } from '../icons.tsx';
import { Busy } from '../messages.tsx';
import { GameOptions } from '../panels/scene.tsx';
import { TagMenu } from '../timeline/transport.tsx';
import { closeDialog, Modal } from './modal.tsx';

const KINDS = { animation: 'Animations', sheet: 'Sprite sheets', still: 'Stills', palette: 'Palettes' };

function choiceRow(label: string, key: keyof ExportChoices, field: Field): VNode {
  return (
    <PlainRow option={createOption(label, field, choices.value[key], (value) => chooseForExport({ [key]: value }))} />
  );
}

function FormatRow(): VNode {
  const pick = (event: Event): void =>
    batch(() => {
      chooseForExport({ format: (event.target as HTMLSelectElement).value });
      choosePartOnShow();
    });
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

function PartRows(): VNode {
  const { frame, outputTag } = part.value;
  const oneFrame = createOption(
    'One frame only',
    flag(frame === undefined ? 'The one at the playhead' : `Frame ${frame}`),
    frame !== undefined,
    (isOn) => {
      if (isOn) part.value = { frame: playhead.peek() };
      else choosePartOnShow();
    },
  );
  const chooseTag = (name: string | undefined): void => {
    part.value = { outputTag: name };
  };
  return (
    <>
      {isCharacter.value && frame === undefined && (
        <Row label="Animation">
          <TagMenu label="Animation to export" all="All of them" tag={outputTag} onTag={chooseTag} />
        </Row>
      )}
      <PlainRow option={oneFrame} />
    </>
  );
}

function Choices(): VNode {
  const { classic, scene } = project.value;
  return (
    <div>
      <FormatRow />
      {!classic && choiceRow('File name', 'name', { ...text(''), default: usualName.value })}
      <PartRows />
      <PlainRow option={optionOf(undefined, 'scale')} />
      {isSheet.value &&
        Object.entries(SHEET_FIELDS).map(([key, field]) =>
          choiceRow(labelOf(key, field), key as keyof ExportChoices, { ...field, slider: undefined }),
        )}
      {!classic &&
        scene.picture !== undefined &&
        choiceRow('Effects only', 'effectsOnly', flag('Leaves the picture out, for a game to lay the effects over it'))}
      {!classic && <GameOptions />}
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
            {plainWords(notice.replace(/; [^;]*--.*/, ''))}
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

function LiveLight(): VNode {
  const isBusy = useSignal(false);
  const make = async (): Promise<void> => {
    isBusy.value = true;
    download(await save('lightTables'));
    isBusy.value = false;
  };
  return (
    <Row
      label="Live light in a game"
      hint="This scene's night and lamp colors, for lamps that your game moves. Unpack the zip in a Godot project."
    >
      <button type="button" id="light-tables" disabled={isBusy.value} onClick={make}>
        {isBusy.value ? 'Making the tables…' : 'Tables and add-on for Godot'}
      </button>
    </Row>
  );
}

export function ExportDialog(): VNode {
  useLayoutEffect(() => {
    choosePartOnShow();
    return effect(() => prepareExport(project.value, exportOptions.value));
  }, []);
  return (
    <Modal title="Export" name="export">
      <Choices />
      <div>
        <Result />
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
        {!project.value.classic && project.value.scene.picture !== undefined && <LiveLight />}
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
