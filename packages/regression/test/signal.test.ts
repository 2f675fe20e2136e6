import { randomStream } from "@tightfit/core";
import { tableFromText } from "@tightfit/tables";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { denoise } from "../dist/index.js";
import { SHAPE_NAMES } from "../dist/signal/shapes.js";
import { expectClose, getInputErrorMessage, seedArbitrary } from "./tables.js";

const TREND_ORDERS = { "piecewise-constant": 1, "piecewise-linear": 2, "piecewise-quadratic": 3 };
const createRange = (length) => Array.from({ length }, (_, i) => i);
const sum = (values) => values.reduce((total, value) => total + value, 0);
const computeRootMeanSquare = (a, b) => Math.sqrt(sum(a.map((value, i) => (value - b[i]) ** 2)) / a.length);

/** Returns a noisy sine. With `isUneven`, the positions are unsorted integers with gaps and ties. */
function simulateSeries(seed, { length = 60, isUneven = false, drawNoise = (random) => random.normal() } = {}) {
  const random = randomStream(seed, "series");
  const t = createRange(length).map((i) => (isUneven ? random.integerBelow(2 * length) : 2 * i));
  const truth = t.map((position) => 3 * Math.sin((4 * position) / length));
  return { truth, data: { t, y: truth.map((value, i) => value + drawNoise(random, i / length)) } };
}

const denoiseColumns = (data, options = {}) => denoise(data, { response: "y", orderBy: "t", ...options });

describe("the fit", () => {
  test.each(Object.entries(TREND_ORDERS))("%s satisfies the KKT conditions", async (shape, order) => {
    await fc.assert(
      fc.asyncProperty(seedArbitrary, fc.boolean(), async (seed, isUneven) => {
        const { data } = simulateSeries(seed, { length: 30, isUneven });
        const lambda = 0.05;
        const { fitted, knots } = await denoiseColumns(data, { shape, lambda });
        const positions = [...new Set(data.t)].sort((a, b) => a - b);
        const spacings = positions.slice(1).map((x, i) => x - positions[i]);
        const unit = spacings.sort((a, b) => a - b)[(spacings.length - 1) >> 1];
        // The falling factorial basis: the correlation of the residuals with each function is one dual variable.
        const duals = positions.slice(order).map((start, row) => {
          const evaluateBasis = (x) =>
            positions
              .slice(row + 1, row + order)
              .reduce((product, root, k) => (product * (x - root)) / unit / (k + 1), 1);
          return sum(data.t.map((x, i) => (x >= start ? evaluateBasis(x) * (data.y[i] - fitted[i]) : 0))) / 30;
        });
        expect(Math.max(...duals.map(Math.abs))).toBeLessThan(lambda * (1 + 1e-6));
        for (const knot of knots) {
          expect(Math.abs(duals[positions.indexOf(data.t[knot]) - Math.ceil(order / 2)])).toBeCloseTo(lambda, 7);
        }
        expect(sum(fitted)).toBeCloseTo(sum(data.y), 8);
      }),
      { numRuns: 15 },
    );
  });

  test.each([
    ["increasing", [1, 3, 2, 4], [1, 2.5, 2.5, 4]],
    ["decreasing", [4, 2, 3, 1], [4, 2.5, 2.5, 1]],
    ["convex", [0, 3, 0], [1, 1, 1]],
    ["concave", [0, 3, 0], [0, 3, 0]],
  ])("%s projects %j", async (shape, values, expected) => {
    expectClose((await denoise(values, { shape })).fitted, expected);
  });

  test("tied positions are weighted by their counts, and convexity uses the spacing", async () => {
    const tied = await denoiseColumns({ t: [2, 1, 1, 1, 3], y: [0, 3, 4, 5, 9] }, { shape: "increasing" });
    expectClose(tied.fitted, [3, 3, 3, 3, 9]);
    const rounded = await denoiseColumns({ t: [0.1, 0.2, 0.3, 0.1 + 0.2], y: [0, 0, 1, 3] }, { shape: "convex" });
    expectClose(rounded.fitted, [0, 0, 2, 2]);
    const line = { t: [0, 10, 11, 12], y: [0, 10, 11, 12] };
    expectClose((await denoiseColumns(line, { shape: "convex" })).fitted, line.y);
  });

  test.each(SHAPE_NAMES)("%s is equivariant under changes of row order and of units", async (shape) => {
    const { data } = simulateSeries(3, { isUneven: true });
    const original = await denoiseColumns(data, { shape });
    const converted = { t: data.t.map((x) => 1e9 + 60 * x).reverse(), y: data.y.map((y) => 1e-6 * y + 1).reverse() };
    const result = await denoiseColumns(converted, { shape });
    expectClose(result.fitted.map((y) => (y - 1) * 1e6).reverse(), original.fitted, 1e-6);
    expect(result.degreesOfFreedom).toBe(original.degreesOfFreedom);
    expect(result.error.upper * 1e6).toBeCloseTo(original.error.upper, 5);
  });

  test.each(SHAPE_NAMES)("%s returns a constant series unchanged", async (shape) => {
    const result = await denoise(Array(20).fill(0.1), { shape });
    expect(result).toMatchObject({ fitted: Array(20).fill(0.1), knots: [], error: { upper: 0 } });
  });
});

