import { startFitting } from './game.ts';
import { start } from './history.ts';
import { loadOwnPresets } from './own-presets.ts';
import { startShowingPainting } from './painting.ts';
import { startPlayback } from './playback.ts';
import { startPreview } from './preview.ts';
import { dialog, notifyOf } from './session.ts';
import { restore, startStoring } from './storage.ts';
import { firstProject } from './tiles.ts';

/** Opens the user's last project, or else the gallery, and sets the model going. */
export async function startEditor(): Promise<void> {
  if (!(await restore().catch(notifyOf))) {
    start(firstProject());
    dialog.value = { kind: 'start' };
  }
  startPreview();
  startPlayback();
  startShowingPainting();
  startFitting();
  startStoring();
  await loadOwnPresets().catch(notifyOf);
}
