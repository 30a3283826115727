import { expect, it } from 'vitest';
import { decode } from '../../../src/index.ts';
import { canvasColors } from '../../support/browser.ts';
import { until, useEditor } from '../../support/editor.ts';
import { describeWith } from '../../support/needs.ts';
import { colorsOf, sha256 } from '../../support/pictures.ts';

const WIDTH = 160;

/** The box round the pixels that differ: left, top, right and bottom. */
function changed(before: Uint32Array, after: Uint32Array, width = WIDTH) {
  const places = [...before.keys()].filter((i) => before[i] !== after[i]);
  const [xs, ys] = [places.map((i) => i % width), places.map((i) => Math.floor(i / width))];
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

const paintingIn = (value: string) => decode(Buffer.from(value.split(',')[1], 'base64')).frames[0];

describeWith(['Chromium'], "the editor's canvas and timeline", () => {
  const visit = useEditor();

  it('drags position, radius, angle and height as the pointer moves, and then shows what it exports', async () => {
    const { page, open, drag, layer, pixels, select, press, download, button, field } = await visit();
    await open({
      picture: 'hall.png',
      layers: [
        { effect: 'fire', at: [30, 80], height: 30, seed: 1 },
        { effect: 'light', at: [80, 50], radius: 30 },
      ],
    });
    const dragLive = async (from, to) => {
      const before = sha256(await pixels());
      await drag(from, to, () =>
        until(async () => sha256(await canvasColors(page, '#preview canvas'))).not.toBe(before),
      );
    };
    await dragLive([80, 50], [100, 60]);
    await dragLive([130, 60], [140, 60]);
    await dragLive([100, 36], [76, 60]);
    await until(() => layer(1)).toMatchObject({ at: [100, 60], radius: 40, angle: -90 });
    await select('Fire');
    await dragLive([30, 50], [30, 30]);
    await button('Fire: position').press('Shift+ArrowRight');
    await until(layer).toMatchObject({ at: [38, 80], height: 50 });
    await field('Frame').fill('7');
    const shown = await pixels();
    await press('Export');
    expect(sha256(shown)).toBe(sha256(colorsOf(decode((await download('#download')).bytes), 7)));
    await press('Close');
    for (const _ of [1, 2]) await press('Undo');
    await until(layer).toMatchObject({ at: [30, 80], height: 30 });
  });

  it('erases only what is under the brush, from a wall and from a painted fire that was moved', async () => {
    const { page, open, drag, pixels, press, layer, field } = await visit();
    await open({ picture: 'hall.png', layers: [{ effect: 'fire' }] });
    const before = await pixels();
    await press('Erase');
    await field('Brush size').fill('9');
    await drag([6, 90], [12, 90]);
    await until(layer).toHaveProperty('mask');
    expect(changed(before, await pixels())).toEqual([2, 86, 16, 94]);

    await open({ picture: 'hall.png', layers: [{ effect: 'fire', at: [20, 50] }] });
    await press('Paint');
    await field('Brush size').fill('1');
    await drag([60, 70], [100, 70]);
    await until(layer).toHaveProperty('from');
    await page.locator('.painting canvas').waitFor();
    await press('Move');
    await drag([80, 48], [90, 38]);
    await press('Erase');
    await drag([70, 60], [79, 60]);
    await until(async () => changed(new Uint8Array(WIDTH * 96), paintingIn((await layer()).from))).toEqual([
      80, 60, 110, 60,
    ]);
  });

  it('erases only what is under the brush from burning text and a burning sprite', async () => {
    const { page, open, drag, pixels, press, layer, field, settled, messages } = await visit();
    for (const scene of [
      { layers: [{ effect: 'fire', text: 'HI' }] },
      { picture: 'ghost.gif', layers: [{ effect: 'fire' }] },
    ]) {
      await open(scene);
      const before = await pixels();
      const width = Number(await page.locator('#preview canvas').getAttribute('width'));
      await press('Erase');
      const row = Math.round((before.length / width) * 0.7);
      await drag([2, row], [width - 3, row]);
      await until(layer).toHaveProperty('mask');
      const [, top, , bottom] = changed(before, await pixels(), width);
      expect([top, bottom]).toEqual([row - 2, row + 2]);
      await field('Height').fill('70');
      await until(layer).toMatchObject({ height: 70 });
      await settled();
      expect(await messages()).toBe('');
    }
  });

  it('paints walls by pointer and glow by keyboard', async () => {
    const { page, open, drag, pixels, press, field, stored, expectSameBytes } = await visit();
    await open({ picture: 'hall.png', layers: [{ effect: 'light', at: [40, 48], radius: 110 }] });
    const before = await pixels();
    await press('Paint');
    await drag([60, 30], [60, 66]);
    await until(stored).toHaveProperty('walls');
    const [left, , right] = changed(before, await pixels());
    expect(left).toBeGreaterThan(50);
    expect(right).toBeGreaterThan(100);
    await field('What the brush paints').selectOption('glowMap');
    await page.locator('.viewport').press('Shift+ArrowLeft');
    await until(stored).toHaveProperty('glowMap');
    await expectSameBytes();
  });

  it('zooms about the pointer, and pans', async () => {
    const { page, open, pointAt, press, drag } = await visit();
    await open({ picture: 'hall.png' });
    while ((await page.locator('.zoom').textContent()) !== '800%') await press('Zoom in');
    const [x, y] = await pointAt([90, 60]);
    await page.mouse.move(x, y);
    await page.mouse.wheel(0, -100);
    await until(() => page.locator('.zoom').textContent()).toBe('1200%');
    expect((await pointAt([90, 60]))[0]).toBeCloseTo(x, -1);
    await drag([90, 60], [85, 60]);
    await until(async () => (await pointAt([90, 60]))[0]).toBeCloseTo(x - 60, -1);
  });

  it('sets times, keyframes, a path, an orbit and a flicker with no JSON', async () => {
    const { page, open, field, drag, layer, press, expectSameBytes } = await visit();
    await open({ picture: 'hall.png', frames: 8, layers: [{ effect: 'light', at: [40, 48], radius: 30 }] });
    await field('Motion of Position').selectOption('keys');
    await drag([93, 48], [120, 20]);
    await field('Frame').fill('6');
    await press('Add a key to Position');
    await field('Position y').fill('80');
    await field('Position: key 2').press('ArrowLeft');
    const keys = [
      { time: 0, value: [40, 48] },
      { time: 0.375, value: [120, 20] },
      { time: 0.75, value: [80, 80] },
    ];
    await until(layer).toMatchObject({ at: { keys } });
    await field('Position: key 3').press('Delete');
    await until(layer).toMatchObject({ at: { keys: keys.slice(0, 2) } });

    await drag([80, 34], [80, 44]);
    await until(async () => (await layer()).at.keys).toHaveLength(3);

    const track = await page.locator('.lane.selected .track').boundingBox();
    await page.mouse.move(track.x + track.width, track.y + track.height / 2);
    await page.mouse.down();
    await page.mouse.move(track.x + track.width * 0.74, track.y);
    await page.mouse.up();
    await field('Light: start').press('ArrowRight');
    await field('Motion of Position').selectOption('orbit');
    await field('Reach down').fill('9');
    await field('Motion of Radius').selectOption('flicker');
    await page.getByText('More options').click();
    await field('Motion of Intensity').selectOption('orbit');
    await field('To').fill('2');
    await field('Motion of Color').selectOption('keys');
    await field('Color').fill('#ff4000');
    await until(layer).toMatchObject({
      start: '1f',
      end: '6f',
      at: { radius: [expect.any(Number), 9] },
      radius: { flicker: 30 },
      intensity: { orbit: 1.25, radius: 0.75 },
      color: { keys: [{}, { time: '6f', value: '#ff4000' }] },
    });
    await expectSameBytes();
  });
});
