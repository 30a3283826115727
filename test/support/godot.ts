import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onPath } from './chromium.ts';

/** The `GODOT` variable names a Godot 4 that is not on the PATH. */
export const findGodot = (): string | undefined => process.env.GODOT || onPath('godot');

/** Makes a folder a Godot project that draws crisp pixels with the Compatibility renderer. */
export function startProject(folder: string, width: number, height: number): void {
  const lines = [
    'config_version=5',
    '[display]',
    `window/size/viewport_width=${width}`,
    `window/size/viewport_height=${height}`,
    'window/vsync/vsync_mode=0',
    '[rendering]',
    'renderer/rendering_method="gl_compatibility"',
    'textures/canvas_textures/default_texture_filter=0',
  ];
  writeFileSync(join(folder, 'project.godot'), `${lines.join('\n')}\n`);
}

/** A script that fails never quits. Ending Godot itself lets `xvfb-run` end its screen. */
const godot = (): string[] => ['timeout', '200', findGodot() as string];

/** Godot goes on after a script's or a shader's error, so whatever it complains of is thrown. */
function run(folder: string, [program, ...words]: string[]): string {
  const home = join(folder, '.home');
  const { status, stdout, stderr } = spawnSync(program, words, {
    cwd: folder,
    encoding: 'utf8',
    env: { ...process.env, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home, XDG_CACHE_HOME: home },
  });
  if (status !== 0 || /ERROR|leaked/.test(stderr)) throw new Error(`Godot ended with ${status}:\n${stdout}${stderr}`);
  return stdout + stderr;
}

export const importProject = (folder: string): string => run(folder, [...godot(), '--headless', '--import']);

/** Runs Godot on a screen of its own, and returns what it printed. */
export const runGodot = (folder: string, ...words: string[]): string =>
  run(folder, ['xvfb-run', '-a', ...godot(), '--audio-driver', 'Dummy', ...words]);
