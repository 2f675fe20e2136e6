import { InputError } from "@tightfit/core";
import type { Kernels } from "./kernels.js";
import { acquireSlab } from "./slab-pool.js";
import type { Block, Slab } from "./slab.js";

const ALIGNMENT_BYTES = 64;

/**
 * A bump allocator over one block of WebAssembly memory, with the kernels that can address it. The block is reused after
 * `release()` or once the arena is garbage collected, so no view of it may outlive the arena.
 */
export class Arena {
  readonly kernels: Kernels;
  readonly #slab: Slab;
  readonly #block: Block;
  #top: number;

  /** Allocates uninitialized memory for arrays of the given sizes in bytes. */
  constructor(...byteCounts: number[]) {
    const totalBytes = byteCounts.reduce((total, size) => total + padTo(ALIGNMENT_BYTES, size), ALIGNMENT_BYTES);
    this.#slab = acquireSlab(totalBytes);
    this.#block = this.#slab.allocate(totalBytes, this);
    this.#top = this.#block.start;
    this.kernels = this.#slab.kernels;
  }

  /** Allocates `byteCount` bytes, and returns their address. */
  reserve(byteCount: number): number {
    const address = this.#top;
    this.#top += padTo(ALIGNMENT_BYTES, byteCount);
    return address;
  }

  float64(length: number): Float64Array {
    return new Float64Array(this.#slab.buffer, this.reserve(8 * length), length);
  }

  float32(length: number): Float32Array {
    return new Float32Array(this.#slab.buffer, this.reserve(4 * length), length);
  }

  int32(length: number): Int32Array {
    return new Int32Array(this.#slab.buffer, this.reserve(4 * length), length);
  }

  uint8(length: number): Uint8Array {
    return new Uint8Array(this.#slab.buffer, this.reserve(length), length);
  }

  /** Must be called at most once. */
  release(): void {
    this.#slab.free(this.#block);
  }
}

export function padTo(multiple: number, size: number): number {
  return Math.ceil(size / multiple) * multiple;
}

export function createDisposedError(objectName: string): InputError {
  return new InputError(`This ${objectName} was disposed, and its memory may have been reused. Create a new one.`);
}

/** Returns each view's address. Hot paths cache these, because engines do not inline the `byteOffset` getter. */
export function getAddresses<Name extends string>(views: Record<Name, ArrayBufferView>): Record<Name, number> {
  const addresses = {} as Record<Name, number>;
  for (const name in views) addresses[name] = views[name].byteOffset;
  return addresses;
}
