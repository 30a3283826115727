import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { SAFE_TEXTURE_SIDE } from '../../../formats/sheet/layout.ts';
import { exportEngine, exported, exportOptions, isSheet } from '../../model/exporting.ts';
import { project } from '../../model/history.ts';
import { prefersStill } from '../../model/playback.ts';
import { outline } from '../../model/preview.ts';
import { plainWords } from '../../model/words.ts';
import type { Exported } from '../../worker/export.ts';
import { download } from '../browser.ts';
import { Icon } from '../icons.tsx';
import { Busy } from '../messages.tsx';
import { closeDialog } from './modal.tsx';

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

const MOST_LISTED = 8;

const listed = (names: readonly string[]): string =>
  names.slice(0, MOST_LISTED).join(', ') +
  (names.length > MOST_LISTED ? `, and ${names.length - MOST_LISTED} more` : '');

function RoomHint(): VNode | null {
  const { picture, width = 0, height = 0 } = outline.value ?? {};
  if (!picture || project.value.scene.size || (picture.width === width && picture.height === height)) return null;
  const offset = [width - picture.width - 2 * picture.x, height - picture.height - 2 * picture.y].map(
    (spare) => spare / 2,
  );
  return (
    <p class="hint">
      Your {picture.width} × {picture.height} picture has room around it for the effects, and its corner is at{' '}
      {picture.x}, {picture.y}.
      {isSheet.value && ` An engine that centers it needs an offset of ${offset.join(', ')} to keep it in place.`}{' '}
      Canvas size, under Scene, changes that.
    </p>
  );
}

function ResultPicture({ file }: { file: File }): VNode | null {
  const address = useMemo(() => URL.createObjectURL(file), [file]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  return prefersStill() ? null : <img class="image" src={address} alt="The export" />;
}

export function Result(): VNode {
  const result = exported.value;
  const made = typeof result === 'object' ? result : undefined;
  return (
    <div class="result">
      {made && /\.(gif|png)$/.test(made.file.name) && <ResultPicture file={made.file} />}
      <div role="status">
        <strong>{made?.file.name ?? exportOptions.value.output}</strong>
        <p id="export-size" class={typeof result === 'string' ? 'problem' : 'figure'}>
          {made ? sizeOf(made) : (result ?? 'Working out its size…')}
        </p>
        {made && made.tags.length > 0 && <p class="hint">Animations: {listed(made.tags)}</p>}
        <RoomHint />
        {made?.sheet && Math.max(made.sheet.width, made.sheet.height) > SAFE_TEXTURE_SIDE && (
          <p class="hint">For a smaller sheet, give the loop fewer frames, or use fewer directions under For a game.</p>
        )}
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
