import { randomStream } from "@tightfit/core";
import { denseDesign, Summary } from "@tightfit/linalg";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createFoldExpander } from "../dist/expansion/fold-expansion.js";
import { computeKnots, listPieces } from "../dist/expansion/knots.js";
import { sortAtRanks } from "../dist/expansion/order-statistics.js";
import { ProductScreen } from "../dist/expansion/product-screen.js";
import { selectExpansion } from "../dist/expansion/select.js";
import { appendTerms, evaluateTerm } from "../dist/expansion/terms.js";

const computeMean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const center = (values) => values.map((value) => value - computeMean(values));
const clamp = (value, { lower, upper }) => Math.min(Math.max(value, lower), upper);

function createScreen(columns) {
  const knots = columns.map((values, column) => computeKnots(column, values, 3));
  const weights = new Float64Array(columns[0].length).fill(1 / columns[0].length);
  const design = denseDesign({
    rows: weights.length,
    columns: columns.length,
    fillColumn: (j, out) => out.set(columns[j]),
  });
  return { knots, screen: new ProductScreen(knots, design, weights) };
}

test("a term is the product of its clamped and centered factors", async () => {
  const number = fc.integer({ min: -1000, max: 1000 }).map((value) => value / 7);
  const factor = fc.tuple(number, number, number).map(([a, b, offset]) => ({
    column: 0,
    lower: Math.min(a, b),
    upper: Math.max(a, b),
    center: offset,
  }));
  await fc.assert(
    fc.property(factor, factor, number, (first, second, value) => {
      const [actual] = evaluateTerm([first, second], () => Float64Array.of(value), new Float64Array(1));
      expect(actual).toBeCloseTo((clamp(value, first) - first.center) * (clamp(value, second) - second.center), 8);
      const appended = appendTerms(denseDesign([[value]]), Int32Array.of(), [[first, second], []]);
      expect([appended.column(0)[0], appended.column(1)[0]]).toEqual([expect.closeTo(actual, 8), 0]);
    }),
  );
});

test("quickselect gives the sorted values at the requested ranks, with ties", async () => {
  const valuesArbitrary = fc.array(fc.oneof(fc.nat(2), fc.integer()), { minLength: 1, maxLength: 200, size: "max" });
  await fc.assert(
    fc.property(valuesArbitrary, fc.array(fc.nat()), (list, indices) => {
      const ranks = indices.map((index) => index % list.length);
      const [actual, expected] = [sortAtRanks(Float64Array.from(list), ranks), Float64Array.from(list).sort()];
      expect(ranks.map((rank) => actual[rank])).toEqual(ranks.map((rank) => expected[rank]));
    }),
  );
});

test("the screen's first product has the largest covariance of all, among independent columns", async () => {
  await fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = randomStream(seed, "screen");
      const columns = [random.normals(200), random.normals(200), random.normals(200).map((value) => +(value > 0))];
      const residuals = center(columns[0].map((x, row) => Math.max(x, 0) * columns[2][row] + random.normal()));
      const { knots, screen } = createScreen(columns);
      const factors = knots.map(({ column, productKnots, median }) => [
        { column, lower: productKnots[0], upper: productKnots.at(-1) },
        ...listPieces(column, productKnots, median),
      ]);
      const computeScore = (term) => {
        const [first, second] = term.map((factor) => center(columns[factor.column].map((x) => clamp(x, factor))));
        const product = center(first.map((value, row) => value * second[row]));
        const covariance = computeMean(product.map((value, row) => value * residuals[row]));
        return Math.abs(covariance) / Math.sqrt(computeMean(product.map((value) => value * value)));
      };
      const scores = factors.flatMap((firsts, a) =>
        factors.slice(a + 1).flatMap((seconds) => firsts.flatMap((f) => seconds.map((g) => computeScore([f, g])))),
      );
      expect(computeScore(screen.selectProducts(residuals, 3)[0])).toBeCloseTo(Math.max(...scores), 10);
    }),
    { numRuns: 10 },
  );
});

test("indicators that are rarely 1 together give no product", () => {
  const createIndicator = (start, end) => new Float64Array(400).fill(1, start, end);
  const columns = [createIndicator(0, 60), createIndicator(55, 120)];
  const residuals = center(createIndicator(55, 60));
  expect(createScreen(columns).screen.selectProducts(residuals, 5)).toEqual([]);
});

test.for([3, 10, 11])("of %d folds, none has terms or a summary that depend on its held-out responses", (foldCount) => {
  const random = randomStream(1, "folds");
  const rows = Array.from({ length: 330 }, () => random.normals(4));
  const response = Float64Array.from(rows, ([a, b, c]) => 2 * Math.abs(a) + b * c + random.normal());
  const weights = response.map(() => 1 + random.uniform());
  const folds = Int32Array.from(rows, (_, row) => row % foldCount);
  const data = { design: denseDesign(rows), response, weights, folds, isForward: false };
  const expansion = selectExpansion(data, new Uint8Array(4).fill(1));
  const expandFold = createFoldExpander(data, expansion);
  for (let fold = 0; fold < foldCount; fold++) {
    const expanded = expandFold(fold);
    const changedResponse = response.map((value, row) => (folds[row] === fold ? 100 * rows[row][3] ** 2 : value));
    const changed = createFoldExpander({ ...data, response: changedResponse }, { ...expansion })(fold);
    expect(changed.expansion).toEqual(expanded.expansion);

    const trainingRows = Int32Array.from(folds.keys().filter((row) => folds[row] !== fold));
    const trainingWeights = Float64Array.from(trainingRows, (row) => weights[row]);
    const expected = Summary.of(expanded.design, { rows: trainingRows, weights: trainingWeights, response });
    for (const { crossProducts } of [expanded.summarize(), expandFold(fold).summarize(), changed.summarize()]) {
      const errors = crossProducts.map((value, index) => Math.abs(value - expected.crossProducts[index]));
      expect(Math.max(...errors)).toBeLessThan(1e-9);
    }
  }
});
