import { animate, createBitmap, decode, fire, glass, light, toRgba } from 'emberglass';

async function load(url: URL): Promise<ReturnType<typeof decode>> {
  return decode(await (await fetch(url)).arrayBuffer());
}

const wall = await load(new URL('../art/dungeon.png', import.meta.url));
const sprite = await load(new URL('../art/ghost.gif', import.meta.url));

/** The layers keep these two objects, so changing them in place moves the layers. */
export const pointer = { x: 60, y: 60 };
const haunt = { x: 150, y: 20 };

const ghost = glass({ picture: sprite });
const lantern = light({ radius: 70, bump: true, color: '#ffd8a8' });
const torch = fire({ at: pointer, height: 26 });
const loop = animate(wall, [ghost, lantern, torch]);
ghost.at = haunt;
lantern.at = pointer;
torch.at = pointer;

const screen = createBitmap(loop);
export const { width, height } = loop;
let owed = 0;

/** Moves the world on by some milliseconds, and paints it if a frame is due. It allocates nothing. */
export function update(elapsed: number, pixels: Uint8ClampedArray | Uint8Array): void {
  owed = Math.min(owed + elapsed, 200);
  if (owed < loop.durations[0]) return;
  for (; owed >= loop.durations[0]; owed -= loop.durations[0]) {
    haunt.x += (pointer.x + 20 - haunt.x) * 0.03;
    haunt.y += (pointer.y - 30 - haunt.y) * 0.03;
    loop.step(screen);
  }
  toRgba(screen, loop.palette, pixels);
}
