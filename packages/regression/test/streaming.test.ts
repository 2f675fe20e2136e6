import { deserialize, serialize } from "node:v8";
import { tableFromRows } from "@tightfit/tables";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { fit, mergeSummaries, prepareProblem, summarize } from "../dist/index.js";
import {
  expectClose,
  expectSameFit,
  modelOptionsArbitrary,
  getInputErrorMessage,
  seedArbitrary,
  simulateRows,
} from "./tables.js";

const everything = { rows: 90, category: true, gaps: true, weights: true };
const reading = { response: "y", weights: "w", missing: "mean", folds: 4 };

test("a streamed fit agrees with one in memory to 1e-8", () =>
  fc.assert(
    fc.property(seedArbitrary, modelOptionsArbitrary, fc.constantFrom("mean", "drop"), async (seed, model, missing) => {
      const rows = simulateRows(seed, everything);
      // Some ridge, because the Lasso's split between a category's indicators need not be unique.
      const options = { ...reading, ...model, l1Ratio: 0.9 * model.l1Ratio, missing };
      const [held, streamed] = [await fit(rows, options), await fit(rows, { ...options, stream: true })];
      expect([held.streamed, streamed.streamed]).toEqual([false, true]);
      expectSameFit(streamed, held, 1e-8);
      expectClose(streamed.training, held.training, 1e-8);
      expectClose(streamed.model.residualSizes, held.model.residualSizes, 1e-8);
    }),
    { numRuns: 8 },
  ));

test("summaries of parts merge into the summary of the table, though their levels and missing cells differ", () =>
  fc.assert(
    fc.property(seedArbitrary, fc.integer({ min: 10, max: 40 }), async (seed, cut) => {
      const rows = simulateRows(seed, everything);
      const part = (start, end) => summarize(rows.slice(start, end), { ...reading, firstRow: start });
      const parts = await Promise.all([part(0, cut), part(cut, 60), part(60)]);
      const merged = mergeSummaries(deserialize(serialize(parts)));
      expectSameFit(await fit(merged, { l1Ratio: 0.5 }), await fit(rows, { ...reading, l1Ratio: 0.5 }), 1e-8);
    }),
    { numRuns: 5 },
  ));

test("a table of many batches, with a column of mean 1.7e9, is read once and can be passed over again", async () => {
  const rows = simulateRows(1, { rows: 12_000, columns: 40, category: true, gaps: true });
  rows.forEach((row) => (row.x40 += 1.7e9));
  const table = tableFromRows(rows);
  let passes = 0;
  const counted = { ...table, blocks: (options) => (passes++, table.blocks(options)) };
  const options = { response: "y", missing: "mean", l1Ratio: 0.5, lambda: [0.5, 0.01] };
  const [held, streamed] = [await fit(table, options), await fit(counted, { ...options, stream: true })];
  expect(passes).toBe(1);
  expectSameFit(streamed, held, 1e-8);

  const problem = await prepareProblem(table, { ...options, stream: true });
  const products = new Float64Array(problem.columns.length);
  await problem.passOverRows(({ design, response }) =>
    design.transposeTimes(response).forEach((value, j) => (products[j] += value)),
  );
  expectClose(products, problem.design.transposeTimes(problem.response), 1e-7);
});

test("a column that is constant except for missing cells is inactive in every fold", async () => {
  const rows = simulateRows(1).map((row, i) => ({ ...row, flat: i % 4 === 1 ? null : i === 0 ? 0.7 : 0.1 }));
  const options = { response: "y", missing: "mean" };
  expectSameFit(await fit(rows, { ...options, stream: true }), await fit(rows, options), 1e-8);
});

test("incompatible summaries are rejected", async () => {
  const rows = simulateRows(1);
  const [one, other] = await Promise.all([1, 2].map((seed) => summarize(rows, { response: "y", seed })));
  expect(() => mergeSummaries([one, other])).toThrow("differ in their seed");
  expect(await getInputErrorMessage(fit(one, { ignore: ["x1"] }))).toContain("another ignore option");
});
