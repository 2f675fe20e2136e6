import { randomStream, type RandomStream } from "@tightfit/core";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { fit, parseModel, predict, serializeModel } from "../dist/index.js";
import { calibrateIntervals } from "../dist/prediction-interval/calibrate.js";
import { createIntervalEstimator } from "../dist/prediction-interval/interval.js";

type Noise = (prediction: number, random: RandomStream) => number;

/** Each is a residual, given a prediction between 0 and 1. */
const NOISES: Record<string, Noise> = {
  constant: (_, random) => random.normal(),
  skewed: (_, random) => -Math.log(1 - random.uniform()) - 1,
  growing: (prediction, random) => (0.1 + prediction) * random.normal(),
  shrinking: (prediction, random) => Math.exp(-2 * prediction) * random.normal(),
  "U-shaped": (prediction, random) => (0.2 + Math.abs(prediction - 0.5)) * random.normal(),
  "heavy-tailed": (prediction, random) => (0.2 + prediction) * random.normal() * Math.exp(random.normal()),
  biased: (prediction, random) => Math.cos(2 * Math.PI * prediction) + 0.5 * random.normal(),
};

function drawRows(noise: Noise, rowCount: number, random: RandomStream) {
  const predictions = new Float64Array(rowCount).map(() => random.uniform());
  const residuals = predictions.map((prediction) => noise(prediction, random));
  return { predictions, residuals, responses: residuals.map((residual, row) => predictions[row] + residual) };
}

const calibrate = ({ responses, residuals }) =>
  calibrateIntervals({ responses, residuals, meanSquaredError: 1, rowCount: residuals.length, isWeighted: false });

/** Returns the coverage of new rows in each fifth of the predictions, on average over tables. */
function measureCoverages(noise: Noise, rowCount: number, level: number, tableCount: number) {
  const random = randomStream(rowCount, "coverage");
  const [coveredCounts, rowCounts] = [new Float64Array(5), new Float64Array(5)];
  for (let table = 0; table < tableCount; table++) {
    const getInterval = createIntervalEstimator(calibrate(drawRows(noise, rowCount, random)), level);
    const { predictions, responses } = drawRows(noise, 1000, random);
    predictions.forEach((prediction, row) => {
      const { lower, upper } = getInterval(prediction);
      rowCounts[Math.floor(5 * prediction)]++;
      coveredCounts[Math.floor(5 * prediction)] += +(lower <= responses[row] && responses[row] <= upper);
    });
  }
  return Array.from(coveredCounts, (count, fifth) => count / rowCounts[fifth]);
}

test.each(Object.entries(NOISES))(
  "with %s noise, intervals at level 0.9 cover that fraction of each fifth",
  (_, noise) => {
    for (const coverage of measureCoverages(noise, 2000, 0.9, 20)) expect(Math.abs(coverage - 0.9)).toBeLessThan(0.03);
  },
);

test.each(Object.entries(NOISES))("with %s noise, overall coverage is nominal on a short table", (_, noise) => {
  for (const level of [0.8, 0.95]) {
    const coverage = measureCoverages(noise, 150, level, 100).reduce((total, value) => total + value) / 5;
    expect(Math.abs(coverage - level)).toBeLessThan(0.025);
  }
});

test("intervals have one symmetric width without a trend, or with too few rows", () => {
  const random = randomStream(1, "one width");
  const countScales = (noise: Noise, rowCount: number) =>
    Array.from({ length: 200 }, () => calibrate(drawRows(noise, rowCount, random))).filter(
      (model) => model.residualScale,
    ).length;
  expect(countScales(NOISES.constant, 500)).toBeLessThan(20);
  expect(countScales(NOISES.growing, 500)).toBe(200);
  expect(countScales(NOISES.growing, 99)).toBe(0);
});

test("skewed noise gives a skewed interval", () => {
  const calibration = calibrate(drawRows(NOISES.skewed, 2000, randomStream(1, "skew")));
  const { lower, upper } = createIntervalEstimator(calibration, 0.9)(0.5);
  expect(upper - 0.5).toBeGreaterThan(1.5 * (0.5 - lower));
});

