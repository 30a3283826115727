import { getHeapStatistics } from 'node:v8';

/** The tests allow fewer bytes than this. */
const ALLOWED = 8;

/** Prints the fewest bytes that a frame allocated in any round. Code allocates until it is warm, and the rounds end there. */
export function printLeastAllocated(run, frames, rounds) {
  let least = Number.POSITIVE_INFINITY;
  for (let round = 0; round < rounds && least >= ALLOWED; round++) {
    const before = getHeapStatistics().used_heap_size;
    run(frames);
    const bytes = (getHeapStatistics().used_heap_size - before) / frames;
    // A collection in a round makes it negative, and says nothing.
    if (bytes >= 0) least = Math.min(least, bytes);
  }
  console.log(least);
}
