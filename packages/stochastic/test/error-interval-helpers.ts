import { columnSpace, denseDesign } from "@tightfit/linalg";
import { distance, norm, subtract, sum } from "@tightfit/linalg/internal";
import { expect } from "vitest";
import { BasisMap, SandwichAccumulator } from "../dist/error-interval/index.js";

export const createUnitVector = (length, index) => new Float64Array(length).with(index, 1);
export const createIndices = (length) => Array.from({ length }, (_, i) => i);
export const expectClose = (actual, expected, tolerance = 1e-8) =>
  expect(distance(actual, expected)).toBeLessThanOrEqual(tolerance * (1 + norm(expected)));

/** Returns the sandwich result for `response`, accumulated in batches of `batchSize` rows. */
export function computeSandwich(rows, response, { unitIds, batchSize = rows.length, pooledVariance = 1 } = {}) {
  const space = columnSpace(denseDesign(rows));
  const residuals = subtract(response, space.project(response));
  const basisMap = new BasisMap({ design: space.design });
  const accumulator = new SandwichAccumulator({ rank: space.rank, rowCount: rows.length, pooledVariance });
  for (let start = 0; start < rows.length; start += batchSize) {
    const slice = (values) => values.slice(start, start + batchSize);
    const basis = basisMap.computeRows({ design: denseDesign(slice(rows)) });
    if (unitIds) accumulator.addGroupedRows(basis, slice(residuals), slice(unitIds));
    else accumulator.addIndependentRows(basis, slice(residuals));
  }
  return { ...accumulator.finish(), space, residuals };
}

export function computeCumulants(values) {
  const mean = sum(values) / values.length;
  return [mean, ...[2, 3].map((power) => sum(values.map((value) => (value - mean) ** power)) / values.length)];
}
