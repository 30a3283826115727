// Draws the examples' art. The files are committed; run this only to change them.

import { writeFileSync } from 'node:fs';
import { encodeGif } from '../src/formats/gif/encode.ts';
import { encodePng } from '../src/formats/png/encode.ts';
import { play } from '../src/pixels/animation.ts';
import { still } from '../src/pixels/picture.ts';
import { cellar, keeper, slime } from './art/cellar.ts';
import { dungeon } from './art/dungeon.ts';
import { green } from './art/green.ts';
import { ghost, hall } from './art/hall.ts';
import { island } from './art/island.ts';
import { knight, knightHand } from './art/knight.ts';
import { camp, desert, falls, keep } from './art/outdoors.ts';
import { pond } from './art/pond.ts';
import { cross, crystal, hallWindows, skull } from './art/shapes.ts';
import { LEAF, PALETTE } from './art/town-palette.ts';
import { oak } from './art/town-plants.ts';
import { knightWithGaps, yard } from './art/yard.ts';

const { tiles, tmx } = yard();
writeFileSync('examples/art/yard.tmx', tmx);
const [wall, heights] = dungeon();
const [room, roomWalls, roomGlow] = cellar();
const [land, windows, landAtNight] = island();
const [bank, byPond, water] = pond();
const [common, standing] = green();
const stills = {
  green: common,
  tree: still(oak(LEAF, 1).bitmap, PALETTE),
  pond: bank,
  'pond-standing': byPond,
  'pond-water': water,
  'green-standing': standing,
  cellar: room,
  'cellar-walls': roomWalls,
  'cellar-glow': roomGlow,
  island: land,
  'island-glow': windows,
  'island-night': landAtNight,
  dungeon: wall,
  'dungeon-height': heights,
  hall: hall(),
  'hall-windows': hallWindows(),
  skull: skull(),
  cross: cross(),
  crystal: crystal(),
  knight: knight(),
  'knight-hand': knightHand(),
  'knight-gaps': knightWithGaps(),
  'yard-tiles': tiles,
  falls: falls(),
  keep: keep(),
  camp: camp(),
  desert: desert(),
};
for (const [name, picture] of Object.entries(stills))
  writeFileSync(`examples/art/${name}.png`, encodePng(play(picture)));
for (const [name, sprite] of Object.entries({ ghost, keeper, slime }))
  writeFileSync(`examples/art/${name}.gif`, encodeGif(play(sprite())));
