import { maxAbsDifference, multiply, samplerArbitrary, transpose } from "@tightfit/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { denseDesign } from "../dist/index.js";
import { createNormalEquations, multiplyRowsCompensated } from "../dist/internal.js";
import { SupernodalFactor } from "../dist/sparse-factor/supernodal-factor.js";

/** Converts rows of [column, value] pairs. */
function toRowMatrix(rows) {
  const starts = [0];
  for (const row of rows) starts.push(starts.at(-1) + row.length);
  const entries = rows.flat();
  return {
    starts: new Int32Array(starts),
    indices: Int32Array.from(entries, ([j]) => j),
    values: Float64Array.from(entries, ([, value]) => value),
  };
}

const toDenseRow = (row, size) => Array.from({ length: size }, (_, j) => row.find(([k]) => k === j)?.[1] ?? 0);

const COLUMN_SAMPLERS = {
  banded: (random, size) =>
    [0, 1, 3].map(
      (
        (first) => (offset) =>
          first + offset
      )(random.integer(0, size - 4)),
    ),
  scattered: (random, size) => random.permutation(size).slice(0, random.integer(0, 4)),
  hub: (random, size) => [0, random.integer(1, size - 1)],
};

test.each(Object.keys(COLUMN_SAMPLERS))(
  "the normal equations of %s rows are solved, for new weights too",
  async (pattern) => {
    const counts = fc.tuple(fc.integer({ min: 4, max: 250 }), fc.constantFrom(0, 0, 3), fc.constantFrom(0, 0, 5, 60));
    const property = fc.property(samplerArbitrary(), counts, (random, [size, denseCount, designCount]) => {
      const sparse = Array.from({ length: random.integer(0, 3 * size) }, () =>
        COLUMN_SAMPLERS[pattern](random, size).map((j) => [j, random.normal()]),
      );
      const [dense, designRows] = [random.rows(denseCount, size), random.rows(designCount, size)];
      const equations = createNormalEquations({
        size,
        sparse: toRowMatrix(sparse),
        dense: toRowMatrix(dense.map((row) => [...row.entries()])),
        design: designCount > 0 ? denseDesign(designRows) : undefined,
      });
      const rows = [...sparse.map((row) => toDenseRow(row, size)), ...dense, ...designRows];
      for (let trial = 0; trial < 2; trial++) {
        const sampleWeights = (length, min) => Float64Array.from({ length }, () => random.pick([min, 1, 30]));
        const [diagonal, sparseWeights, denseWeights] = [
          sampleWeights(size, 0.1),
          sampleWeights(sparse.length, 0),
          sampleWeights(denseCount, 0),
        ];
        const [rhs, targets] = [random.normals(size), random.normals(denseCount)];
        const [solution, multipliers] = [new Float64Array(rhs), new Float64Array(targets)];
        equations.factor(diagonal, sparseWeights, denseWeights);
        equations.solve(solution, multipliers);

        const weights = [...sparseWeights, ...denseWeights];
        const forces = multiply(rows, solution).map(
          (value, r) => (weights[r] ?? 1) * (value - (targets[r - sparse.length] ?? 0)),
        );
        const rowPart = rows.length > 0 ? multiply(transpose(rows), forces) : rhs.map(() => 0);
        expect(
          maxAbsDifference(
            rowPart.map((value, j) => value + diagonal[j] * solution[j]),
            rhs,
          ),
        ).toBeLessThan(1e-8);
        expect(maxAbsDifference([0, ...multipliers], [0, ...forces.slice(sparse.length, weights.length)])).toBeLessThan(
          1e-8,
        );
      }
      equations.dispose();
    });
    await fc.assert(property, { numRuns: 25 });
  },
);

test("the ordering leaves a grid's factor far smaller than its band", () => {
  const side = 100;
  const cells = Array.from({ length: side * side }, (_, k) => k);
  const edges = cells.flatMap((k) =>
    [k % side < side - 1 ? k + 1 : Infinity, k + side]
      .filter((j) => j < cells.length)
      .map((j) => [
        [k, 1],
        [j, -1],
      ]),
  );
  const factor = new SupernodalFactor(toRowMatrix(edges), cells.length);
  expect(factor.entryCount).toBeLessThan(0.3 * side ** 3);
  factor.dispose();
});

test("a compensated product keeps what cancellation would lose", () => {
  const matrix = toRowMatrix([
    [
      [0, 3],
      [1, 1],
      [2, -1],
    ],
  ]);
  const vector = Float64Array.of(1 + 2 ** -52, 2 ** -70, 3);
  expect([...multiplyRowsCompensated(matrix, vector, new Float64Array(1))]).toEqual([3 * 2 ** -52 + 2 ** -70]);
});
