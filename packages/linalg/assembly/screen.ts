// Screening loops over all columns. They are branchless, because a branch on each comparison would be mispredicted.
import { getF64, packHighLanes, getI32, packLowLanes, multiplyAdd, setF64, setI32 } from "./lanes";

/**
 * Writes to `indices` the columns j for which bounds[j] a + d may exceed multiplier * thresholds[j], where (a, d) is
 * the pair in `drift` for the slot of j. Returns their count. Each array has capacity for `columnCount + 1` entries.
 */
export function listCandidates(
  bounds: usize,
  slots: usize,
  drift: usize,
  thresholds: usize,
  multiplier: f64,
  columnCount: i32,
  indices: usize,
): i32 {
  const multipliers = f64x2.splat(multiplier);
  let count = 0;
  for (let j = 0; j < columnCount; j += 2, bounds += 16, thresholds += 16) {
    const first = v128.load(drift + ((<usize>load<u8>(slots + j)) << 4));
    const second = v128.load(drift + ((<usize>load<u8>(slots + j, 1)) << 4));
    const upperBounds = multiplyAdd(packHighLanes(first, second), packLowLanes(first, second), v128.load(bounds));
    const candidateMask = 3 ^ i64x2.bitmask(f64x2.le(upperBounds, f64x2.mul(multipliers, v128.load(thresholds))));
    setI32(indices, count, j);
    count += candidateMask & 1;
    setI32(indices, count, j + 1);
    count += candidateMask >> 1;
  }
  return count > 0 && getI32(indices, count - 1) == columnCount ? count - 1 : count;
}

/**
 * Assigns the indexed columns to `slot`, with bounds from their estimates, and retains in `indices` those whose bounds
 * exceed multiplier * thresholds[j]. Returns their count. `referenceCounts` has the number of columns in each slot.
 */
export function filterCandidates(
  bounds: usize,
  slots: usize,
  referenceCounts: usize,
  thresholds: usize,
  multiplier: f64,
  count: i32,
  indices: usize,
  estimates: usize,
  error: f64,
  slot: i32,
): i32 {
  let keptCount = 0;
  for (let i = 0; i < count; i++) {
    const j = getI32(indices, i);
    const estimate = getF64(estimates, i);
    const bound = abs(estimate) + error;
    const previousSlot = <i32>load<u8>(slots + j);
    // Slot 0 needs no reference count, and consecutive updates of one entry would stall the pipeline.
    if (previousSlot) setI32(referenceCounts, previousSlot, getI32(referenceCounts, previousSlot) - 1);
    store<u8>(slots + j, slot);
    setF64(bounds, j, bound);
    setI32(indices, keptCount, j);
    setF64(estimates, keptCount, estimate);
    keptCount += i32(bound > multiplier * getF64(thresholds, j));
  }
  setI32(referenceCounts, slot, getI32(referenceCounts, slot) + count);
  return keptCount;
}
