import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { onPath } from './chromium.ts';

/** The `GODOT` variable names a Godot 4 that is not on the PATH. */
export const findGodot = (): string | undefined => process.env.GODOT || onPath('godot');

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'emberglass');

/** Where `.ci/run` unpacks Godot with a Vulkan driver that needs no GPU. Vulkan does not look there by itself. */
const DRIVERS = join(CACHE, 'godot/usr/share/vulkan/icd.d');

/** Without a GPU, shaders are slow to compile. The driver keeps them by their content, for all tests and later runs. */
const SHADERS = { MESA_SHADER_CACHE_DIR: join(CACHE, 'shaders'), MESA_SHADER_CACHE_MAX_SIZE: '200M' };

function vulkan(): Record<string, string> {
  const driver =
    existsSync(DRIVERS) && !process.env.VK_ICD_FILENAMES && readdirSync(DRIVERS).find((name) => /^lvp/.test(name));
  return driver ? { VK_ICD_FILENAMES: join(DRIVERS, driver) } : {};
}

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
  mkdirSync(CACHE, { recursive: true });
  const { status, stdout, stderr } = spawnSync(program, words, {
    cwd: folder,
    encoding: 'utf8',
    env: { ...process.env, ...vulkan(), ...SHADERS, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home, XDG_CACHE_HOME: home },
  });
  if (status !== 0 || /ERROR|leaked/.test(stderr)) throw new Error(`Godot ended with ${status}:\n${stderr}${stdout}`);
  return stdout + stderr;
}

export const importProject = (folder: string, ...words: string[]): string =>
  run(folder, [...godot(), '--headless', ...(words.length ? words : ['--import'])]);

export const RENDERERS = { Compatibility: 'gl_compatibility', 'Forward+': 'forward_plus', 'Forward Mobile': 'mobile' };

/** Runs Godot with a renderer. Without Vulkan it would fall back to OpenGL, so this checks the line that names it. */
export function runOn(renderer: keyof typeof RENDERERS, folder: string, ...words: string[]): string {
  const driver = renderer === 'Compatibility' ? 'opengl3' : 'vulkan';
  const output = runGodot(folder, '--rendering-driver', driver, '--rendering-method', RENDERERS[renderer], ...words);
  if (!output.includes(` - ${renderer} - Using Device`)) throw new Error(`Godot did not use ${renderer}:\n${output}`);
  return output;
}

/** Runs Godot on a screen of its own, and returns what it printed. */
export const runGodot = (folder: string, ...words: string[]): string =>
  run(folder, ['xvfb-run', '-a', ...godot(), '--audio-driver', 'Dummy', ...words]);
