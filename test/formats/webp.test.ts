import { readFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { ascii, concat, le16, le32 } from '../../src/formats/bytes.ts';
import { decode } from '../../src/index.ts';
import { EmberglassError } from '../../src/pixels/errors.ts';
import { ffmpeg } from '../support/command.ts';
import { open } from '../support/files.ts';
import { describeWith } from '../support/needs.ts';
import { colorsOf } from '../support/pictures.ts';

const KNIGHT = 'examples/art/knight.png';
const read = (bytes: Uint8Array) => open('a.webp', { 'a.webp': bytes });
const allColors = (art) => art.durations.map((_, frame) => [...colorsOf(art, frame)].map((c) => (c >>> 24 ? c : 0)));
const webpOf = (file: string, ...flags: string[]) =>
  ffmpeg(['-i', file, '-c:v', 'libwebp', ...flags, '-f', 'webp', '-']);
const lossless = (file: string) => webpOf(file, '-lossless', '1', '-pix_fmt', 'bgra');

const chunk = (type: string, ...parts) => {
  const data = concat(parts);
  return concat([ascii(type), le32(data.length), data, new Uint8Array(data.length & 1)]);
};
const le24 = (...values: number[]) => values.flatMap((value) => le32(value).slice(0, 3));
const animated = (width: number, height: number, plays: number, frames) =>
  chunk(
    'RIFF',
    ascii('WEBP'),
    chunk('VP8X', le32(0x12), le24(width - 1, height - 1)),
    chunk('ANIM', le32(0xffffffff), le16(plays)),
    ...frames,
  );

describeWith(['ffmpeg'], 'WebP', () => {
  it('is exact when lossless, and leaves no global behind', async () => {
    vi.unstubAllGlobals();
    const art = await read(lossless(KNIGHT));
    expect(allColors(art)).toEqual(allColors(decode(readFileSync(KNIGHT))));
    expect(art.palette).toBeDefined();
    expect(globalThis.ImageData).toBeUndefined();
  });

  it('keeps exact alpha when lossy, and is near what ffmpeg decodes', async () => {
    const file = webpOf(KNIGHT, '-quality', '90', '-pix_fmt', 'yuva420p');
    const ours = new Uint8Array(colorsOf(await read(file), 0).buffer);
    const flags = ['-sws_flags', 'bilinear+full_chroma_int', '-f', 'rawvideo', '-pix_fmt', 'rgba', '-'];
    const theirs = ffmpeg(['-f', 'webp_pipe', '-i', '-', ...flags], file);
    expect([...ours].filter((_, i) => i % 4 === 3)).toEqual([...theirs].filter((_, i) => i % 4 === 3));
    const errors = [...ours].flatMap((value, i) => (ours[i | 3] ? Math.abs(value - theirs[i]) : []));
    expect(errors.reduce((a, b) => a + b) / errors.length).toBeLessThan(4);
  });

  it("plays an animation that libwebp's own encoder cut into patches", async () => {
    const gif = 'examples/art/ghost.gif';
    const flags = ['-c:v', 'libwebp_anim', '-lossless', '1', '-pix_fmt', 'bgra', '-f', 'webp', '-'];
    const [art, want] = [await read(ffmpeg(['-i', gif, ...flags])), decode(readFileSync(gif))];
    expect(allColors(art)).toEqual(allColors(want));
    expect(art.durations.slice(0, -1)).toEqual(want.durations.slice(0, -1));
  });

  it('places, blends and erases frames, and keeps their times and the play count', async () => {
    const dot = (...color: number[]) => {
      const input = ['-f', 'rawvideo', '-pix_fmt', 'rgba', '-s', '1x1', '-i', '-'];
      return ffmpeg([...input, '-lossless', '1', '-pix_fmt', 'bgra', '-f', 'webp', '-'], Uint8Array.from(color));
    };
    const [red, faintBlue] = [dot(255, 0, 0, 255), dot(0, 0, 255, 51)].map((file) => file.subarray(12));
    const frame = (x: number, time: number, flags: number, still) =>
      chunk('ANMF', le24(x / 2, 0, 0, 0, time), [flags], still);
    const frames = [frame(0, 40, 0, red), frame(0, 0, 1, faintBlue), frame(2, 70, 0, red), frame(2, 80, 2, faintBlue)];
    const art = await read(animated(3, 1, 2, frames));
    expect(allColors(art)).toEqual([
      [0xff0000ff, 0, 0],
      [0xff3300cc, 0, 0],
      [0, 0, 0xff0000ff],
      [0, 0, 0x33ff0000],
    ]);
    expect(art).toMatchObject({ durations: [40, 100, 70, 80], plays: 2 });
    await expect(read(animated(2, 1, 0, frames))).rejects.toThrow('a frame lies outside the picture');
    await expect(read(animated(20_000, 1, 0, frames))).rejects.toThrow('too large');
  });

  it('serves as the picture of an atlas, and as numbered files', async () => {
    const file = lossless(KNIGHT);
    const atlas = JSON.stringify({ frames: [{ frame: { x: 0, y: 0, w: 24, h: 24 } }], meta: { image: 'k.webp' } });
    expect((await open('k.json', { 'k.json': atlas, 'k.webp': file })).width).toBe(24);
    expect((await open('k%d.webp', { 'k0.webp': file, 'k1.webp': file })).frames).toHaveLength(2);
  });

  it('refuses a file that is cut short, and never crashes on a damaged one', async () => {
    for (const file of [lossless(KNIGHT), webpOf(KNIGHT, '-pix_fmt', 'yuva420p')]) {
      await expect(read(file.subarray(0, -9))).rejects.toThrow('truncated');
      for (let at = 12; at < file.length; at += at < 60 ? 1 : 37) {
        const changed = Uint8Array.from(file, (byte, i) => (i === at ? byte ^ 5 : byte));
        await read(changed).catch((error) => expect(error).toBeInstanceOf(EmberglassError));
      }
    }
  });
});

describeWith(['../shared'], 'the cases', () => {
  it('reads a WebP as Godot keeps its art', async () => {
    const [art, want] = ['art.webp', 'want.png'].map((name) => readFileSync(`../shared/cases/files/webp/${name}`));
    expect(allColors(await read(art))).toEqual(allColors(decode(want)));
  });
});
