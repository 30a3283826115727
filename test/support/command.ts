import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';
import { wordsOf } from '../../scripts/words-of.ts';

export const COMMAND = resolve('dist/cli/emberglass.cjs');

/** A folder that holds the examples' art, and goes when the test ends. */
export function sandbox() {
  const folder = mkdtempSync(join(tmpdir(), 'emberglass-'));
  cpSync('examples/art', folder, { recursive: true });
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const path = (name: string) => join(folder, name);
  const run = (line: string | string[], options = {}) =>
    spawnSync(process.execPath, [COMMAND, ...(typeof line === 'string' ? wordsOf(line) : line)], {
      cwd: folder,
      encoding: 'utf8',
      ...options,
    });
  return {
    folder,
    path,
    run,
    list: () => readdirSync(folder).sort(),
    read: (name: string) => readFileSync(path(name)),
    write: (name: string, content: string | Uint8Array) => writeFileSync(path(name), content),
    /** Runs a command that must succeed, and returns what it printed. */
    ok(line: string | string[]) {
      const { status, stdout, stderr } = run(line);
      if (status !== 0) throw new Error(`${line}: ${stderr}`);
      return stdout;
    },
  };
}

export function ffmpeg(words: string[], input?: Uint8Array): Buffer {
  return execFileSync('ffmpeg', ['-v', 'error', '-y', ...words], { input, maxBuffer: 2 ** 30 });
}

/** Every frame of a file as ffmpeg decodes it, with fully transparent pixels as 0. */
export function ffmpegColors(path: string): Uint32Array {
  const bytes = ffmpeg(['-i', path, '-vsync', 'passthrough', '-f', 'rawvideo', '-pix_fmt', 'rgba', '-']);
  return new Uint32Array(new Uint8Array(bytes).buffer).map((color) => (color >>> 24 ? color : 0));
}
