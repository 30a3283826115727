// Keys, drops and pastes that work anywhere on the page.

import { deleteSelected } from '../model/anchors.ts';
import { save } from '../model/exporting.ts';
import { project, redo, undo, visit } from '../model/history.ts';
import { duplicateLayer } from '../model/layers.ts';
import { openFiles } from '../model/opening.ts';
import { stepFrames, togglePlaying } from '../model/playback.ts';
import { question } from '../model/question.ts';
import { dialog, isHeld, selected, tool } from '../model/session.ts';
import { download, keepFocus } from './browser.ts';
import { TOOLS } from './stage/toolbar.tsx';

const TAKES_TEXT = 'textarea, input:is([type=text], [type=search])';

const TAKES_SPACE = 'button:not(.handle), summary, select, [type=checkbox]';

/** The keyboard has moved the focus. Space then presses the focused control. After a click, it plays and pauses instead. */
let isTabbing = true;

function onSelected(act: (id: number) => void): void {
  const id = selected.peek();
  if (id !== undefined && !project.peek().classic) act(id);
}

/** What Ctrl or Command does with a key. Behind a dialog, only the one that cuts a sheet edits the project. */
function commandFor(key: string, { shiftKey }: KeyboardEvent): (() => unknown) | undefined {
  const covering = question.peek() ? 'question' : dialog.peek()?.kind;
  if (key === 's') return () => save('projectFile').then(download);
  if ((key === 'z' || key === 'y') && (!covering || covering === 'sheet'))
    return key === 'z' && !shiftKey ? undo : redo;
  if (covering) return undefined;
  if (key === 'd') return () => onSelected(duplicateLayer);
  return key === 'e' ? () => document.getElementById('export')?.click() : undefined;
}

function actionFor(
  key: string,
  { repeat }: KeyboardEvent,
  isIn: (selector: string) => boolean,
): (() => unknown) | undefined {
  if (dialog.peek() || question.peek() || isIn(TAKES_TEXT)) return undefined;
  if (key === ' ') return isTabbing && isIn(TAKES_SPACE) ? undefined : () => repeat || togglePlaying();
  if (isIn('select')) return undefined;
  if (key === ',' || key === '.') return () => stepFrames(key === '.' ? 1 : -1);
  if ((key === 'delete' || key === 'backspace') && !isIn('.panel :not(.layers *, .timeline *)'))
    return () => repeat || onSelected(deleteSelected);
  const chosen = key === 'escape' ? 'move' : TOOLS.find(({ letter }) => letter === key)?.name;
  return (
    chosen &&
    (() => {
      tool.value = chosen;
    })
  );
}

function onKey(event: KeyboardEvent): void {
  const isIn = (selector: string): boolean => event.target instanceof Element && event.target.matches(selector);
  const key = event.key?.toLowerCase();
  if (key === 'tab') isTabbing = true;
  if (event.defaultPrevented || event.altKey) return;
  const act = event.ctrlKey || event.metaKey ? commandFor(key, event) : actionFor(key, event, isIn);
  if (!act) return;
  event.preventDefault();
  // A button is pressed when Space is let go.
  if (key === ' ') addEventListener('keyup', (release) => release.preventDefault(), { once: true });
  act();
}

export function listenToPage(): void {
  addEventListener('keydown', onKey);
  const onPress = (): void => {
    isTabbing = false;
  };
  addEventListener('pointerdown', onPress, true);
  // Another project has other panels, and the control that was in focus goes with the old ones.
  visit.subscribe(() => requestAnimationFrame(keepFocus));
  addEventListener('paste', (event) => openFiles([...(event.clipboardData?.files ?? [])], false));
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    openFiles([...(event.dataTransfer?.files ?? [])]);
  });
  // A menu or a file dialog can swallow the release, so a move with no button down and any key count as one.
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel', 'keydown', 'change', 'blur']) {
    const update = (event: Event): void => {
      if (type === 'blur' && event.target !== window) return;
      isHeld.value = event instanceof PointerEvent && type !== 'pointercancel' && event.buttons > 0;
    };
    addEventListener(type, update, true);
  }
}
