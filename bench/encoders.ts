import { readFileSync, statSync, writeFileSync } from 'node:fs';
import gifenc from 'gifenc';
import { concat } from '../src/formats/bytes.ts';
import { animate, decode, encodeGif, fire, light } from '../src/index.ts';
import { capture, play } from '../src/pixels/animation.ts';
import { blue, channels, green, red, rgba } from '../src/pixels/rgba.ts';
import type { Picture } from '../src/pixels/types.ts';
import { art, artPath, named, tiled } from './art.ts';
import { assertSame, kB, race, report, reportSpeed, timed } from './measure.ts';
import { COMMAND, ffmpeg, has, run, scratch } from './peers.ts';

function withGifenc({ width, height, palette, frames }: Picture): Uint8Array {
  const encoder = gifenc.GIFEncoder();
  for (const [index, frame] of frames.entries())
    encoder.writeFrame(frame, width, height, { palette: index ? undefined : Array.from(palette, channels), delay: 40 });
  encoder.finish();
  return encoder.bytes();
}

function changing({ frames }: Picture): string {
  const changed = frames
    .slice(1)
    .map((frame, before) => frame.reduce((count, slot, i) => count + Number(slot !== frames[before][i]), 0));
  return `${Math.round((100 * changed.reduce((a, b) => a + b)) / changed.length / frames[0].length)}%`;
}

/** ffmpeg must see exactly these frames in the file. */
function verify(job: string, file: string, { palette, frames }: Picture): void {
  const expected = concat(
    frames.map((frame) => new Uint8Array(Uint32Array.from(frame, (slot) => palette[slot]).buffer)),
  );
  assertSame(job, ffmpeg('', file, '-vsync passthrough -f rawvideo -pix_fmt rgba', '-'), expected);
}

function reportSize(job: string, ours: string, peer: string, theirs: string, most: number): void {
  const [a, b] = [ours, theirs].map((file) => statSync(file).size);
  report(job, kB(a), `${peer} ${kB(b)}`, a / b, 'x', { most });
}

export function gifEncoding(): void {
  const size = { width: 640, height: 360 };
  const temple = tiled(art('superpowers-temple.png'), size);
  const scenes = [
    { layer: fire({ height: 320 }), style: 'flat', goal: undefined },
    { layer: fire({ height: 320 }), style: 'smooth', goal: 2 },
    { layer: light({ radius: 62 }), style: 'flat', goal: 7 },
  ] as const;
  const canCompare = has('ffmpeg') && has('gifsicle');
  for (const { layer, style, goal } of scenes) {
    const frames = capture(animate(temple, [layer], { style }));
    const job = `48 ${style} frames of ${named(size)}, ${changing(frames)} changing`;
    reportSpeed(
      `GIF encoding, ${job}`,
      'gifenc',
      race([timed(() => encodeGif(play(frames))), timed(() => withGifenc(frames))]),
      goal,
    );
    if (!canCompare) continue;
    writeFileSync(scratch('ours.gif'), encodeGif(play(frames)));
    writeFileSync(scratch('plain.gif'), withGifenc(frames));
    run('gifsicle', '-O3', scratch('plain.gif'), '-o', scratch('theirs.gif'));
    reportSize(`GIF size, ${job}`, scratch('ours.gif'), 'gifsicle -O3', scratch('theirs.gif'), 1.08);
    verify(job, scratch('ours.gif'), frames);
  }
}

/** ffmpeg gets the finished frames already indexed, which is its fastest and smallest path. */
function wholeCommand(effect: string): void {
  const ours = (name: string, node = process.execPath): Buffer =>
    run(node, COMMAND, effect, artPath('superpowers-temple.png'), '-o', scratch(name));
  ours('ours.png');
  const frames = decode(readFileSync(scratch('ours.png'))) as Picture;
  const bgra = Uint32Array.from({ length: 256 }, (_, slot) =>
    rgba(blue(frames.palette[slot]), green(frames.palette[slot]), red(frames.palette[slot])),
  );
  writeFileSync(scratch('frames'), concat(frames.frames.flatMap((frame) => [frame, new Uint8Array(bgra.buffer)])));
  const theirs = (options: string, name: string): Buffer =>
    ffmpeg(`-f rawvideo -pix_fmt pal8 -s ${named(frames)} -r 25`, scratch('frames'), options, scratch(name));
  const optimize = (): Buffer => run('gifsicle', '-O3', scratch('plain.gif'), '-o', scratch('theirs.gif'));

  const [whole, encoding, optimizing] = race(
    [() => ours('ours.gif'), () => theirs('', 'plain.gif'), optimize].map(timed),
  );
  const job = `\`${effect}\` on the temple`;
  reportSpeed(`${job}, whole command to GIF`, 'ffmpeg and gifsicle', [whole, encoding + optimizing], 2);
  reportSpeed(`${job}, the same`, 'ffmpeg alone', [whole, encoding], 1.1);
  const { NODE_24 } = process.env;
  if (NODE_24) {
    const times = race([() => ours('ours.gif', NODE_24), () => theirs('', 'plain.gif')].map(timed));
    reportSpeed(`${job}, the same on Node 24`, 'ffmpeg alone', times, 1.25);
  } else console.log(`| Skipped: ${job} on Node 24 | | Give its path in \`NODE_24\` | | |`);
  reportSize(`${job}, GIF size`, scratch('ours.gif'), 'gifsicle -O3', scratch('theirs.gif'), 1.08);
  run(
    process.execPath,
    COMMAND,
    effect,
    artPath('superpowers-temple.png'),
    '--style',
    'smooth',
    '-o',
    scratch('smooth.gif'),
  );
  reportSize(`${job}, GIF size`, scratch('ours.gif'), '`--style smooth`', scratch('smooth.gif'), 0.6);
  theirs('-f apng', 'theirs.png');
  reportSize(`${job}, APNG size`, scratch('ours.png'), 'ffmpeg', scratch('theirs.png'), 1);
  for (const name of ['ours.gif', 'ours.png']) verify(job, scratch(name), frames);
}

export function commands(): void {
  const [ours, bare] = race(
    [timed(() => run(process.execPath, COMMAND, '--version')), timed(() => run(process.execPath, '-e', '0'))],
    20,
  );
  report(
    'Start-up, `--version`',
    `${ours.toFixed(1)} ms`,
    `\`node -e 0\` ${bare.toFixed(1)} ms`,
    ours - bare,
    ' ms more',
    { most: 15 },
  );
  if (has('ffmpeg') && has('gifsicle')) for (const effect of ['fire', 'light']) wholeCommand(effect);
}
