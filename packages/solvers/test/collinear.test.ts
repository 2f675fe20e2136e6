import { readFileSync } from "node:fs";
import { denseDesign } from "@tightfit/linalg";
import { penaltyFromSpec } from "@tightfit/penalties";
import { innerProduct, Sampler } from "@tightfit/testing";
import { describe, expect, test } from "vitest";
import { solve, solvePath } from "../dist/index.js";

const createList = (count, getItem) => Array.from({ length: count }, (_, index) => getItem(index));

/** Each function returns the row for a predictor t in [0, 1]. */
const designs = {
  // Six broad absorption bands, measured to five decimals.
  spectra: (t, random) => {
    const amounts = [t, ...random.normals(5)];
    const absorb = (j) => amounts.reduce((sum, amount, k) => sum + amount * Math.exp(-((j / 60 - k / 5) ** 2)), 0);
    return createList(60, (j) => Number(absorb(j).toFixed(5)));
  },
  polynomial: (t) => createList(10, (k) => (t + 1) ** (k + 1)),
  spline: (t) => [t, t ** 2, t ** 3, ...createList(27, (k) => Math.max(t - (k + 1) / 29, 0) ** 3)],
  "full one-hot": (t, random) => {
    const [level, otherLevel] = [Math.floor(10 * t), random.integer(0, 4)];
    return [...createList(10, (k) => +(k === level)), ...createList(5, (k) => +(k === otherLevel))];
  },
};

const penalties = {
  lasso: () => ({ kind: "l1", weight: 1 }),
  "total variation": () => ({ kind: "total-variation", weight: 1 }),
  "fused lasso": () => [penalties.lasso(), { kind: "total-variation", weight: 5 }],
  group: (count) => ({
    kind: "group",
    weight: 1,
    groups: createList(count / 5, (k) => createList(5, (i) => 5 * k + i)),
  }),
  slope: (count) => ({ kind: "slope", weights: createList(count, (j) => 2 - j / count) }),
  "maximum norm": () => ({ kind: "norm-power", norm: "linf", power: 1, weight: 1 }),
};

describe.each(Object.entries(designs))("on a %s design", (_name, createRow) => {
  const random = new Sampler(1);
  const predictors = createList(160, () => random.uniform());
  const rawDesign = denseDesign(predictors.map((t) => createRow(t, random)));
  const { means, deviations } = rawDesign.moments();
  const design = rawDesign.rescaled({ centres: means, scales: deviations });
  const response = predictors.map((t) => Math.sin(7 * t) + 0.3 * random.normal());

  test.each(Object.entries(penalties))("the %s path converges over nine decades", (penaltyName, createSpec) => {
    const multipliers = createList(19, (i) => 100 * 10 ** (-i / 2));
    const { solutions } = solvePath(design, response, penaltyFromSpec(createSpec(design.columns)), multipliers);
    expect(solutions.map(({ status }) => status)).toEqual(multipliers.map(() => "converged"));
    for (const { dualityGap } of solutions) expect(dualityGap).toBeLessThan(1e-6 * innerProduct(response, response));
    expect(solutions[14].method).toBe(penaltyName === "lasso" ? "active-set" : "newton");
  });
});

test("a linear penalty that is not in the row space of a wide design is unbounded", () => {
  for (let seed = 0; seed < 20; seed++) {
    const random = new Sampler(seed);
    const derivative = penaltyFromSpec({ kind: "ridge", weight: 1 }).derivative(random.normals(200));
    expect(solve(denseDesign(random.rows(100, 200)), random.normals(100), derivative).status).toBe("unbounded");
  }
});

test("on columns of disparate scales, dual infeasibilities of opposite sign do not cancel in the duality gap", () => {
  const text = readFileSync(new URL("disparate-scales.json", import.meta.url), "utf8");
  const { rows, response, terms, feasibleObjective } = JSON.parse(text);
  const { objective, dualityGap } = solve(denseDesign(rows), response, penaltyFromSpec(terms));
  expect(objective - dualityGap).toBeLessThanOrEqual(feasibleObjective);
});
