import { render } from 'preact';
import { startEditor } from './model/editor.ts';
import { keepOfflineCopy } from './model/updates.ts';
import { App } from './view/app.tsx';
import { listenToPage } from './view/page-events.ts';

await startEditor();
listenToPage();
render(<App />, document.body);
// A browser that refuses this only loses the offline copy.
keepOfflineCopy().catch(() => {});
