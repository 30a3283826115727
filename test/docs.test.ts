// Runs every command and code sample in the docs and in the commands' help.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { PNG } from 'pngjs';
import { build } from 'vite';
import { expect, it } from 'vitest';
import packageJson from '../package.json' with { type: 'json' };
import { catalog } from '../scripts/catalog.ts';
import { fileNameOf, PAGES, picturesDrawnBy, samplesOf } from '../scripts/doc-samples.ts';
import { reference } from '../scripts/reference.ts';
import { wordsOf } from '../scripts/words-of.ts';
import * as library from '../src/index.ts';
import { canvasColors, screenshot, serve, useBrowser } from './support/browser.ts';
import { COMMAND, sandbox } from './support/command.ts';
import { importProject, runGodot, startProject } from './support/godot.ts';
import { describeWith } from './support/needs.ts';
import { lightIn } from './support/pictures.ts';

const textOf = (page) => readFileSync(page, 'utf8');

function workshop() {
  const box = sandbox();
  cpSync('examples', box.folder, { recursive: true });
  cpSync('dist/element', box.path('element'), { recursive: true });
  for (const folder of ['node_modules', 'public']) mkdirSync(box.path(folder));
  symlinkSync(resolve('.'), box.path('node_modules/emberglass'), 'junction');
  return box;
}

async function runCommand(box, line) {
  const [name, ...words] = wordsOf(line);
  expect(name).toBe('emberglass');
  if (words[0] === 'playground') {
    // On a free port, whatever the example names.
    const server = spawn(process.execPath, [COMMAND, ...words, '--port', '0']);
    expect(String(await once(server.stdout, 'data'))).toContain('http://127.0.0.1:');
    server.kill();
  } else if (words.includes('-o') || words.includes('--help') || words[0] === 'info') box.ok(words);
  else if (['init', 'build'].includes(words[0])) box.ok(words.filter((word) => word !== '--watch'));
  // These play in a terminal, so here they write what they would show.
  else box.ok([...words.filter((word) => word !== '--watch'), '-o', 'played.gif']);
}

const PICTURE = /\.(gif|png|apng|aseprite|bmp|pcx)$/;

/** Runs a sample, and checks that each picture which it wrote can be read back, and shows something. */
async function checkingWhatIsWritten(box, run) {
  const changedAt = (name) => statSync(box.path(name)).mtimeMs;
  const before = new Map(box.list().map((name) => [name, changedAt(name)]));
  await run();
  for (const name of box.list().filter((one) => PICTURE.test(one) && changedAt(one) !== before.get(one))) {
    const { frames } = library.decode(box.read(name));
    expect(
      frames.some((frame) => frame.some((pixel) => pixel !== frames[0][0])),
      `${name} is blank`,
    ).toBe(true);
  }
}

