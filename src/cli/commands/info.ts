import type { Command } from 'commander';
import { say, warn } from '../../node/console.ts';
import { Inputs } from '../../node/inputs.ts';
import { IMAGE_FIELDS } from '../../options/file-fields.ts';
import { sequence, sum } from '../../pixels/math.ts';
import { countSlots, freeSlots } from '../../pixels/picture.ts';
import { alpha, clearSlot, toHex } from '../../pixels/rgba.ts';
import type { Color, Position, Slice, Tag } from '../../pixels/types.ts';
import { addExamples, addFlags, checkedFlags } from '../flags.ts';
import { gridHints } from '../hints.ts';
import { type Input, readInput } from '../read-input.ts';
import { counted, sizeText } from '../report.ts';

type Written<T> = Omit<T, 'color'> & { color?: string };

interface Facts {
  format: string;
  width?: number;
  height?: number;
  frames?: number;
  durations?: readonly number[];
  plays?: number | 'forever';
  tags?: readonly Written<Tag>[];
  layers?: readonly string[];
  slices?: readonly Written<Slice>[];
  /** A pixel's width and height. */
  ratio?: readonly [number, number];
  /** Doom's offsets. */
  offset?: Position;
  profile?: 'sRGB' | 'other';
  /** Null for a picture of over 256 colors. */
  palette: string[] | null;
  transparentIndex?: number | null;
  usedSlots?: number[];
  freeSlots?: number[];
}

const written = (color: Color): string =>
  `#${toHex(color)}${alpha(color) < 255 ? alpha(color).toString(16).padStart(2, '0') : ''}`;

function withColorWritten<T extends Tag | Slice>({ color, ...rest }: T): Written<T> {
  return { ...rest, color: color === undefined ? undefined : written(color) };
}

function pictureFacts({ art, format }: Input): Omit<Facts, 'palette'> {
  if (!format) return { format: 'palette' };
  const { width, height, frames, durations, plays, layers = [], ratio = [1, 1], offset, profile } = art;
  const [tags, slices] = [(art.tags ?? []).map(withColorWritten), (art.slices ?? []).map(withColorWritten)];
  const timing = { frames: frames.length, durations, plays: plays ?? ('forever' as const), tags };
  return {
    format,
    width,
    height,
    ...timing,
    layers,
    slices,
    ratio,
    offset,
    profile: profile && (profile.isSrgb ? 'sRGB' : 'other'),
  };
}

function factsOf(input: Input): Facts {
  const { art, format } = input;
  const picture = pictureFacts(input);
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

function describeTag({ name, from, to, direction, repeat }: Written<Tag>): string {
  const facts = [`${from}-${to}`, direction !== 'forward' && direction, repeat && `plays ${counted(repeat, 'time')}`];
  return `${name} (${facts.filter(Boolean).join(', ')})`;
}

function describeSlice({ name, keys: [key] }: Written<Slice>): string {
  const pivot = key?.pivot ? `, pivot ${key.pivot.x},${key.pivot.y}` : '';
  return key ? `${name} (${sizeText(key.bounds)} at ${key.bounds.x},${key.bounds.y}${pivot})` : name;
}

function describe(facts: Facts): string[] {
  const { width, height, frames = 0, durations = [], plays, ratio, offset, profile } = facts;
  const { palette, transparentIndex, usedSlots, freeSlots: free } = facts;
  const rows = {
    format: facts.format,
    size: width && `${width}x${height}`,
    ratio: ratio && ratio[0] !== ratio[1] && `${ratio.join(':')} pixels`,
    offset: offset && `${offset.x},${offset.y}`,
    profile: profile && (profile === 'sRGB' ? profile : 'not sRGB'),
    frames: frames > 1 ? `${frames}, ${Math.round(sum(durations))} ms in all` : frames,
    plays: frames > 1 && (typeof plays === 'number' ? counted(plays, 'time') : plays),
    tags: facts.tags?.map(describeTag).join(', '),
    layers: facts.layers?.join(', '),
    slices: facts.slices?.map(describeSlice).join(', '),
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
  const command = program
    .command('info')
    .description('Size, frames, tags, layers, slices, palette, and used and free slots');
  command.argument('<file>', 'A picture or a palette').option('--json', 'Prints JSON');
  addFlags(command, IMAGE_FIELDS);
  addExamples(command, ['hall.png', 'ghost.gif --json']).action(async (file: string, { json }: { json?: boolean }) => {
    const image = checkedFlags(command.opts(), IMAGE_FIELDS);
    const input = await readInput(file, image, new Inputs());
    for (const hint of [...input.hints, ...gridHints(file, input.art, image)]) warn(hint);
    const facts = factsOf(input);
    for (const line of json ? [JSON.stringify(facts)] : describe(facts)) say(line.replaceAll('\n', ' '));
  });
}
