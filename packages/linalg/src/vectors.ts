import { InputError } from "@tightfit/core";
import { createArgumentError, formatValue } from "@tightfit/core/internal";

/** The relative error of one rounding in double precision. */
export const UNIT_ROUNDOFF = Number.EPSILON / 2;

export function dot(a: Float64Array, b: Float64Array): number {
  // Two accumulators shorten the dependency chain of the additions.
  let first = 0;
  let second = 0;
  let i = 0;
  for (; i + 3 < a.length; i += 4) {
    first += a[i] * b[i] + a[i + 1] * b[i + 1];
    second += a[i + 2] * b[i + 2] + a[i + 3] * b[i + 3];
  }
  for (; i < a.length; i++) first += a[i] * b[i];
  return first + second;
}

export function norm(vector: Float64Array): number {
  return Math.sqrt(dot(vector, vector));
}

export function distance(a: Float64Array, b: Float64Array): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += (a[i] - b[i]) * (a[i] - b[i]);
  return Math.sqrt(total);
}

export function sum(vector: Float64Array): number {
  let total = 0;
  for (let i = 0; i < vector.length; i++) total += vector[i];
  return total;
}

export function sumAbs(vector: Float64Array): number {
  let total = 0;
  for (let i = 0; i < vector.length; i++) total += Math.abs(vector[i]);
  return total;
}

export function maxAbs(vector: Float64Array): number {
  let maxMagnitude = 0;
  for (let i = 0; i < vector.length; i++) {
    const magnitude = Math.abs(vector[i]);
    if (magnitude > maxMagnitude) maxMagnitude = magnitude;
  }
  return maxMagnitude;
}

/** Writes `a + factor * b` to `out`, which may alias `a` or `b`. */
export function addScaled(
  a: Float64Array,
  factor: number,
  b: Float64Array,
  out: Float64Array = new Float64Array(a.length),
): Float64Array {
  let i = 0;
  // Unrolled by four, because the engine checks each array's type in every iteration.
  for (; i + 3 < a.length; i += 4) {
    out[i] = a[i] + factor * b[i];
    out[i + 1] = a[i + 1] + factor * b[i + 1];
    out[i + 2] = a[i + 2] + factor * b[i + 2];
    out[i + 3] = a[i + 3] + factor * b[i + 3];
  }
  for (; i < a.length; i++) out[i] = a[i] + factor * b[i];
  return out;
}

export function subtract(a: Float64Array, b: Float64Array): Float64Array {
  return addScaled(a, -1, b);
}

export function scale(
  vector: Float64Array,
  factor: number,
  out: Float64Array = new Float64Array(vector.length),
): Float64Array {
  for (let i = 0; i < vector.length; i++) out[i] = factor * vector[i];
  return out;
}

/** Returns the entries of `vector` at `indices`. */
export function gather(vector: ArrayLike<number>, indices: ArrayLike<number>): Float64Array {
  const out = new Float64Array(indices.length);
  for (let i = 0; i < out.length; i++) out[i] = vector[indices[i]];
  return out;
}

/** Returns 0, 1, ..., count − 1. */
export function range(count: number): Int32Array {
  const indices = new Int32Array(count);
  for (let i = 0; i < count; i++) indices[i] = i;
  return indices;
}

export function countNonZero(vector: ArrayLike<number>): number {
  let count = 0;
  for (let i = 0; i < vector.length; i++) count += +(vector[i] !== 0);
  return count;
}

/** Returns the indices of the non-zero entries. */
export function findSupport(vector: ArrayLike<number>): Int32Array {
  const count = countNonZero(vector);
  const indices = new Int32Array(count);
  for (let i = 0, position = 0; position < count; i++) {
    indices[position] = i;
    position += +(vector[i] !== 0);
  }
  return indices;
}

/** Validates that `values` contains finite numbers, `length` of them if given. A `Float64Array` is not copied. */
export function toFiniteVector(name: string, values: ArrayLike<number>, length?: number): Float64Array {
  if (typeof values !== "object" || typeof values?.length !== "number") {
    throw createArgumentError(name, values, "a list of numbers");
  }
  if (length !== undefined && values.length !== length) {
    throw new InputError(`${name} has ${values.length} values, but ${length} are needed.`);
  }
  if (values instanceof Float64Array && Number.isFinite(dot(values, values))) return values;
  for (let i = 0; i < values.length; i++) {
    if (!Number.isFinite(values[i]))
      throw new InputError(`${name}[${i}] is ${formatValue(values[i])}, not a finite number.`);
  }
  return values instanceof Float64Array ? values : new Float64Array(values);
}

/** Returns whether two vectors of equal length have equal entries. */
export function isEqual(a: Float64Array, b: Float64Array): boolean {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}