it.each(PAGES)('%s has samples that give what it shows, and links that lead somewhere', async (page) => {
  const box = workshop();
  for (const { language, code } of samplesOf(page)) {
    // The package's tests build the samples for frameworks.
    expect(['sh', 'yaml', 'js', 'html', 'console', 'ts', 'tsx', 'vue']).toContain(language);
    for (const line of language === 'sh' ? code.trim().split('\n') : []) {
      expect(line, "Windows' cmd takes only double quotes").not.toMatch(/(^|\s)'/);
      await checkingWhatIsWritten(box, () => runCommand(box, line));
      for (const [name, path] of picturesDrawnBy(line, page))
        expect(box.read(name).equals(readFileSync(path)), `${path} is out of date; run "npm run docs"`).toBe(true);
    }
    if (language === 'yaml') {
      const name = fileNameOf({ language, code }) ?? 'night.yaml';
      box.write(name, code);
      await checkingWhatIsWritten(box, () =>
        box.ok(
          name === 'emberglass.yaml'
            ? 'build'
            : `${code.includes('version:') ? 'render' : 'preset'} ${name} -o sample.gif`,
        ),
      );
    }
    if (language === 'js')
      await checkingWhatIsWritten(box, () =>
        execFileSync(process.execPath, ['--input-type=module', '-e', code], { cwd: box.folder }),
      );
  }
  for (const [, script] of textOf(page).matchAll(/npm run ([\w:]+)/g))
    expect(packageJson.scripts).toHaveProperty([script]);
  for (const [, target] of textOf(page).matchAll(/\]\(([^)#]+)/g))
    expect(existsSync(join(dirname(page), target)), target).toBe(true);
});

it('keeps no picture that no page shows', () => {
  const manual = PAGES.map(textOf).join();
  const pictures = ['pictures', 'gallery'].flatMap((folder) =>
    readdirSync(`docs/${folder}`).map((name) => `${folder}/${name}`),
  );
  expect(pictures.filter((name) => !manual.includes(name))).toEqual([]);
});

it('ends every help with examples that run', async () => {
  // Among the examples, a build would draw every one of their scenes.
  const [box, game] = [workshop(), sandbox()];
  const commands = [
    ...box
      .ok('--help')
      .split('Commands:')[1]
      .matchAll(/^ {2}(\w+) /gm),
  ]
    .map(([, name]) => name)
    .filter((name) => !['help', 'emberglass'].includes(name));
  expect(commands.length).toBeGreaterThan(12);
  for (const command of ['', ...commands]) {
    const [, examples] = box.ok(`${command} --help`).split('\nExamples:\n');
    const where = ['init', 'build'].includes(command) ? game : box;
    for (const line of examples.trim().split('\n')) await checkingWhatIsWritten(where, () => runCommand(where, line));
  }
});

it("runs the README's first command", () => {
  expect(workshop().ok(wordsOf(packageJson.scripts.start.replace('examples/', '')).slice(2))).toMatch(/^title.gif: /);
});

it('has a reference that is up to date, and documents every export', () => {
  expect(textOf('docs/reference.md'), 'run "npm run docs"').toBe(reference());
  expect(textOf('docs/catalog.md'), 'run "npm run docs"').toBe(catalog());
  for (const [name, value] of Object.entries(library))
    if (!('definition' in value)) expect(textOf('docs/library.md')).toContain(`\`${name}`);
});

describeWith(['Chromium'], 'HTML samples', () => {
  const open = useBrowser();
  it.each(PAGES.flatMap(samplesOf).filter(({ language }) => language === 'html'))(
    'sample %# shows a picture in every element',
    async ({ code }) => {
      const box = workshop();
      box.write('index.html', `<!doctype html><meta charset="utf-8">${code}`);
      const page = await open();
      await page.goto(`${await serve(box.folder)}/index.html`);
      for (let i = 0; i < code.split('<ember-glass').length - 1; i++) {
        await expect
          .poll(async () => new Set(await canvasColors(page, `canvas >> nth=${i}`).catch(() => [])).size, {
            timeout: 20_000,
          })
          .toBeGreaterThan(4);
      }
      expect(page.errors).toEqual([]);
    },
  );
});

/** The folder after the tutorial's commands, and the tutorial's code in one language. */
async function tutorial(language: string) {
  const box = workshop();
  startProject(box.path('public'), 816, 528);
  for (const sample of samplesOf('docs/tutorial.md'))
    for (const line of sample.language === 'sh' ? sample.code.trim().split('\n') : [])
      if (!/-o tutorial-/.test(line)) await runCommand(box, line);
  return { box, code: RegExp(`^~~~${language}\\n(.*?)^~~~$`, 'ms').exec(textOf('docs/tutorial.md'))[1] };
}

/** The light on the ground before the knight's two places, and on the ghost's head. */
const groundAt = (colors, x: number) => lightIn(colors, colors.width, x - 20, 440, 40, 20);
const ghostIn = (colors) => lightIn(colors, colors.width, 620, 305, 20, 10);

describeWith(['Chromium'], "the tutorial's game on the web", () => {
  const open = useBrowser('--enable-unsafe-swiftshader');
  it('is built with its art, is lit by a torch that follows the pointer, and burns the ghost', async () => {
    const { box, code } = await tutorial('html');
    box.write('index.html', `<body style="margin: 0">${code}`);
    symlinkSync(resolve('node_modules/phaser'), box.path('node_modules/phaser'), 'junction');
    await build({ root: box.folder, logLevel: 'error', build: { minify: false, chunkSizeWarningLimit: 1e5 } });
    const page = await open({ viewport: { width: 816, height: 528 } });
    await page.goto(`${await serve(box.path('dist'))}/index.html`);
    const shot = () => screenshot(page).then(({ colors, width }) => Object.assign(colors, { width }));
    for (const [lit, dark] of [
      [150, 520],
      [520, 150],
    ])
      await expect
        .poll(async () => {
          await page.mouse.move(lit, 430);
          const colors = await shot();
          return groundAt(colors, lit) / groundAt(colors, dark);
        })
        .toBeGreaterThan(1.3);
    const before = ghostIn(await shot());
    await page.mouse.click(520, 430);
    await expect.poll(async () => ghostIn(await shot())).toBeLessThan(before * 0.75);
    expect(page.errors).toEqual([]);
  });
});

describeWith(['Godot', 'xvfb-run'], "the tutorial's game in Godot", () => {
  it('is lit by a torch that follows the pointer, and burns the ghost', async () => {
    const { box, code } = await tutorial('gdscript');
    box.write('public/game.gd', code);
    cpSync('test/godot/tutorial.gd', box.path('public/tutorial.gd'));
    importProject(box.path('public'));
    runGodot(box.path('public'), '--fixed-fps', '2', '-s', 'tutorial.gd');
    const [night, burnt] = ['night', 'burnt'].map((name) => {
      const { data, width } = PNG.sync.read(box.read(`public/${name}.png`));
      return Object.assign(new Uint32Array(new Uint8Array(data).buffer), { width });
    });
    expect(groundAt(night, 520) / groundAt(night, 150)).toBeGreaterThan(1.3);
    expect(ghostIn(burnt)).toBeLessThan(ghostIn(night) * 0.75);
  }, 300_000);
});
