export interface RootSearch {
  /** The exclusive lower end of the search range. */
  lowerLimit: number;
  initialGuess: number;
  /** The upper end of the search range. */
  upperLimit: number;
  /** The absolute tolerance of the root. */
  tolerance: number;
}

const MAX_STEPS = 100;

/**
 * Finds a sign change of a non-increasing, possibly discontinuous function, or else returns the end of the range. Uses
 * false position, with a bisection whenever two steps fail to halve the interval.
 */
export function findRoot(
  evaluate: (t: number) => number,
  { lowerLimit, initialGuess, upperLimit, tolerance }: RootSearch,
): number {
  let left = { position: lowerLimit, value: Infinity };
  let right = { position: Infinity, value: -Infinity };
  const widths = [Infinity, Infinity];
  let t = initialGuess;
  for (let step = 0; step < MAX_STEPS; step++) {
    const value = evaluate(t);
    if (Math.abs(value) <= tolerance) return t;
    if (value > 0) left = { position: t, value };
    else right = { position: t, value };

    const width = right.position - left.position;
    if (width <= tolerance || left.position >= upperLimit) return t;
    const valueDifference = left.value - right.value;
    if (right.position === Infinity) t = Math.min(upperLimit, lowerLimit + 3 * (t - lowerLimit));
    else if (valueDifference === Infinity) t = left.position + width / 3;
    else t = left.position + width * (width > widths[step] / 2 ? 0.5 : left.value / valueDifference);
    widths.push(width);
  }
  return t;
}
