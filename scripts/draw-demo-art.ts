// Draws the demo's art, after `npm run build`. The files are committed; run this only to change them.

import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { encodePng } from '../src/formats/png/encode.ts';
import { play } from '../src/pixels/animation.ts';
import { town } from './art/town.ts';
import { door, hero } from './art/town-sprites.ts';

const FOLDER = 'examples/game/art';
const PRESETS = {
  flame: 'torch --size 16x20',
  fire: 'campfire --size 24x36',
  spell: 'shockwave --size 96x60 --colors ice',
};

const { tiles, map } = town();
writeFileSync(`${FOLDER}/town.tmj`, `${JSON.stringify(map)}\n`);
for (const [name, picture] of Object.entries({ tiles, hero: hero(), door: door() }))
  writeFileSync(`${FOLDER}/${name}.png`, encodePng(play(picture)));

for (const [name, preset] of Object.entries(PRESETS)) {
  for (const kind of ['json', 'tres']) {
    const words = ['preset', ...preset.split(' '), '--padding', '1', '--force', '-o', `${FOLDER}/${name}.${kind}`];
    execFileSync(process.execPath, ['dist/cli/emberglass.cjs', ...words], { stdio: 'inherit' });
  }
}