describe("the choice of lambda", () => {
  test.each(Object.entries(TREND_ORDERS))("the grid of %s starts where the first knot appears", async (shape) => {
    const { data } = simulateSeries(1, { isUneven: true });
    const [maxLambda] = (await denoiseColumns(data, { shape })).selection.lambdas;
    expect((await denoiseColumns(data, { shape, lambda: 1.001 * maxLambda })).knots).toEqual([]);
    expect((await denoiseColumns(data, { shape, lambda: 0.999 * maxLambda })).knots).not.toEqual([]);
  });

  test.each([{}, { folds: 5 }])("with %j the error is near the least on the grid", async (options) => {
    const { data, truth } = simulateSeries(2, { length: 500 });
    const { fitted, selection } = await denoiseColumns(data, options);
    const fits = await Promise.all(selection.lambdas.map((lambda) => denoiseColumns(data, { lambda })));
    const minError = Math.min(...fits.map((result) => computeRootMeanSquare(result.fitted, truth)));
    expect(computeRootMeanSquare(fitted, truth)).toBeLessThan(1.3 * minError);
  });

  test("a long series is searched past a rise of the error, to its short seasonal pattern", async () => {
    const truth = createRange(6000).map((i) => Math.sin(i / 1000) + Math.sin(i / 2));
    const noise = randomStream(1, "season").normals(6000);
    const { fitted } = await denoise(
      noise.map((value, i) => value + truth[i]),
      { shape: "piecewise-constant" },
    );
    // The seasonal pattern alone has the root mean square 0.71.
    expect(computeRootMeanSquare(fitted, truth)).toBeLessThan(0.6);
  });

  test("the curvature of a signal with little noise does not inflate the noise estimate", async () => {
    const { data } = simulateSeries(1, { length: 100, drawNoise: (random) => 1e-3 * random.normal() });
    expect(Math.abs((await denoiseColumns(data)).sigma.value / 1e-3 - 1)).toBeLessThan(0.3);
  });

  test("an outlier counts as noise, and not as a jump", async () => {
    const values = randomStream(1, "outlier").normals(200).with(50, 100);
    const { sigma, notes } = await denoise(values);
    expect(sigma.value).toBeGreaterThan(5);
    expect(notes).toEqual([expect.stringContaining("5 folds chose lambda")]);
  });

  test("a large step is located, and does not inflate the noise estimate", async () => {
    const noise = randomStream(1, "step").normals(200);
    const values = noise.map((value, i) => value + (i < 120 ? 0 : 1000));
    const { knots, sigma, notes } = await denoise(values, { shape: "piecewise-constant" });
    expect(knots).toContain(120);
    expect(Math.abs(sigma.value - 1)).toBeLessThan(0.15);
    expect(notes).toEqual([expect.stringContaining("jump")]);
  });
});

