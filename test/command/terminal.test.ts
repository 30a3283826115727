import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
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
      writeFileSync('status', '');
      child.on('exit', (code, signal) => writeFileSync('status', String(code ?? signal), { flag: 'r+' }));
      process.on('SIGHUP', () => {
        child.kill('SIGHUP');
        child.on('exit', () => process.kill(process.pid, 'SIGKILL'));
        if (child.exitCode !== null || child.signalCode) process.kill(process.pid, 'SIGKILL');
      });
      process.on('SIGTSTP', () => {});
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
      signal: (name) => process.kill(Number(box.read('pid')), name),
      status: () => existsSync(box.path('status')) && String(box.read('status')),
      modes: () =>
        execFileSync('stty', ['-a', '-F', tmux('display', '-p', '#{pane_tty}').trim()], { encoding: 'utf8' }),
      screen: () => tmux('capture-pane', '-p', '-e'),
      state: () => tmux('display', '-p', '#{alternate_on} #{cursor_flag} #{wrap_flag}').trim(),
    };
  }

  it.each([
    ['fire', 'q'],
    ['fire', 'Escape'],
    ['fire', 'C-c'],
    ['fire', 'C-\\'],
    ['fire', 'SIGTERM'],
    ['fire', 'SIGQUIT'],
    ['classic fire', 'x'],
  ])('restores the terminal after %s ends on %s', async (line, ending) => {
    const { tmux, screen, state, signal, status, modes } = start(...line.split(' '));
    await until(screen).toContain('▀');
    expect(state()).toBe('1 0 0');
    if (ending.startsWith('SIG')) signal(ending);
    else tmux('send-keys', ending);
    await until(status).toMatch(/^\d+$/);
    expect(modes()).toMatch(/ icanon .* echo /s);
    await until(state).toBe('0 1 1');
  });

  it.each(['C-z', 'SIGTSTP'])('gives the terminal back on %s, and takes it again to go on', async (stop) => {
    const { tmux, screen, state, signal, modes, read } = start('fire');
    await until(screen).toContain('▀');
    if (stop === 'SIGTSTP') signal(stop);
    else tmux('send-keys', stop);
    await until(() => readFileSync(`/proc/${read('pid')}/status`, 'utf8')).toContain('stopped');
    expect(modes()).toMatch(/ icanon .* echo /s);
    await until(state).toBe('0 1 1');
    signal('SIGCONT');
    await until(screen).toContain('▀');
    expect(modes()).toContain('-icanon');
  });

  it.each([
    ['play', 'fire', '▀'],
    ['an export', 'fire --size 900x900 --frames 5000 -o a.gif', '░'],
  ])('exits cleanly when the terminal closes during %s', async (_, line, sign) => {
    const { tmux, screen, status, list } = start(...line.split(' '));
    await until(screen).toContain(sign);
    tmux('kill-server');
    await until(status).toMatch(/^(0|129)$/);
    expect(list().filter((name) => /tmp$|^a\./.test(name))).toEqual([]);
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

  it('stays on the last frame of what plays once, until space plays it again', async () => {
    const { tmux, screen } = start('fire', '--size', '40x20', '--frames', '25', '--plays', '1');
    await until(screen).toContain('plays it again');
    expect(screen()).toContain('48;5;');
    tmux('send-keys', 'Space');
    await until(screen).not.toContain('plays it again');
    await until(screen).toContain('plays it again');
  });

  it('counts files in the progress bar of a batch', async () => {
    const line = 'fire --size 900x900 --frames 60 --each hall.png camp.png keep.png falls.png -o {name}.gif';
    await until(start(...line.split(' ')).screen).toMatch(/░ \d\/4/);
  });

  it('shows a progress bar in a long export', async () => {
    await until(start('fire', '--size', '900x900', '--frames', '5000', '-o', 'a.gif').screen).toMatch(/░ \d+\/5000/);
  });
});
