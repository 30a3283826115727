import { batch, effect, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type Field, flag, text } from '../../../options/fields.ts';
import { SHEET_FIELDS } from '../../../scene/sheet-fields.ts';
import { clipLength } from '../../model/clock.ts';
import {
  choices,
  choosePartOnShow,
  exportOptions,
  FORMATS,
  format,
  isSheet,
  namedTags,
  part,
  prepareExport,
  save,
  usualName,
} from '../../model/exporting.ts';
import { chooseForExport, project } from '../../model/history.ts';
import { isLit } from '../../model/lighting.ts';
import { createOption, optionOf } from '../../model/option.ts';
import { isCharacter, playsOnce } from '../../model/playback.ts';
import { outline, playhead } from '../../model/preview.ts';
import { endsOnShow, loopsThatShouldEnd, setPlaysOnce, setTagOnce } from '../../model/scene-time.ts';
import { labelOf } from '../../model/words.ts';
import type { ExportChoices } from '../../project/export-choices.ts';
import { download } from '../browser.ts';
import { PlainRow, Row } from '../controls/option-row.tsx';
import { Chip } from '../controls/plain.tsx';
import { GameOptions } from '../panels/scene.tsx';
import { TagMenu } from '../timeline/transport.tsx';
import { Result } from './export-result.tsx';
import { Modal } from './modal.tsx';
import { SnippetRow } from './snippets.tsx';

const KINDS = { animation: 'Animations', sheet: 'Sprite sheets', still: 'Stills', palette: 'Palettes' };

const USUAL_FORMATS = { '.gif': 'GIF', '.tres': 'Godot', '.json': 'Phaser or PixiJS', '.aseprite': 'Aseprite' };

function choiceRow(label: string, key: keyof ExportChoices, field: Field): VNode {
  return (
    <PlainRow option={createOption(label, field, choices.value[key], (value) => chooseForExport({ [key]: value }))} />
  );
}

function FormatRow(): VNode {
  const choose = (ending: string): void =>
    batch(() => {
      chooseForExport({ format: ending });
      choosePartOnShow();
    });
  return (
    <Row label="Format">
      <div class="inputs whole">
        {Object.entries(USUAL_FORMATS).map(([ending, label]) => (
          <Chip key={ending} label={label} isOn={ending === format.value.ending} onClick={() => choose(ending)} />
        ))}
      </div>
      <select aria-label="Format" value={format.value.ending} onChange={(event) => choose(event.currentTarget.value)}>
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

/** Which of a character's animations stop at their end. */
function OnceRow(): VNode | null {
  const { tags = [], once = [] } = outline.value?.picture ?? {};
  const doubtful = loopsThatShouldEnd();
  if (tags.length === 0 || !isCharacter.value || playsOnce.value) return null;
  return (
    <Row label="Play once" hint="The others loop in a game.">
      {tags.map((tag) => (
        <Chip key={tag} label={tag} isOn={once.includes(tag)} onClick={() => setTagOnce(tag, !once.includes(tag))} />
      ))}
      {doubtful.length > 0 && (
        <p class="problem" role="status">
          {doubtful.join(', ')} will loop. Click {doubtful.length > 1 ? 'each' : 'it'} to make it stop at its last
          frame.
        </p>
      )}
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
  const canLoop = !isCharacter.value && !project.value.classic && frame === undefined && clipLength() > 1;
  const chooseTag = (name: string | undefined): void => {
    part.value = { outputTag: name };
  };
  return (
    <>
      {isCharacter.value && frame === undefined && (
        <Row label="Animation">
          <TagMenu
            label="Animation to export"
            all={namedTags.value ? 'Every frame' : 'All of them'}
            named={namedTags.value}
            tag={outputTag}
            onTag={chooseTag}
          />
        </Row>
      )}
      {frame === undefined && <OnceRow />}
      {canLoop && (
        <PlainRow
          option={createOption('Loops', flag('Without this, it stops at its last frame'), !endsOnShow.value, (loops) =>
            setPlaysOnce(!loops),
          )}
        />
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
        {isBusy.value ? 'Making the tables…' : 'Tables for live light'}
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
        {!project.value.classic &&
          project.value.scene.picture !== undefined &&
          (!outline.value?.picture?.isSprite || isLit()) && <LiveLight />}
        <SnippetRow />
      </div>
    </Modal>
  );
}
