import { cpSync, readdirSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, it } from 'vitest';
import { animate, burn, fire, loadPicture, preset } from '../src/index.ts';
import { sandbox } from './support/command.ts';
import { importProject, runGodot, startProject } from './support/godot.ts';
import { describeWith } from './support/needs.ts';

const SIDE = 80;
const FOOT = { x: 40, y: 64 };

type Shot = Map<string, number[]>;

/** The pixels that show, by their place. Godot's are premultiplied, so ours are too. */
function shotOf(width: number, colors: ArrayLike<number>, left = 0, top = 0, isStraight = false): Shot {
  const shot: Shot = new Map();
  for (let i = 0; i < colors.length; i++) {
    const alpha = colors[i] >>> 24;
    const channels = [0, 8, 16].map((shift) => (((colors[i] >>> shift) & 255) * (isStraight ? alpha : 255)) / 255);
    if (alpha) shot.set(`${left + (i % width)},${top + Math.floor(i / width)}`, [...channels, alpha]);
  }
  return shot;
}

function baked(loop, frame: number, held: { x: number; y: number }): Shot {
  const target = { width: loop.width, height: loop.height, data: new Uint8Array(loop.width * loop.height) };
  loop.draw(frame, target);
  const colors = Uint32Array.from(target.data, (slot) => loop.palette[slot]);
  return shotOf(loop.width, colors, FOOT.x - held.x, FOOT.y - held.y, true);
}

const meanOf = (shot: Shot, channel: number) =>
  [...shot.values()].reduce((sum, color) => sum + color[channel], 0) / shot.size;

describeWith(['Godot', 'xvfb-run'], "the add-on's effects", () => {
  it('look like the baked ones, and start, turn and finish', async () => {
    const { folder, path, ok, read } = sandbox();
    startProject(folder, SIDE, SIDE);
    cpSync('test/godot/effects.gd', path('effects.gd'));
    ok('lighting camp.png knight.png --times 2 -o night.tres');
    ok('preset campfire -o fire.tres');
    ok('preset explosion --size 24x24 --variants 2 -o boom.tres');
    ok('preset flamethrower --size 32x16 --phases --directions 4 -o jet.tres');
    importProject(folder);
    runGodot(folder, '--fixed-fps', '30', '-s', 'effects.gd');
    const shot = (name: string) =>
      shotOf(SIDE, new Uint32Array(new Uint8Array(PNG.sync.read(read(`shot-${name}.png`)).data).buffer));

    const sheet = await loadPicture('knight.png', read, { grid: '24x24' });
    const picture = { ...sheet, frames: sheet.frames.slice(0, 1), durations: [100], tags: undefined };
    const kinds = {
      hit_flash: [preset('hit-flash', { picture }), 2],
      ghost: [preset('ghost', { picture }), 0],
      frozen: [preset('frozen', { picture }), 0],
      glow: [preset('glow', { picture }), 4],
      burning: [animate(picture, [fire()], { frames: 8 }), 3],
      burn: [animate(picture, [burn()]), 12],
    };
    for (const [kind, [loop, frame]] of Object.entries(kinds)) {
      const [theirs, ours] = [shot(kind), baked(loop, frame, { x: loop.origin.x + 12, y: loop.origin.y + 24 })];
      const shared = [...ours.keys()].filter((place) => theirs.has(place)).length;
      const isFire = kind.startsWith('burn');
      expect.soft(shared / Math.max(ours.size, theirs.size), kind).toBeGreaterThan(isFire ? 0.45 : 0.85);
      for (const channel of [0, 1, 2, 3])
        expect.soft(Math.abs(meanOf(ours, channel) - meanOf(theirs, channel)), kind).toBeLessThan(isFire ? 70 : 20);
    }

    expect(shot('frozen-later')).toEqual(shot('frozen'));
    expect(shot('given-back')).toEqual(shot('plain'));
    const [own, glowing] = [shot('own'), shot('own-glow')];
    expect(meanOf(own, 0)).toBe(0);
    expect(new Map([...glowing].filter(([place]) => own.has(place)))).toEqual(own);
    expect(glowing.size).toBeGreaterThan(own.size * 1.3);
    expect(shot('burnt').size).toBe(0);
    expect(shot('flashed')).toEqual(own);

    const boom = preset('explosion', { size: '24x24', variants: 2 });
    expect(shot('boom')).toEqual(baked(boom, boom.tags[1].from + 3, boom.pivot));

    // At night the flames keep their colors and light the ground, and the smoke is lit.
    const campfire = preset('campfire');
    const [night, lit, drawn] = [shot('night'), shot('night-fire'), baked(campfire, 0, campfire.pivot)];
    const flames = campfire.shining.map((color) => [...shotOf(1, [color]).values()][0].join());
    const isKept = [...drawn].map(([place, color]) => [
      flames.includes(color.join()),
      `${lit.get(place)}` === `${color}`,
    ]);
    expect(new Set(isKept.map(String))).toEqual(new Set(['true,true', 'false,false']));
    const burning = shot('night-burning');
    for (const fire of [lit, burning]) expect(fire.get('56,66')[0]).toBeGreaterThan(night.get('56,66')[0] + 10);
    expect([...burning.values()].filter((color) => flames.includes(color.join())).length).toBeGreaterThan(60);
    expect(read('saved.tscn').toString()).toContain('effects/parts.tres');
    const parts = read('addons/emberglass/effects/parts.tres').toString();
    for (const file of readdirSync('addons/emberglass/effects').filter((name) => /\.gd/.test(name)))
      expect(parts).toContain(`effects/${file}"`);

    expect(JSON.parse(read('facts.json').toString())).toEqual({
      flash_freed: true,
      boom_freed: true,
      turn_keeps_frame: true,
      jet: ['start_angle90', 'loop_angle90', 'loop_angle270', 'stop_angle270'],
    });
  }, 300_000);
});
