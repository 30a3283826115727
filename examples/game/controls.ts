// Arrows or WASD walk, and so does holding a finger or the mouse where to go. Each button has a key too.

import { IS_SIDE_VIEW, type Point } from './level.ts';

export interface Actions {
  cast(): void;
  /** Called when the flame's key or button goes down, and when it comes up. */
  holdFlame(isHeld: boolean): void;
}

function changeLevel(): void {
  location.hash = IS_SIDE_VIEW ? 'town' : 'shore';
}

/** Starts listening. The function that it returns takes the hero's place in the window, and gives the way to go. */
export function controls({ cast, holdFlame }: Actions): (hero: Point) => Point {
  const held = new Set<string>();
  let pointer: PointerEvent | undefined;
  const axis = (...codes: string[]): number => Number(codes.some((code) => held.has(code)));
  const on = (id: string, type: string, action: () => void): void =>
    document.getElementById(id)?.addEventListener(type, action);
  const keys: Record<string, () => void> = { Space: cast, Enter: cast, KeyF: () => holdFlame(true), KeyL: changeLevel };

  addEventListener('keydown', ({ code, key, repeat }) => {
    held.add(code);
    // A button that has the focus takes Space and Enter itself.
    const focused = ['Enter', ' '].includes(key) && document.activeElement?.closest('button');
    if (!repeat && !focused) (keys[code] ?? keys[key])?.();
    if (!repeat && focused && focused.id === 'flame') holdFlame(true);
  });
  addEventListener('keyup', ({ code, key }) => {
    held.delete(code);
    if (code === 'KeyF' || (['Enter', ' '].includes(key) && !held.has('KeyF'))) holdFlame(false);
  });
  addEventListener('blur', () => {
    held.clear();
    holdFlame(false);
  });
  addEventListener('hashchange', () => location.reload());

  // A second finger makes no click, so a pointer casts as it goes down. A key's click has no detail.
  on('cast', 'pointerdown', cast);
  document.getElementById('cast')?.addEventListener('click', ({ detail }) => detail === 0 && cast());
  on('level', 'click', changeLevel);
  on('flame', 'pointerdown', () => holdFlame(true));
  for (const type of ['pointerup', 'pointerleave', 'pointercancel']) on('flame', type, () => holdFlame(false));
  // A clicked button would keep the focus, and with it the space bar.
  addEventListener('mousedown', (event) => event.preventDefault());
  addEventListener('pointerdown', (event) => {
    if (!(event.target instanceof HTMLButtonElement)) pointer = event;
  });
  for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
    addEventListener(type, (event) => {
      if (event.pointerId === pointer?.pointerId) pointer = type === 'pointermove' ? event : undefined;
    });
  }

  document.body.dataset.playing = 'true';

  return (hero) => {
    const toward = pointer && { x: pointer.clientX - hero.x, y: pointer.clientY - hero.y };
    if (toward && Math.hypot(toward.x, toward.y) > 16) return toward;
    return {
      x: axis('ArrowRight', 'KeyD') - axis('ArrowLeft', 'KeyA'),
      y: axis('ArrowDown', 'KeyS') - axis('ArrowUp', 'KeyW'),
    };
  };
}
