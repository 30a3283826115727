// Vite's own templates, with the manual's samples in them, built against the packed package.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { samplesOf } from '../../scripts/doc-samples.ts';
import { canvasColors, serve, useBrowser } from '../support/browser.ts';
import { SPY } from '../support/element.ts';
import { describeWith } from '../support/needs.ts';

const CREATE_VITE = 'create-vite@9.4.1';

const root = mkdtempSync(join(tmpdir(), 'emberglass-frameworks-'));
afterAll(() => rmSync(root, { recursive: true, force: true }));

function npm(cwd, ...words) {
  try {
    return execFileSync(process.execPath, [process.env.npm_execpath, ...words], {
      cwd,
      encoding: 'utf8',
      stdio: 'pipe',
    });
  } catch ({ stdout, stderr }) {
    throw new Error(stdout + stderr);
  }
}

let tarball: string;
beforeAll(() => {
  tarball = join(root, npm('.', 'pack', '--silent', '--pack-destination', root).trim().split('\n').at(-1));
});

const sample = (name) => samplesOf('docs/web.md').find(({ code }) => code.split('\n')[0].includes(name)).code;

/** The sample, with one more element after its button, whose flags are off and whose style is smooth. */
const withWall = (code, props) => code.replace('</button>', `</button><ember-glass id="wall" ${props} />`);
const JSX_WALL = 'size={[40, 40]} paused={false} follow={undefined} data-style="smooth"';

const mistakes = (...props) =>
  `import 'emberglass/element';\n${props.map((prop, i) => `// @ts-expect-error\nexport const m${i} = <ember-glass ${prop} />;`).join('\n')}`;
const MISTAKES = ['effect="fier"', 'scale="big"', 'paused="no"', 'colour="blue"'];

/** Gives the page a function that takes up what a server would have rendered. */
const HYDRATION = `
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import Hydrated from './Hydrated.tsx';

Reflect.set(window, 'hydrate', () => {
  const served = document.body.appendChild(document.createElement('div'));
  served.innerHTML = renderToString(<Hydrated />);
  hydrateRoot(served, <Hydrated />);
});`;

const APPS = {
  'react-ts': {
    'src/App.tsx': withWall(sample('App.tsx'), JSX_WALL) + HYDRATION,
    'src/Hydrated.tsx': sample('Hydrated.tsx'),
    'src/mistakes.tsx': mistakes(...MISTAKES, 'onEnded={() => {}}'),
  },
  'preact-ts': {
    'src/app.tsx': withWall(sample('App.tsx'), JSX_WALL)
      .replace("'react'", "'preact/hooks'")
      .replace('export default', 'export')
      .replace('onended', 'onEnded'),
    'src/mistakes.tsx': mistakes(...MISTAKES),
  },
  'vue-ts': {
    'vite.config.ts': sample('vite.config.ts'),
    'src/App.vue': withWall(sample('App.vue'), ':size="[40, 40]" :paused="false" :follow="false" style="smooth"'),
    'src/Mistakes.vue': `<script setup lang="ts"></script><template>
      <!-- @vue-expect-error -->
      <ember-glass effect="fier" />
      <ember-glass @error="(event) => event.message.length" /></template>`,
  },
};

describeWith(['Chromium'], 'a stock app', () => {
  const open = useBrowser();

  it.each(Object.keys(APPS))('%s builds, shows a headline, and sets off an explosion from a button', async (name) => {
    const folder = join(root, name);
    npm(root, 'exec', '--yes', '--', CREATE_VITE, name, '--template', name, '--no-interactive');
    for (const [file, code] of Object.entries(APPS[name])) writeFileSync(join(folder, file), code);
    npm(folder, 'install', '--include=dev', '--no-audit', '--no-fund', '--prefer-offline', tarball);
    npm(folder, 'run', 'build');

    const page = await open();
    await page.addInitScript(SPY);
    await page.goto(`${await serve(join(folder, 'dist'))}/index.html`);
    await page.getByRole('img', { name: 'Grand opening' }).waitFor();
    await page.waitForFunction('loads === 3');
    const colorsIn = async (selector) => new Set(await canvasColors(page, `${selector} canvas`)).size;
    expect(await colorsIn('h1')).toBeGreaterThan(4);
    expect(await colorsIn('[preset]')).toBe(1);

    await page.evaluate(() => {
      const boom = document.querySelector('[preset]').shadowRoot.querySelector('canvas').getContext('2d');
      boom.putImageData = ({ data }) => Object.assign(window, { hasGoneOff: window.hasGoneOff || data.some(Boolean) });
    });
    for (const count of [1, 2]) {
      await page.getByRole('button').click();
      await page.getByRole('button', { name: `Explosions: ${count}` }).waitFor();
    }
    expect(await page.evaluate('[hasGoneOff, wall.paused, wall.follow, warnings]')).toEqual([true, false, false, []]);
    await page.waitForFunction('wall.frame > 0');
    expect(await colorsIn('#wall')).toBeGreaterThan(12);
    if (name === 'react-ts') {
      await page.evaluate('hydrate()');
      await page.getByText('Over').waitFor();
      expect(await page.locator('[preset=hit]').getAttribute('colors')).toContain('#4060ff');
    }
    expect(page.errors).toEqual([]);
  });
});

it('has a manifest of its attributes and events', () => {
  const { customElements } = JSON.parse(readFileSync('package.json', 'utf8'));
  const [{ tagName, attributes, events }] = JSON.parse(readFileSync(customElements, 'utf8')).modules[0].declarations;
  expect([tagName, ...events.map(({ name }) => name)]).toEqual(['ember-glass', 'load', 'ended', 'error']);
  expect(attributes).toContainEqual(expect.objectContaining({ name: 'cast-color', fieldName: 'castColor' }));
});
