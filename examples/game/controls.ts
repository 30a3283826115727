// Arrows or WASD walk, and so does holding a finger or the mouse where to go. Space or the button casts.

import type { Point, World } from './world.ts';

/** Starts listening. The function that it returns takes the hero's place in the window, and gives the way to go. */
export function controls(world: World): (hero: Point) => Point {
  const held = new Set<string>();
  let pointer: PointerEvent | undefined;
  const axis = (...codes: string[]): number => Number(codes.some((code) => held.has(code)));

  addEventListener('keydown', ({ code }) => (code === 'Space' ? world.cast() : held.add(code)));
  addEventListener('keyup', ({ code }) => held.delete(code));
  addEventListener('blur', () => held.clear());
  addEventListener('pointerdown', (event) => {
    if (event.target instanceof HTMLButtonElement) world.cast();
    else pointer = event;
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
