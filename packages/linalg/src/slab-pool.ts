// Each WebAssembly memory reserves gigabytes of address space, and Chromium allows about 120 at once. So allocations
// share slabs, and only a very large one has a slab to itself. Slabs are reused, as page faults cost more than a small fit.
import { InputError } from "@tightfit/core";
import { PAGE_BYTES, RESERVED_BYTES, Slab } from "./slab.js";

const MAX_SLAB_BYTES = 2 ** 32 - PAGE_BYTES;
/** The operating system commits a page only when it is first written. */
const SHARED_SLAB_BYTES = 2 ** 27;
const MAX_SHARED_ALLOCATION_BYTES = SHARED_SLAB_BYTES / 2 - RESERVED_BYTES;
/** A slab outside the pool is garbage collected with its last owner, even in a loop during which no finalizer can run. */
const MAX_SHARED_SLABS = 2;
/** See `isSaturated`. One job holds fewer blocks than this at once, so it needs only one slab. */
const SATURATION_BLOCK_COUNT = 48;
const SATURATION_BYTES = 2 ** 24;
const MAX_IDLE_DEDICATED_SLABS = 16;

/**
 * Returns the getter of a weakly held list, so that unused slabs are garbage collected. The weak target is the list and
 * not each slab, because a target stays alive until control returns to the event loop.
 */
function createWeakList(): () => Slab[] {
  let reference = new WeakRef<Slab[]>([]);
  return () => {
    if (!reference.deref()) reference = new WeakRef([]);
    return reference.deref()!;
  };
}

const getSharedSlabs = createWeakList();
const getIdleDedicatedSlabs = createWeakList();

/** Returns a slab that can allocate `byteCount` bytes. */
export function acquireSlab(byteCount: number): Slab {
  return byteCount <= MAX_SHARED_ALLOCATION_BYTES ? acquireSharedSlab(byteCount) : acquireDedicatedSlab(byteCount);
}

function acquireSharedSlab(byteCount: number): Slab {
  const pool = getSharedSlabs();
  const pooledSlab = pool.find((slab) => !isSaturated(slab) && slab.canAllocate(byteCount));
  if (pooledSlab) return pooledSlab;
  if (pool.length === MAX_SHARED_SLABS) evictFullestSlab(pool);
  // The callback references `pool`, which therefore lives as long as any of its slabs is in use.
  pool.push(new Slab(SHARED_SLAB_BYTES, (slab) => returnToPool(pool, slab)));
  return pool.at(-1)!;
}

/**
 * Whether a slab should take no more blocks. In a synchronous loop without `dispose()`, memory is reclaimed only in whole
 * slabs, so the peak is a few times what one slab has committed.
 */
function isSaturated({ blockCount, freeBytes }: Slab): boolean {
  return blockCount >= SATURATION_BLOCK_COUNT && SHARED_SLAB_BYTES - freeBytes >= SATURATION_BYTES;
}

function returnToPool(pool: Slab[], slab: Slab): void {
  if (!pool.includes(slab) && pool.push(slab) > MAX_SHARED_SLABS) evictFullestSlab(pool);
}

function evictFullestSlab(pool: Slab[]): void {
  const freeBytes = pool.map((slab) => slab.freeBytes);
  pool.splice(freeBytes.indexOf(Math.min(...freeBytes)), 1);
}

function acquireDedicatedSlab(byteCount: number): Slab {
  const slabBytes = byteCount + RESERVED_BYTES;
  if (slabBytes > MAX_SLAB_BYTES) {
    const gibibytes = (slabBytes / 2 ** 30).toFixed(1);
    throw new InputError(
      `This needs ${gibibytes} GiB of contiguous memory, and the limit is 4. Use fewer rows or columns.`,
    );
  }
  const idleSlabs = getIdleDedicatedSlabs();
  const [smallest] = idleSlabs
    .filter(({ freeBytes }) => freeBytes >= byteCount && freeBytes <= 2 * byteCount)
    .sort((a, b) => a.freeBytes - b.freeBytes);
  return smallest ? idleSlabs.splice(idleSlabs.indexOf(smallest), 1)[0] : new Slab(slabBytes, markIdle);
}

function markIdle(slab: Slab): void {
  const idleSlabs = getIdleDedicatedSlabs();
  if (idleSlabs.push(slab) > MAX_IDLE_DEDICATED_SLABS) idleSlabs.shift();
}
