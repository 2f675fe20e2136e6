/** Up to this length, a loop is faster than allocating the subarray that `set` needs. */
const MAX_LOOP_COPY_LENGTH = 24;
/** Copying up to this many excess entries is faster than allocating a subarray. */
const MAX_EXCESS_COPY_LENGTH = 512;

export function copyValues(
  source: Float64Array,
  start: number,
  target: Float64Array,
  offset: number,
  count: number,
): void {
  if (count === source.length) target.set(source, offset);
  else if (count > MAX_LOOP_COPY_LENGTH) target.set(source.subarray(start, start + count), offset);
  else for (let i = 0; i < count; i++) target[offset + i] = source[start + i];
}

/** Copies at least the first `count` entries of `source`. */
export function copyToScratch(source: Float64Array, scratch: Float64Array, count: number): void {
  if (count > 8 && source.length <= Math.min(scratch.length, count + MAX_EXCESS_COPY_LENGTH)) scratch.set(source);
  else copyValues(source, 0, scratch, 0, count);
}

/** Copies `count` column indices from `start` on, and pads them to a multiple of four for the kernels. */
export function copyIndices(source: Int32Array, start: number, target: Int32Array, count: number): void {
  if (count > 8 && start === 0 && source.length <= Math.min(target.length, count + MAX_EXCESS_COPY_LENGTH))
    target.set(source);
  else if (count > MAX_LOOP_COPY_LENGTH) target.set(source.subarray(start, start + count));
  else for (let i = 0; i < count; i++) target[i] = source[start + i];
  for (let i = count; i & 3; i++) target[i] = target[0];
}