test("intervals contain the prediction, are nested, and do not narrow in extrapolation", async () => {
  const predictionArbitrary = fc.double({ min: -1e6, max: 1e6, noNaN: true });
  await fc.assert(
    fc.property(fc.constantFrom(...Object.values(NOISES)), fc.nat(), predictionArbitrary, (noise, seed, prediction) => {
      const calibration = calibrate(drawRows(noise, 300, randomStream(seed, "nesting")));
      const [narrow, wide] = [0.5, 0.95].map((level) => createIntervalEstimator(calibration, level));
      const ends = [
        wide(prediction).lower,
        narrow(prediction).lower,
        prediction,
        narrow(prediction).upper,
        wide(prediction).upper,
      ];
      expect(ends).toEqual(ends.toSorted((a, b) => a - b));
      const getWidth = (value: number) => wide(value).upper - wide(value).lower;
      const nearest = Math.min(1, Math.max(0, prediction));
      expect(getWidth(prediction)).toBeGreaterThan((1 - 1e-6) * getWidth(nearest));
    }),
  );
});

test("a change of the response's units changes the intervals in proportion", async () => {
  await fc.assert(
    fc.property(fc.constantFrom(...Object.values(NOISES)), fc.integer({ min: -200, max: 200 }), (noise, exponent) => {
      const factor = 2 ** exponent;
      const rows = drawRows(noise, 300, randomStream(exponent, "units"));
      const scaleValues = (values: Float64Array) => values.map((value) => factor * value);
      const scaled = calibrate({ responses: scaleValues(rows.responses), residuals: scaleValues(rows.residuals) });
      const { lower, upper } = createIntervalEstimator(calibrate(rows), 0.9)(0.7);
      expect(createIntervalEstimator(scaled, 0.9)(0.7 * factor)).toEqual({
        lower: factor * lower,
        upper: factor * upper,
      });
    }),
  );
});

function simulateSales(seed: number, rowCount = 1500) {
  const random = randomStream(seed, "sales");
  const x = Array.from({ length: rowCount }, () => 10 * random.uniform());
  return {
    x,
    y: x.map((value) => (1 + value) * Math.exp(0.4 * random.normal())),
    weight: x.map((value) => 1 / (1 + value) ** 2),
  };
}

test.each([
  ["a plain model", { response: "y", ignore: ["weight"] }],
  ["a weighted model", { response: "y", weights: "weight" }],
  ["a transformed response", { formula: "log(y) ~ log1p(x)" }],
  ["a streamed table", { response: "y", ignore: ["weight"], stream: true }],
])("%s covers small and large rows alike, stops at 0, and is saved whole", async (_, options) => {
  const { model } = await fit(simulateSales(1), options);
  expect(await parseModel(serializeModel(model))).toEqual(model);
  const { x, y } = simulateSales(2, 6000);
  const { lower, upper } = await predict(model, { x }, { interval: 0.9 });
  for (const rows of Map.groupBy(x.keys(), (row) => Math.floor(x[row] / 2.5)).values()) {
    const coverage = rows.filter((row) => lower[row] <= y[row] && y[row] <= upper[row]).length / rows.length;
    expect(Math.abs(coverage - 0.9)).toBeLessThan(0.045);
  }
  expect((await predict(model, { x: [-0.99] }, { interval: 0.99 })).lower[0]).toBeGreaterThanOrEqual(0);
});

test.each([
  ["a constant response", () => 5],
  ["an exact line", (row: number) => 2 * (row % 7)],
  ["a response that is mostly 0", (row: number) => (row % 7 === 6 ? row : 0)],
])("%s gives finite intervals that cover its rows", async (_, getResponse) => {
  const rows = Array.from({ length: 700 }, (_, row) => ({ x: row % 7, y: getResponse(row) }));
  const { model } = await fit(rows, { response: "y", independentRows: true });
  const { lower, upper } = await predict(await parseModel(serializeModel(model)), rows, { interval: 0.9 });
  expect([...lower, ...upper].every(Number.isFinite)).toBe(true);
  const coveredRows = rows.filter(({ y }, row) => lower[row] - 1e-9 <= y && y <= upper[row] + 1e-9);
  expect(coveredRows.length).toBeGreaterThan(0.85 * rows.length);
});
