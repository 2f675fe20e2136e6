import { identityDesign } from "@tightfit/linalg";
import { expect, test } from "vitest";
import {
  adversarialTarget,
  compatibilityConstant,
  isometryConstant,
  largeLambdaBounds,
  restrictedEigenvalue,
  smallLambdaBound,
  sparseEigenvalues,
  strongSignalBound,
} from "../dist/index.js";

const design = identityDesign(3);

test.each([
  [compatibilityConstant, "second", "seconds"],
  [isometryConstant, "sparcity", "sparsity"],
  [sparseEigenvalues, "onprogress", "onProgress"],
  [restrictedEigenvalue, "C0", "c0"],
  [adversarialTarget, "paperlambda", "paperLambda"],
  [largeLambdaBounds, "gama", "gamma"],
  [strongSignalBound, "radii", "radius"],
  [smallLambdaBound, "order", "orders"],
])("function %# rejects an unknown option, and suggests the nearest", (compute, key, nearest) => {
  expect(() => compute(design, { [key]: 1 })).toThrow(
    `${compute.name} has no option "${key}". Did you mean "${nearest}"?`,
  );
});

test("results survive structuredClone and JSON.stringify", () => {
  for (const result of [
    compatibilityConstant(design, { support: [0] }),
    isometryConstant(design, { sparsity: 2 }),
    restrictedEigenvalue(design, { sparsity: 1, c0: 1 }),
  ]) {
    expect(structuredClone(result)).toEqual(result);
    const { lower, upper, status, witness } = result;
    expect(JSON.parse(JSON.stringify(result))).toMatchObject({
      lower,
      upper,
      status,
      witness: Array.from(witness, (value) => value + 0),
    });
  }
});
