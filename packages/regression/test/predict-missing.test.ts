import { describe, expect, test } from "vitest";
import { fit, predict } from "../dist/index.js";
import { expectClose, getInputErrorMessage } from "./tables.js";

describe('missing: "indicator"', () => {
  // y = 2a + b + 5 (g = q), except that a missing a adds 20 and a missing g adds 9.
  const table = {
    a: [1, 2, 3, 6, null, null, 4, 2],
    b: [0, 1, 5, 2, 1, 3, 0, 4],
    g: ["p", "q", "p", "q", "p", "q", null, null],
    y: [2, 10, 11, 19, 21, 28, 17, 17],
  };

  test.each([{ response: "y" }, { response: "y", stream: true }, { formula: "y ~ I(a) + b + g - 1" }])(
    "a missing cell has its own effect, and one in a complete column gets the mean: %j",
    async (options) => {
      const { coefficients, model, imputedCells } = await fit(table, { ...options, missing: "indicator", lambda: 0 });
      expect(imputedCells).toBe(4);
      expect(coefficients["a=missing"]).toBeCloseTo(20 - 2 * 3, 7);
      expect(coefficients["g=missing"] - coefficients["g=p"]).toBeCloseTo(9, 7);
      const rows = { a: [null, 10, 1], b: [0, 0, null], g: ["p", null, "p"] };
      expectClose((await predict(model, rows)).predictions, [20, 29, 2 + 2], 1e-7);
      expect(await getInputErrorMessage(predict(model, rows, { missing: "error" }))).toContain("is missing");
    },
  );

  test("a boolean column and declared levels gain the level last", async () => {
    const data = { flag: [true, false, null, true], size: ["s", "m", "s", null], y: [1, 2, 3, 4] };
    const { columns, model } = await fit(data, {
      response: "y",
      missing: "indicator",
      levels: { size: ["s", "m"] },
      lambda: 0,
    });
    expect(columns).toEqual(["flag=false", "flag=true", "flag=missing", "size=s", "size=m", "size=missing"]);
    expectClose((await predict(model, { ...data, flag: [1, 0, null, 1] })).predictions, data.y, 1e-7);
  });
});

const table = { a: [1, 2, 3, 1, 2, 3, 1, 3], g: ["p", "p", "q", "q", "q", "q", "q", "q"] };
table.y = table.a.map((a, i) => (table.g[i] === "p" ? 10 * a : 1 + 2 * a));

test("a mean is imputed in each factor before the factors are multiplied", async () => {
  const { model } = await fit(table, { formula: "y ~ a * g", lambda: 0 });
  const { predictions } = await predict(model, { a: [null, 5], g: ["p", null] }, { missing: "mean" });
  expectClose(predictions, [10 * 2, 0.25 * 50 + 0.75 * 11]);
});

describe.each(["y ~ g", "y ~ a * g"])("an unseen level in %s", async (formula) => {
  const { model } = await fit(table, { formula, lambda: 0, folds: 8 });
  const rows = { a: [1, 1, 1, 1], g: ["p", "q", "r", "s"] };

  test("is rejected by default", async () => {
    expect(await getInputErrorMessage(predict(model, rows))).toMatch(
      /row 3: "g" has the new value "r".*unseen: "mean"/,
    );
  });

  test("gets the average of the known levels, and is counted", async () => {
    const { predictions, unseenRows, notes } = await predict(model, rows, { unseen: "mean" });
    const average = 0.25 * predictions[0] + 0.75 * predictions[1];
    expectClose(predictions.slice(2), [average, average]);
    expect([unseenRows, notes]).toEqual([2, [expect.stringMatching(/^2 rows .*"g=r"/)]]);
  });

  test("gets no prediction or interval with drop", async () => {
    const { predictions, lower } = await predict(model, rows, { unseen: "drop", interval: 0.5 });
    for (const values of [predictions, lower]) expect(values.map(Number.isNaN)).toEqual([false, false, true, true]);
  });
});
