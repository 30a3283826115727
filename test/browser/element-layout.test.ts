import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { canvasColors, useBrowser } from '../support/browser.ts';
import { sandbox } from '../support/command.ts';
import { artBox, PHONE, SPY, settle, show, slow } from '../support/element.ts';
import { describeWith } from '../support/needs.ts';
import { lightIn } from '../support/pictures.ts';

const NARROW = { viewport: { width: 390, height: 700 } };
const PROSE = `<p>${'Some words under it. '.repeat(200)}</p>`;
/** 160x96. */
const picture = (more = '') => `<ember-glass paused picture="hall.png" scale="3" ${more}></ember-glass>`;

describeWith(['Chromium'], '<ember-glass> in a layout', () => {
  const open = useBrowser();

  it.each([{}, PHONE])("burns the manual's headline while a slow script loads, and shifts nothing", async (screen) => {
    const [headline] = /<h1><ember-glass.*/.exec(readFileSync('docs/web.md', 'utf8'));
    const { before, release } = slow('slow.js');
    const { page } = await show(open, `${headline}${PROSE}<script src="slow.js"></script>`, {
      ...screen,
      before,
      until: 'paints > 0',
    });
    expect(await page.evaluate('document.readyState')).toBe('loading');
    release();
    await page.waitForFunction('loads > 0');
    await settle(page);
    expect(await page.evaluate('shift')).toBeLessThan(0.02);
  });

  it.each([
    ['<ember-glass scale="2">Crème brûlée</ember-glass>', 'letters*'],
    ['<ember-glass picture="hall.png" size="160x96" scale="2"><b>Crème brûlée</b></ember-glass>', 'hall.png'],
    ['<ember-glass src="lamps.yaml" style="width:320px;aspect-ratio:5/3">Crème brûlée</ember-glass>', 'lamps.yaml'],
  ])('shows its words in the room that it holds: %s', async (markup, file) => {
    const { before, release } = slow(file);
    const { page } = await show(open, markup + PROSE, { before, until: 'document.querySelector("p")' });
    await settle(page);
    expect(await page.evaluate('[loads, e.innerText]')).toEqual([0, 'Crème brûlée']);
    expect(await page.evaluate('e.offsetHeight')).toBeGreaterThan(150);
    release();
    await page.waitForFunction('loads === 1');
    await settle(page);
    expect(await page.evaluate('e.innerText')).toBe('');
    expect(await page.evaluate('shift')).toBeLessThan(0.02);
  });

  it.each([
    '<ember-glass preset="campfire" scale="3"></ember-glass>',
    '<ember-glass preset="flamethrower" directions="8" paused></ember-glass>',
    '<ember-glass effect="burn" scale="2" paused>Gone</ember-glass>',
    '<ember-glass effect="text" scale="2">Plain</ember-glass>',
    '<ember-glass scale="2">Émile ça Ångström</ember-glass>',
    '<ember-glass font-size="16" scale="2">Привет</ember-glass>',
    '<ember-glass preset="torch" palette="camp.png"></ember-glass>',
    '<ember-glass><script type="application/json">{"version":2,"layers":[{"preset":"torch"}]}</script></ember-glass>',
  ])('takes its room as soon as the script has run: %s', async (markup) => {
    const measure = '[e.offsetWidth, e.offsetHeight]';
    const { page } = await show(open, `${markup}<script>early = ${measure}</script>`);
    const [early, late] = await page.evaluate(`[early, ${measure}]`);
    expect(Math.min(...early)).toBeGreaterThan(20);
    // A box round a letter may cover one more pixel of art than its outline does.
    for (const axis of [0, 1]) expect(Math.abs(early[axis] - late[axis])).toBeLessThanOrEqual(2);
  });

  it('shows an effect whose code it needed to take its room', async () => {
    const markup = `<ember-glass preset="explosion" directions="8" paused></ember-glass><script>early = e.offsetWidth</script>
      <ember-glass effect="halo">Hi</ember-glass><ember-glass effect="flash"></ember-glass><ember-glass data-style="smooth" cast="20">Hi</ember-glass>`;
    const { page } = await show(open, markup, { until: 'loads === 4' });
    expect([await page.evaluate('early'), page.errors]).toEqual([64, []]);
  });

  it.each(['Happy Halloween everyone', 'Halloween'])('lowers its scale before its letters: %s', async (words) => {
    const markup = `<h1 style="width:320px"><ember-glass paused effect="text" scale="3">${words}</ember-glass></h1>`;
    const { page } = await show(open, markup);
    const ink = async () => (await canvasColors(page)).filter((color) => color === 0xffffffff).length;
    const zoom = async () => (await artBox(page)).width / (await page.locator('canvas').evaluate(({ width }) => width));
    const narrow = await ink();
    expect([await zoom(), (await artBox(page)).width <= 320]).toEqual([1, true]);
    await page.evaluate("e.parentNode.style.width = '1200px'");
    await expect.poll(zoom).toBe(3);
    expect(await ink()).toBe(narrow);
  });

  it('lets a finger swipe a row of pictures, and drag the light where nothing scrolls', async () => {
    const lamp =
      '<ember-glass picture="desert.png" radius="25" at="0,0" scale="2" follow style="flex:none"></ember-glass>';
    const { page } = await show(
      open,
      `${lamp}<div id="row" style="display:flex;overflow:auto">${lamp.repeat(3)}</div>`,
      {
        ...PHONE,
        until: 'loads === 4',
      },
    );
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    const lightAtEnd = async () => lightIn(await canvasColors(page), 160, 35, 70);
    const dark = await lightAtEnd();
    for (const y of [150, 300]) {
      await touch('touchStart', { x: 280, y });
      for (let x = 260; x >= 80; x -= 20) await touch('touchMove', { x, y });
      await touch('touchEnd');
    }
    await expect.poll(() => page.evaluate('row.scrollLeft')).toBeGreaterThan(50);
    expect(await lightAtEnd()).toBeGreaterThan(dark * 1.5);
  });

  it.each([
    ['a grid', `<div style="display:grid;grid-template-columns:1fr 1fr"><div>${picture()}</div><p>Text</p></div>`, 160],
    ['a grid of one', `<div style="display:grid">${picture()}</div>`, 320],
    ['a flex child', `<div style="display:flex"><div>${picture()}</div><p>Text</p></div>`, 320],
    ['a flex row', `<div style="display:flex;height:600px">${picture()}<p>Text</p></div>`, 320],
    ['a table cell', `<table><tr><td>${picture()}</td><td>Text</td></tr></table>`, 320],
    ['a CSS height', picture('style="height:100px"'), 160],
    ['a CSS max-height', picture('style="max-height:100px"'), 160],
    ['a CSS width and height', picture('style="width:380px;height:48px"'), 80],
  ])('fits %s on a narrow screen', async (_, markup, width) => {
    const { page } = await show(open, markup, NARROW);
    await settle(page);
    const [art, host] = [await artBox(page), await page.evaluate('e.getBoundingClientRect().toJSON()')];
    expect(art.width).toBeCloseTo(width, 0);
    expect(art.height / art.width).toBeCloseTo(0.6);
    expect(Math.max(art.right - host.right, art.bottom - host.bottom, host.top - art.top)).toBeLessThan(0.5);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(390);
  });

  it('keeps its own size in a wide grid, and in a page with no doctype', async () => {
    const before = ({ read, write }) =>
      write('index.html', read('index.html').toString().replace('<!doctype html>', ''));
    const { page } = await show(open, `<div style="display:grid;height:700px">${picture()}</div>${picture()}`, {
      before,
      until: 'loads === 2',
    });
    const sizes = "[...document.querySelectorAll('ember-glass')].map((one) => [one.offsetWidth, one.offsetHeight])";
    expect(await page.evaluate(sizes)).toEqual(Array(2).fill([480, 288]));
  });

  it('wraps a headline to its column at full size, follows text-align, and unwraps', async () => {
    const markup =
      '<h1 style="width:300px"><ember-glass paused>Grand opening on Saturday<br>at noon</ember-glass></h1>';
    const { page } = await show(open, markup);
    const narrow = await artBox(page);
    expect(narrow.width).toBeLessThanOrEqual(300);
    expect([narrow.left, narrow.width]).toEqual([0, await page.locator('canvas').evaluate(({ width }) => width)]);
    await page.evaluate("e.parentNode.style.textAlign = 'right'");
    expect((await artBox(page)).right).toBe(300);
    await page.evaluate("e.parentNode.style.width = '1000px'");
    await expect.poll(async () => (await artBox(page)).width).toBeGreaterThan(600);
    const wide = await artBox(page);
    expect(wide.right).toBe(1000);
    expect(wide.height).toBeLessThan(narrow.height * 0.7);
    expect(await page.getByRole('img', { name: 'Grand opening on Saturday at noon' }).count()).toBe(1);
  });

  it('carries on when 30 are moved', async () => {
    const markup = `<div id="a">${'<ember-glass font-size="16">Hot</ember-glass>'.repeat(30)}</div><div id="b"></div>`;
    const { page } = await show(open, markup, { until: 'loads === 30' });
    const height = await page.evaluate('a.offsetHeight');
    expect(await page.evaluate('b.append(...a.children), b.offsetHeight')).toBe(height);
    const painted = await page.evaluate('paints');
    await expect.poll(() => page.evaluate('paints')).toBeGreaterThan(painted + 60);
    expect(await page.evaluate('[loads, b.offsetHeight]')).toEqual([30, height]);
  });

  it('lets a finger scroll the page, and moves the light to a tap', async () => {
    const markup = `<ember-glass picture="desert.png" radius="25" at="0,0" scale="2" follow></ember-glass>${PROSE}`;
    const { page } = await show(open, markup, PHONE);
    await page.touchscreen.tap(260, 150);
    const colors = await canvasColors(page);
    expect(lightIn(colors, 160, 120, 75)).toBeGreaterThan(lightIn(colors, 160, 40, 75) * 2);
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', { x: 100, y: 170 });
    for (let y = 150; y > 0; y -= 20) await touch('touchMove', { x: 100, y });
    await touch('touchEnd');
    await expect.poll(() => page.evaluate('scrollY')).toBeGreaterThan(50);
  });

  it.each(['', 'size="300x120"'])('keeps letters whole as they follow the pointer: %s', async (size) => {
    const { page } = await show(open, `<ember-glass effect="text" follow ${size}>Whole</ember-glass>`);
    const letters = (colors) => colors.filter((color) => color === 0xffffffff).length;
    const atHome = await canvasColors(page);
    await page.mouse.move(2, 2);
    const moved = await canvasColors(page);
    expect(moved.indexOf(0xffffffff)).toBeLessThan(atHome.indexOf(0xffffffff));
    expect(letters(moved)).toBe(letters(atHome));
  });

  it.each(['light hall.png', 'fire --size 32x48 --scale 2'])(
    'fills a phone with an exported page: %s',
    async (line) => {
      const { ok, path } = sandbox();
      ok(`${line} -o page.html`);
      const page = await open(PHONE);
      await page.addInitScript(SPY);
      await page.goto(pathToFileURL(path('page.html')).href);
      await page.waitForFunction('loads === 1');
      const { left, right, top, bottom } = await artBox(page);
      expect(right - left).toBeGreaterThan(360);
      expect(left + right).toBeCloseTo(390, 0);
      expect(top + bottom).toBeCloseTo(700, 0);
    },
  );
});
