import { InputError } from "@tightfit/core";
import {
  compressColumns,
  innerProduct,
  maxAbsDifference,
  euclideanNorm,
  multiply,
  Sampler,
  samplerArbitrary,
  transpose,
} from "@tightfit/testing";
import * as fc from "fast-check";
import { Matrix } from "ml-matrix";
import { describe, expect, test } from "vitest";
import { denseDesign, identityDesign, Screen, sparseDesign } from "../dist/index.js";
import { deserializeDesign } from "../dist/internal.js";

const storages = { dense: denseDesign, sparse: (rows) => sparseDesign(compressColumns(rows)) };
const getRows = (design) => transpose(Array.from(design.allColumns, (j) => [...design.column(j)]));
const expectClose = (a, b, tolerance = 1e-11) => expect(maxAbsDifference(a, b)).toBeLessThan(tolerance);
const sampleSparseRows = (random, n, p) =>
  random.rows(n, p).map((row) => row.map((x) => (random.uniform() < 0.6 ? 0 : x)));

describe.each(Object.entries(storages))("a %s design", (_name, build) => {
  test("matches the naive products at every size", async () => {
    const sizes = Array.from({ length: 36 }, (_, i) => [i + 1, 1 + ((i * 7) % 13)]);
    await fc.assert(
      fc.property(samplerArbitrary(), (random) => {
        for (const [n, p] of [...sizes, [1031, 7], [3, 530]]) {
          const rows = sampleSparseRows(random, n, p);
          const columns = transpose(rows);
          const [b, v] = [random.normals(p), random.normals(n)];
          const design = build(rows);
          expectClose(design.times(b), multiply(rows, b));
          expectClose(design.transposeTimes(v), multiply(columns, v));
          expectClose(design.columnNorms, columns.map(euclideanNorm));
          const right = Int32Array.from(random.permutation(p).slice(0, 5));
          const computeNaiveProducts = (indices) => [...indices].flatMap((j) => multiply(columns, columns[j]));
          expectClose(design.crossProducts(design.allColumns, right), computeNaiveProducts(right));
          expectClose(design.gram(), computeNaiveProducts(design.allColumns));
          design.dispose();
        }
      }),
      { numRuns: 2 },
    );
  });

  test("matches the rescaling formula, applied twice, after a serialization round trip", async () => {
    await fc.assert(
      fc.property(samplerArbitrary(), (random) => {
        const p = random.integer(1, 6);
        let expected = sampleSparseRows(random, random.integer(1, 12), p);
        let design = build(expected);
        for (const isCentered of [true, random.uniform() < 0.5]) {
          const rows = Int32Array.from({ length: random.integer(1, 20) }, () => random.integer(0, expected.length - 1));
          const rowFactors = new Float64Array(random.normals(rows.length));
          const centres = new Float64Array(random.normals(p, isCentered ? 1 : 0));
          const scales = Float64Array.from(centres, () => random.pick([0.5, 3, Infinity]));
          design = deserializeDesign(structuredClone(design.rescaled({ rows, rowFactors, centres, scales }).toData()));
          expected = [...rows].map((i, k) => expected[i].map((x, j) => (rowFactors[k] * (x - centres[j])) / scales[j]));
          expectClose(getRows(design).flat(), expected.flat());
          expectClose(design.columnNorms, transpose(expected).map(euclideanNorm), 1e-7);
          const v = random.normals(rows.length);
          const columns = transpose(expected);
          expectClose(design.transposeTimes(v), multiply(columns, v));
          expectClose(
            design.gram(),
            columns.flatMap((column) => multiply(columns, column)),
            1e-9,
          );
        }
      }),
    );
  });

  test("accepts more column indices than it has columns", () => {
    const design = build([
      [1, 2],
      [3, 0],
    ]);
    const indices = Int32Array.from({ length: 101 }, (_, i) => i % 2);
    const [combination, products] = [new Float64Array(2), new Float64Array(101)];
    design.combine(indices, new Float64Array(101).fill(1), 101, combination);
    design.correlate(Float64Array.of(1, 1), indices, 101, products);
    expect([...combination]).toEqual([51 + 2 * 50, 3 * 51]);
    expect([...products]).toEqual(Array.from(indices, (j) => [4, 2][j]));
  });

  test("has weighted moments that ignore zero-weight rows, are exact on a constant column, and are accurate under a large mean", () => {
    const rows = [
      [0.1, 1.7e9 + 1, 0],
      [0.1, 1.7e9 - 1, 4],
      [1e9, 0, 1e9],
      [0.1, 1.7e9 + 1, 0],
    ];
    const { means, deviations } = build(rows).moments({ weights: Float64Array.of(1, 2, 0, 1) });
    expect([...means]).toEqual([0.1, 1.7e9, 2]);
    expect([...deviations]).toEqual([0, 1, 2]);
  });
});

test("rows, typed arrays and a Matrix give the same design", () => {
  const rows = [
    [1, 2, 3],
    [4, 5, 6],
  ];
  for (const input of [rows, new Matrix(rows), { rows: 2, columns: 3, values: Float64Array.of(1, 4, 2, 5, 3, 6) }]) {
    expect(getRows(denseDesign(input))).toEqual(rows);
  }
});

