import type { Command } from 'commander';
import { pictureFormat } from '../../formats/decode.ts';
import { isPicture } from '../../formats/palette.ts';
import { say } from '../../node/console.ts';
import { Inputs } from '../../node/inputs.ts';
import { inFile } from '../../pixels/errors.ts';
import { sequence, sum } from '../../pixels/math.ts';
import { countSlots, freeSlots } from '../../pixels/picture.ts';
import { alpha, clearSlot, toHex } from '../../pixels/rgba.ts';
import type { Color, Tag } from '../../pixels/types.ts';
import { addExamples } from '../flags.ts';
import { pictureOrPalette } from './convert.ts';

interface Facts {
  format: string;
  width?: number;
  height?: number;
  frames?: number;
  durations?: readonly number[];
  tags?: readonly Tag[];
  /** Null for a picture of over 256 colors. */
  palette: string[] | null;
  transparentIndex?: number | null;
  usedSlots?: number[];
  freeSlots?: number[];
}

const written = (color: Color): string =>
  `#${toHex(color)}${alpha(color) < 255 ? alpha(color).toString(16).padStart(2, '0') : ''}`;

function factsOf(bytes: Uint8Array): Facts {
  const art = pictureOrPalette(bytes);
  const { width, height, frames, durations, tags = [] } = art;
  const format = isPicture(bytes) ? pictureFormat(bytes)?.name : undefined;
  const picture = format ? { format, width, height, frames: frames.length, durations, tags } : { format: 'palette' };
  if (!art.palette) return { ...picture, palette: null };
  const counts = countSlots(art.frames);
  const clear = clearSlot(art.palette);
  const slots = format && {
    usedSlots: sequence(256).filter((slot) => counts[slot]),
    freeSlots: freeSlots(art.palette, counts),
  };
  return {
    ...picture,
    palette: Array.from(art.palette, written),
    transparentIndex: clear < 0 ? null : clear,
    ...slots,
  };
}

function describeSlots(slots: readonly number[]): string {
  const runs = slots
    .filter((slot) => !slots.includes(slot - 1))
    .map((first) => {
      const last = slots.find((slot) => slot >= first && !slots.includes(slot + 1));
      return last === first ? `${first}` : `${first}-${last}`;
    });
  return slots.length ? `${slots.length} (${runs.join(',')})` : 'none';
}

function describe({
  format,
  width,
  height,
  frames,
  durations = [],
  tags = [],
  palette,
  transparentIndex,
  usedSlots,
  freeSlots: free,
}: Facts): string[] {
  const rows = {
    format,
    size: width && `${width}x${height}`,
    frames: frames && (frames > 1 ? `${frames}, ${Math.round(sum(durations))} ms in all` : '1'),
    tags: tags.map(({ name, from, to }) => `${name} (${from}-${to})`).join(', '),
    palette: palette ? `${palette.length} slots` : 'none: over 256 colors',
    transparent: typeof transparentIndex === 'number' && `slot ${transparentIndex}`,
    used: usedSlots && describeSlots(usedSlots),
    free: free && describeSlots(free),
  };
  const colors = sequence(Math.ceil((palette?.length ?? 0) / 8)).map(
    (row) => `${String(row * 8).padStart(5)}  ${palette?.slice(row * 8, row * 8 + 8).join(' ')}`,
  );
  return [...Object.entries(rows).flatMap(([name, value]) => (value ? `${name.padEnd(12)} ${value}` : [])), ...colors];
}

export function addInfo(program: Command): void {
  const command = program.command('info').description('Size, frames, palette, used and free slots');
  command.argument('<file>', 'A picture or a palette').option('--json', 'Prints JSON');
  addExamples(command, ['hall.png', 'ghost.gif --json']).action((file: string, { json }: { json?: boolean }) => {
    const facts = inFile(file, () => factsOf(new Inputs().read(file)));
    for (const line of json ? [JSON.stringify(facts)] : describe(facts)) say(line.replaceAll('\n', ' '));
  });
}
