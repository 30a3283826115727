import { expect, it } from 'vitest';
import { decode } from '../../src/index.ts';
import { ATTRIBUTES, RESERVED_KEYS } from '../../src/web/attributes.ts';
import { canvasColors, useBrowser } from '../support/browser.ts';
import { SPY, settle, show, slow } from '../support/element.ts';
import { describeWith } from '../support/needs.ts';
import { colorsOf } from '../support/pictures.ts';

const BOOM = '<ember-glass preset="explosion" fps="100" paused></ember-glass>';
const SCENE = 'version: 2\nsize: 16x16\nframes: 200\nlayers: [effect: fire]';

describeWith(['Chromium'], '<ember-glass> as a player', () => {
  const open = useBrowser();
  const shown = async (page) => (await canvasColors(page)).filter((color) => color !== 0);

  it('mirrors its attributes as properties', async () => {
    const { page, ok, read } = await show(open, '<ember-glass size="8x8" paused="false"></ember-glass>');
    expect(await page.evaluate('[e.paused, e.src, e.follow, e.size]')).toEqual([false, undefined, false, '8x8']);
    await page.waitForFunction('e.frame > 0');
    const values = {
      size: [40, 30],
      at: [20, 25],
      height: { keys: [9, 14] },
      colors: ['red', '#ffff00'],
      castColor: 'blue',
    };
    await page.evaluate(`e.pause(); Object.assign(e, ${JSON.stringify(values)}, { cast: 20, frame: 3 })`);
    await page.waitForFunction('loads === 2');
    ok('fire --size 40x30 --at 20,25 --height {keys:[9,14]} --colors red,#ffff00 --cast 20 --cast-color blue -o a.png');
    expect(await canvasColors(page)).toEqual(colorsOf(decode(read('a.png')), 3));
    expect(await page.evaluate("[e.paused, e.cast, e.getAttribute('cast-color')]")).toEqual([true, 20, 'blue']);
    await page.evaluate("Object.assign(e, { paused: false, at: null, height: undefined, colors: '', cast: false })");
    expect(await page.evaluate('e.getAttributeNames()')).toEqual(['size', 'cast-color']);
  });

  it("hides none of HTML's own properties, and keeps those that were set before its script", async () => {
    const prelude = `document.write('<ember-glass></ember-glass>'); Object.assign(e, { preset: 'torch', paused: true })`;
    const { page } = await show(open, '', { prelude });
    expect(await page.evaluate('e.outerHTML')).toBe('<ember-glass preset="torch" paused=""></ember-glass>');
    const keys = [...ATTRIBUTES.keys()].filter((key) => !RESERVED_KEYS.includes(key));
    expect(await page.evaluate((all) => all.filter((key) => key in document.createElement('span')), keys)).toEqual([]);
  });

  it.each([
    ['src="short.yaml"', "e.setAttribute('paused', ''); e.src = 'long.yaml'"],
    ['size="16x16"', 'e.paused = true; e.frames = 200'],
    ['size="16x16"', 'e.frames = 200; e.fps = 0.1'],
  ])('seeks in the scene that is coming: %s, then %s', async (attribute, script) => {
    const before = ({ write }) => [write('short.yaml', SCENE.replace('200', '48')), write('long.yaml', SCENE)];
    const { page } = await show(open, `<ember-glass ${attribute}></ember-glass>`, { before, until: 'e?.frame > 0' });
    expect(await page.evaluate(`${script}; e.frame = 100; e.frame`)).toBe(100);
    await page.waitForFunction('loads === 2');
    expect(await page.evaluate('e.frame')).toBe(100);
  });

  it.each(['preset="explosion"', 'preset="slash"', 'effect="flash"', 'effect="particles" burst'])(
    'shows nothing of %s until it plays, and then stays finished',
    async (attributes) => {
      const { page } = await show(open, `<ember-glass ${attributes} fps="100" paused></ember-glass>`);
      await page.evaluate("e.colors = 'ice'");
      await page.waitForFunction('loads === 2');
      expect(await shown(page)).toHaveLength(0);
      await page.evaluate('e.frame = 2');
      expect((await shown(page)).length).toBeGreaterThan(0);
      await page.evaluate('e.play()');
      await page.waitForFunction('endings === 1');
      const last = await page.evaluate('e.frame');
      for (const [index, script] of ["e.colors = 'poison'", 'e.scale = 2'].entries()) {
        await page.evaluate(script);
        await page.waitForFunction(`loads === ${index + 3}`);
        await settle(page);
        expect(await page.evaluate('[e.frame, e.ended, endings]')).toEqual([last, true, 1]);
      }
    },
  );

  it.each([
    ['effect="burn" picture="ghost.gif" paused', 'ghost.gif', {}],
    ['preset="explosion" picture="hall.png" cast="40" paused', 'hall.png', {}],
    ['effect="explosion" picture="hall.png"', 'hall.png', { reducedMotion: 'reduce' }],
  ])('shows just its picture while it waits: %s', async (attributes, file, options) => {
    const { page, read } = await show(open, `<ember-glass ${attributes}></ember-glass>`, options);
    expect(await shown(page)).toEqual(colorsOf(decode(read(file))).filter((color) => color !== 0));
  });

  it.each([
    ['under reduced motion', BOOM, { reducedMotion: 'reduce' }],
    ['out of sight', `<div style="height:3000px"></div>${BOOM}`, {}],
    ['when it is hidden', BOOM.replace('paused', 'paused hidden'), {}],
    ['with one frame', '<ember-glass size="8x8" frames="1" plays="1" paused></ember-glass>', {}],
    ['with nothing to show', '<ember-glass effect="burn" text="" paused></ember-glass>', {}],
  ])('ends each play %s, before and after it has loaded', async (_, markup, options) => {
    const { page } = await show(open, `${markup}<script>e.play()</script>`, { ...options, until: 'endings === 1' });
    await page.evaluate('e.play()');
    await page.waitForFunction('endings === 2');
  });

  it('plays the scene that was loading, to its end even if it is removed', async () => {
    const { before, release } = slow('hall.png');
    const { page } = await show(open, BOOM, { before });
    await page.evaluate("e.play(); e.picture = 'hall.png'; e.play()");
    await page.waitForFunction('e.ended');
    await settle(page);
    expect(await page.evaluate('endings')).toBe(0);
    release();
    await page.waitForFunction('loads === 2 && endings === 2');
    await page.evaluate('new Promise((done) => { e.onended = () => done(); e.play(); e.remove(); })');
  });

  it('keeps a seek through play(), speed and fps, and leaves it behind with its preset', async () => {
    const markup = '<ember-glass size="16x16" fps="0.1"></ember-glass><script>e.frame = 30; e.play()</script>';
    const { page } = await show(open, markup);
    const after = async (script) => {
      await page.evaluate(`new Promise((done) => { e.onload = () => done(); ${script} })`);
      return page.evaluate('e.frame');
    };
    expect(await page.evaluate('e.frame')).toBe(30);
    expect(await after("e.colors = 'ice'; e.frame = 7; e.play()")).toBe(7);
    expect(await after('e.pause(); e.fps = 20')).toBe(7);
    expect(await after('e.speed = 3')).toBe(7);
    expect(await after("e.frame = 9; e.preset = 'torch'")).toBe(0);
  });

  it.each([
    [
      'effect="sun" picture="green.png" standing="green-standing.png" angle="240" length="1.5" frames="1"',
      'sun green.png --standing green-standing.png --angle 240 --length 1.5',
    ],
    [
      'preset="hit" data-style="bold" outline="#301020" outline-width="2" frames="1"',
      'preset hit --style bold --outline "#301020" --outline-width 2',
    ],
    [
      `effect="flash" like="slime.gif" poses='[{"size":0.8,"hole":0.5}]' frames="1"`,
      `flash --like slime.gif --poses '[{"size":0.8,"hole":0.5}]'`,
    ],
  ])('draws what the command does for %s', async (attributes, command) => {
    const { page, ok, read } = await show(open, `<ember-glass ${attributes}></ember-glass>`);
    ok(`${command} --frames 1 -o a.png`);
    const drawn = colorsOf(decode(read('a.png'))).filter((color) => color !== 0);
    expect([drawn.length > 50, await shown(page)]).toEqual([true, drawn]);
  });

  it('answers each of several quick plays', async () => {
    const { page } = await show(open, BOOM);
    await page.evaluate('e.play(); e.play(); setTimeout(() => e.play(), 30)');
    await page.waitForFunction('endings >= 3 && e.ended');
    await page.evaluate("e.src = 'gone.yaml'; e.play(); e.play()");
    await page.waitForFunction('faults.length >= 2');
    expect(await page.evaluate('[endings, faults.length]')).toEqual([3, 2]);
  });

  it('shows a still and a button in an exported page, for those who prefer reduced motion', async () => {
    const { page, ok } = await show(open, BOOM, { reducedMotion: 'reduce' });
    ok('preset explosion --fps 100 -o boom.html');
    await page.goto(new URL('boom.html', page.url()).href);
    await expect.poll(async () => (await shown(page)).length).toBeGreaterThan(1000);
    await page.evaluate("seen = new Set(); setInterval(() => seen.add(document.querySelector('ember-glass').frame))");
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    await page.getByRole('button', { name: 'Play again' }).waitFor();
    expect(await page.evaluate('seen.size')).toBeGreaterThan(2);
  });

  it('lets Vue clear a number, and keeps its styles in another document', async () => {
    const { page } = await show(open, '<ember-glass font-size="32">Hot</ember-glass><iframe></iframe>');
    await page.evaluate("e.fontSize = 0; e.removeAttribute('fontSize')");
    expect(await page.evaluate('e.getAttributeNames()')).toEqual([]);
    const moved = 'const art = e; frames[0].document.body.append(art); frames[0].getComputedStyle(art).display';
    expect(await page.evaluate(moved)).toBe('inline-block');
  });

  it.each([
    ['a scene file', '<ember-glass src="big.yaml" size="40x30"></ember-glass>', [40, 30]],
    ['a scene file at a scale', '<ember-glass src="big.yaml" size="40x30" scale="2"></ember-glass>', [80, 60]],
    ['YAML', '<ember-glass size="40x30"><script type="text/yaml">BIG</script></ember-glass>', [120, 90]],
    ['JSON', '<ember-glass size="40x30"><script type="application/json">JSON</script></ember-glass>', [120, 90]],
  ])('holds the room of %s whose scene has a scale of its own', async (_, markup, size) => {
    const BIG = 'version: 2\nscale: 3\npicture: hall.png\n';
    const held = slow('hall.png');
    const before = (box) => [box.write('big.yaml', BIG), held.before(box)][1];
    const written = markup.replace('BIG', BIG).replace('JSON', '{ "version": 2, "scale": 3, "picture": "hall.png" }');
    const { page } = await show(open, `${written}<p>`, { before, until: "document.querySelector('p')" });
    await expect.poll(() => page.evaluate('[e.offsetWidth, e.offsetHeight]')).toEqual(size);
    held.release();
    await page.waitForFunction('loads === 1');
    expect(await page.evaluate('[e.offsetWidth, e.offsetHeight]')).toEqual(size);
  });

  it('has its room from CSS before a deferred script has run', async () => {
    const { page, write } = await show(open, BOOM);
    const style = 'display: inline-block; vertical-align: top; width: 480px; aspect-ratio: 5 / 3';
    const markup = `<ember-glass src="waterfall.yaml" style="${style}"></ember-glass><p>Below`;
    write('late.html', `<!doctype html><script>${SPY}</script><script defer src="/ember-glass.js"></script>${markup}`);
    const held = slow('ember-glass.js');
    await held.before({ page, write });
    await page.goto(new URL('late.html', page.url()).href, { waitUntil: 'commit' });
    const before = await page.locator('p').boundingBox();
    held.release();
    await page.waitForFunction('loads === 1');
    expect(await page.locator('p').boundingBox()).toEqual(before);
  });

  it('answers each play of a scene that fails with an error', async () => {
    const markup = '<ember-glass src="gone.yaml" paused></ember-glass><script>e.play()</script>';
    const { page } = await show(open, markup, { until: 'faults.length === 1' });
    await page.evaluate('e.play()');
    await page.waitForFunction('faults.length === 2');
    expect(await page.evaluate('endings')).toBe(0);
  });
});
