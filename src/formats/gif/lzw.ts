import { LZW_CODES } from '../../kernels/constants.ts';
import { damaged, truncated } from '../bytes.ts';

/** Expands exactly `count` pixels. Every phrase is already somewhere in the output, so the dictionary only points there. */
export function expandLzw(data: Uint8Array, depth: number, count: number): Uint8Array {
  if (depth < 1 || depth > 11) damaged('its code size is invalid');
  if (count > data.length * 8 * LZW_CODES) truncated();
  const output = new Uint8Array(count);
  const starts = new Int32Array(LZW_CODES);
  const lengths = new Int32Array(LZW_CODES);
  const clear = 1 << depth;
  let [next, codeBits, pending, pendingBits, read, written, previous] = [clear + 2, depth + 1, 0, 0, 0, 0, -1];
  while (written < count) {
    for (; pendingBits < codeBits; pendingBits += 8)
      pending |= (read < data.length ? data[read++] : truncated()) << pendingBits;
    const code = pending & ((1 << codeBits) - 1);
    pending >>>= codeBits;
    pendingBits -= codeBits;
    if (code === clear + 1) truncated();
    if (code === clear) {
      [next, codeBits, previous] = [clear + 2, depth + 1, -1];
      continue;
    }
    if (previous >= 0 && next < LZW_CODES) {
      starts[next] = previous;
      lengths[next++] = written - previous + 1;
      if (next >= 1 << codeBits && codeBits < 12) codeBits++;
    }
    if (code >= next) damaged('its compressed data is invalid');
    previous = written;
    if (code < clear) output[written++] = code;
    else for (let i = 0; i < lengths[code] && written < count; i++) output[written++] = output[starts[code] + i];
  }
  return output;
}
