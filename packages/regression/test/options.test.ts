import { expect, test } from "vitest";
import { audit, constants, demo, fit, plan, predict, summarize } from "../dist/index.js";
import * as schemas from "../dist/options/index.js";

const x = Array.from({ length: 20 }, (_, i) => i % 7);
const table = { x, y: x.map((value, i) => value + Math.sin(i)) };

test.each(Object.entries(schemas))("each default in %s is valid, and each conflict names an option", (_, schema) => {
  for (const [name, definition] of Object.entries(schema)) {
    if ("default" in definition) expect(definition.type.validate(name, definition.default)).toBe(definition.default);
    expect(Object.keys(schema)).toEqual(expect.arrayContaining(definition.conflicts ?? []));
    // Without it, an option that is true by default would have no flag.
    if (definition.default === true) expect(definition.negatedDescription).toBeDefined();
  }
});

test.each([
  [{ l1ratio: 0.5 }, 'fit has no option "l1ratio". Did you mean "l1Ratio"?'],
  [{ "penalty.factor": {} }, 'Did you mean "penaltyFactor"?'],
  [{ alpha: 0.5 }, /glmnet's alpha is l1Ratio.*scikit-learn.*lambda/],
  [{ family: "binomial" }, "always squared error"],
  [{ decimal: "comma" }, "an option of readTable"],
  [{ folds: 3, foldColumn: "x" }, "folds and foldColumn cannot both be set"],
  [{ lambda: [1, -1] }, "lambda[1] is -1"],
  [{ seed: 0.5 }, "seed is 0.5, but must be an integer"],
  [{ ignore: "x" }, "must be a list"],
  [{ levels: { x: ["a", "a"] } }, "distinct"],
  [{ signal: new AbortController() }, "must be an AbortSignal"],
])("fit rejects %j", async (options, expected) => {
  await expect(fit(table, { response: "y", ...options })).rejects.toThrow(expected);
});

test.each(
  Object.entries({
    audit: (options) => audit(table, { response: "y", ...options }),
    plan: (options) => plan(table, { sigma: 1, sparsity: 1, size: 1, ...options }),
    constants: (options) => constants(table, { sparsity: 1, ...options }),
    demo,
    summarize: (options) => summarize(table, { response: "y", ...options }),
    predict: async (options) => predict((await fit(table, { response: "y" })).model, table, options),
  }),
)("%s rejects an unknown option", async (name, call) => {
  await expect(call({ singal: 1 })).rejects.toThrow(`${name} has no option "singal". Did you mean "signal"?`);
});
