import { columnSpace, denseDesign } from "@tightfit/linalg";
import { squaredCosineSurvival } from "@tightfit/stochastic/internal";
import { innerProduct, subtractVectors, Sampler, sum } from "@tightfit/testing";
import { expect, test } from "vitest";
import { audit } from "../dist/index.js";
import { mapSeeds, simulateTable } from "./studies.js";

const fastOptions = { lambda: 1e3, draws: 1 };
const getFailedChecks = async (data, options) =>
  (await audit(data, { ...fastOptions, ...options })).checks.filter(({ passed }) => !passed);
const shape = { rows: 400, columns: 5 };

function createAutoregressiveNoise(correlation) {
  let state = 0;
  return (random) => (state = correlation * state + random.normal());
}

test.each([
  ["a square", { mean: ([, , , d]) => 0.6 * (d - 5) ** 2 }, { name: "curvature", along: ["x4"] }],
  ["a cube", { mean: ([a]) => 0.4 * (a - 5) ** 3 }, { name: "curvature", along: ["x1"] }],
  ["an interaction", { mean: ([, , , d, e]) => 0.4 * (d - 5) * (e - 5) }, { name: "curvature", along: ["x4", "x5"] }],
  ["autocorrelated noise", { noise: createAutoregressiveNoise(0.4) }, { name: "serial-correlation" }],
  [
    "heteroscedastic noise",
    { noise: (random, row) => Math.exp((row[3] - 5) / 3) * random.normal() },
    { name: "unequal-variance", along: ["x4"] },
  ],
  ["outliers", { noise: (random, _, i) => (i % 100 === 0 ? 7 : random.normal()) }, { name: "heavy-tails" }],
])("%s fails a check, in memory and streamed", async (_, violation, expected) => {
  const { data } = simulateTable({ ...shape, ...violation });
  for (const stream of [false, true]) {
    const result = await audit(data, { ...fastOptions, stream });
    expect(result).toMatchObject({ basis: "estimate", obstacles: expect.arrayContaining(["failed-check"]) });
    expect(result.checks).toContainEqual(expect.objectContaining({ ...expected, passed: false }));
  }
});

test("the checks identify an incorrect sigma, incorrect weights and a missing intercept", async () => {
  const { data, y } = simulateTable(shape);
  for (const sigma of [1.5, 2.6])
    expect(await getFailedChecks(data, { sigma })).toMatchObject([
      { name: "given-sigma", observed: expect.closeTo(2, 0) },
    ]);
  expect(await getFailedChecks(simulateTable({ rows: 30, columns: 60 }).data, { sigma: 50 })).toMatchObject([
    { name: "given-sigma" },
  ]);
  const weights = y.map((_, i) => 1 + 9 * (i % 2));
  expect(await getFailedChecks(data, { weights })).toContainEqual(expect.objectContaining({ along: "weights" }));
  const centered = simulateTable({ x: new Sampler(1).rows(400, 5) }).data;
  expect(await getFailedChecks(centered, { intercept: false })).toContainEqual(
    expect.objectContaining({ along: "intercept" }),
  );
});

test("duplicate rows fail a check and add no degrees of freedom", async () => {
  const duplicateRows = ({ x, y }) => ({ x: [...x, ...x], y: [...y, ...y] });
  expect(await getFailedChecks(duplicateRows(simulateTable(shape)))).toContainEqual(
    expect.objectContaining({ name: "duplicate-rows", observed: expect.closeTo(400, -1) }),
  );
  const wide = await audit(duplicateRows(simulateTable({ rows: 20, columns: 60 })), fastOptions);
  expect(wide).toMatchObject({ basis: "estimate", sigma: { source: "sparse-fit" } });
});

test.each([
  ["ordinary tables", (seed) => simulateTable({ seed, rows: 80, columns: 5 }).data],
  ["tables with few residuals", (seed) => simulateTable({ seed, rows: 40, columns: 30 }).data],
  [
    "smooth columns",
    (seed) =>
      simulateTable({
        seed,
        x: Array.from({ length: 60 }, (_, i) => Array.from({ length: 25 }, (_, j) => Math.cos((i * (j + 1)) / 19))),
      }).data,
  ],
  [
    "skewed columns",
    (seed) =>
      simulateTable({
        seed,
        x: new Sampler(seed + 999).rows(80, 6).map((row) => row.map((value) => Math.exp(2 * value))),
      }).data,
  ],
  [
    "replicated rows with a rounded response",
    (seed) => {
      const { x, y } = simulateTable({ seed, x: Array.from({ length: 120 }, (_, i) => [i % 2, i % 3]) });
      return { x, y: y.map(Math.round) };
    },
  ],
])("the false positive rate is low on %s", async (_, createData) => {
  const falsePositives = await mapSeeds(100, (seed) => getFailedChecks(createData(seed), { seed }));
  expect(falsePositives.flat().length).toBeLessThanOrEqual(2);
});

test("the p-value of an interaction of correlated columns matches a direct computation", async () => {
  const random = new Sampler(5);
  const a = random.normals(200);
  const b = a.map((value) => 0.4 * value + random.normal());
  const y = Float64Array.from(a, (value, i) => 0.5 * value * b[i] + random.normal());
  const center = (values) => values.map((value) => value - sum(values) / values.length);
  const centeredB = center(b);
  const product = center(center(a).map((value, i) => value * centeredB[i]));
  const residuals = subtractVectors(
    y,
    columnSpace(denseDesign(Array.from(a, (value, i) => [1, value, b[i]]))).project(y),
  );
  const squaredCosine =
    innerProduct(residuals, product) ** 2 / innerProduct(residuals, residuals) / innerProduct(product, product);

  const [curvature] = (await audit({ a, b, y }, { response: "y", ...fastOptions })).checks;
  expect(curvature.along).toEqual(["a", "b"]);
  // Seven candidates: the square and the cube of a, b and the fitted values, and one interaction.
  expect(curvature.pValue / squaredCosineSurvival(squaredCosine, 197)).toBeCloseTo(7, 6);
});
