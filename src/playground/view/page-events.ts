// Keys, drops and pastes that work anywhere on the page.

import { save } from '../model/exporting.ts';
import { redo, undo } from '../model/history.ts';
import { openFiles } from '../model/opening.ts';
import { togglePlaying } from '../model/playback.ts';
import { dialog, isHeld, tool, travel } from '../model/session.ts';
import { download } from './browser.ts';
import { TOOLS } from './stage/toolbar.tsx';

const TAKES_LETTERS = 'textarea, select, input[type=text]';
const TAKES_SPACE = `${TAKES_LETTERS}, button:not(.handle), summary, input:not([type=range])`;

function onKey(event: KeyboardEvent): void {
  const isIn = (selector: string): boolean => event.target instanceof Element && event.target.matches(selector);
  const key = event.key?.toLowerCase();
  const chosen = TOOLS.find(({ letter }) => letter === key);
  if (event.defaultPrevented || event.altKey) return;
  if (event.ctrlKey || event.metaKey) {
    if (key === 's') save('projectFile').then(download);
    else if (key === 'z' || key === 'y') travel(key === 'z' && !event.shiftKey ? undo : redo);
    else return;
  } else if (dialog.peek() || isIn(TAKES_LETTERS)) return;
  else if (key === ' ' && !isIn(TAKES_SPACE)) togglePlaying();
  else if (chosen) tool.value = chosen.name;
  else return;
  event.preventDefault();
}

export function listenToPage(): void {
  addEventListener('keydown', onKey);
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
