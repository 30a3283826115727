import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { commandFor, exportOptions, format, save } from '../../model/exporting.ts';
import { project } from '../../model/history.ts';
import { notifyOf } from '../../model/session.ts';
import { buildEntry, godotLine, playLines, type Snippet } from '../../model/snippets.ts';
import { download } from '../browser.ts';
import { Row } from '../controls/option-row.tsx';
import { Chip } from '../controls/plain.tsx';
import { Icon } from '../icons.tsx';

/** A picture's own animations need no add-on. */
const isForGodot = (): boolean =>
  format.value.ending === '.tres' && !project.value.scene.picture && !project.value.classic;

function snippets(): Record<string, Snippet> {
  const [now, options] = [project.value, exportOptions.value];
  const hint = now.classic ? 'This writes the same bytes.' : 'Beside the unpacked project, this writes the same bytes.';
  return {
    ...(isForGodot() && { GDScript: godotLine(now, options) }),
    Terminal: { text: commandFor(now, options), hint },
    ...(!now.classic && {
      'emberglass.yaml': buildEntry(now, options),
      Phaser: playLines('Phaser'),
      PixiJS: playLines('PixiJS'),
    }),
  };
}

/** The same thing as a line of text, for a terminal, a build or a game. */
export function SnippetRow(): VNode {
  const [chosen, copied, all] = [useSignal(''), useSignal(''), snippets()];
  const shown = chosen.value in all ? chosen.value : Object.keys(all)[0];
  const { text, hint } = all[shown];
  const choose = (name: string): void => {
    chosen.value = name;
  };
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(text);
    copied.value = text;
  };
  return (
    <Row label="As a line to copy">
      <div class="inputs whole">
        {Object.keys(all).map((name) => (
          <Chip key={name} label={name} isOn={name === shown} onClick={() => choose(name)} />
        ))}
      </div>
      {text && <code id="command">{text}</code>}
      <p class="hint">{hint}</p>
      {/* Only a secure page has a clipboard. Elsewhere, a click selects the line. */}
      {text && navigator.clipboard && (
        <button type="button" onClick={() => copy().catch(notifyOf)}>
          <Icon name="copy" /> {copied.value === text ? 'Copied' : 'Copy'}
        </button>
      )}
      {shown === 'GDScript' && (
        <button type="button" onClick={() => save('godotAddOn').then(download)}>
          <Icon name="save" /> The add-on
        </button>
      )}
    </Row>
  );
}
