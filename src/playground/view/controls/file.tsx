import type { VNode } from 'preact';
import { DESCRIPTION, FONT_FILE, TEMPLATE_FILE, YAML_FILE } from '../../../formats/file-names.ts';
import { isEmbedded } from '../../../scene/asset.ts';
import { SAMPLE_NAMES, SAMPLE_SPRITE, sampleFile } from '../../model/examples.ts';
import { pickedLayers, toggleFileLayer } from '../../model/file-layers.ts';
import { edit, project } from '../../model/history.ts';
import { chooseFile, openFilesFor } from '../../model/opening.ts';
import type { SceneOption } from '../../model/option.ts';
import { paintOn } from '../../model/paint-targets.ts';
import { outline } from '../../model/preview.ts';
import { dialog } from '../../model/session.ts';
import { fileLabel, spelledOut } from '../../model/words.ts';
import { fileIn, withFiles } from '../../project/project.ts';
import { pickFiles } from '../browser.ts';
import { Icon, IconButton } from '../icons.tsx';
import type { ControlProps } from './plain.tsx';
import { Chip } from './plain.tsx';

const mayHoldColors = (name: string): boolean => ![FONT_FILE, YAML_FILE, TEMPLATE_FILE].some((kind) => kind.test(name));

/** Which of a project's files are worth listing for each kind of option. A picture can also be a palette. */
const SUITS: Record<string, (name: string) => boolean> = {
  font: (name) => FONT_FILE.test(name),
  picture: (name) => mayHoldColors(name) && !/\.(gpl|pal|hex|act|txt)$/i.test(name),
  palette: (name) => mayHoldColors(name) && !DESCRIPTION.test(name) && !SAMPLE_NAMES.includes(name),
};

/** Stands in the list for a value that is no file of the project, such as a painting. */
const OTHER = '/';

function FileLayers({ option }: { option: SceneOption }): VNode | null {
  const [layers, picked] = [outline.value?.picture?.layers ?? [], pickedLayers(option)];
  if (layers.length < 2) return null;
  return (
    <div class="inputs whole" role="toolbar" aria-label={`Layers for ${option.label}`}>
      <span class="axis">From its layers</span>
      {layers.toReversed().map((name) => (
        <Chip key={name} label={name} isOn={picked.includes(name)} onClick={() => toggleFileLayer(option, name)} />
      ))}
    </div>
  );
}

export function FileControl({ option }: ControlProps): VNode {
  const { field, label, value, key, path } = option as SceneOption;
  const { files } = project.value;
  const own = [...files.keys()].filter(SUITS[field.kind]);
  const isDrawn = field.kind === 'picture' && (field.role === 'overlay' || field.role === undefined);
  const samples = isDrawn ? SAMPLE_NAMES.filter((name) => !files.has(name)) : [];
  const named = field.kind === 'palette' ? (field.choices ?? []) : [];
  const words = field.kind === 'picture' && key !== 'from' ? (field.choices ?? []) : [];
  const word = words.find((each) => each === (value ?? field.default));
  const name = value === undefined || word ? '' : fileIn(value);
  const isListed = ['', ...own, ...named].includes(name);
  const choose = (chosen: string): void => {
    const gesture = {};
    if (samples.includes(chosen)) edit((now) => withFiles(now, [sampleFile(chosen)]), gesture);
    if (chosen !== OTHER) chooseFile(option as SceneOption, chosen || undefined, gesture);
  };
  const group = (title: string, names: readonly string[]): VNode | false =>
    names.length > 0 && (
      <optgroup label={title}>
        {names.map((each) => (
          <option key={each} value={each}>
            {fileLabel(each)}
          </option>
        ))}
      </optgroup>
    );
  const showSheet = (): void => {
    dialog.value = { kind: 'sheet', path };
  };
  return (
    <>
      {words.length > 0 && (
        <div class="inputs whole">
          {words.map((each) => (
            <Chip key={each} label={spelledOut(each)} isOn={each === word} onClick={() => option.set(each)} />
          ))}
        </div>
      )}
      {field.role === 'paintable' && <FileLayers option={option as SceneOption} />}
      <select
        aria-label={label}
        value={isListed ? name : OTHER}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {!field.required && (
          <option value="">
            {field.kind === 'palette'
              ? "The picture's own"
              : field.kind === 'font'
                ? 'Built in'
                : word
                  ? 'Or a picture of your own'
                  : 'None'}
          </option>
        )}
        {!isListed && (
          <option value={OTHER}>{Array.isArray(value) ? `${value.length} colors` : fileLabel(name)}</option>
        )}
        {group('In this project', own)}
        {group('Well known', named)}
        {group('Sample art', samples)}
      </select>
      <IconButton
        icon="open"
        label={`Open a file for ${label}`}
        onClick={() => pickFiles((picked) => openFilesFor(option as SceneOption, picked))}
      />
      {field.role === 'paintable' && (
        <button type="button" aria-label={`Paint ${label}`} onClick={() => paintOn(key)}>
          <Icon name="paint" /> Paint
        </button>
      )}
      {field.role === 'overlay' && name === SAMPLE_SPRITE && (
        <p class="hint">This is a sample. Open a picture of your own in its place.</p>
      )}
      {field.kind === 'picture' && name && !isEmbedded(name) && (
        <button type="button" class="whole" onClick={showSheet}>
          <Icon name="tiles" /> {/\.tm[xj]$/i.test(name) ? 'Layers of the map…' : 'Sprite sheet, tags and layers…'}
        </button>
      )}
    </>
  );
}
