// A mergeable sketch of a column's distribution, for plots. The minimum and maximum are exact.

const INTERVAL_COUNT = 32;
const MAX_SORTED_COUNT = 4096;

/** Multiples of this, modulo 1, are evenly spread and have no period. */
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/** Returns equally spaced quantiles of the values that are not NaN, or an empty list if there are none. */
export function estimateQuantiles(values: Float64Array): number[] {
  const observed = new Float64Array(values.length);
  let [count, minimum, maximum] = [0, Infinity, -Infinity];
  for (let row = 0; row < values.length; row++) {
    if (Number.isNaN(values[row])) continue;
    observed[count++] = values[row];
    if (values[row] < minimum) minimum = values[row];
    if (values[row] > maximum) maximum = values[row];
  }
  if (count === 0) return [];
  const sample =
    count <= MAX_SORTED_COUNT
      ? observed.subarray(0, count)
      : new Float64Array(MAX_SORTED_COUNT).map((_, k) => observed[Math.floor(((k * GOLDEN_RATIO) % 1) * count)]);
  sample.sort();
  return listQuantiles(minimum, maximum, (probability) => sample[Math.round(probability * (sample.length - 1))]);
}

/** Returns the quantiles of the mixture of `parts`, each uniform between its adjacent quantiles. */
export function mergeQuantiles(parts: readonly { quantiles: number[]; weight: number }[]): number[] {
  if (parts.length === 1) return parts[0].quantiles;
  const totalWeight = parts.reduce((total, { weight }) => total + weight, 0);
  const points = parts.flatMap(({ quantiles }) => quantiles).sort((a, b) => a - b);
  const probabilities = points.map(
    (point) =>
      parts.reduce((total, part) => total + part.weight * computeProbability(part.quantiles, point), 0) / totalWeight,
  );
  return listQuantiles(points[0], points.at(-1)!, (probability) => {
    const k = probabilities.findIndex((value) => value >= probability);
    if (k === 0) return points[0];
    const fraction = (probability - probabilities[k - 1]) / (probabilities[k] - probabilities[k - 1]);
    return points[k + 1] === points[k] ? points[k] : points[k - 1] + fraction * (points[k] - points[k - 1]);
  });
}

/** Returns the probability of a value of at most `point`. */
function computeProbability(quantiles: number[], point: number): number {
  const k = quantiles.findLastIndex((quantile) => quantile <= point);
  if (k < 0 || k === INTERVAL_COUNT) return Math.max(k, 0) / INTERVAL_COUNT;
  return (k + (point - quantiles[k]) / (quantiles[k + 1] - quantiles[k])) / INTERVAL_COUNT;
}

function listQuantiles(minimum: number, maximum: number, getQuantile: (probability: number) => number): number[] {
  return [
    minimum,
    ...Array.from({ length: INTERVAL_COUNT - 1 }, (_, k) => getQuantile((k + 1) / INTERVAL_COUNT)),
    maximum,
  ];
}
