import fc from 'fast-check';
import { expect } from 'vitest';

fc.configureGlobal({ seed: Number(process.env.SEED ?? 1997), numRuns: Number(process.env.RUNS ?? 60) });

const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView) => Buffer.from(buffer, byteOffset, byteLength);

/** Vitest is slow to compare pictures. Typed arrays with the same bytes are equal, and it is left to judge the rest. */
function haveSameBytes(one: unknown, other: unknown): true | undefined {
  const areAlike = ArrayBuffer.isView(one) && ArrayBuffer.isView(other) && one.constructor === other.constructor;
  return (areAlike && bytesOf(one).equals(bytesOf(other))) || undefined;
}

expect.addEqualityTesters([haveSameBytes]);
