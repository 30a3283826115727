// GIF's LZW, where a pixel may have two spellings: its own slot, or "transparent" if it did not change.
// A phrase is tried with both spellings of its first pixel, and goes on while the dictionary has either of the next.

import { LZW_CODES } from '../src/kernels/constants';

/** How many codes a full dictionary is judged over, to see whether it has gone stale. */
const WINDOW = 32;

/** Where each code sits in the trie, so that clearing need not wipe 2 MB. */
const homes = memory.data(LZW_CODES * 4, 4);

/** The code for each length of a run of skipped pixels. */
const skipRuns = memory.data(LZW_CODES * 2, 2);

/** How many pixels from `at` are skipped, in sixteens and up to `limit`. */
function skipsAt(at: usize, skip: i32, limit: i32): i32 {
  let run = 0;
  while (run + 16 <= limit && !v128.any_true(v128.xor(v128.load(at + run), i8x16.splat(<i8>skip)))) run += 16;
  return run;
}

function childOf(trie: usize, code: i32, symbol: i32): usize {
  return trie + (symbol * LZW_CODES + code) * 2;
}

/** The phrase that starts with `code` and goes on at `position`: its end in the high half, its code in the low. */
function longest(trie: usize, whole: usize, sparse: usize, count: i32, position: i32, code: i32): i64 {
  for (; position < count; position++) {
    // Where both spellings lead on, painting gives the smaller file.
    let next = <i32>load<u16>(childOf(trie, code, load<u8>(whole + position)));
    if (!next) next = load<u16>(childOf(trie, code, load<u8>(sparse + position)));
    if (!next) break;
    code = next;
  }
  return ((<i64>position) << 32) | code;
}

/** The same, for a phrase that opens with `symbol`: choosing that adds an entry, which the phrase itself may use. */
function tryPhrase(
  trie: usize,
  whole: usize,
  sparse: usize,
  count: i32,
  position: i32,
  code: i32,
  symbol: i32,
  previous: i32,
  newCode: i32,
): i64 {
  const grows = previous >= 0 && newCode < LZW_CODES;
  if (grows) store<u16>(childOf(trie, previous, symbol), newCode);
  const found = inline.always(longest(trie, whole, sparse, count, position, code));
  if (grows) store<u16>(childOf(trie, previous, symbol), 0);
  return found;
}

function forget(first: i32, end: i32): void {
  for (let code = first; code < end; code++) store<u16>(load<usize>(homes + code * 4), 0);
}

/** Compresses `count` pixels and returns the number of bytes. `trie` is 2 MB of zeros, and is left that way. */
export function lzw(target: usize, whole: usize, sparse: usize, count: i32, skip: i32, depth: i32, trie: usize): i32 {
  const clear = 1 << depth;
  let out = target;
  let pending = <u64>clear;
  let pendingBits = depth + 1;
  let codeBits = depth + 1;
  let newCode = clear + 2;
  let previous = -1;
  let longestRun = 1;
  store<u16>(skipRuns, skip, 2);
  let clearedAt = 0;
  let bitsSinceClear: i64 = 0;
  let windowStart = 0;
  let windowCodes = 0;
  for (let position = 0; position < count; ) {
    let symbol = <i32>load<u8>(sparse + position);
    const own = <i32>load<u8>(whole + position);
    // A long unchanged stretch is leapt over, with no search for other spellings.
    const leap =
      symbol === skip ? inline.always(skipsAt(sparse + position, skip, min(longestRun, count - position))) : 0;
    const opening = leap ? <i32>load<u16>(skipRuns + leap * 2) : symbol;
    let phrase = inline.always(
      tryPhrase(trie, whole, sparse, count, position + max(leap, 1), opening, symbol, previous, newCode),
    );
    if (own !== symbol && !leap) {
      const rival = inline.always(tryPhrase(trie, whole, sparse, count, position + 1, own, own, previous, newCode));
      if (rival >> 32 > phrase >> 32) {
        phrase = rival;
        symbol = own;
      }
    }
    if (previous >= 0 && newCode < LZW_CODES) {
      store<u16>(childOf(trie, previous, symbol), newCode);
      store<usize>(homes + newCode * 4, childOf(trie, previous, symbol));
      if (symbol === skip && previous === load<u16>(skipRuns + longestRun * 2))
        store<u16>(skipRuns + ++longestRun * 2, newCode);
      if (newCode++ === 1 << codeBits) codeBits++;
      windowStart = position;
    }
    previous = <i32>phrase;
    position = <i32>(phrase >> 32);
    pending |= (<u64>previous) << pendingBits;
    pendingBits += codeBits;
    bitsSinceClear += codeBits;

    // A full dictionary is kept only while it does clearly better than its own average, learning included.
    if (newCode === LZW_CODES && ++windowCodes === WINDOW) {
      if (
        <i64>(position - windowStart) * bitsSinceClear < <i64>(position - clearedAt) * WINDOW * 13 &&
        count - position > (position - windowStart) * 16
      ) {
        pending |= (<u64>clear) << pendingBits;
        pendingBits += codeBits;
        forget(clear + 2, newCode);
        codeBits = depth + 1;
        newCode = clear + 2;
        previous = -1;
        longestRun = 1;
        clearedAt = position;
        bitsSinceClear = 0;
      }
      windowStart = position;
      windowCodes = 0;
    }
    store<u64>(out, pending);
    out += pendingBits >> 3;
    pending >>= pendingBits & ~7;
    pendingBits &= 7;
  }
  // The decoder counts an entry for the last phrase too.
  if (previous >= 0 && newCode === 1 << codeBits && codeBits < 12) codeBits++;
  store<u64>(out, pending | ((<u64>(clear + 1)) << pendingBits));
  forget(clear + 2, newCode);
  return <i32>(out - target) + ((pendingBits + codeBits + 7) >> 3);
}
