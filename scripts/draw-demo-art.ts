// Draws the demo's art. The files are committed; run this only to change them.

import { writeFileSync } from 'node:fs';
import { encodePng } from '../src/formats/png/encode.ts';
import { play } from '../src/pixels/animation.ts';
import { town } from './art/town.ts';
import { door, hero } from './art/town-sprites.ts';

const FOLDER = 'examples/game/art';

const { tiles, map } = town();
writeFileSync(`${FOLDER}/town.tmj`, `${JSON.stringify(map)}\n`);
for (const [name, picture] of Object.entries({ tiles, hero: hero(), door: door() }))
  writeFileSync(`${FOLDER}/${name}.png`, encodePng(play(picture)));
