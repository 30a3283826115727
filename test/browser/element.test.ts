import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { wordsOf } from '../../scripts/words-of.ts';
import { decode } from '../../src/index.ts';
import { canvasColors, screenshot, useBrowser } from '../support/browser.ts';
import { sandbox } from '../support/command.ts';
import { SPY, show } from '../support/element.ts';
import { describeWith } from '../support/needs.ts';
import { colorsOf, lightIn } from '../support/pictures.ts';

it('can be imported on a server', () => {
  expect(
    execFileSync(process.execPath, [
      '--input-type=module',
      '-e',
      "console.log(typeof (await import('emberglass/element')).EmberGlass)",
    ]).toString(),
  ).toBe('function\n');
});

async function expectEvenPixels(page, side) {
  const { width, colors } = await screenshot(page);
  const first = colors.indexOf(0xff0000ff);
  const runs = (step, length) =>
    Array.from({ length }, (_, i) => ({ 4278190335: 'r', 4294901760: 'b' })[colors[first + i * step]] ?? '')
      .join('')
      .match(/r+|b+/g)
      .map((run) => run.length);
  expect([runs(1, 37 * side + 5), runs(width, 11 * side + 5)]).toEqual([Array(37).fill(side), Array(11).fill(side)]);
}

const STRIPED =
  '<div style="padding:8px"><ember-glass effect="haze" strength="0" picture="stripes.png" scale="3"></ember-glass></div>';

