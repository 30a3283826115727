import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { HalfBlocks } from '../../src/node/half-blocks.ts';
import { BLACK, rgba } from '../../src/pixels/rgba.ts';
import { COMMAND, sandbox } from '../support/command.ts';
import { describeWith } from '../support/needs.ts';

it('sends only the cells that changed, in true color or 256 colors', () => {
  const frame = { width: 4, height: 4, data: new Uint8Array(16) };
  const updates = [true, false].map((trueColor) => {
    const cells = new HalfBlocks(frame, Uint32Array.of(BLACK, rgba(255, 0, 0)), { columns: 4, rows: 2 }, trueColor);
    expect([...cells.rows(frame)]).toHaveLength(2);
    expect([...cells.rows(frame)]).toEqual([]);
    return [...cells.rows({ ...frame, data: frame.data.with(10, 1) })];
  });
  expect(updates).toEqual([
    ['\x1b[2;3H\x1b[48;2;0;0;0m\x1b[38;2;255;0;0m▀'],
    ['\x1b[2;3H\x1b[48;5;16m\x1b[38;5;196m▀'],
  ]);
});

describeWith(['tmux'], 'the terminal player', () => {
  const until = (probe) => expect.poll(probe);

  /** The command runs under a parent that outlives it, so that the terminal can be looked at afterward. */
  function start(...words) {
    const box = sandbox();
    const tmux = (...rest) =>
      execFileSync('tmux', ['-u', '-f', '/dev/null', '-S', box.path('socket'), ...rest], { encoding: 'utf8' });
    box.write(
      'parent.cjs',
      `const { spawn, execFileSync } = require('node:child_process');
      const { writeFileSync } = require('node:fs');
      const child = spawn(process.execPath, process.argv.slice(2), { stdio: 'inherit' });
      writeFileSync('pid', String(child.pid));
      child.on('exit', () => writeFileSync('modes', execFileSync('stty', ['-a'], { stdio: [0, 'pipe', 2] })));
      setInterval(() => {}, 1000);`,
    );
    tmux(
      'new-session',
      '-d',
      '-x',
      '80',
      '-y',
      '24',
      '-c',
      box.folder,
      process.execPath,
      'parent.cjs',
      COMMAND,
      ...words,
    );
    onTestFinished(() => void spawnSync('tmux', ['-S', box.path('socket'), 'kill-server']));
    return {
      ...box,
      tmux,
      screen: () => tmux('capture-pane', '-p', '-e'),
      state: () => tmux('display', '-p', '#{alternate_on} #{cursor_flag} #{wrap_flag}').trim(),
    };
  }

  it.each([
    ['fire', 'q'],
    ['fire', 'Escape'],
    ['fire', 'C-c'],
    ['fire', 'SIGTERM'],
    ['classic fire', 'x'],
  ])('restores the terminal after %s ends on %s', async (line, ending) => {
    const { tmux, screen, state, read, path } = start(...line.split(' '));
    await until(screen).toContain('▀');
    expect(state()).toBe('1 0 0');
    if (ending === 'SIGTERM') process.kill(Number(read('pid')), ending);
    else tmux('send-keys', ending);
    await until(() => existsSync(path('modes')) && read('modes').toString()).toMatch(/ icanon .* echo /s);
    await until(state).toBe('0 1 1');
  });

  it('pauses on space, ignores arrows, and follows a resize', async () => {
    const { tmux, screen } = start('fire');
    const isStill = async () => {
      const before = screen();
      await new Promise((resume) => setTimeout(resume, 250));
      return before === screen();
    };
    await until(screen).toContain('▀');
    tmux('send-keys', 'Up');
    await until(isStill).toBe(false);
    tmux('send-keys', 'Space');
    await until(isStill).toBe(true);
    tmux('resize-window', '-x', '160', '-y', '50');
    await until(() =>
      Math.max(
        ...tmux('capture-pane', '-p')
          .split('\n')
          .map((row) => row.length),
      ),
    ).toBeGreaterThan(120);
    tmux('send-keys', 'Space');
    await until(isStill).toBe(false);
  });

  it('shows a progress bar in a long export', async () => {
    await until(start('fire', '--size', '900x900', '--frames', '5000', '-o', 'a.gif').screen).toMatch(/░ \d+\/5000/);
  });
});
