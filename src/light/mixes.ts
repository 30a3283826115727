// Each color of light is cut into bands by itself, so where two colors meet, their rings cross as an artist draws them.

/** The band that a pixel is in for each color of light. */
export type Mix = readonly number[];

/** All the mixes that have shades of their own. */
export class Mixes {
  /** The dark comes first, and each mix after those with less of the same colors. */
  readonly all: Mix[];
  private readonly places = new Map<string, number>();

  /** There are at most `most`: each color alone, then pairs, and so on. `top` is the highest band. */
  constructor(colors: number, top: number, most: number) {
    this.all = [new Array<number>(colors).fill(0)];
    for (let from = 0; from < this.all.length && this.all.length < most; from++) {
      const mix = this.all[from];
      for (let color = mix.findLastIndex(Boolean) + 1; color < colors; color++) {
        for (let band = 1; band <= top && this.all.length < most; band++) this.all.push(mix.with(color, band));
      }
    }
    for (const [place, mix] of this.all.entries()) this.places.set(mix.join(), place);
  }

  /** Its place in `all`. A mix that is not there loses its weakest colors. */
  indexOf(mix: Mix): number {
    return this.places.get(mix.join()) ?? this.indexOf(mix.with(mix.lastIndexOf(Math.min(...mix.filter(Boolean))), 0));
  }
}
