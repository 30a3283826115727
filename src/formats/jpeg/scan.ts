// A scan gives some components a band of frequencies: their high bits, or one more bit of each. A sequential scan is
// the case of all the frequencies and all the bits.

import { damaged, type Reader } from '../bytes.ts';
import { BitReader, type HuffmanTable } from './bits.ts';
import type { Component, Frame } from './frame.ts';
import { standardTable } from './standard-tables.ts';

export interface Tables {
  /** By class, times 16, plus number. Class 0 is for a block's mean, and 1 for its other frequencies. */
  readonly huffman: Map<number, HuffmanTable>;
  readonly quantizers: Map<number, Uint16Array>;
  /** Units between restart markers, or 0. */
  restartInterval: number;
}

interface Band {
  readonly first: number;
  readonly last: number;
  readonly refines: boolean;
  /** The lowest bit that the scan gives. */
  readonly shift: number;
}

interface Part {
  readonly component: Component;
  readonly meanTable: HuffmanTable;
  readonly detailTable: HuffmanTable;
  /** The mean of the block before. */
  mean: number;
}

const NO_TABLE: HuffmanTable = new Uint16Array(0);

class BlockReader {
  /** How many more blocks have nothing new in the band. */
  emptyBlocks = 0;
  private readonly bits: BitReader;
  private readonly band: Band;

  constructor(bits: BitReader, band: Band) {
    this.bits = bits;
    this.band = band;
  }

  read(part: Part, block: number): void {
    const { bits, band } = this;
    const { coefficients } = part.component;
    if (band.first === 0 && band.refines) coefficients[block] |= bits.bits(1) << band.shift;
    else if (band.first === 0) {
      part.mean += bits.signed(bits.symbol(part.meanTable) & 15);
      coefficients[block] = part.mean << band.shift;
    }
    if (band.last === 0) return;
    if (band.refines) this.refine(coefficients, block, part.detailTable);
    else if (this.emptyBlocks > 0) this.emptyBlocks--;
    else this.readDetail(coefficients, block, part.detailTable);
  }

  /** Each symbol is a run of zeros and the size of the value after them. */
  private readDetail(coefficients: Int16Array, block: number, table: HuffmanTable): void {
    const { bits, band } = this;
    for (let at = band.first || 1; at <= band.last; at++) {
      const symbol = bits.symbol(table);
      const zeros = symbol >> 4;
      if ((symbol & 15) === 0 && zeros < 15) {
        if (band.first) this.emptyBlocks = (1 << zeros) + bits.bits(zeros) - 1;
        return;
      }
      at += zeros;
      if (at > band.last) damaged('its compressed data is invalid');
      coefficients[block + at] = bits.signed(symbol & 15) << band.shift;
    }
  }

  /** As above, but a run passes over the values that are already there, and each of those gets one more bit. */
  private refine(coefficients: Int16Array, block: number, table: HuffmanTable): void {
    const { bits, band } = this;
    const step = 1 << band.shift;
    for (let at = block + band.first; at <= block + band.last; at++) {
      let zeros = 64;
      let value = 0;
      if (this.emptyBlocks === 0) {
        const symbol = bits.symbol(table);
        if (symbol & 15) value = bits.bits(1) ? step : -step;
        if (value || symbol >> 4 === 15) zeros = symbol >> 4;
        else this.emptyBlocks = (1 << (symbol >> 4)) + bits.bits(symbol >> 4);
      }
      for (; at <= block + band.last && (coefficients[at] !== 0 || zeros-- > 0); at++)
        if (coefficients[at] !== 0 && bits.bits(1)) coefficients[at] += Math.sign(coefficients[at]) * step;
      if (value && at <= block + band.last) coefficients[at] = value;
    }
    if (this.emptyBlocks > 0) this.emptyBlocks--;
  }
}

function readParts(header: Reader, frame: Frame, { huffman, quantizers }: Tables): Part[] {
  const unused = new Set(frame.components);
  return Array.from({ length: header.u8() || damaged('a scan is empty') }, () => {
    const [id, tables] = header.take(2);
    const component = [...unused].find((candidate) => candidate.id === id) ?? damaged('a scan names no channel');
    unused.delete(component);
    component.quantizer ??= quantizers.get(component.quantizerId) ?? damaged('a quantization table is missing');
    const [meanTable = NO_TABLE, detailTable = NO_TABLE] = [tables >> 4, 16 + (tables & 15)].map(
      (id) => huffman.get(id) ?? standardTable(id),
    );
    return { component, meanTable, detailTable, mean: 0 };
  });
}

function readBand(header: Reader, { isProgressive }: Frame): Band {
  const [first, last, bits] = header.take(3);
  if (!isProgressive) return { first: 0, last: 63, refines: false, shift: 0 };
  if (first > last || last > (first ? 63 : 0) || (bits & 15) > 13) damaged('a scan is invalid');
  return { first, last, refines: bits >> 4 > 0, shift: bits & 15 };
}

/** Reads the scan that starts at `file`'s position into the frame's coefficients, and moves past it. */
export function readScan(file: Reader, header: Reader, frame: Frame, tables: Tables): void {
  const parts = readParts(header, frame, tables);
  const band = readBand(header, frame);
  const bits = new BitReader(file.bytes, file.position);
  const blocks = new BlockReader(bits, band);
  // A component that is alone goes block by block, whatever its sampling.
  const alone = parts.length === 1 ? parts[0].component : undefined;
  const columns = alone ? Math.ceil(alone.width / 8) : frame.columns;
  const units = columns * (alone ? Math.ceil(alone.height / 8) : frame.rows);
  const interval = tables.restartInterval || units;
  for (let unit = 0; unit < units; unit++) {
    if (unit > 0 && unit % interval === 0) {
      bits.restart((unit / interval - 1) % 8);
      blocks.emptyBlocks = 0;
      for (const part of parts) part.mean = 0;
    }
    for (const part of parts) {
      const across = alone ? 1 : part.component.across;
      const down = alone ? 1 : part.component.down;
      const [left, top] = [(unit % columns) * across, Math.floor(unit / columns) * down];
      for (let y = top; y < top + down; y++)
        for (let x = left; x < left + across; x++) blocks.read(part, (y * part.component.blocksPerRow + x) * 64);
    }
  }
  for (const { component } of parts) component.missingBits.fill(band.shift, band.first, band.last + 1);
  file.seek(bits.position);
}
