import { cpSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { useBrowser } from '../support/browser.ts';
import { sandbox } from '../support/command.ts';
import { SPY, show } from '../support/element.ts';
import { describeWith } from '../support/needs.ts';

const FAILED = { until: 'faults.length > 0' };

describeWith(['Chromium'], '<ember-glass> and its files', () => {
  const open = useBrowser();

  it('fetches 130 kB gzipped or less for a burning headline', async () => {
    const { requests } = await show(open, '<ember-glass background="none" scale="2">It’s “hot”!</ember-glass>');
    const fetched = requests.filter((path) => path !== '/index.html' && path !== '/favicon.ico');
    const sizes = fetched.map((path) => gzipSync(readFileSync(`dist/element${path}`)).length);
    expect(fetched).toContain('/ember-glass.js');
    expect(sizes.reduce((p, q) => p + q)).toBeLessThanOrEqual(130_000);
  });

  it('works on a page opened from disk, and says why it cannot read a picture there', async () => {
    const { write, path } = sandbox();
    cpSync('dist/element', path('element'), { recursive: true });
    write(
      'index.html',
      `<!doctype html><meta charset="utf-8"><script>${SPY}</script><script src="element/ember-glass.js"></script>
      <ember-glass>Hot</ember-glass><ember-glass effect="text">Żółć</ember-glass><ember-glass picture="hall.png"></ember-glass>
      <ember-glass><script type="text/yaml">{ version: 2, size: 8x8, layers: [effect: fire] }</script></ember-glass>`,
    );
    const page = await open();
    await page.goto(pathToFileURL(path('index.html')).href);
    await expect
      .poll(() => page.evaluate('[loads, faults]'))
      .toEqual([3, [expect.stringMatching(/hall\.png: a page opened from disk cannot read files/)]]);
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

  it('names a part of itself that it cannot fetch, and tries again at the next change', async () => {
    const before = ({ page }) => page.route('**/more-letters*', (route) => route.abort(), { times: 1 });
    const { page } = await show(open, '<ember-glass effect="text">Ä</ember-glass>', { ...FAILED, before });
    expect(await page.evaluate('faults[0]')).toMatch(/more-letters.*\.js: it could not be loaded/);
    await page.evaluate("e.textContent = 'Ö'");
    await page.getByRole('img', { name: 'Ö' }).waitFor();
  });
});
