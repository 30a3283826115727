import { createHash } from 'node:crypto';
import { appendFileSync, cpSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { globSync } from 'tinyglobby';
import { expect, it } from 'vitest';
import { sandbox } from './support/command.ts';
import { importProject, runGodot } from './support/godot.ts';
import { describeWith } from './support/needs.ts';

const PRESET = `[preset.0]
name="Linux"
platform="Linux"
runnable=true
export_filter="scenes"
export_files=PackedStringArray("res://hall.tscn")
include_filter=""
exclude_filter=""
[preset.0.options]
binary_format/embed_pck=false
`;

const colorsIn = (png: Buffer) => new Set(new Uint32Array(new Uint8Array(PNG.sync.read(png).data).buffer));

it("names each of the light's files for Godot's export", () => {
  const named = [...readFileSync('addons/emberglass/parts.tres', 'utf8').matchAll(/emberglass\/(.+?)"/g)];
  const files = globSync('{air,light,marks,shaders}/*', { cwd: 'addons/emberglass' });
  expect(named.map((found) => found[1])).toEqual(expect.arrayContaining(files));
});

it("removes an older add-on's files, unless they were changed", () => {
  const { path, ok, write } = sandbox();
  const digest = createHash('sha256').update('extends Node').digest('hex');
  mkdirSync(path('addons/emberglass'), { recursive: true });
  write('project.godot', '');
  write('addons/emberglass/installed.txt', `${digest} mask.gd\n${digest} tile_twin.gd\n`);
  write('addons/emberglass/mask.gd', 'extends Node\n');
  write('addons/emberglass/tile_twin.gd', 'extends Node2D\n');
  ok('lighting knight.png --times 1 -o night.tres');
  const isThere = ['mask.gd', 'tile_twin.gd'].map((name) => existsSync(path(`addons/emberglass/${name}`)));
  expect(isThere).toEqual([false, true]);
});

describeWith(['Godot', 'xvfb-run'], "Godot's demo", () => {
  it('plays a day in both levels, shows in the editor, and exports a scene', () => {
    const { folder, path, ok, read, write } = sandbox();
    for (const name of ['art', 'godot', 'project.godot', 'emberglass.yaml'])
      cpSync(`examples/game/${name}`, path(name), { recursive: true });
    cpSync('test/godot/play-demo.gd', path('play.gd'));
    cpSync('test/godot/in-editor.gd', path('addons/look/look.gd'));
    write('addons/look/plugin.cfg', '[plugin]\nname="Look"\ndescription=""\nauthor=""\nversion=""\nscript="look.gd"\n');
    appendFileSync(
      path('project.godot'),
      '[editor_plugins]\nenabled=PackedStringArray("res://addons/look/plugin.cfg")\n',
    );
    for (const name of ['hall.tscn', 'hall.png', 'post.png', 'pane.png'])
      cpSync(`test/released/0.3.0/godot/${name}`, path(name));
    write('export_presets.cfg', PRESET);
    ok('build');
    cpSync(path('built/night.tres'), path('night.tres'));
    mkdirSync(path('out'));
    // Exporting imports too.
    importProject(folder, '--export-pack', 'Linux', 'out/hall.pck');

    runGodot(folder, '--resolution', '480x240', '--fixed-fps', '10', '-s', 'play.gd');
    const { walked, ...facts } = JSON.parse(String(read('played.json')));
    expect(walked).toBeGreaterThan(10);
    expect(facts).toEqual({ hits: 3, warnings: [] });
    const art = colorsIn(read('art/things.png'));
    const ownColors = (name: string) => [...colorsIn(read(name))].filter((color) => art.has(color)).length;
    // At night only the windows and the lamps' cores have the art's own colors.
    for (const level of ['town', 'shore'])
      expect(ownColors(`${level}-night.png`), level).toBeLessThan(ownColors(`${level}-noon.png`) / 2);

    runGodot(folder, '--editor', '--resolution', '1000x640');
    expect(colorsIn(read('editor.png')).size).toBeGreaterThan(30);
    expect(ownColors('editor.png')).toBeLessThan(ownColors('town-noon.png') / 2);
    expect(String(read('warnings.txt'))).toContain('CanvasModulate');
    expect(String(read('saved.tscn'))).not.toMatch(/material|visibility_layer/);

    // It throws if the pack lacks a script or a shader.
    runGodot(path('out'), '--main-pack', 'hall.pck', '--resolution', '160x96', '--quit-after', '3', 'res://hall.tscn');
  }, 400_000);
});
