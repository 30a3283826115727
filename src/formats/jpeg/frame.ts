import { fail } from '../../pixels/errors.ts';
import { checkPicture } from '../../pixels/limits.ts';
import type { Size } from '../../pixels/types.ts';
import { damaged, type Reader, truncated } from '../bytes.ts';

/** One channel, as blocks of 8 by 8 frequencies. Its size is in its own samples. */
export interface Component extends Size {
  readonly id: number;
  /** Its blocks across and down one unit of an interleaved scan. */
  readonly across: number;
  readonly down: number;
  readonly quantizerId: number;
  readonly blocksPerRow: number;
  /** 64 for each block, in zigzag order. */
  readonly coefficients: Int16Array;
  /** For each frequency, how many low bits no scan has given yet. */
  readonly missingBits: Uint8Array;
  /** The table that was current at its first scan. */
  quantizer?: Uint16Array;
}

export interface Frame extends Size {
  readonly isProgressive: boolean;
  readonly components: readonly Component[];
  /** The most blocks that any component has across and down a unit. */
  readonly across: number;
  readonly down: number;
  /** Units across and down the picture. */
  readonly columns: number;
  readonly rows: number;
}

const PROGRESSIVE = 0xc2;

export function readFrame(marker: number, segment: Reader, fileSize: number): Frame {
  const [precision, height, width, count] = [segment.u8(), segment.u16(), segment.u16(), segment.u8()];
  checkPicture(width, height);
  if (marker > PROGRESSIVE || precision !== 8) fail('lossless, arithmetic and 12-bit JPEG are not supported');
  if (![1, 3, 4].includes(count)) fail(`a JPEG of ${count} channels is not supported`);
  const listed = Array.from({ length: count }, () => {
    const [id, sampling, quantizerId] = segment.take(3);
    const [across, down] = [sampling >> 4, sampling & 15];
    if (Math.min(across, down) < 1 || Math.max(across, down) > 4) damaged('its sampling is invalid');
    return { id, across, down, quantizerId };
  });
  const across = Math.max(...listed.map((component) => component.across));
  const down = Math.max(...listed.map((component) => component.down));
  const [columns, rows] = [Math.ceil(width / 8 / across), Math.ceil(height / 8 / down)];
  // Each block of 64 pixels takes at least a bit.
  if (width * height > fileSize * 8 * 64) truncated();
  const components = listed.map((component) => ({
    ...component,
    width: Math.ceil((width * component.across) / across),
    height: Math.ceil((height * component.down) / down),
    blocksPerRow: columns * component.across,
    coefficients: new Int16Array(columns * component.across * rows * component.down * 64),
    missingBits: new Uint8Array(64).fill(16),
  }));
  return { width, height, isProgressive: marker === PROGRESSIVE, components, across, down, columns, rows };
}
