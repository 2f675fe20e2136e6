import { expect, test } from "vitest";
import * as tightfit from "../dist/index.js";
import { createData } from "./data.js";

const { x, y } = createData(30, 4);
const design = tightfit.denseDesign(x);
const response = Float64Array.from(y);
const penalty = tightfit.l1({ weight: 2 });
const target = Float64Array.of(2, -1, 0, 0);
const noise = tightfit.randomStream(1, "noise").normals(30);
const experiment = { design, target, penalty, sigma: 1 };

const RESULTS = {
  fit: () => tightfit.fit({ x, y }),
  audit: () => tightfit.audit({ x, y }, { diagnostics: true }),
  plan: () => tightfit.plan({ x }, { sigma: 1, sparsity: 1, size: 1, draws: 20, rows: [20], theory: true }),
  constants: () => tightfit.constants({ x }, { support: ["x1"], sparsity: 1, sigma: 1, lambda: 0.5 }),
  demo: () => tightfit.demo({ lambda: 0.1 }),
  predict: async () => tightfit.predict((await tightfit.fit({ x, y })).model, { x }, { interval: 0.8 }),
  summarize: () => tightfit.summarize({ x, y }, {}),
  solve: () => tightfit.solve(design, response, penalty),
  solvePath: () => tightfit.solvePath(design, response, penalty, [2, 1]).at(1),
  summariseCurve: () => tightfit.summariseCurve({ design, target, noise, penalty }),
  errorFloor: () => tightfit.errorFloor({ design, noise, penalty }),
  errorCeiling: () => tightfit.errorCeiling({ design, target, noise, penalty }),
  compatibilityConstant: () => tightfit.compatibilityConstant(design, { support: [0] }),
  isometryConstant: () => tightfit.isometryConstant(design, { sparsity: 2 }),
  restrictedEigenvalue: () => tightfit.restrictedEigenvalue(design, { sparsity: 1, c0: 1 }),
  simulateErrors: () => tightfit.simulateErrors({ ...experiment, draws: 20 }),
  meanCurve: () => tightfit.meanCurve({ ...experiment, draws: 20 }),
};

test.for(Object.entries(RESULTS))("the result of %s survives structuredClone and JSON", async ([, compute]) => {
  const result = await compute();
  expect(structuredClone(result)).toEqual(result);
  expect(JSON.parse(JSON.stringify(result))).toEqual(toExpectedJson(result));
});

/** Converts typed arrays to arrays and non-finite numbers to null. Anything else that JSON alters is left, to fail. */
function toExpectedJson(value) {
  if (typeof value === "number") return Number.isFinite(value) ? value + 0 : null;
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return Array.from(value, toExpectedJson);
  if (Object.prototype.toString.call(value) !== "[object Object]") return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, toExpectedJson(item)]));
}

test("a model predicts the same after a round trip through JSON", async () => {
  const result = await tightfit.fit({ x, y });
  const { model } = JSON.parse(JSON.stringify(result));
  const options = { interval: 0.8 };
  expect(await tightfit.predict(model, { x }, options)).toEqual(await tightfit.predict(result.model, { x }, options));
});

test.each(
  Object.entries({
    denseDesign: () => tightfit.denseDesign(x),
    columnSpace: () => tightfit.columnSpace(design),
    createSolver: () => tightfit.createSolver(design, penalty),
    errorCurve: () => tightfit.errorCurve({ design, target, noise, penalty }),
    createFloor: () => tightfit.createFloor(design, penalty),
    createCeiling: () => tightfit.createCeiling(design, target, penalty),
    createSimulator: () => tightfit.createSimulator(experiment),
    prepareProblem: () => tightfit.prepareProblem({ x, y }, {}),
    fitProblem: async () => tightfit.fitProblem(await tightfit.prepareProblem({ x, y }, {}), {}),
  }),
)("the result of %s works with `using`", async (_, create) => {
  using resource = await create();
  expect(resource.dispose).toBeTypeOf("function");
});

test("every exported class with a dispose method has Symbol.dispose", () => {
  const classes = Object.values(tightfit).filter((value) => value.prototype?.dispose);
  expect(classes).toContain(tightfit.Design);
  expect(classes.filter(({ prototype }) => !prototype[Symbol.dispose]).map(({ name }) => name)).toEqual([]);
});