describeWith(['Chromium'], '<ember-glass>', () => {
  const open = useBrowser();
  const paintsIn = (page, time) =>
    page.evaluate(
      (time) => new Promise((done) => ((before) => setTimeout(() => done(paints - before), time))(paints)),
      time,
    );

  it.each([
    [
      '<ember-glass paused colors="blue" font-size="20">Été  <b>1</b></ember-glass>',
      'fire --text "Été 1" --colors blue --font-size 20',
    ],
    [
      '<ember-glass paused effect="glass" picture="hall.png" overlay="ghost.gif" at="5,9" lock></ember-glass>',
      'glass hall.png ghost.gif --at 5,9 --lock',
    ],
    [
      '<ember-glass paused effect="cycle" picture="falls.png" range="16-23:3 24-27:-1" ramps="1-4"></ember-glass>',
      'cycle falls.png --range 16-23:3 --range 24-27:-1 --ramps 1-4',
    ],
    [
      '<ember-glass paused size="40x30" at="20,25" cast="20" seed="4" background="transparent" style="smooth"></ember-glass>',
      'fire --size 40x30 --at 20,25 --cast 20 --seed 4 --background none --style smooth',
    ],
    [
      '<ember-glass paused src="lamps.yaml" scale="1" palette="camp.png" fps="10" data-style="flat"></ember-glass>',
      `render "${process.cwd()}/examples/lamps.yaml" --scale 1 --palette camp.png --fps 10 --style flat`,
    ],
    [
      '<ember-glass paused preset="campfire" colors="green" size="40x50"></ember-glass>',
      'preset campfire --colors green --size 40x50',
    ],
    ['<ember-glass paused preset="torch" wind="0.8" follow="false"></ember-glass>', 'preset torch --wind 0.8'],
    [
      '<ember-glass paused preset="torch" picture="hall.png" at="40,60" size="16x24" cast="40"></ember-glass>',
      'preset torch hall.png --at 40,60 --size 16x24 --cast 40',
    ],
    ['<ember-glass paused effect="burn" font-size="16">Gone</ember-glass>', 'burn --text Gone --font-size 16'],
    [
      '<ember-glass paused font-size="16" style="text-align:right">To the<br>r</ember-glass>',
      ['fire', '--text', 'To the\nr', '--font-size', '16', '--align', 'right'],
    ],
    ['<ember-glass paused src="lamps.yaml"></ember-glass>', `render "${process.cwd()}/examples/lamps.yaml" --scale 1`],
  ])('shows the pixels of the export: %s', async (markup, line) => {
    const { page, ok, read } = await show(open, markup);
    ok([...(Array.isArray(line) ? line : wordsOf(line)), '--frame', '3', '-o', 'a.png']);
    await page.evaluate("document.querySelector('ember-glass').frame = 3");
    expect(await canvasColors(page)).toEqual(colorsOf(decode(read('a.png'))));
    expect(page.errors).toEqual([]);
  });

  it.each([30, 60, 144])('keeps time on a %i Hz screen', async (rate) => {
    const screen =
      'waiting = []; requestAnimationFrame = (call) => waiting.push(call); cancelAnimationFrame = () => {};';
    const { page } = await show(open, '<ember-glass text="A"></ember-glass>', { prelude: screen });
    await page.waitForFunction(() => waiting.some((call) => call.length === 1), null, { polling: 20 });
    await page.evaluate(
      `for (let tick = 0; tick <= ${rate * 1.5}; tick++) for (const call of waiting.splice(0)) call(tick * 1000 / ${rate})`,
    );
    expect(await page.evaluate("document.querySelector('ember-glass').frame")).toBe(37);
  });

  it.each([
    [1, 3],
    [1.25, 4],
    [1.5, 5],
    [2.625, 8],
  ])('has even pixels at a pixel ratio of %f', async (deviceScaleFactor, side) => {
    await expectEvenPixels((await show(open, STRIPED, { deviceScaleFactor })).page, side);
  });

  it('fills the width that it is given, in whole pixels', async () => {
    await expectEvenPixels((await show(open, STRIPED.replace('scale="3"', 'style="width:201px"'))).page, 5);
  });

  it('rests off screen, and shows a still under reduced motion', async () => {
    const { page } = await show(open, '<ember-glass text="A"></ember-glass><div style="height:3000px"></div>');
    await expect.poll(() => paintsIn(page, 200)).toBeGreaterThan(0);
    await page.evaluate('scrollTo(0, 2000)');
    await expect.poll(() => paintsIn(page, 300)).toBe(0);
    await page.evaluate('scrollTo(0, 0)');
    await expect.poll(() => paintsIn(page, 200)).toBeGreaterThan(0);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await expect.poll(() => paintsIn(page, 300)).toBe(0);
    expect(new Set(await canvasColors(page)).size).toBeGreaterThan(4);
  });

  it('has a text alternative, and follows its attributes', async () => {
    const { page } = await show(open, '<ember-glass text="GAME OVER"></ember-glass>');
    expect(await page.getByRole('img', { name: 'GAME OVER' }).count()).toBe(1);
    await page.evaluate("document.querySelector('ember-glass').setAttribute('text', 'AGAIN')");
    await page.getByRole('img', { name: 'AGAIN' }).waitFor();
  });

  it('follows the pointer with a flashlight', async () => {
    const { page } = await show(
      open,
      '<ember-glass picture="desert.png" radius="25" at="0,0" scale="2" follow></ember-glass>',
    );
    await page.mouse.move(260, 150);
    const colors = await canvasColors(page);
    expect(lightIn(colors, 160, 120, 75)).toBeGreaterThan(lightIn(colors, 160, 40, 75) * 5);
  });

  it('plays 200 on a page, and frees their memory on removal', async () => {
    const markup = '<ember-glass size="64x32" text="HOT"></ember-glass>'.repeat(200);
    const { page } = await show(open, markup);
    await page.waitForFunction('loads === 200');
    await expect.poll(() => paintsIn(page, 400)).toBeGreaterThanOrEqual(200);
    const size = await page.evaluate('memory.buffer.byteLength');
    await page.evaluate((markup) => document.body.setHTMLUnsafe(markup), markup);
    await page.waitForFunction('loads === 400');
    expect(await page.evaluate('memory.buffer.byteLength')).toBeLessThan(size * 1.1);
    await page.evaluate('document.body.replaceChildren()');
    expect([await paintsIn(page, 200), page.errors]).toEqual([0, []]);
  });

  it.each([
    ['light', 'hall.png', '--bump', '--palette', 'camp.png'],
    [
      'fire',
      '--text',
      '</script><img src=x onerror=alert(1)>"',
      '--font',
      `${process.cwd()}/node_modules/@fontsource/kanit/files/kanit-latin-400-normal.woff`,
    ],
    ['classic', 'flashlight', '--frames', '3'],
  ])('writes one page that stands alone and names no file: %s', async (...words) => {
    const { ok, read, path } = sandbox();
    for (const output of ['page.html', 'a.png']) ok([...words, '-o', output]);
    const page = await open({ reducedMotion: 'reduce', viewport: { width: 1400, height: 600 } });
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.addInitScript(SPY);
    await page.goto(pathToFileURL(path('page.html')).href);
    await page.waitForFunction('loads === 1');
    expect(await canvasColors(page)).toEqual(colorsOf(decode(read('a.png'))));
    expect([requests.length, page.errors]).toEqual([1, []]);
    expect(await page.evaluate('e.innerHTML')).not.toMatch(/hall\.png|node_modules/);
  });

  // An emulated ratio lays out in CSS pixels. A real one also copes with an odd offset.
  describe('on a real high-density screen', () => {
    const openDense = useBrowser('--force-device-scale-factor=1.25');
    it('has even pixels', async () => {
      await expectEvenPixels((await show(openDense, STRIPED.replace('8px', '7px 13px'), { viewport: null })).page, 4);
    });
  });
});
