import { instantiateKernels, type Kernels } from "./kernels.js";

export const PAGE_BYTES = 65536;
/** The first bytes of every memory are the kernels' scratch space. */
export const RESERVED_BYTES = 64;

/** A byte range of a slab, from `start` up to but not including `end`. */
export interface Block {
  start: number;
  end: number;
}

/**
 * One WebAssembly memory, the kernels instantiated on it, and a first-fit allocator of its bytes. It never grows:
 * `grow()` detaches every view, and the garbage collector does not account for the added size.
 */
export class Slab {
  readonly kernels: Kernels;
  readonly buffer: ArrayBuffer;
  freeBytes: number;
  /** The number of allocated blocks, including those whose owner is garbage but not yet finalized. */
  blockCount = 0;
  /** Sorted by address, and never adjacent. */
  readonly #freeBlocks: Block[];
  /** One registry for each slab: a global one would retain every slab for the duration of a synchronous loop. */
  readonly #registry = new FinalizationRegistry<Block>((block) => this.free(block));

  /** @param onFree Called after a block is freed, explicitly or by the garbage collector. */
  constructor(
    byteCount: number,
    private readonly onFree: (slab: Slab) => void,
  ) {
    const pageCount = Math.ceil(byteCount / PAGE_BYTES);
    const memory = new WebAssembly.Memory({ initial: pageCount, maximum: pageCount });
    this.buffer = memory.buffer;
    this.kernels = instantiateKernels(memory);
    this.#freeBlocks = [{ start: RESERVED_BYTES, end: this.buffer.byteLength }];
    this.freeBytes = this.buffer.byteLength - RESERVED_BYTES;
  }

  canAllocate(byteCount: number): boolean {
    return this.#findFreeIndex(byteCount) >= 0;
  }

  /** Requires `canAllocate(byteCount)`. The block is freed when `owner` is garbage collected, if not before. */
  allocate(byteCount: number, owner: object): Block {
    const index = this.#findFreeIndex(byteCount);
    const source = this.#freeBlocks[index];
    const block = { start: source.start, end: source.start + byteCount };
    source.start = block.end;
    if (source.start === source.end) this.#freeBlocks.splice(index, 1);
    this.freeBytes -= byteCount;
    this.blockCount++;
    this.#registry.register(owner, block, block);
    return block;
  }

  /** Returns `block` to the free list, merged with its free neighbors. */
  free(block: Block): void {
    this.#registry.unregister(block);
    const blocks = this.#freeBlocks;
    let { start, end } = block;
    this.freeBytes += end - start;
    this.blockCount--;
    let firstIndex = blocks.findLastIndex((other) => other.start < start) + 1;
    let endIndex = firstIndex;
    if (endIndex < blocks.length && blocks[endIndex].start === end) end = blocks[endIndex++].end;
    if (firstIndex > 0 && blocks[firstIndex - 1].end === start) start = blocks[--firstIndex].start;
    blocks.splice(firstIndex, endIndex - firstIndex, { start, end });
    this.onFree(this);
  }

  #findFreeIndex(byteCount: number): number {
    return this.#freeBlocks.findIndex(({ start, end }) => end - start >= byteCount);
  }
}
