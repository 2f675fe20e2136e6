import {
  innerProduct,
  maxAbsDifference,
  euclideanNorm,
  subtractVectors,
  multiply,
  Sampler,
  samplerArbitrary,
  transpose,
} from "@tightfit/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { CholeskyFactor, columnSpace, denseDesign, Summary } from "../dist/index.js";

const expectClose = (a, b, tolerance = 1e-9) => expect(maxAbsDifference(a, b)).toBeLessThan(tolerance);

function expectInverse(factor, columns, random) {
  const x = random.normals(columns.length);
  const image = columns.length > 0 ? multiply(columns, multiply(transpose(columns), x)) : [];
  expectClose(factor.solve(new Float64Array(image)), x);
}

test("a factor inverts its columns' Gram matrix after any insertions and removals", async () => {
  await fc.assert(
    fc.property(samplerArbitrary(), (random) => {
      const factor = new CholeskyFactor(1);
      const columns: number[][] = [];
      for (let step = 0; step < 25; step++) {
        if (columns.length > 0 && random.uniform() < 0.6) {
          const index = random.integer(0, columns.length - 1);
          factor.remove(index);
          columns.splice(index, 1);
        } else {
          const block = random.rows(random.integer(1, 6), 160);
          const products = block.flatMap((column) => multiply([...columns, ...block], column));
          expect(factor.appendBlock(new Float64Array(products), block.length)).toHaveLength(block.length);
          columns.push(...block);
        }
        expectInverse(factor, columns, random);
      }
    }),
    { numRuns: 15 },
  );
});

test("a factor skips dependent columns, and factors a matrix larger than one block", () => {
  const random = new Sampler(1);
  const [a, b, c] = random.rows(3, 8);
  const block = [a, b, subtractVectors(a, b), c];
  const gram = new Float64Array(block.flatMap((column) => multiply(block, column)));
  const factor = new CholeskyFactor();
  expect(factor.appendBlock(gram, 4)).toEqual([0, 1, 3]);
  expect(factor.append(new Float64Array(multiply([a, b, c], a)), innerProduct(a, a))).toBe(false);
  expectInverse(factor, [a, b, c], random);
  expect(CholeskyFactor.of(gram, 4)).toBeUndefined();

  const rows = random.rows(300, 150);
  expectInverse(CholeskyFactor.of(denseDesign(rows).gram(), 150), transpose(rows), random);
});

test("a column space has the correct rank, and its compressed design preserves fits", async () => {
  await fc.assert(
    fc.property(
      samplerArbitrary(),
      fc.constantFrom(0, 1e-9, 1),
      fc.boolean(),
      (random, perturbation, includesIntercept) => {
        const [n, p] = [random.integer(1, 20), random.integer(2, 8)];
        const rows = random
          .rows(n, p)
          .map((row) => [...row, 1e15 * (row[0] - row[1] + perturbation * random.normal()), 0]);
        const including = includesIntercept ? new Float64Array(n).fill(1) : undefined;
        const space = columnSpace(denseDesign(rows), { including });
        expect(space.rank).toBe(Math.min(n, p + (perturbation > 0 ? 1 : 0) + (includesIntercept ? 1 : 0)));
        const b = random.normals(p + 2).with(p, 1e-15);
        const fitted = new Float64Array(multiply(rows, b));
        expectClose(space.expand(space.design.times(b)), fitted);
        expectClose(space.coordinates(fitted), space.design.times(b));
        const noise = new Float64Array(random.normals(n));
        expectClose([innerProduct(subtractVectors(noise, space.project(noise)), fitted)], [0]);
        if (including) expectClose(space.project(including), including);
      },
    ),
  );
});

test("a summary detects a near dependence that unpivoted factorization misses", () => {
  // Column j is e_j minus all preceding unit vectors, so the norm of the inverse doubles with every column.
  const rows = Array.from({ length: 22 }, (_, i) =>
    Array.from({ length: 22 }, (_, j) => (i === j ? 1 : j > i ? -1 : 0)),
  );
  const isCentered = denseDesign([...rows, ...rows.map((row) => row.map((value) => -value))]);
  expect(Summary.of(isCentered).leastSquares().minRelativePivot).toBeLessThan(1e-4);
});

test("merged summaries give the residual norm of the rescaled rows", async () => {
  await fc.assert(
    fc.property(samplerArbitrary(), fc.boolean(), (random, isCentered) => {
      const [n, p] = [random.integer(2, 25), random.integer(1, 6)];
      const rows = random.rows(n, p + 1).map((row) => [0.1, row[0], ...row.map((x) => x + 1000)]);
      const design = denseDesign(rows);
      const weights = Float64Array.from(rows, (_, i) => (i === 0 ? 1 : random.pick([0, 1, 2.5])));
      const splitIndex = random.integer(1, n - 1);
      const allRows = Int32Array.from(rows.keys());
      const summary = Summary.merge([
        Summary.of(design, { rows: allRows.slice(splitIndex), weights: weights.slice(splitIndex) }),
        Summary.of(design, { rows: allRows.slice(0, splitIndex), weights: weights.slice(0, splitIndex) }).toData(),
      ]);
      expectClose(summary.deviations, design.moments({ weights }).deviations);
      expect(summary.deviations[0]).toBe(0);

      const scaling = { centres: isCentered ? summary.means : undefined, scales: summary.means.map(() => 2) };
      const fullDesign = design.rescaled({ ...scaling, rowFactors: weights.map((w) => Math.sqrt(3 * w)) });
      const compressed = summary.leastSquares({ ...scaling, weightFactor: 3 });
      const b = random.normals(p + 2);
      expectClose(
        [euclideanNorm(subtractVectors(compressed.design.times(b), compressed.response))],
        [euclideanNorm(fullDesign.times([...b, -1]))],
        1e-8,
      );
      expectClose(summary.design({ ...scaling, weightFactor: 3 }).gram(), fullDesign.gram(), 1e-6);
    }),
  );
});
