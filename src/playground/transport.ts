import { onPixelRatioChange } from '../web/pixel-canvas.ts';
import { type Player, REDUCED_MOTION } from '../web/player.ts';
import { byId } from './dom.ts';
import type { Editor } from './editor.ts';
import type { Built } from './project.ts';

/** Shows the animation, with play, scrub and zoom. Returns the function that pauses or resumes. */
export function setUpTransport(editor: Editor, player: Player): () => void {
  const [play, scrub, zoom] = [byId('play'), byId<HTMLInputElement>('scrub'), byId<HTMLSelectElement>('zoom')];
  const viewport = byId('viewport');
  const setPlaying = (playing: boolean): void => {
    player.playing = playing;
    play.textContent = playing ? 'Pause' : 'Play';
  };
  const fit = (): void => {
    const { animation } = editor.built;
    const room = Math.min(viewport.clientWidth / animation.width, viewport.clientHeight / animation.height);
    player.view.fit(animation, Number(zoom.value) || room);
  };
  player.onFrame = () => {
    const { frames } = editor.built.animation;
    scrub.value = String(player.frame % frames);
    byId('frame').textContent = `${player.frame % frames} / ${frames}`;
  };
  play.onclick = () => setPlaying(!player.playing);
  scrub.oninput = () => {
    setPlaying(false);
    player.seek(Number(scrub.value));
  };
  zoom.onchange = fit;
  viewport.append(player.view.frame);
  new ResizeObserver(fit).observe(viewport, { box: 'border-box' });
  onPixelRatioChange(fit);

  let shown: Built | undefined;
  editor.watch(() => {
    if (shown === editor.built) return;
    shown = editor.built;
    scrub.max = String(shown.animation.frames - 1);
    fit();
    player.load(shown.animation);
  });
  setPlaying(!matchMedia(REDUCED_MOTION).matches);
  return () => setPlaying(!player.playing);
}
