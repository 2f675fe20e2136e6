import {
  compressColumns,
  euclideanNorm,
  innerProduct,
  maxAbsDifference,
  multiply,
  samplerArbitrary,
  subtractVectors,
  transpose,
} from "@tightfit/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { CholeskyFactor, denseDesign, sparseDesign } from "../dist/index.js";
import { createRunningProduct, diagonalize, range } from "../dist/internal.js";

const computeGram = (columns) => new Float64Array(columns.flatMap((column) => multiply(columns, column)));

test("a running product matches naive products, on dense and on centered sparse storage", () =>
  fc.assert(
    fc.property(samplerArbitrary(), fc.boolean(), (random, isSparse) => {
      const columnCount = random.integer(1, 14);
      const entries = random.rows(random.integer(1, 40), columnCount).map((row) => row.map((x) => Math.max(x, 0)));
      const centres = new Float64Array(random.normals(columnCount));
      const design = (isSparse ? sparseDesign(compressColumns(entries)) : denseDesign(entries)).rescaled({ centres });
      const rows = entries.map((row) => subtractVectors(row, centres));
      const product = createRunningProduct(design, 1);
      product.reset(random.pick([1e-12, 1, 1e6]));
      const step = new Float64Array(columnCount);
      for (let update = 0; update < 3; update++) {
        const indices = new Int32Array(random.permutation(columnCount).slice(random.integer(0, columnCount)));
        const weights = new Float64Array(random.normals(indices.length));
        indices.forEach((j, i) => (step[j] += weights[i]));
        if (update > 0 || !product.defineCombination) product.add(indices, weights, indices.length);
        else {
          const squaredNorm = product.defineCombination(0, indices, weights, indices.length);
          expect(Math.sqrt(squaredNorm)).toBeCloseTo(euclideanNorm(multiply(rows, step)), 3);
          expect(product.stepCombinations(0, 1, 0) / (squaredNorm || 1)).toBeCloseTo(Math.sign(squaredNorm), 4);
        }
      }
      const lastStep = random.normals(columnCount);
      product.addVector(new Float64Array(multiply(rows, lastStep)));
      lastStep.forEach((value, j) => (step[j] += value));
      const image = multiply(rows, step);
      const actual = new Float64Array(columnCount);
      product.correlate(range(columnCount), columnCount, actual);
      const magnitude = innerProduct(design.columnNorms, design.columnNorms);
      expect(maxAbsDifference(actual, multiply(transpose(rows), image))).toBeLessThanOrEqual(1e-5 * magnitude);
      expect(Math.sqrt(product.computeSquaredNorm())).toBeCloseTo(euclideanNorm(image), 3);
      product.dispose();
    }),
  ));

test("diagonalize returns orthonormal eigenvectors, also of a singular matrix", () =>
  fc.assert(
    fc.property(samplerArbitrary(), (random) => {
      const size = random.integer(1, 9);
      const columns = random.rows(size, random.integer(1, 12));
      const { values, vectors } = diagonalize(computeGram(columns), size, 1e-14);
      const basis = columns.map((_, k) => [...vectors.subarray(k * size, (k + 1) * size)]);
      const createDiagonal = (getEntry) => basis.flatMap((_, i) => basis.map((__, k) => (i === k ? getEntry(i) : 0)));
      const rotated = basis.map((vector) => multiply(transpose(columns), vector));
      expect(
        maxAbsDifference(
          computeGram(basis),
          createDiagonal(() => 1),
        ),
      ).toBeLessThan(1e-13);
      expect(
        maxAbsDifference(
          computeGram(rotated),
          createDiagonal((i) => values[i]),
        ),
      ).toBeLessThan(1e-11);
    }),
  ));

test("merging two columns of a Cholesky factor gives the factor of the merged matrix", () =>
  fc.assert(
    fc.property(samplerArbitrary(), (random) => {
      const size = random.integer(2, 12);
      const columns = random.rows(size, 30);
      const index = random.integer(0, size - 2);
      const targetIndex = random.integer(index + 1, size - 1);
      const merged = columns
        .with(targetIndex, subtractVectors(columns[targetIndex], columns[index]))
        .toSpliced(index, 1);
      using actual = CholeskyFactor.of(computeGram(columns), size);
      using expected = CholeskyFactor.of(computeGram(merged), size - 1);
      actual.merge(index, targetIndex, -1);
      expect(maxAbsDifference(actual.packedRows(), expected.packedRows())).toBeLessThan(1e-11);
    }),
  ));
