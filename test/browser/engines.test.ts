import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'rolldown';
import { expect, it } from 'vitest';
import { decode } from '../../src/index.ts';
import { screenshot, serve, useBrowser } from '../support/browser.ts';
import { sandbox } from '../support/command.ts';
import { describeWith } from '../support/needs.ts';
import { colorsOf, lightIn } from '../support/pictures.ts';

/** The manual's very lines. */
function samplesUnder(heading) {
  const section = readFileSync('docs/engines.md', 'utf8').split(`# ${heading}\n`)[1].split('\n#')[0];
  return [...section.matchAll(/^~~~js\n(.*?)^~~~$/gms)].map(([, code]) => code);
}

const [pixi] = samplesUnder('Sheets in PixiJS');
const [preload, create] = samplesUnder('Sheets in Phaser');

const PLAYERS = {
  PixiJS: `<script src="pixi.js/dist/pixi.min.js"></script><script type="module">
    const { Application, Assets, AnimatedSprite } = PIXI;
    const app = new Application();
    await app.init({ width: 32, height: 48, preserveDrawingBuffer: true });
    document.body.append(app.canvas);
    console.warn = (...words) => console.error(...words);
    { ${pixi.replaceAll('torch', 'other')} sprite.stop(); }
    ${pixi}
    app.stage.addChild(sprite).onFrameChange = (frame) => seen.add(frame);
    window.hold = (frame) => { sprite.gotoAndStop(frame); app.render(); };
    window.frameAfter = (time) => {
      sprite.gotoAndPlay(0);
      sprite.update({ deltaTime: time * 0.06 });
      return sprite.currentFrame;
    };
  </script>`,
  Phaser: `<script src="phaser/dist/phaser.min.js"></script><script>
    new Phaser.Game({ width: 32, height: 48, pixelArt: true, banner: false, audio: { noAudio: true }, scene: {
      preload() { ${preload} },
      create() {
        ${create}
        sprite.on('animationupdate', (_, frame) => seen.add(Number(frame.textureFrame)));
        window.hold = (frame) => void sprite.stop().setFrame(String(frame));
        window.frameAfter = (time) => {
          sprite.anims.restart();
          for (let passed = 0; passed < time; passed += 10) sprite.anims.update(0, 10);
          return Number(sprite.frame.name);
        };
      },
    } });
  </script>`,
};

const [phaserImports, phaserLines] = samplesUnder('Live light in Phaser');
const [pixiImports, pixiLines] = samplesUnder('Live light in PixiJS');
const [changes] = samplesUnder('Lamps and the time of day on the web');

/** Games whose hero walks off after the lamp is given to it. */
const LIT_GAMES = {
  Phaser: `import Phaser from 'phaser';
    ${phaserImports}
    new Phaser.Game({ width: 256, height: 96, pixelArt: true, audio: { noAudio: true }, scene: {
      preload() { this.load.image('tiles', 'hall.png').image('hero', 'slime.gif'); },
      create() {
        this.add.image(0, 0, 'tiles').setOrigin(0);
        const [walls, hero] = [this.add.group(), this.add.sprite(140, 40, 'hero')];
        ${phaserLines}
        hero.x = 40;
        window.change = () => { ${changes} };
      },
    } });`,
  PixiJS: `import { Application, Assets, Container, Sprite } from 'pixi.js';
    ${pixiImports}
    (async () => {
      const app = new Application();
      await app.init({ width: 256, height: 96 });
      document.body.append(app.canvas);
      const textures = [await Assets.load('hall.png')];
      const [walls, hero] = [new Container(), new Container({ x: 140, y: 40 })];
      const world = app.stage.addChild(new Container({ children: [new Sprite(textures[0]), walls, hero] }));
      ${pixiLines}
      hero.x = 40;
      window.change = () => { ${changes} };
    })();`,
};

describeWith(['Chromium'], 'game engines', () => {
  const open = useBrowser();

  it.each(Object.keys(PLAYERS))('%s loads our sheet and plays its animation', async (engine) => {
    const { ok, write, read, folder } = sandbox();
    for (const output of ['--padding 1 -o torch.json', '-o other.json', '-o loop.png'])
      ok(`fire --at 16,38 --height 34 --size 32x48 --frames 6 --fps 8 ${output}`);
    write('index.html', `<!doctype html><body style="margin:0"><script>seen = new Set()</script>${PLAYERS[engine]}`);
    const page = await open({ viewport: { width: 32, height: 60 } });
    await page.goto(`${await serve(folder, 'node_modules')}/index.html`);
    await page.waitForFunction('seen.size === 6');
    expect(await page.evaluate('[60, 190, 440].map(frameAfter)')).toEqual([0, 1, 3]);
    await page.evaluate('hold(4)');
    await expect
      .poll(async () => (await screenshot(page)).colors.slice(0, 32 * 48))
      .toEqual(colorsOf(decode(read('loop.png')), 4));
    expect(page.errors).toEqual([]);
  });

  it.each(Object.keys(LIT_GAMES))("the manual's lines light a game in %s, from the built package", async (engine) => {
    const { folder, path, write } = sandbox();
    write('main.js', LIT_GAMES[engine]);
    write('index.html', '<!doctype html><body style="margin:0"><script type="module" src="site/main.js"></script>');
    mkdirSync(path('node_modules'));
    for (const [name, place] of Object.entries({
      emberglass: '.',
      phaser: 'node_modules/phaser',
      'pixi.js': 'node_modules/pixi.js',
    }))
      symlinkSync(resolve(place), path(`node_modules/${name}`), 'junction');
    await build({ input: path('main.js'), cwd: folder, platform: 'browser', output: { dir: path('site') } });
    const page = await open({ viewport: { width: 256, height: 96 } });
    await page.goto(`${await serve(folder)}/index.html`);
    await page.waitForFunction('window.change');
    const lightAt = async (x: number) => lightIn((await screenshot(page)).colors, 256, x, 50, 20, 20);
    await expect.poll(async () => (await lightAt(30)) / (await lightAt(130))).toBeGreaterThan(2);
    const dark = await lightAt(130);
    await page.evaluate('change()');
    await expect.poll(() => lightAt(130)).toBeGreaterThan(dark * 1.2);
    expect(page.errors).toEqual([]);
  });
});