describe("the interval", () => {
  test.each([
    ["normal noise", {}, {}],
    ["a known sigma", {}, { sigma: 1 }],
    ["ties and gaps", { isUneven: true }, {}],
    ["a wrong shape", {}, { shape: "increasing" }],
    ["too large a lambda", {}, { lambda: 2 }],
    ["too small a lambda", {}, { lambda: 1e-4 }],
    ["increasing variance", { drawNoise: (random, x) => (0.2 + 2 * x) * random.normal() }, {}],
    ["sparse spikes", { drawNoise: (random) => (random.uniform() < 0.05 ? 3.8 : -0.2) }, { shape: "piecewise-linear" }],
    ["skewed noise", { drawNoise: (random) => -Math.log(random.uniform()) - 1 }, {}],
  ])("covers the true error under %s", async (_, simulation, options) => {
    let coveredCount = 0;
    for (const seed of createRange(40)) {
      const { data, truth } = simulateSeries(seed, { length: 150, ...simulation });
      const { fitted, error, sigma } = await denoiseColumns(data, { shape: "piecewise-constant", ...options });
      const trueError = computeRootMeanSquare(fitted, truth);
      if (error.lower <= trueError && trueError <= error.upper) coveredCount++;
      expect(error.upper).toBeLessThan(trueError + sigma.value);
    }
    expect(coveredCount).toBeGreaterThanOrEqual(36);
  });

  test("replicates give the noise level of a curved response at few positions", async () => {
    const t = createRange(200).map((i) => i % 4);
    const noise = randomStream(1, "replicates").normals(200);
    const { sigma } = await denoiseColumns({ t, y: t.map((x, i) => 10 ** x + noise[i]) }, { shape: "increasing" });
    expect(sigma.source).toBe("replicates");
    expect(Math.abs(sigma.value - 1)).toBeLessThan(0.15);
  });

  test("only a fit that misses structure has significantly correlated residuals", async () => {
    const { data } = simulateSeries(1, { length: 300 });
    expect((await denoiseColumns(data)).autocorrelation.isSignificant).toBe(false);
    expect((await denoiseColumns(data, { shape: "convex" })).autocorrelation.isSignificant).toBe(true);
  });
});

describe("the table", () => {
  const denoiseText = async (text, options = {}) => denoise(await tableFromText(text), options);

  test("a missing cell keeps its position, and is interpolated but not extrapolated", async () => {
    const expected = [NaN, 1, 2, 3, 4, 5, 6];
    expect((await denoise([null, 1, 2, NaN, null, 5, 6], { lambda: 1 })).fitted).toEqual(
      expected.map((value) => (value ? expect.closeTo(value, 9) : NaN)),
    );
    const { fitted, rows } = await denoiseText("y\n1\n2\n\nNA\n5\n6\n", { lambda: 1 });
    expectClose(fitted, expected.slice(1));
    expect(rows).toBe(4);
  });

  test("the only date column orders and spaces the rows, and the only numeric column is the response", async () => {
    const text = "day,shop,sales\n2024-03-01,a,30\n2024-02-01,a,1\n,a,7\n2024-02-02,a,2\n2024-02-11,a,11\n";
    const result = await denoiseText(text, { lambda: 1 });
    expect(result).toMatchObject({ response: "sales", orderBy: { name: "day", type: "date" }, rows: 4, knots: [] });
    expect(result.fitted[0]).toBeCloseTo(30, 9);
    expect(result.fitted[2]).toBeNaN();
    expect((await denoiseText(text, { ignore: ["day"] })).orderBy).toBeNull();
  });

  test.each([
    ["a,b\n1,2\n2,3\n3,5\n", {}, "Say which column"],
    ["a,b\n1,2\n2,3\n3,5\n", { response: "c" }, 'no column "c"'],
    ["a,b\n1,2\n2,3\n3,5\n", { response: "a", orderBy: "a" }, "cannot be both"],
    ["a,b\n1,2\n1,3\n3,5\n", { orderBy: "a" }, "2 distinct positions, but at least 3"],
    ["a,b\nu,2\nv,3\nw,5\n", { orderBy: "a" }, '"a" is a category'],
    ["a\n1\n2\nlow\n4\n", {}, "line 4"],
    ["a\n1\n2\nInfinity\n4\n", {}, "line 4"],
    ["a\n1\n-999\n2\n3\n-999\n4\n", {}, "repeats -999"],
    ["a\n1\n2\n4\n5\n", { folds: 5 }, "too few for 5 folds"],
    ["a\n1\n2\n4\n5\n", { shape: "convex", lambda: 1 }, "has no lambda"],
    ["a\n1\n2\n4\n5\n", { shape: "monotone" }, "increasing"],
    ["from,to,y\n2024-01-01,2024-01-02,1\n", {}, "several date or time columns"],
  ])("%j with %j is rejected", async (text, options, message) => {
    expect(await getInputErrorMessage(denoiseText(text, options))).toContain(message);
  });
});
