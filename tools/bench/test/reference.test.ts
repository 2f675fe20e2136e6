import { expect, test } from "vitest";
import { computeLassoGap, computeViolation } from "../dist/reference.js";

const dense = { rows: 2, columns: 2, values: Float64Array.of(1, 0, 0, 1) };
const sparse = {
  ...dense,
  values: Float64Array.of(1, 1),
  rowIndices: Int32Array.of(0, 1),
  columnStarts: Int32Array.of(0, 1, 2),
};
const y = Float64Array.of(3, -1);

test.each([dense, sparse])("the gap is 0 at the solution, and bounds the excess elsewhere", (x) => {
  expect(computeLassoGap(x, y, Float64Array.of(1, 0, 2.5, -0.5), [2, 0.5])).toBeCloseTo(0, 14);
  expect(computeLassoGap(x, y, Float64Array.of(1, 0), [2], 0.5)).toBeCloseTo(0, 14);
  expect(computeLassoGap(x, y, Float64Array.of(1.5, -0.5), [1], 0)).toBeCloseTo(0, 14);
  // The second point's objective is 5, and the minimum is 1.75; ‖y‖²/2 is 5.
  expect(computeLassoGap(x, y, Float64Array.of(1, 0, 0, 0), [2, 0.5])).toBeGreaterThanOrEqual(3.25 / 5);
  expect(computeLassoGap(x, y, Float64Array.of(1, 0), [2, 0.5])).toBe(Infinity);
});

test("a sum's violation is the largest of its terms'", () => {
  const b = Float64Array.of(-1, 3, 1);
  expect(computeViolation([{ kind: "nonnegative" }, { kind: "monotone" }], b)).toBe(2);
  expect(computeViolation({ kind: "box", lower: -1, upper: [0, 3, 1] }, b)).toBe(0);
});
