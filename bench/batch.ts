import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { decode, encodePng } from '../src/index.ts';
import { play } from '../src/pixels/animation.ts';
import { createBitmap, crop, paste } from '../src/pixels/bitmap.ts';
import { sequence } from '../src/pixels/math.ts';
import { still } from '../src/pixels/picture.ts';
import type { Picture } from '../src/pixels/types.ts';
import { race, reportSpeed, timed } from './measure.ts';
import { COMMAND, run, scratch } from './peers.ts';

/** Sheets of 64x64, whose sixteen cells are different parts of the ghost. */
function writeSheets(count: number): string[] {
  const ghost = decode(readFileSync('examples/art/ghost.gif')) as Picture;
  mkdirSync(scratch('sheets'), { recursive: true });
  return sequence(count).map((index) => {
    const sheet = createBitmap({ width: 64, height: 64 });
    for (const cell of sequence(16)) {
      const part = { x: index % 10, y: (index + cell) % 16, width: 16, height: 16 };
      paste(sheet, crop({ ...ghost, data: ghost.frames[cell % 4] }, part), (cell % 4) * 16, (cell >> 2) * 16);
    }
    const name = scratch(`sheets/${index}.png`);
    writeFileSync(name, encodePng(play(still(sheet, ghost.palette))));
    return name;
  });
}

export function batch(): void {
  const sheets = writeSheets(100);
  for (const words of [['tint', '--color', '#80c0ff', '--opacity', '0.6'], ['fire']]) {
    const command = (...rest: string[]): unknown =>
      run(process.execPath, COMMAND, ...words, '--grid', '16x16', ...rest);
    const together = timed(() => command('--each', ...sheets, '-o', scratch('{name}.json')));
    const apart = timed(() => sheets.map((sheet, index) => command(sheet, '-o', scratch(`apart-${index}.json`))));
    reportSpeed(`${words[0]} --each, 100 sheets of 64x64`, 'One command for each', race([together, apart], 2), 8);
  }
}
