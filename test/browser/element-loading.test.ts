import { cpSync, mkdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { EFFECTS } from '../../src/effects/registry.ts';
import { decode, presets } from '../../src/index.ts';
import { canvasColors, useBrowser } from '../support/browser.ts';
import { sandbox } from '../support/command.ts';
import { SPY, settle, show } from '../support/element.ts';
import { describeWith } from '../support/needs.ts';
import { colorsOf } from '../support/pictures.ts';

const FAILED = { until: 'faults.length > 0' };

describeWith(['Chromium'], '<ember-glass> and its files', () => {
  const open = useBrowser();

  it('works on a page opened from disk, and says why it cannot read a picture there', async () => {
    const { read, write, path } = sandbox();
    cpSync('dist/element', path('element'), { recursive: true });
    write(
      'index.html',
      `<!doctype html><meta charset="utf-8"><script>${SPY}</script><script src="element/ember-glass.js"></script>
      <ember-glass>Hot</ember-glass><ember-glass effect="text">Żółć</ember-glass><ember-glass picture="hall.png"></ember-glass>
      <ember-glass picture="data:image/png;base64,${read('hall.png').toString('base64')}" grid="80x48"></ember-glass>
      <ember-glass><script type="text/yaml">{ version: 2, size: 8x8, layers: [effect: fire] }</script></ember-glass>`,
    );
    const page = await open();
    await page.goto(pathToFileURL(path('index.html')).href);
    await expect
      .poll(() => page.evaluate('[loads, faults]'))
      .toEqual([4, [expect.stringMatching(/hall\.png: a page opened from disk cannot read files/)]]);
  });

  it("finds a scene's files from its final address", async () => {
    const before = ({ page }) =>
      page.route('**/old/scene', (route) => route.fulfill({ status: 302, headers: { location: '/lamps.yaml' } }));
    const { page } = await show(open, '<ember-glass src="old/scene"></ember-glass>', {
      before,
      until: 'loads + faults.length',
    });
    expect(await page.evaluate('[loads, faults]')).toEqual([1, []]);
  });

  it.each([
    ['picture="index.html"', /index\.html: the server sent an HTML page/],
    ['picture="gone.png"', /gone\.png: the server answered 404/],
    ['picture="cut.png"', /cut\.png: .*(cut short|ends|truncated)/],
    ['src="index.html"', /index\.html: the server sent an HTML page/],
    ['src="bad.yaml"', /bad\.yaml:3: layers\[0\]\.height: expected/],
    ['src="lamps.yaml" fps="fast"', /^fps: expected a number/],
    ['src="away.json"', /away\.json: picture: .* is not a local file/],
    ['effect="glass" picture="hall.png"', /^overlay: glass needs a picture/],
    ['effect="lihgt"', /did you mean "light"/],
  ])('names the file and the cause: %s', async (attributes, message) => {
    const before = ({ write, read }) => {
      write('cut.png', read('hall.png').subarray(0, 300));
      write('bad.yaml', 'version: 2\nlayers:\n  - { effect: fire, height: tall }');
      write('away.json', '{ "version": 2, "picture": "//example.invalid/a.png" }');
    };
    const { page } = await show(open, `<ember-glass ${attributes}></ember-glass>`, { ...FAILED, before });
    expect(await page.evaluate('faults')).toEqual([expect.stringMatching(message)]);
  });

  it('shows its own content when it fails, or else its alt', async () => {
    const markup = `<ember-glass height="tall" alt="No">Big<br>sale <img src="hall.png"></ember-glass>
      <ember-glass picture="gone.png" alt="A hall"> </ember-glass>`;
    const { page } = await show(open, markup, { until: 'faults.length === 2' });
    expect(page.errors.join()).toMatch(/height: expected a number/);
    expect((await page.evaluate('e.innerText')).trim()).toBe('Big\nsale');
    await page.locator('img').waitFor();
    expect(await page.locator('ember-glass span').allInnerTexts()).toEqual(['', 'A hall']);
  });

  it.each([
    ['src="lamps.yaml" text="Hi" colors="blue"', [/text does nothing with a scene/, /colors does nothing/]],
    ['preset="torch" height="9" effect="smoke"', [/height does nothing with a preset/, /effect does nothing/]],
    ['picture="hall.png" width="300"', [/width does nothing with this light effect; size the element with/]],
    [
      'picture="hall.png" effect="fire" width="300" font-size="9"',
      [/fontSize: this does nothing/, /width: this does nothing/],
    ],
    ['size="40x40" at="20,30" width="9" colour="red" class="a" role="img"', [/colour is not .* did you mean "color"/]],
    ['size="9x9" overlay="hall.png" bump', [/overlay does nothing/, /bump: this does nothing until/]],
    ['preset="torch" wind="0.5" lang="en" x-data="1" data-v-1="" follow', []],
  ])('names what it cannot apply, once: %s', async (attributes, messages) => {
    const { page } = await show(open, `<ember-glass paused ${attributes}></ember-glass>`);
    await page.evaluate('e.seed = 2');
    await page.waitForFunction('loads === 2');
    expect(await page.evaluate('warnings')).toEqual(messages.map((message) => expect.stringMatching(message)));
  });

  it.each([
    ['src="late.yaml"', "e.src = 'late.yaml'"],
    ['src="broken.yaml"', "e.setAttribute('src', 'broken.yaml')"],
    ['picture="late.png"', "e.picture = 'late.png'"],
    ['src="late.yaml"', 'e.play()'],
  ])('tries %s again at %s', async (attribute, script) => {
    const before = ({ write }) => write('broken.yaml', 'version: 2\nlayers: 3');
    const { page, write, read } = await show(open, `<ember-glass ${attribute}></ember-glass>`, { ...FAILED, before });
    await page.evaluate("e.className = 'failed'");
    await settle(page);
    for (const name of ['late.yaml', 'broken.yaml']) write(name, 'version: 2\nlayers: [preset: torch]');
    write('late.png', read('hall.png'));
    await page.evaluate(script);
    await page.waitForFunction('loads === 1');
    expect(await page.evaluate('faults.length')).toBe(1);
  });

  it("draws the user's own preset, with the pictures beside it and its letters", async () => {
    const before = ({ write, read, path }) => {
      mkdirSync(path('mine'));
      write('mine/spook.gif', read('ghost.gif'));
      write(
        'mine/sign.yaml',
        'size: 64x48\nlayers: [{ effect: picture, picture: spook.gif }, { group: [{ effect: fire, text: Ö }] }]',
      );
    };
    const markup = '<ember-glass paused preset="mine/sign.yaml" colors="ice"></ember-glass>';
    const { page, ok, read } = await show(open, markup, { before, until: 'loads + faults.length' });
    ok('preset mine/sign.yaml --colors ice --frame 0 -o a.png');
    expect(await page.evaluate('faults')).toEqual([]);
    expect(await canvasColors(page)).toEqual(colorsOf(decode(read('a.png'))));
  });

  it('burns a headline with its one script, and fetches the code of another effect when that is shown', async () => {
    const { page, requests } = await show(open, '<ember-glass>It’s “hot”!</ember-glass>');
    const scripts = () => requests.filter((path) => path.endsWith('.js')).join(' ');
    expect(scripts()).toBe('/ember-glass.js');
    await page.evaluate("e.textContent = ''; e.preset = 'slash'");
    await page.waitForFunction('loads > 1');
    expect(scripts()).toMatch(/flash-/);
    expect(scripts()).not.toMatch(/explosion-|lighting-/);
  });

  it('shows every effect and preset', async () => {
    const effects = [...EFFECTS.values()].filter(({ name, standsAlone }) => standsAlone && name !== 'picture');
    const markup = [
      ...effects.map(
        ({ name }) => `effect="${name}" size="48x48" ${['burn', 'halo', 'text'].includes(name) ? 'text="A"' : ''}`,
      ),
      ...presets().flatMap(({ name, fits }) => (fits === 'box' ? `preset="${name}"` : [])),
    ].map((attributes) => `<ember-glass paused ${attributes}></ember-glass>`);
    const { page } = await show(open, `${markup.join('')}<ember-glass>It’s “hot”!</ember-glass>`, {
      until: `loads + faults.length > ${markup.length}`,
    });
    expect([await page.evaluate('faults'), page.errors]).toEqual([[], []]);
  });

  it('names a part of itself that it cannot fetch, and tries again at the next change', async () => {
    const before = ({ page }) => page.route('**/letters*', (route) => route.abort(), { times: 1 });
    const { page } = await show(open, '<ember-glass effect="text">Ä</ember-glass>', { ...FAILED, before });
    expect(await page.evaluate('faults[0]')).toMatch(/letters.*\.js: it could not be loaded/);
    await page.evaluate("e.textContent = 'Ö'");
    await page.getByRole('img', { name: 'Ö' }).waitFor();
  });
});
