import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { onTestFinished } from 'vitest';
import { wordsOf } from '../../scripts/words-of.ts';

export const COMMAND = resolve('dist/cli/emberglass.cjs');

const TIME_LIMIT = 120_000;
let thread: { worker: Worker; port: MessagePort; done: Int32Array } | undefined;

function startThread() {
  const [{ port1, port2 }, done] = [new MessageChannel(), new Int32Array(new SharedArrayBuffer(4))];
  const workerData = { command: COMMAND, port: port2, done };
  const worker = new Worker(resolve('test/support/command-worker.cjs'), {
    workerData,
    transferList: [port2],
    execArgv: [],
  });
  worker.unref();
  return { worker, port: port1, done };
}

/** Runs the built command in a thread of this process, and waits for it. */
export function runHere(folder: string, words: string[]): { status: number; stdout: string; stderr: string } {
  thread ??= startThread();
  const [{ worker, port, done }, home] = [thread, process.cwd()];
  process.chdir(folder);
  Atomics.store(done, 0, 0);
  port.postMessage(words);
  const isLate = Atomics.wait(done, 0, 0, TIME_LIMIT) === 'timed-out';
  process.chdir(home);
  if (!isLate) return receiveMessageOnPort(port).message;
  void worker.terminate();
  thread = undefined;
  throw new Error(`${words.join(' ')}: it did not end`);
}

/** A folder that holds the examples' art, and goes when the test ends. */
export function sandbox() {
  const folder = mkdtempSync(join(tmpdir(), 'emberglass-'));
  cpSync('examples/art', folder, { recursive: true });
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const path = (name: string) => join(folder, name);
  /** With `options`, even empty ones, the command gets a process of its own. */
  const run = (line: string | string[], options?: object) => {
    const words = typeof line === 'string' ? wordsOf(line) : line;
    if (!options) return runHere(folder, words);
    return spawnSync(process.execPath, [COMMAND, ...words], { cwd: folder, encoding: 'utf8', ...options });
  };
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
