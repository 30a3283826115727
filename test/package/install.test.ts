import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { publint } from 'publint';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { canvasColors, serve, useBrowser } from '../support/browser.ts';
import { ffmpeg } from '../support/command.ts';
import { describeWith } from '../support/needs.ts';

const root = mkdtempSync(join(tmpdir(), 'emberglass-install-'));
afterAll(() => rmSync(root, { recursive: true, force: true }));

const node = (cwd, ...words) => execFileSync(process.execPath, words, { cwd, encoding: 'utf8' });
const npm = (cwd, ...words) => node(cwd, process.env.npm_execpath, ...words);
const tarball = () =>
  join(
    root,
    readdirSync(root).find((name) => name.endsWith('.tgz')),
  );

beforeAll(() => void npm('.', 'pack', '--silent', '--pack-destination', root));

it('packs into under 4 MB, with nothing for publint to say', async () => {
  expect(statSync(tarball()).size).toBeLessThan(4e6);
  expect((await publint({ pack: { tarball: new Uint8Array(readFileSync(tarball())).buffer } })).messages).toEqual([]);
});

it('has a library that imports nothing from Node', () => {
  const files = readdirSync('dist/lib', { recursive: true }).filter((name) => name.endsWith('.js'));
  const packages = files.flatMap((name) =>
    [...readFileSync(join('dist/lib', name), 'utf8').matchAll(/^import .*['"]([^.].*)['"];$/gm)].map(
      ([, from]) => from.split('/')[0],
    ),
  );
  expect([...new Set(packages)].sort()).toEqual([
    '@rgrove',
    'fflate',
    'fzstd',
    'opentype.js',
    'phaser',
    'pixi.js',
    'valibot',
    'yaml',
  ]);
});

describe.each(['a tarball', 'a git URL'])('installed from %s', (source) => {
  const folder = join(root, source);
  const installed = join(folder, 'node_modules/emberglass');
  beforeAll(() => {
    mkdirSync(folder);
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    npm(
      folder,
      'install',
      '--no-audit',
      '--no-fund',
      '--prefer-offline',
      source === 'a tarball' ? tarball() : `git+${pathToFileURL('.')}`,
    );
  });

  async function bundle(code) {
    writeFileSync(join(folder, 'app.js'), code);
    writeFileSync(
      join(folder, 'index.html'),
      '<ember-glass picture="hall.png"></ember-glass><script type="module" src="app.js"></script>',
    );
    const { output } = await build({ root: folder, logLevel: 'error' });
    return output.flatMap((file) =>
      Object.entries(file.modules ?? {}).flatMap(([path, { renderedLength }]) => (renderedLength ? path : [])),
    );
  }

  it('runs the command', () => {
    const run = (...words) => npm(folder, 'exec', '--offline', '--', 'emberglass', ...words);
    expect(run('render', 'node_modules/emberglass/examples/title.yaml', '-o', 'a.gif')).toMatch(/48 frames/);
    expect(run('fire', '--text', 'Żółć', '-o', 'a.html')).toMatch(/^a.html/);
  });

  describeWith(['ffmpeg'], 'with a WebP', () => {
    it('builds from it, and reads it in the library', () => {
      ffmpeg(['-i', 'examples/art/hall.png', '-lossless', '1', '-pix_fmt', 'bgra', join(folder, 'hall.webp')]);
      writeFileSync(join(folder, 'emberglass.yaml'), 'outputs: { fx/hall.gif: hall.webp }');
      expect(npm(folder, 'exec', '--offline', '--', 'emberglass', 'build')).toMatch('fx/hall.gif: 160x96');
      const program = `import { readFileSync } from 'node:fs';
        import { loadPicture } from 'emberglass';
        console.log(String((await loadPicture('hall.webp', (name) => readFileSync(name))).width));`;
      expect(node(folder, '--input-type=module', '-e', program)).toBe('160\n');
    });
  });

  it('runs the library, whose types catch a mistake', () => {
    const program = `import { animate, encodeGif, fire } from 'emberglass';
      import 'emberglass/element';
      // @ts-expect-error
      const wrong = () => fire({ height: 'tall' });
      console.log(encodeGif(animate(null, [fire({ height: 20 })])).length > 1000, typeof wrong);`;
    writeFileSync(join(folder, 'typed.ts'), program);
    node(folder, resolve('node_modules/typescript/bin/tsc'), '--strict', '--module', 'nodenext', 'typed.ts');
    expect(node(folder, 'typed.js')).toBe('true function\n');
  });

  it('leaves the decoders out of a Vite app that imports only fire', async () => {
    const modules = await bundle("import { animate, fire } from 'emberglass'; window.loop = animate(null, [fire()]);");
    expect(modules.filter((path) => path.endsWith('effects/fire.js'))).toHaveLength(1);
    expect(modules.filter((path) => /formats\/|fflate|opentype|yaml/.test(path))).toEqual([]);
  });

  describeWith(['Chromium'], 'in a browser', () => {
    const open = useBrowser();
    const expectPicture = async (address) => {
      const page = await open();
      await page.goto(address);
      await expect.poll(async () => new Set(await canvasColors(page)).size, { timeout: 20_000 }).toBeGreaterThan(20);
      expect(page.errors).toEqual([]);
    };

    it('serves the playground', async () => {
      const server = spawn(process.execPath, [join(installed, 'dist/cli/emberglass.cjs'), 'playground', '--port', '0']);
      onTestFinished(() => void server.kill());
      await expectPicture(/http\S+/.exec(String(await once(server.stdout, 'data')))[0]);
    });

    it('shows the component, imported or from one script tag', async () => {
      await bundle("import 'emberglass/element';");
      writeFileSync(
        join(folder, 'dist/tag.html'),
        '<script src="node_modules/emberglass/dist/element/ember-glass.js"></script><ember-glass picture="hall.png"></ember-glass>',
      );
      const address = await serve(join(folder, 'dist'), folder, 'examples/art');
      for (const name of ['index.html', 'tag.html']) await expectPicture(`${address}/${name}`);
    });
  });
});
