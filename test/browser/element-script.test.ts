import { expect, it } from 'vitest';
import { decode } from '../../src/index.ts';
import { canvasColors, useBrowser } from '../support/browser.ts';
import { settle, show } from '../support/element.ts';
import { describeWith } from '../support/needs.ts';
import { colorsOf, lightIn } from '../support/pictures.ts';

const LAMP = '<ember-glass paused picture="desert.png" at="80,50" radius="10"></ember-glass>';

describeWith(['Chromium'], '<ember-glass> under a script', () => {
  const open = useBrowser();

  it('seeks to any frame that it is given, and reads back what shows', async () => {
    const markup = '<ember-glass paused size="24x24" frames="8"></ember-glass><script>e.frame = 5</script>';
    const { page, ok, read } = await show(open, markup);
    ok('fire --size 24x24 --frames 8 -o a.png');
    const frames = decode(read('a.png'));
    for (const [given, frame] of [
      [undefined, 5],
      ['3', 3],
      [2.7, 2],
      [1001, 1],
      [-1, 7],
      ['many', 7],
      [4, 4],
    ]) {
      expect(await page.evaluate(`e.frame = ${JSON.stringify(given)}; e.frame`)).toBe(frame);
      expect(await canvasColors(page)).toEqual(colorsOf(frames, frame));
    }
  });

  it('keeps a scene and a frame that were set before its script', async () => {
    const prelude = `document.write('<ember-glass paused></ember-glass>');
      Object.assign(e, { frame: 6, scene: { version: 2, size: [8, 8], layers: [{ effect: 'fire' }] } });`;
    const { page } = await show(open, '', { prelude });
    expect(await page.evaluate('[e.frame, e.offsetWidth]')).toEqual([6, 8]);
  });

  it('shows a live option at once, even offline, and ends with the pixels of the export', async () => {
    const { page, requests, ok, read } = await show(open, LAMP);
    const dark = lightIn(await canvasColors(page), 160, 110, 45);
    await page.context().setOffline(true);
    const paintsForEach = await page.evaluate(async () => {
      const counts = [];
      for (let radius = 11; radius <= 70; radius++) {
        const before = paints;
        e.setAttribute('radius', radius);
        await new Promise((done) => setTimeout(done));
        counts.push(paints - before);
      }
      return counts;
    });
    expect(Math.min(...paintsForEach)).toBeGreaterThan(0);
    expect(lightIn(await canvasColors(page), 160, 110, 45)).toBeGreaterThan(dark * 1.5);
    await page.evaluate("e.setAttribute('color', 'orange')");
    ok('light desert.png --at 80,50 --radius 70 --color orange -o a.png');
    await expect.poll(() => canvasColors(page)).toEqual(colorsOf(decode(read('a.png'))));
    expect([requests.filter((path) => path.endsWith('.png')), page.errors]).toEqual([['/desert.png'], []]);
  });

  it('sends its events late enough for a script further down to hear them', async () => {
    const markup = `<ember-glass>A</ember-glass><ember-glass height="tall">B</ember-glass><script src="ember-glass.js"></script>
      <script>heard = []; for (const one of document.querySelectorAll('ember-glass')) one.onload = one.onerror = ({ type }) => heard.push(type)</script>`;
    const { page } = await show(open, markup);
    await expect.poll(() => page.evaluate('heard.sort()')).toEqual(['error', 'load']);
  });

  it('recovers from a bad motion', async () => {
    const { page } = await show(open, LAMP);
    const colors = await canvasColors(page);
    await page.evaluate("e.setAttribute('radius', '{oops')");
    await expect.poll(() => page.evaluate('faults')).toEqual([expect.stringMatching(/^radius: a motion must be JSON/)]);
    await page.evaluate("e.setAttribute('radius', '10')");
    await page.waitForFunction('loads === 2');
    expect(await canvasColors(page)).toEqual(colors);
  });

  it.each(['colors="blue"', 'size="99x40"'])('shows nothing once its text is cleared: %s', async (attribute) => {
    const { page } = await show(open, `<ember-glass ${attribute}>Hot</ember-glass>`);
    await page.evaluate("e.textContent = ''");
    await settle(page);
    expect(await page.evaluate('[e.offsetWidth, e.offsetHeight, faults]')).toEqual([0, 0, []]);
    await page.evaluate("e.textContent = 'Back'");
    await page.getByRole('img', { name: 'Back' }).waitFor();
  });

  it('plays a one-shot once by itself, and a new one from its start', async () => {
    const { page } = await show(open, '<ember-glass preset="explosion" fps="100"></ember-glass>', { until: 'endings' });
    expect(new Set(await canvasColors(page))).toEqual(new Set([0]));
    await page.evaluate("e.setAttribute('preset', 'hit')");
    await page.waitForFunction('endings === 2');
  });

  it('plays as often as it is told, says that it has ended, and plays again', async () => {
    const markup = '<ember-glass paused size="24x24" frames="6" fps="50" plays="2"></ember-glass>';
    const { page } = await show(open, markup);
    for (const endings of [1, 2]) {
      expect(await page.evaluate('e.play(), e.frame')).toBe(0);
      await page.waitForFunction(`endings === ${endings}`);
      const painted = await page.evaluate('paints');
      await page.evaluate("e.className = 'any change'");
      await settle(page);
      expect(await page.evaluate('[e.frame, paints, endings]')).toEqual([5, painted, endings]);
    }
    await page.emulateMedia({ reducedMotion: 'reduce' });
    expect(await page.evaluate('e.frame = 0, e.play(), e.frame')).toBe(5);
    await page.waitForFunction('endings === 3');
  });
});
