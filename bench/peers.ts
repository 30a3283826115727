import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Size } from '../src/pixels/types.ts';
import type { Trial } from './measure.ts';

const folder = mkdtempSync(join(tmpdir(), 'emberglass-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

export const scratch = (name: string): string => join(folder, name);

export const COMMAND = 'dist/cli/emberglass.cjs';

/** Extra certificates add a fixed 35 ms to every start of Node. */
const { NODE_EXTRA_CA_CERTS: _certificates, ...env } = process.env;

export function run(program: string, ...words: string[]): Buffer {
  return execFileSync(program, words, { env, maxBuffer: 2 ** 31, stdio: ['ignore', 'pipe', 'pipe'] });
}

export function ffmpeg(options: string, input: string, rest: string, output: string): Buffer {
  const words = (text: string): string[] => text.split(' ').filter(Boolean);
  return run('ffmpeg', '-v', 'error', '-y', ...words(options), '-i', input, ...words(rest), output);
}

export function missing(peer: string, packages: string): undefined {
  console.log(`| Skipped: ${peer} is missing | | \`apt install ${packages}\` | | |`);
  return undefined;
}

export function has(program: string): boolean {
  return !spawnSync(program, ['--version']).error || Boolean(missing(program, program));
}

export type Driver = (job: string, size: Size, input: Uint8Array) => { trial: Trial; output(): Uint8Array };

/** Compiles one of `native/` with `-O3`. */
export function driver(name: string, peer: string, packages: string, ...libraries: string[]): Driver | undefined {
  const program = scratch(name);
  if (spawnSync('cc', ['-O3', `bench/native/${name}.c`, '-o', program, ...libraries]).status !== 0)
    return missing(peer, packages);
  return (job, { width, height }, input) => {
    writeFileSync(scratch('input'), input);
    return {
      trial: () => Number(run(program, job, String(width), String(height), scratch('input'), scratch('output'))),
      output: () => readFileSync(scratch('output')),
    };
  };
}
