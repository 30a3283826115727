import { cpSync } from 'node:fs';
import { expect, it } from 'vitest';
import { sandbox } from './support/command.ts';
import { runGodot, startProject } from './support/godot.ts';
import { describeWith } from './support/needs.ts';

describeWith(['Godot', 'xvfb-run'], 'things in tile layers in Godot', () => {
  it('stands the roof over a doorway on the foot of its house', () => {
    const { folder, path } = sandbox();
    cpSync('addons', path('addons'), { recursive: true });
    cpSync('test/godot/doorway.gd', path('doorway.gd'));
    startProject(folder, 64, 64);
    expect(runGodot(folder, '-s', 'doorway.gd')).toContain('feet [48, 48, 48]');
  });
});
