import { exitOnSignal, withCleanup } from './cleanup.ts';

/** The alternate screen, with no cursor and no line wrap. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';
const CTRL_Z = '\x1a';
const CTRL_BACKSLASH = '\x1c';

export interface TerminalEvents {
  onKeys(keys: string): void;
  /** The screen has lost what was drawn on it, to a resize or a stop. */
  onErased(): void;
}

/** Takes over the screen and the keys for `work`. However the process stops or ends, the terminal is restored. */
export function withTerminal({ onKeys, onErased }: TerminalEvents, work: () => Promise<void>): Promise<void> {
  const { stdin, stdout } = process;
  const enter = (): void => {
    if (stdin.isTTY) stdin.setRawMode(true).resume();
    stdout.write(ENTER);
  };
  const leave = (): void => {
    stdout.write(LEAVE);
    if (stdin.isTTY) stdin.setRawMode(false).pause();
  };
  const suspend = (): void => {
    leave();
    // This returns when the shell lets the process go on.
    process.kill(process.pid, 'SIGSTOP');
    enter();
    onErased();
  };
  // In raw mode these keys send no signals of their own.
  const onData = (data: Buffer): void => {
    if (data.includes(CTRL_BACKSLASH)) exitOnSignal('SIGQUIT');
    if (data.includes(CTRL_Z) && process.platform !== 'win32') process.kill(0, 'SIGTSTP');
    else onKeys(data.toString());
  };
  const finish = (): void => {
    process.off('SIGTSTP', suspend);
    leave();
  };
  return withCleanup(finish, () => {
    // Its only fault is that the terminal has closed, which the next write finds too.
    if (stdin.isTTY)
      stdin
        .on('data', onData)
        .on('error', () => {})
        .on('end', () => exitOnSignal('SIGHUP'));
    stdout.on('resize', onErased);
    process.on('SIGTSTP', suspend);
    enter();
    return work();
  });
}
