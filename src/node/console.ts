import { closeSync, writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { isatty } from 'node:tty';
import { inFile } from '../pixels/errors.ts';
import { withSystem } from './system-error.ts';

/** File names and tags are the user's text, and must not reach a terminal as commands. */
export function printable(text: string): string {
  return text.replace(
    /(?!\n)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Node's own stream for a file does not notice a write that a full disk cuts short. */
export function print(text: string): void {
  if (process.stdout instanceof Socket) process.stdout.write(text);
  else inFile('standard output', () => withSystem(() => writeFileSync(1, text)));
}

export function say(line: string): void {
  print(`${printable(line)}\n`);
}

export function warn(line: string): void {
  process.stderr.write(`emberglass: ${printable(line)}\n`);
}

/** Makes it no fault that a pipe closes, as `head` closes one, or that the terminal does. */
export function surviveClosedStreams(): void {
  process.stdout.on('error', () => process.exit());
  process.stderr.on('error', () => {});
  const terminals = [0, 1, 2].filter(isatty);
  // As it exits, Node restores the modes of each terminal that is still open, and aborts if one has hung up.
  process.on('exit', () => {
    for (const descriptor of terminals) if (!isatty(descriptor)) closeSync(descriptor);
  });
}
