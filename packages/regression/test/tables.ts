import { InputError } from "@tightfit/core";
import { Sampler } from "@tightfit/testing";
import * as fc from "fast-check";
import { expect } from "vitest";

/** Rows with correlated numbers x1, x2, ... of different sizes, a response y, and what else is asked for. */
export function simulateRows(seed, { rows = 40, columns = 4, category = false, gaps = false, weights = false } = {}) {
  const sampler = new Sampler(seed);
  return sampler.rows(rows, columns, 0.5).map((values, i) => {
    const row = Object.fromEntries(values.map((value, j) => [`x${j + 1}`, (j + 1) * (value + j)]));
    row.y = 3 + 2 * values[0] - values[columns - 1] + sampler.normal();
    if (category) {
      // The last level first turns up late in the table.
      const level = sampler.integer(0, i < rows / 2 ? 1 : 2);
      Object.assign(row, {
        site: ["north", "west", "east"][level],
        treated: sampler.uniform() < 0.5,
        y: row.y + level,
      });
    }
    if (weights) row.w = sampler.integer(1, 3);
    if (gaps && i > 2)
      for (const name of category ? ["x1", "site"] : ["x1"]) if (sampler.uniform() < 0.1) row[name] = null;
    return row;
  });
}

export const seedArbitrary = fc.integer({ min: 1, max: 2 ** 30 });

export const modelOptionsArbitrary = fc.record({
  l1Ratio: fc.constantFrom(1, 0.5, 0),
  intercept: fc.boolean(),
  nonnegative: fc.boolean(),
});

export function expectClose(actual, expected, tolerance = 1e-9) {
  expect(Object.keys(actual).sort()).toEqual(Object.keys(expected).sort());
  for (const key of Object.keys(expected)) {
    expect(Math.abs(actual[key] - expected[key])).toBeLessThanOrEqual(tolerance * (1 + Math.abs(expected[key])));
  }
}

export function expectSameFit(actual, expected, tolerance = 1e-9) {
  const numbers = ({ lambda, intercept, coefficients }) => ({
    ...coefficients,
    "(lambda)": lambda,
    "(intercept)": intercept,
  });
  expectClose(numbers(actual), numbers(expected), tolerance);
  if (!expected.crossValidation) return;
  for (const key of ["lambdas", "meanSquaredError", "standardError"]) {
    expectClose(actual.crossValidation[key], expected.crossValidation[key], tolerance);
  }
}

/** The message of the InputError that the work must end in. */
export async function getInputErrorMessage(work) {
  const error = await work.then(
    () => "a result",
    (thrown) => thrown,
  );
  if (!(error instanceof InputError)) throw new Error(`Expected a refusal, but got ${error.stack ?? error}`);
  return error.message;
}
