import { animate, createBitmap, decode, fire, light, picture, toRgba } from 'emberglass';

async function load(url: URL): Promise<ReturnType<typeof decode>> {
  return decode(await (await fetch(url)).arrayBuffer());
}

const room = await load(new URL('../art/cellar.png', import.meta.url));
const walls = await load(new URL('../art/cellar-walls.png', import.meta.url));
const glowMap = await load(new URL('../art/cellar-glow.png', import.meta.url));
const sprite = await load(new URL('../art/slime.gif', import.meta.url));

/** The layers keep these two objects, so changing them in place moves the layers. */
export const pointer = { x: 60, y: 70 };
const chaser = { x: 150, y: 64 };

const slime = picture({ picture: sprite, shadow: true });
const lantern = light({ radius: { flicker: 76, amount: 2 }, color: '#ffd8a8' });
const torch = fire({ at: pointer, height: 14 });
const loop = animate(room, [slime, lantern, torch], { ambient: 0.3, walls, glowMap });
slime.at = chaser;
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
    chaser.x += (pointer.x + 16 - chaser.x) * 0.03;
    chaser.y += (pointer.y - 18 - chaser.y) * 0.03;
    loop.step(screen);
  }
  toRgba(screen, loop.palette, pixels);
}
