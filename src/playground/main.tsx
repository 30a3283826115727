import { render } from 'preact';
import { resume } from './model/history.ts';
import { startShowingPainting } from './model/painting.ts';
import { startPlayback } from './model/playback.ts';
import { startPreview } from './model/preview.ts';
import { dialog, notifyOf } from './model/session.ts';
import { restore, startStoring } from './model/storage.ts';
import { firstProject } from './model/tiles.ts';
import { keepOfflineCopy } from './model/updates.ts';
import { App } from './view/app.tsx';
import { listenToPage } from './view/page-events.ts';

if (!(await restore().catch(notifyOf))) {
  resume(firstProject(), []);
  dialog.value = { kind: 'start' };
}
startPreview();
startPlayback();
startShowingPainting();
startStoring();
listenToPage();
render(<App />, document.body);
// A browser that refuses this only loses the offline copy.
keepOfflineCopy().catch(() => {});
