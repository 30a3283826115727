import { checkSize } from '../../pixels/limits.ts';
import { sequence } from '../../pixels/math.ts';
import { playOrder } from '../../pixels/picture.ts';
import type { Animation, Tag } from '../../pixels/types.ts';
import { wholeMilliseconds } from '../cadence.ts';
import { clipsOf } from '../clips.ts';
import type { Layout } from './layout.ts';

/** XML has no way to write these at all. */
const UNWRITABLE = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

function attributes(values: Record<string, string | number>): string {
  const escaped = (value: string): string =>
    value.replace(UNWRITABLE, '\ufffd').replace(/[&<>"\t\n\r]/g, (character) => `&#${character.charCodeAt(0)};`);
  return Object.entries(values)
    .map(([key, value]) => `${key}="${escaped(String(value))}"`)
    .join(' ');
}

/** A tile has one animation, so each clip takes its first tile that is free, or else a new one. Short clips choose first. */
function homesOf(clips: readonly Tag[], { cells }: Layout): Map<number, Tag> {
  const homes = new Map<number, Tag>();
  let spare = Math.max(...cells) + 1;
  for (const clip of clips.toSorted((a, b) => a.to - a.from - (b.to - b.from))) {
    const own = sequence(clip.to - clip.from + 1).map((step) => cells[clip.from + step]);
    homes.set(own.find((cell) => !homes.has(cell)) ?? spare++, clip);
  }
  return homes;
}

/** The layout with the new tiles that its clips need. Each shows its clip's first frame. */
export function withTileForEachClip(animation: Animation, layout: Layout, name: string): Layout {
  const copies = [...homesOf(clipsOf(animation, name), layout)]
    .filter(([cell]) => !layout.cells.includes(cell))
    .map(([cell, clip]) => ({ cell, frame: playOrder(clip)[0] }));
  const rows = Math.max(layout.rows, ...copies.map(({ cell }) => Math.floor(cell / layout.columns) + 1));
  const height = layout.height + (rows - layout.rows) * (animation.height + layout.spacing);
  checkSize(layout.width, height);
  return { ...layout, rows, height, copies };
}

/** A Tiled tileset. Each animation is on its first tile, which has its name as a property. */
export function tiledTileset(animation: Animation, layout: Layout, name: string): string {
  const { width, height, columns, rows, spacing, margin, cells } = layout;
  const durations = wholeMilliseconds(animation.durations);
  const tiles = [...homesOf(clipsOf(animation, name), layout)]
    .sort(([a], [b]) => a - b)
    .flatMap(([id, clip]) => [
      ` <tile id="${id}">`,
      '  <properties>',
      `   <property ${attributes({ name: 'name', value: clip.name })}/>`,
      '  </properties>',
      '  <animation>',
      ...playOrder(clip).map((frame) => `   <frame tileid="${cells[frame]}" duration="${durations[frame]}"/>`),
      '  </animation>',
      ' </tile>',
    ]);
  const tileset = { tilewidth: animation.width, tileheight: animation.height, spacing, margin };
  // A colon in a bare name would make a URL of it.
  const source = `${name.includes(':') ? './' : ''}${name}.png`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<tileset ${attributes({ version: '1.8', name, ...tileset, tilecount: columns * rows, columns })}>`,
    ` <image ${attributes({ source, width, height })}/>`,
    ...tiles,
    '</tileset>\n',
  ].join('\n');
}
