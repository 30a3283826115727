import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { wordsOf } from '../../scripts/words-of.ts';
import { EFFECTS } from '../../src/effects/registry.ts';
import { decode } from '../../src/index.ts';
import { canvasColors, useBrowser } from '../support/browser.ts';
import { COMMAND, sandbox } from '../support/command.ts';
import { describeWith } from '../support/needs.ts';
import { colorsOf, sha256 } from '../support/pictures.ts';

describeWith(['Chromium'], 'the playground', () => {
  const open = useBrowser();
  const until = (probe) => expect.poll(probe);
  let server: ReturnType<typeof spawn>;
  let address: string;
  beforeAll(async () => {
    server = spawn(process.execPath, [COMMAND, 'playground', '--port', '0']);
    [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(await once(server.stdout, 'data')));
  });
  afterAll(() => void server.kill());

  async function visit(options = {}) {
    const box = sandbox();
    const page = await open({ viewport: { width: 1400, height: 900 }, ...options });
    await page.goto(address);
    await page.waitForSelector('#layers li');
    const press = (name) => page.getByRole('button', { name, exact: true }).click();
    const command = () => page.locator('#command').innerText();
    const download = async (name) => {
      const [file] = await Promise.all([page.waitForEvent('download'), press(name)]);
      return readFileSync(await file.path());
    };
    const send = (type, files) =>
      page.evaluate(
        ([type, files]) => {
          const data = new DataTransfer();
          for (const [name, bytes] of files) data.items.add(new File([new Uint8Array(bytes)], name));
          document.body.dispatchEvent(
            type === 'drop'
              ? new DragEvent(type, { dataTransfer: data, bubbles: true })
              : new ClipboardEvent(type, { clipboardData: data, bubbles: true }),
          );
        },
        [type, Object.entries(files).map(([name, bytes]) => [name, [...bytes]])],
      );
    /** Runs the command on show, and checks that it writes what the playground exports. */
    const expectSameBytes = async () => {
      if ((await command()).includes('render')) box.write('emberglass.yaml', await download('Save scene'));
      const [exported, words] = [await download('Export'), wordsOf(await command()).slice(1)];
      box.ok(words);
      expect(sha256(exported), words.join(' ')).toBe(sha256(box.read(words.at(-1))));
    };
    const layers = () =>
      page.locator('#layers .name').evaluateAll((names) => names.map((name) => name.firstChild.textContent).join());
    return { ...box, page, press, command, send, expectSameBytes, layers };
  }

  it('opens on a moving scene, with every control labeled', async () => {
    const { page } = await visit();
    const first = sha256(await canvasColors(page));
    await until(async () => sha256(await canvasColors(page))).not.toBe(first);
    const unlabeled = await page
      .locator('input, select, textarea, button')
      .evaluateAll(
        (all) =>
          all.filter((one) => !one.labels.length && !one.ariaLabel && !(one.localName === 'button' && one.textContent))
            .length,
      );
    expect([unlabeled, page.errors]).toEqual([0, []]);
    expect((await fetch(`${address}..%2fscene.schema.json`)).status).toBe(404);
  });

  it('exports every example and a classic with the bytes of the command', async () => {
    const { page, press, command, expectSameBytes } = await visit();
    const examples = await page.locator('#examples button').all();
    expect(examples).toHaveLength(readdirSync('examples').filter((name) => name.endsWith('.yaml')).length);
    for (const example of examples.reverse()) {
      const before = await page
        .locator('#own-slots, #layers')
        .evaluateAll((parts) => parts.map((part) => part.innerHTML).join());
      await example.click();
      await until(() =>
        page.locator('#own-slots, #layers').evaluateAll((parts) => parts.map((part) => part.innerHTML).join()),
      ).not.toBe(before);
      await expectSameBytes();
    }
    await press('Classic fire');
    await until(command).toContain('classic fire');
    await expectSameBytes();
  });

  it("takes the user's picture, palette and font, and previews what it exports", async () => {
    const { page, send, read, write, command, expectSameBytes } = await visit();
    write("it's mine.png", read('hall.png'));
    write('my.hex', '000000\n802020\nff8000\nffffff\n');
    write('my.woff', readFileSync('node_modules/@fontsource/tiny5/files/tiny5-latin-400-normal.woff'));
    await send('drop', { "it's mine.png": read('hall.png') });
    await until(command).toMatch(/^emberglass light 'it'\\''s mine.png' -o/);
    await page.getByLabel('Radius slider').fill('33');
    await send('paste', { 'my.hex': read('my.hex') });
    await until(command).toContain('--radius 33 --palette my.hex');
    await expectSameBytes();
    await page.getByLabel('Frame', { exact: true }).fill('7');
    expect(await canvasColors(page)).toEqual(colorsOf(decode(read('emberglass.gif')), 7));

    await send('drop', { 'my.woff': read('my.woff') });
    await until(command).toContain('render');
    await page.getByLabel('Format').selectOption('png');
    await expectSameBytes();
  });

  it('opens a scene with its files, and leaves the scene alone when a file is bad', async () => {
    const { page, send, read, layers } = await visit();
    const scene = Buffer.from('version: 1\npicture: art/hall.png\nlayers: [{ effect: haze }]');
    for (const [files, message] of [
      [{ '<b>cut.png': read('hall.png').subarray(0, 99) }, /^<b>cut.png: the file is truncated/],
      [{ 'a.yaml': Buffer.from('version: 1\nlayrs: []') }, /a.yaml:2: .*"layers"/],
      [{ 'a.yaml': scene }, /art\/hall.png: it is not here/],
    ]) {
      await send('drop', files);
      await until(() => page.getByRole('alert').innerText()).toMatch(message);
      expect(await layers()).toBe('Light,Fire,Fire');
    }
    await send('drop', { 'a.yaml': scene, 'hall.png': read('hall.png') });
    await until(layers).toBe('Haze');
  });

  it('adds every effect; reorders, hides, removes, undoes; and loses nothing on a reload', async () => {
    const { page, press, layers, send, read, expectSameBytes } = await visit();
    await send('drop', { 'hall.png': read('hall.png') });
    for (const add of await page.locator('#add-layer button').all()) await add.click();
    await until(async () => (await layers()).toLowerCase()).toBe(['light', ...EFFECTS.keys()].join());
    await press('Move light layer 1 later');
    await press('Hide fire layer 3');
    await press('Remove glass layer 4');
    await until(layers).toMatch(/^Cycle,Light,Fire,Haze/);
    await page.keyboard.press('Control+z');
    await until(layers).toMatch(/^Cycle,Light,Fire,Glass/);
    await press('Redo');
    await until(layers).toMatch(/^Cycle,Light,Fire,Haze/);
    await page.reload();
    await until(layers).toMatch(/^Cycle,Light,Fire,Haze/);
    expect(await page.locator('#layers .off').count()).toBe(1);
    await expectSameBytes();
    await press('Undo');
    await until(layers).toMatch(/^Cycle,Light,Fire,Glass/);
  });

  it('drags a light, moves it by keyboard, paints fuel, and locks the palette', async () => {
    const { page, press, layers, expectSameBytes } = await visit();
    await page.getByLabel('Zoom').selectOption('2');
    const { x, y } = await page.locator('canvas').boundingBox();
    const drag = async (from, to) => {
      await page.mouse.move(x + from[0] * 2 + 1, y + from[1] * 2 + 1);
      await page.mouse.down();
      await page.mouse.move(x + to[0] * 2 + 1, y + to[1] * 2 + 1, { steps: 5 });
      await page.mouse.up();
    };
    const at = () => page.getByLabel('At', { exact: true }).inputValue();
    await drag([96, 70], [120, 30]);
    await until(at).toBe('120,30');
    await page.locator('#handle-0').press('ArrowLeft');
    await until(at).toBe('119,30');
    await press('Undo');
    await press('Undo');
    await until(at).toBe('96,70');

    await page.getByLabel('Paint fuel').check();
    await drag([60, 100], [130, 100]);
    await until(layers).toBe('Light,Fire,Fire,Fire');
    await until(async () => (await canvasColors(page))[100 * 192 + 128] & 255).toBe(255);
    expect(Number(await page.locator('#added-count').innerText())).toBeGreaterThan(100);
    await page.getByLabel('Lock').click();
    await until(() => page.locator('#added-count').innerText()).toBe('0');
    await expectSameBytes();
  });

  it('lays a dropped sprite on the picture, and paints the fire that was just added', async () => {
    const { page, press, send, read, layers } = await visit();
    await send('drop', { 'hall.png': read('hall.png'), 'ghost.gif': read('ghost.gif') });
    await press('+ Fire');
    await until(layers).toBe('Light,Glass,Fire');
    await page.getByLabel('Paint fuel').check();
    await page.locator('canvas').click();
    await until(() => page.getByLabel('From', { exact: true }).inputValue()).toBe('own');
    expect(await layers()).toBe('Light,Glass,Fire');
  });

  it('shows the progress of an export, and cancels it', async () => {
    const { page, press } = await visit();
    await page.getByLabel('Frames', { exact: true }).fill('9000');
    await page.keyboard.press('Enter');
    await until(() => page.locator('#frame').innerText()).toContain('9000');
    await press('Export');
    await page.waitForFunction(() => document.querySelector('progress').value > 0);
    await press('Cancel');
    await until(() => page.workers().length).toBe(0);
    expect(await page.locator('#export').isEnabled()).toBe(true);
  });

  it('fits a phone', async () => {
    const { page } = await visit({ viewport: { width: 360, height: 700 }, deviceScaleFactor: 3, isMobile: true });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect((await page.locator('canvas').boundingBox()).width).toBeGreaterThan(300);
  });
});
