import { createFixedRandomStream } from "@tightfit/core/internal";

/** Draws a vector of the given length, uniform on the cube from −1 to 1. */
export type RandomVectorGenerator = (length: number) => Float64Array;

/** Generates starting points for local searches. The seed is fixed for reproducibility; no bound relies on it. */
export function createVectorGenerator(): RandomVectorGenerator {
  const stream = createFixedRandomStream();
  return (length) => new Float64Array(length).map(() => 2 * stream.uniform() - 1);
}