test("products with the identity design return their input", () => {
  const design = identityDesign(2);
  expect([...design.times([3, 4]), ...design.transposeTimes([5, 6])]).toEqual([3, 4, 5, 6]);
  expect([...design.gram()]).toEqual([1, 0, 0, 1]);
  expect([...design.moments().means]).toEqual([0.5, 0.5]);
});

test("an estimated product is within its error bound, at any scale", async () => {
  await fc.assert(
    fc.property(samplerArbitrary(), (random) => {
      const scale = random.pick([1e-100, 1, 1e100]);
      const rows = sampleSparseRows(random, random.integer(1, 70), 6).map((row) => row.map((x) => x * scale));
      const vector = new Float64Array(random.uniform() < 0.3 ? transpose(rows)[0] : random.normals(rows.length));
      const design = denseDesign(rows);
      const estimates = new Float64Array(6);
      const error = design.estimate(vector, design.allColumns, 6, estimates);
      const exact = transpose(rows).map((column) => innerProduct(column, vector) / (euclideanNorm(column) || 1));
      expect(maxAbsDifference(estimates, exact)).toBeLessThanOrEqual(error);
      expect(error).toBeLessThanOrEqual(3e-4 * euclideanNorm(vector));
    }),
  );
});

test("screening has no false negatives, and false positives only near the threshold", async () => {
  await fc.assert(
    fc.property(samplerArbitrary(), fc.constantFrom("dense", "sparse"), (random, storage) => {
      const design = storages[storage](random.rows(20, 900));
      const screen = new Screen(design);
      const limits = Float64Array.from(design.allColumns, () => 1 + random.uniform());
      let residual = new Float64Array(random.normals(20));
      for (let iteration = 0; iteration < 40; iteration++) {
        residual = residual.map((x) => 0.99 * x + 0.05 * random.normal());
        const candidateColumns = new Set(screen.candidateColumns.subarray(0, screen.scan(residual, limits, 1.2)));
        const excess = design
          .transposeTimes(residual)
          .map((x, j) => Math.abs(x) / design.columnNorms[j] - 1.2 * limits[j]);
        expect([...excess].filter((amount, j) => (candidateColumns.has(j) ? amount < -0.01 : amount > 0))).toEqual([]);
      }
    }),
    { numRuns: 10 },
  );
});

test.each(Object.entries(storages))("a disposed %s design throws, and never reads reused memory", (_name, build) => {
  const first = build([[1, 2]]);
  first.gram();
  first.dispose();
  first.dispose();
  const [second, third] = [build([[3, 4]]), build([[5, 6]])];
  for (const operation of [
    () => first.times([1, 1]),
    () => first.column(0),
    () => first.gram(),
    () => first.moments(),
    () => first.toData(),
  ]) {
    expect(operation).toThrow("This design was disposed");
  }
  expect([second.times([1, 1])[0], third.times([1, 1])[0]]).toEqual([7, 11]);
});

test("a sparse Gram matrix is correct across row blocks", () => {
  const rows = sampleSparseRows(new Sampler(1), 20_000, 12);
  expectClose(storages.sparse(rows).gram(), storages.dense(rows).gram(), 1e-8);
});

test("`using` disposes a design at the end of its block", () => {
  let disposedDesign;
  {
    using design = denseDesign([[2]]);
    disposedDesign = design;
    expect([...design.times([3])]).toEqual([6]);
  }
  expect(() => disposedDesign.times([3])).toThrow("disposed");
});

const sparse = { rows: 3, columns: 1, values: [1, 2], rowIndices: [0, 2], columnStarts: [0, 2] };

test.each([
  [() => denseDesign([[1], [NaN]]), "NaN at row 1, column 0"],
  [() => denseDesign([[1], [null]] as number[][]), "null at row 1, column 0"],
  [() => denseDesign([[1], [2, 3]]), "Row 1 has 2 values, but row 0 has 1"],
  [() => denseDesign([[1]]).rescaled({ centers: [0] } as never), 'Did you mean "centres"?'],
  [() => denseDesign([[1]]).moments({ weight: [1] } as never), 'Did you mean "weights"?'],
  [() => denseDesign([]), "The number of rows is 0"],
  [() => denseDesign([[1e200]]), "1e+200, too large"],
  [() => denseDesign([[1e-200]]), "1e-200, too small"],
  [() => denseDesign({ rows: 2, columns: 2, values: [1] }), "values has 1 values, but 4 are needed"],
  [() => denseDesign({ rows: 1e6, columns: 1e6, fillColumn() {} }), "the limit is 4"],
  [() => sparseDesign({ ...sparse, values: Float64Array.of(1, NaN) }), "NaN at row 2, column 0"],
  [() => sparseDesign({ ...sparse, rowIndices: [2, 0] }), "rowIndices[1] is 0, after 2"],
  [() => sparseDesign({ ...sparse, rowIndices: [0, 3] }), "rowIndices[1] is 3, outside rows 0 to 2"],
  [() => sparseDesign({ ...sparse, rowIndices: [0, 1.5] }), "rowIndices[1] is 1.5"],
  [() => sparseDesign({ ...sparse, columnStarts: [0, 1] }), "columnStarts runs from 0 to 1"],
])("invalid input is rejected: %#", (build, message) => {
  expect(build).toThrow(InputError);
  expect(build).toThrow(message);
});
