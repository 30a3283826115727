import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { wordsOf } from '../../scripts/words-of.ts';
import { decode } from '../../src/index.ts';
import { serve } from '../support/browser.ts';
import { sandbox } from '../support/command.ts';
import { describeWith } from '../support/needs.ts';
import { colorsOf, sha256 } from '../support/pictures.ts';
import { BROWSERS, type Tab } from '../support/tabs.ts';

const FRAME = 5;

/** Each element's markup, and the command that draws the same. */
const SCENES = [
  ...readdirSync('examples')
    .filter((name) => name.endsWith('.yaml'))
    .map((name) => [`src="${name}" scale="1"`, ['render', `${process.cwd()}/examples/${name}`, '--scale', '1']]),
  ['text="Été chaud"', ['fire', '--text', 'Été chaud']],
  ['preset="campfire"', ['preset', 'campfire']],
  ['preset="explosion"', ['preset', 'explosion']],
];

let exported: Record<string, string> | undefined;

/** The hash of each scene's pixels, as the command writes them. */
function commandPixels() {
  const { ok, read } = sandbox();
  const hashOf = (words) => {
    ok([...words, '--frame', `${FRAME}`, '-o', 'a.png']);
    return sha256(new Uint8Array(colorsOf(decode(read('a.png'))).buffer));
  };
  exported ??= Object.fromEntries(SCENES.map(([attributes, words]) => [attributes, hashOf(words)]));
  return exported;
}

/** In the page: adds markup, and gives what its element shows once it has loaded. */
async function showAndMeasure({ markup, frame = 0 }) {
  document.body.innerHTML = markup;
  const element = document.querySelector('ember-glass');
  element.frame = frame;
  await new Promise((loaded, failed) => {
    element.addEventListener('load', loaded);
    element.addEventListener('error', ({ message }) => failed(new Error(message)));
  });
  const canvas = element.shadowRoot.querySelector('canvas');
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', data));
  const [art, host] = [canvas.parentElement, element].map((box) => box.getBoundingClientRect());
  return {
    hash: Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join(''),
    art: [art.width, art.height].map(Math.round),
    host: [host.width, host.height].map(Math.round),
    pixels: canvas.width,
  };
}

/** In the editor: opens a picture, adds a light, sets its radius, and gives the saved scene and the GIF. */
async function editAndExport(picture: number[]) {
  const until = async (probe) => {
    while (!probe()) await new Promise((later) => setTimeout(later, 30));
    return probe();
  };
  const find = (selector, text?) =>
    until(() => [...document.querySelectorAll(selector)].find((one) => !text || one.textContent.trim() === text));
  const blobs = new Map<string, Blob>();
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob: Blob) => {
    const url = createObjectURL(blob);
    blobs.set(url, blob);
    return url;
  };
  const save = async (selector) => {
    const saving = new Promise<Blob>((started) => {
      HTMLAnchorElement.prototype.click = function () {
        started(blobs.get(this.href));
      };
    });
    (await find(selector)).click();
    return [...new Uint8Array(await (await saving).arrayBuffer())];
  };

  await find('dialog.start');
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(picture)], 'mine.png'));
  dispatchEvent(new DragEvent('drop', { dataTransfer }));
  await until(() => !document.querySelector('dialog.start'));
  await find('#preview[aria-busy=false]');
  (await find('#add .tile', 'Light')).click();
  const radius = await find('input[aria-label="Radius"]');
  radius.value = '33';
  radius.dispatchEvent(new Event('input', { bubbles: true }));
  (await find('#export')).click();
  const command = (await find('#command')).textContent;
  return { command, scene: await save('#save-scene'), gif: await save('#download:enabled') };
}

for (const { name, needs, open } of BROWSERS)
  describeWith(needs, name, () => {
    let tab: Tab;
    beforeAll(async () => {
      tab = await open();
    });
    afterAll(() => tab?.close());

    async function openBlankPage() {
      const { write, folder } = sandbox();
      write('index.html', '<!doctype html><meta charset="utf-8"><script src="ember-glass.js"></script><body>');
      await tab.goto(`${await serve(folder, 'dist/element', 'examples')}/index.html`);
    }

    it("draws the examples with the command's pixels", async () => {
      await openBlankPage();
      const drawn = {};
      for (const [attributes] of SCENES) {
        const markup = `<ember-glass paused ${attributes} style="width:max-content;max-width:none"></ember-glass>`;
        drawn[attributes] = (await tab.evaluate(showAndMeasure, { markup, frame: FRAME })).hash;
      }
      expect(drawn).toEqual(commandPixels());
    });

    it('fits a picture to its place, and wraps a headline', async () => {
      await openBlankPage();
      const inColumn = (markup) => tab.evaluate(showAndMeasure, { markup: `<div style="width:350px">${markup}</div>` });
      const picture = (more = '') => `<ember-glass paused picture="hall.png" ${more}></ember-glass>`;
      const large = picture('scale="3"');
      for (const markup of [
        `<div style="display:grid">${large}</div>`,
        `<div style="display:flex"><div>${large}</div></div>`,
        `<table cellspacing="0" cellpadding="0"><tr><td>${large}</table>`,
      ])
        expect(await inColumn(markup), markup).toMatchObject({ art: [320, 192], host: [350, 210] });
      expect(await inColumn(picture())).toMatchObject({ art: [160, 96], host: [160, 96] });
      expect(await inColumn(picture('style="height:192px"'))).toMatchObject({ art: [320, 192], host: [320, 192] });
      const { art, host, pixels } = await inColumn('<ember-glass paused>Grand opening on Saturday</ember-glass>');
      expect([art[0], host]).toEqual([pixels, [350, art[1]]]);
    });

    it("opens, edits and exports in the editor with the command's bytes", async () => {
      const { ok, read, write } = sandbox();
      const picture = readFileSync('examples/art/camp.png');
      await tab.goto(`${await serve('dist/playground')}/index.html`);
      const { command, scene, gif } = await tab.evaluate(editAndExport, [...picture]);
      const words = wordsOf(command).slice(1);
      write('mine.png', picture);
      write(words[1], Uint8Array.from(scene));
      expect(read(words[1]).toString()).toMatch(/radius: 33/);
      ok(words);
      expect(sha256(Uint8Array.from(gif))).toBe(sha256(read(words.at(-1))));
    });
  });
