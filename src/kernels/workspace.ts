// Users never free anything. Instead, WebAssembly memory is a cache: when it fills, the workspace used longest ago
// moves out to ordinary arrays, which go when their owner does and come back if it draws again.

import { fail } from '../pixels/errors.ts';
import { KERNEL_DATA_END } from './constants.ts';
import { sharedMemory } from './instance.ts';

const PAGE = 65_536;
/** Idle workspaces move out rather than let the memory grow past this. */
const BUDGET = 96 * 1024 * 1024;
/** A scene, its encoder, its check and its colors take turns every frame, and must not push one another out. */
const TAKING_TURNS = 3;
/** Keeps every address a positive 32-bit integer. */
const CEILING = 2 ** 31 - PAGE;
/** Vectors may run this far past the end of a block. */
const SLACK = 64;

/** By address. */
let placed: Block[] = [];
/** Where in `placed` the search for a gap starts. Thousands of blocks may lie before it, with little room between. */
let searchFrom = 0;
let clock = 0;

/** Bytes that the kernels can reach, zeroed at first. Its address and view hold until another workspace is entered. */
export class Block {
  readonly owner: Workspace;
  readonly size: number;
  address = 0;
  parked: Uint8Array | undefined;
  private view: Uint8Array = new Uint8Array(0);

  constructor(owner: Workspace, size: number) {
    this.owner = owner;
    this.size = size;
  }

  /** Growing the memory empties old views, so never keep this one across an allocation. */
  get bytes(): Uint8Array {
    if (this.view.length !== this.size || this.view.byteOffset !== this.address) {
      this.view = new Uint8Array(sharedMemory().buffer, this.address, this.size);
    }
    return this.view;
  }

  get words(): Uint32Array {
    return new Uint32Array(sharedMemory().buffer, this.address, this.size >> 2);
  }
}

const footprint = (block: Block): number => Math.ceil((block.size + SLACK) / 64) * 64;

/**
 * V8 counts the whole memory as new each time that it grows, and past 32 MB collects all garbage for that. So it grows
 * seldom, by doubling. Pages cost nothing until they are used.
 */
function grow(missing: number): void {
  const memory = sharedMemory();
  const size = memory.buffer.byteLength;
  const spare = size + missing > BUDGET ? Math.min(size / 4, CEILING - size) : Math.min(size, BUDGET - size);
  memory.grow(Math.ceil(Math.max(missing, spare) / PAGE));
}

function place(block: Block): void {
  const memory = sharedMemory();
  const size = footprint(block);
  for (;;) {
    let index = searchFrom;
    let address = index ? placed[index - 1].address + footprint(placed[index - 1]) : KERNEL_DATA_END;
    for (; index < placed.length && placed[index].address - address < size; index++) {
      address = placed[index].address + footprint(placed[index]);
    }
    const missing = address + size - memory.buffer.byteLength;
    if (missing > 0 && searchFrom > 0) {
      searchFrom = 0;
      continue;
    }
    if (missing > 0 && address + size > BUDGET && parkOldest(address + size > CEILING ? 0 : TAKING_TURNS)) continue;
    if (address + size > CEILING) fail('the scene needs over 2 GB of memory; use a smaller canvas or fewer layers');
    if (missing > 0) grow(missing);
    block.address = address;
    placed.splice(index, 0, block);
    searchFrom = index + 1;
    new Uint8Array(memory.buffer, address, size).fill(0);
    return;
  }
}

/** Parks the workspace used longest ago, unless it is the one in use or among the `spared` before that. */
function parkOldest(spared: number): boolean {
  const owners = [...new Set(placed.map(({ owner }) => owner))].filter(({ usedAt }) => usedAt < clock);
  if (owners.length <= spared) return false;
  owners.reduce((p, q) => (q.usedAt < p.usedAt ? q : p)).park();
  return true;
}

/** The blocks of one animation or encoder, which live and die together. */
export class Workspace {
  usedAt = 0;
  private readonly blocks: Block[] = [];
  private parked = false;

  /** Call before touching any of its blocks. */
  enter(): void {
    this.usedAt = ++clock;
    if (!this.parked) return;
    this.parked = false;
    for (const block of this.blocks) {
      place(block);
      if (block.parked) block.bytes.set(block.parked);
      block.parked = undefined;
    }
  }

  allocate(size: number): Block {
    this.enter();
    const block = new Block(this, size);
    place(block);
    this.blocks.push(block);
    return block;
  }

  store(data: ArrayBufferView): Block {
    const block = this.allocate(data.byteLength);
    block.bytes.set(new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
    return block;
  }

  /** Gives the memory back, keeping the contents in ordinary arrays. */
  park(): void {
    if (this.parked) return;
    for (const block of this.blocks) block.parked = block.bytes.slice();
    this.discard();
  }

  /** Gives the memory back, for good. */
  discard(): void {
    this.parked = true;
    const first = placed.findIndex((block) => block.owner === this);
    if (first < 0) return;
    searchFrom = Math.min(searchFrom, first);
    placed = placed.filter((block) => block.owner !== this);
  }
}

export function withWorkspace<T>(work: (workspace: Workspace) => T): T {
  const workspace = new Workspace();
  try {
    return work(workspace);
  } finally {
    workspace.discard();
  }
}
