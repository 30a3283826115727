import { expect, it } from 'vitest';
import { decode } from '../../src/index.ts';
import { BLACK } from '../../src/pixels/rgba.ts';
import { screenshot, serve, useBrowser } from '../support/browser.ts';
import { sandbox } from '../support/command.ts';
import { describeWith } from '../support/needs.ts';
import { colorsOf } from '../support/pictures.ts';

describeWith(['Chromium'], 'fire on a sheet with a margin of 1 and a spacing of 2', () => {
  const open = useBrowser();

  it('plays in Phaser', async () => {
    const { ok, write, read, folder } = sandbox();
    ok('fire knight-gaps.png --grid 24x24 --margin 1 --spacing 2 --tags rows=idle,walk -o hero.json');
    ok('fire knight.png --grid 24x24 --tags rows=idle,walk -o plain.png');
    const plain = decode(read('plain.png'));
    const { width, height } = plain;
    write(
      'index.html',
      `<!doctype html><body style="margin:0"><script src="phaser/dist/phaser.min.js"></script><script>
      seen = new Set();
      new Phaser.Game({ width: ${width}, height: ${height}, pixelArt: true, banner: false, audio: { noAudio: true }, scene: {
        preload() { this.load.aseprite('hero', 'hero.png', 'hero.json'); },
        create() {
          this.anims.createFromAseprite('hero');
          const sprite = this.add.sprite(0, 0, 'hero').play({ key: 'walk', repeat: -1 });
          sprite.on('animationupdate', (_, frame) => seen.add(frame.textureFrame));
          window.hold = (frame) => void sprite.stop().setFrame(frame).setOrigin(0);
        },
      } });</script>`,
    );
    const page = await open({ viewport: { width, height: height + 12 } });
    await page.goto(`${await serve(folder, 'node_modules')}/index.html`);
    await page.waitForFunction('seen.size === 4');
    expect(await page.evaluate('[...seen].sort().join()')).toBe('4,5,6,7');
    await page.evaluate('hold("6")');
    await expect
      .poll(async () => (await screenshot(page)).colors.slice(0, width * height))
      .toEqual(colorsOf(plain, 6).map((color) => color || BLACK));
    expect(page.errors).toEqual([]);
  });
});
