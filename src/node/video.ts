import { spawn } from 'node:child_process';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { over } from '../color/mix.ts';
import { cadence } from '../formats/cadence.ts';
import { toRgba } from '../kernels/to-rgba.ts';
import { createBitmap } from '../pixels/bitmap.ts';
import { fail } from '../pixels/errors.ts';
import { gcd, sum } from '../pixels/math.ts';
import { alpha, BLACK } from '../pixels/rgba.ts';
import type { Animation, Size } from '../pixels/types.ts';

const CODECS = {
  mp4: '-c:v libx264 -crf 10 -tune animation -movflags +faststart',
  webm: '-c:v libvpx-vp9 -crf 10 -b:v 0 -cpu-used 2 -row-mt 1',
};

const MISSING =
  'video needs ffmpeg, which is not on the PATH. Install it with "apt install ffmpeg", "brew install ffmpeg" or "winget install ffmpeg", or from https://ffmpeg.org/download.html';

/** Video has one rate, so frames of unlike times repeat. */
function tickOf(durations: readonly number[]): number {
  if (durations.every((duration) => duration === durations[0])) return durations[0];
  return Math.max(10, durations.map(Math.round).reduce(gcd));
}

const even = (side: number): number => side + (side & 1);

function ffmpegArguments(
  { width, height }: Animation,
  format: keyof typeof CODECS,
  tick: number,
  keepsAlpha: boolean,
): string[] {
  const filters = [
    // Players need even sides. An odd one gets its last pixel again, so that nothing is resampled.
    `pad=${even(width)}:${even(height)}`,
    ...(Math.min(width, height) > 1 ? [`fillborders=right=${width & 1}:bottom=${height & 1}:mode=smear`] : []),
    'scale=out_color_matrix=bt709:out_range=tv:flags=area+accurate_rnd+full_chroma_inp',
    `format=${keepsAlpha ? 'yuva420p' : 'yuv420p'}`,
    // From ffmpeg 7.1 on, what the frames say of their colors wins over the output's flags.
    'setparams=color_primaries=bt709:color_trc=iec61966-2-1',
  ];
  const input = `-v error -y -f rawvideo -pix_fmt rgba -s ${width}x${height} -framerate ${1000 / tick} -i pipe:0`;
  const colors = '-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -color_range tv';
  return `${input} -vf ${filters.join(',')} ${CODECS[format]} ${colors} -fflags +bitexact -f ${format}`.split(' ');
}

/** Pipes the frames to the user's ffmpeg. WebM keeps transparency, and MP4 shows black behind it. */
export async function writeVideo(
  animation: Animation,
  format: keyof typeof CODECS,
  path: string,
): Promise<{ size: Size; frames: number }> {
  const keepsAlpha = format === 'webm' && animation.palette.some((color) => alpha(color) < 255);
  const palette = keepsAlpha ? animation.palette : animation.palette.map((color) => over(BLACK, color));
  const tick = tickOf(animation.durations);
  const showings = cadence(animation.durations, tick, 1);
  function* frames(): Generator<Uint8Array> {
    const bitmap = createBitmap(animation);
    for (const { frame, ticks } of showings) {
      const colors = new Uint8Array(bitmap.data.length * 4);
      animation.draw(frame, bitmap);
      toRgba(bitmap, palette, colors);
      for (let repeat = 0; repeat < ticks; repeat++) yield colors;
    }
  }

  const ffmpeg = spawn('ffmpeg', [...ffmpegArguments(animation, format, tick, keepsAlpha), `file:${path}`], {
    stdio: ['pipe', 'ignore', 'pipe'],
  });
  const stop = (): void => void ffmpeg.kill('SIGKILL');
  process.prependListener('exit', stop);
  let complaint = '';
  ffmpeg.stderr.on('data', (text) => {
    complaint ||= String(text).split('\n')[0];
  });
  const ended = new Promise<unknown>((resolve) => ffmpeg.on('error', resolve).on('close', resolve));
  const [piped] = await Promise.allSettled([pipeline(Readable.from(frames(), { highWaterMark: 1 }), ffmpeg.stdin)]);
  const status = await ended;
  process.off('exit', stop);
  if ((status as NodeJS.ErrnoException | null)?.code === 'ENOENT') fail(MISSING);
  // ffmpeg can report a full disk and still exit with 0.
  if (status !== 0 || complaint) fail(`ffmpeg failed: ${complaint || status || 'it was stopped'}`);
  if (piped.status === 'rejected') throw piped.reason;
  const size = { width: even(animation.width), height: even(animation.height) };
  return { size, frames: sum(showings.map(({ ticks }) => ticks)) };
}
