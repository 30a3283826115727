import { build } from 'vite';
import { expect, it } from 'vitest';
import { decode } from '../../src/index.ts';
import { screenshot, serve, useBrowser } from '../support/browser.ts';
import { sandbox } from '../support/command.ts';
import { describeWith } from '../support/needs.ts';
import { colorsOf, lightIn } from '../support/pictures.ts';

const PLAYERS = {
  PixiJS: `<script src="pixi.js/dist/pixi.min.js"></script><script type="module">
    const app = new PIXI.Application();
    await app.init({ width: 32, height: 48, preserveDrawingBuffer: true });
    document.body.append(app.canvas);
    const sprite = app.stage.addChild(new PIXI.AnimatedSprite((await PIXI.Assets.load('torch.json')).animations.torch));
    sprite.animationSpeed = 0.1;
    sprite.onFrameChange = (frame) => seen.add(frame);
    sprite.play();
    window.hold = (frame) => { sprite.gotoAndStop(frame); app.render(); };
  </script>`,
  Phaser: `<script src="phaser/dist/phaser.min.js"></script><script>
    new Phaser.Game({ width: 32, height: 48, pixelArt: true, banner: false, audio: { noAudio: true }, scene: {
      preload() { this.load.aseprite('torch', 'torch.png', 'torch.json'); },
      create() {
        this.anims.createFromAseprite('torch');
        const sprite = this.add.sprite(16, 24).play({ key: 'torch', repeat: -1 });
        sprite.on('animationupdate', (_, frame) => seen.add(Number(frame.textureFrame)));
        window.hold = (frame) => void sprite.stop().setFrame(String(frame));
      },
    } });
  </script>`,
};

describeWith(['Chromium'], 'game engines', () => {
  const open = useBrowser();

  it.each(Object.keys(PLAYERS))('%s loads our sheet and plays its animation', async (engine) => {
    const { ok, write, read, folder } = sandbox();
    for (const output of ['--padding 1 -o torch.json', '-o loop.png'])
      ok(`fire --at 16,38 --height 34 --size 32x48 --frames 6 --fps 8 ${output}`);
    write('index.html', `<!doctype html><body style="margin:0"><script>seen = new Set()</script>${PLAYERS[engine]}`);
    const page = await open({ viewport: { width: 32, height: 60 } });
    await page.goto(`${await serve(folder, 'node_modules')}/index.html`);
    await page.waitForFunction('seen.size === 6');
    await page.evaluate('hold(4)');
    await expect
      .poll(async () => (await screenshot(page)).colors.slice(0, 32 * 48))
      .toEqual(colorsOf(decode(read('loop.png')), 4));
    expect(page.errors).toEqual([]);
  });

  it.each(['canvas', 'pixi'])('the %s example moves its lantern with the pointer', async (name) => {
    const { path } = sandbox();
    await build({
      root: 'examples/game',
      logLevel: 'error',
      build: { outDir: path('site'), rolldownOptions: { input: `examples/game/${name}.html` } },
    });
    const page = await open({ viewport: { width: 768, height: 440 } });
    await page.goto(`${await serve(path('site'))}/${name}.html`);
    await page.waitForSelector('canvas');
    for (const [x, other] of [
      [120, 650],
      [650, 120],
    ]) {
      const contrast = async () => {
        await page.mouse.move(x, 250);
        const { colors } = await screenshot(page);
        return lightIn(colors, 768, x - 20, 280, 40, 40) / lightIn(colors, 768, other - 20, 280, 40, 40);
      };
      await expect.poll(contrast).toBeGreaterThan(3);
    }
    expect(page.errors).toEqual([]);
  });
});
