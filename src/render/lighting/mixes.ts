// Each color of light is cut into bands by itself, so where two colors meet, their rings cross as an artist draws them.

import { sequence } from '../../pixels/math.ts';
import { identityTable, type Table } from '../../pixels/table.ts';

/** The band that a pixel is in for each color of light. Each mix is a row of the table of shades. */
export type Mix = readonly number[];

/** All the mixes that a table has rows for, and the way from one to another. */
export class Mixes {
  /** The dark comes first, and each mix after those with less of the same colors. */
  readonly all: Mix[];
  private readonly rows = new Map<string, number>();

  /** There are as many as fit in `most` rows: each color alone, then pairs, and so on. `top` is the highest band. */
  constructor(colors: number, top: number, most: number) {
    this.all = [new Array<number>(colors).fill(0)];
    for (let from = 0; from < this.all.length && this.all.length < most; from++) {
      const mix = this.all[from];
      for (let color = mix.findLastIndex(Boolean) + 1; color < colors; color++) {
        for (let band = 1; band <= top && this.all.length < most; band++) this.all.push(mix.with(color, band));
      }
    }
    for (const [row, mix] of this.all.entries()) this.rows.set(mix.join(), row);
  }

  /** A mix that has no row loses its weakest colors. */
  rowOf(mix: Mix): number {
    return this.rows.get(mix.join()) ?? this.rowOf(mix.with(mix.lastIndexOf(Math.min(...mix.filter(Boolean))), 0));
  }

  /** Takes each row to the one that also has a level of this color. `starts` are the levels at which its bands start. */
  adding(color: number, starts: readonly number[]): Table {
    const table = identityTable(256);
    starts.forEach((start, index) => {
      const rows = this.all.map((mix) => this.rowOf(mix.with(color, index + 1)));
      for (const level of sequence(starts[index + 1] ?? 256).slice(start)) table.set(rows, level * 256);
    });
    return table;
  }
}
