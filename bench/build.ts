import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { decode, encodePng } from '../src/index.ts';
import { play } from '../src/pixels/animation.ts';
import { sequence } from '../src/pixels/math.ts';
import { rgba } from '../src/pixels/rgba.ts';
import type { Picture } from '../src/pixels/types.ts';
import { race, report, reportSpeed, timed } from './measure.ts';
import { COMMAND, run, scratch } from './peers.ts';

const CHARACTERS = 50;
const EFFECTS = ['effect: fire', 'effect: burn', 'preset: frozen', 'preset: hit-flash'];

/** 50 characters of eight frames, each with four effects. */
export function build(): void {
  const knight = decode(readFileSync('examples/art/knight.png')) as Picture;
  const paint = (index: number, green: number): void =>
    writeFileSync(
      scratch(`game/cast/${index}.png`),
      encodePng(play({ ...knight, palette: knight.palette.with(2, rgba(index * 5, green, 90)) })),
    );
  mkdirSync(scratch('game/cast'), { recursive: true });
  for (const index of sequence(CHARACTERS)) paint(index, 0);
  const outputs = EFFECTS.map((effect, index) => `  fx/{name}-${index}.json: { ${effect}, each: cast }\n`);
  writeFileSync(
    scratch('game/emberglass.yaml'),
    `defaults: { grid: 24x24, tags: rows }\noutputs:\n${outputs.join('')}`,
  );

  const command = (): string => String(run(process.execPath, COMMAND, 'build', scratch('game')));
  const all = timed(() => {
    rmSync(scratch('game/emberglass.lock'), { force: true });
    command();
  });
  const [whole, idle] = race([all, timed(command)], 2);
  reportSpeed('build, 200 outputs with nothing changed', 'Building them all', [idle, whole], 20);

  paint(7, 200);
  const built = command().match(/^\[/gm)?.length ?? 0;
  report(
    'build, with one picture changed',
    `${built} built`,
    `Its own ${EFFECTS.length}`,
    built / EFFECTS.length,
    'x',
    { most: 1 },
  );
}
