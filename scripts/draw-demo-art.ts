// Draws the demo's art. The files are committed; run this only to change them.

import { writeFileSync } from 'node:fs';
import { encodePng } from '../src/formats/png/encode.ts';
import { play } from '../src/pixels/animation.ts';
import { still } from '../src/pixels/picture.ts';
import { town } from './art/town.ts';
import { thingsAtlas, tiledMaps } from './art/town-maps.ts';
import { PALETTE } from './art/town-palette.ts';
import { backdrops, shore } from './art/town-shore.ts';
import { hero, slime } from './art/town-sprites.ts';

const FOLDER = 'examples/game/art';

const { sheet: tiles, maps } = tiledMaps([town(), shore()]);
const { sheet: things, atlas } = thingsAtlas();
const texts = { 'town.tmj': maps[0], 'shore.tmj': maps[1], 'things.json': atlas };
const pictures = {
  tiles: still(tiles, PALETTE),
  things: still(things, PALETTE),
  hero: hero(),
  slime: slime(),
  ...Object.fromEntries(Object.entries(backdrops()).map(([name, { bitmap }]) => [name, still(bitmap, PALETTE)])),
};

for (const [name, value] of Object.entries(texts)) writeFileSync(`${FOLDER}/${name}`, `${JSON.stringify(value)}\n`);
for (const [name, picture] of Object.entries(pictures))
  writeFileSync(`${FOLDER}/${name}.png`, encodePng(play(picture)));
