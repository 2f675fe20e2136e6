import { InputError } from "@tightfit/core";
import { denseDesign, identityDesign } from "@tightfit/linalg";
import { box, customPenalty, l1, l2Ball, nonnegative, ridge } from "@tightfit/penalties";
import { innerProduct, Sampler } from "@tightfit/testing";
import { expect, test, vi } from "vitest";
import {
  almostFixedPointBound,
  candidateCurve,
  createCeiling,
  createFloor,
  errorCurve,
  largeRadiusBound,
  readCurveProblem,
  secantBounds,
  summariseCurve,
} from "../dist/index.js";
import { expectNarrow, expectOverlap, expectTightAround } from "./fixtures.js";

const identityProblem = { design: identityDesign(2), target: [0, 0], noise: [3, 4] };

test("ridge on the identity has M = 5t - t², which is flat beyond its peak", () => {
  const curve = errorCurve({ ...identityProblem, penalty: ridge({ weight: 2 }) });
  const { M, F, G, H } = curve.at(1);
  expectTightAround(M, 4);
  expectTightAround(F, 3.5);
  expectTightAround(G, 4 - 5 / 3);
  expectTightAround(H!, 4);
  for (const t of [2.5, 3, 1e6]) expectTightAround(curve.M(t), 6.25, 1e-4);
  expectTightAround(curve.error, 5 / 3);
  expectTightAround(curve.fixedPoint!, 2.5);
  expectTightAround(curve.ceiling!, 5);
  expectTightAround(curve.slope(1), 3, 1e-2);
  expectTightAround(curve.H(1e-12), 5, 1e-4);
});

test("outside the domain, the curve starts at t_c and has no H", () => {
  const curve = errorCurve({ ...identityProblem, target: [-2, 0], penalty: nonnegative() });
  expectTightAround(curve.criticalRadius, 2);
  expect(curve.M(1.999)).toEqual({ lower: -Infinity, upper: -Infinity });
  expectTightAround(curve.M(2), 6);
  // The fit moves along the boundary until its deviation is parallel to the noise.
  expectTightAround(curve.M(2.5), 6 + 4 * 1.5);
  expectTightAround(curve.M(10), 50);
  expect([curve.ceiling, curve.fixedPoint]).toEqual([null, null]);
  expect(() => curve.H(3)).toThrow("breaks a constraint");
});

test("t_c is 0 when feasible coefficients have the target's mean", () => {
  const curve = errorCurve({
    design: denseDesign([[1, 1]]),
    target: [2, -1],
    noise: [1],
    penalty: box({ lower: 0, upper: 1 }),
  });
  expect(curve.criticalRadius.value).toBe(0);
  expectTightAround(curve.M(0), 0);
});

test.each(["auto", "envelope"] as const)("M(0) is the least penalty with the target's mean (%s)", (method) => {
  const problem = { design: denseDesign([[1, 2]]), target: [2, 0], noise: [0.5], penalty: l1({ weight: 1 }) };
  expectTightAround(errorCurve(problem, { method }).M(0), -1);
});

test.each([1e-12, 1e9])("the curve keeps its shape in units of %d", (unit) => {
  const random = new Sampler(3);
  const [design, target, noise] = [denseDesign(random.rows(8, 12)), random.normals(12), random.normals(8)];
  for (const createPenalty of [
    (size: number) => l1({ weight: size }),
    (size: number) => l2Ball({ radius: size / 2 }),
  ]) {
    const [unscaled, scaled] = [1, unit].map((size) =>
      summariseCurve({
        design,
        target: target.map((b) => b * size),
        noise: noise.map((e) => e * size),
        penalty: createPenalty(size),
      }),
    );
    scaled.points.forEach(({ M }, i) => {
      expectNarrow({ lower: M.lower / unit ** 2, upper: M.upper / unit ** 2 });
      expect(M.lower / unit ** 2).toBeCloseTo(unscaled.points[i].M.lower, 4);
    });
  }
});

test("rows of zeros, which make a design tall, change nothing", () => {
  const random = new Sampler(4);
  const [rows, noise] = [random.rows(4, 3), random.normals(40)];
  const shared = { target: [1, 0, -2], penalty: ridge({ weight: 1 }) };
  const shortCurve = errorCurve({ ...shared, design: denseDesign(rows), noise: noise.slice(0, 4) });
  const tallCurve = errorCurve({ ...shared, design: denseDesign(noise.map((_, i) => rows[i] ?? [0, 0, 0])), noise });
  expectOverlap(shortCurve.M(1), tallCurve.M(1));
  expectOverlap(shortCurve.ceiling!, tallCurve.ceiling!);
  expect(tallCurve.fit.fitted).toHaveLength(40);
});

test("a design of zeros, and no noise, give a flat curve", () => {
  const design = denseDesign(Array.from({ length: 5 }, () => [0]));
  const { error, points } = summariseCurve({ design, target: [1], noise: [0, 0, 0, 0, 0], penalty: l1({ weight: 1 }) });
  expect(error).toBe(0);
  for (const { M } of points) expectTightAround(M, 0);
});

test("a custom penalty has a curve if it has a conjugate", () => {
  const definition = {
    value: (b: Float64Array) => innerProduct(b, b),
    prox: (v: Float64Array, step: number) => v.map((entry) => entry / (1 + 2 * step)),
  };
  expect(() => errorCurve({ ...identityProblem, penalty: customPenalty(definition) })).toThrow("conjugate");
  const curve = errorCurve({
    ...identityProblem,
    penalty: customPenalty({ ...definition, conjugate: (v) => innerProduct(v, v) / 4 }),
  });
  expectTightAround(curve.M(0), 0);
  expectTightAround(curve.M(1), 4);
  expectTightAround(curve.fixedPoint!, 2.5);
});

test("the maximiser is bracketed tightly when F peaks at a kink", () => {
  // The fit is 0, so the error is the target's size.
  const curve = errorCurve({ design: identityDesign(1), target: [0.3], noise: [-0.2], penalty: l1({ weight: 2 }) });
  expectTightAround(curve.maximiser, 0.3, 1e-3);
});

test("invalid sizes and radii are rejected", () => {
  const problem = { ...identityProblem, penalty: l1({ weight: 1 }) };
  expect(() => errorCurve({ ...problem, target: [1] })).toThrow("target has 1");
  expect(() => errorCurve({ ...problem, noise: [1, NaN] })).toThrow("noise[1] is NaN");
  expect(() => errorCurve({ ...problem, penalty: l1({ weight: 1, factors: [1] }) })).toThrow(InputError);
  expect(() => errorCurve(problem, { accuracy: 0 })).toThrow("accuracy");
  for (const t of [-1, NaN, Infinity]) expect(() => errorCurve(problem).M(t)).toThrow(`The radius is ${t},`);
  expect(() => errorCurve(problem).H(0)).toThrow("ceiling");
  expect(() => summariseCurve(problem, { points: 0 })).toThrow("points");
});

const json = {
  design: [
    [1, 0],
    [0, 1],
  ],
  target: [1, 0],
  noise: [1, 2],
  penalty: { kind: "l1", weight: 1 },
};

test.each([
  [
    {
      design: [
        [1, 0],
        [0, "1"],
      ],
    },
    "design[1][1]",
  ],
  [{ design: [[1, 0], [0]] }, "design[1] has length 1"],
  [{ design: [1, 2] }, "list of rows"],
  [{ target: [1] }, "that many columns"],
  [{ target: undefined }, '"target" is missing'],
  [{ noise: [1, null] }, "noise[1]"],
  [{ noise: "12" }, 'noise is "12", but must be a list'],
  [{ sigma: 1 }, "exactly one"],
  [{ noise: undefined, sigma: -1 }, "sigma is -1"],
  [{ penalty: [{ kind: "nonnegative" }, { kind: "l1", weight: -1 }] }, "penalty[1]: The l1 penalty's weight"],
  [{ lambda: 1 }, '"lambda" is not a known field'],
])("a problem with %j is rejected, with the path to the field", (change, message) => {
  expect(() => readCurveProblem({ ...json, ...change }, { drawNoise: (rows) => new Float64Array(rows) })).toThrow(
    message,
  );
});

const lassoProblem = { ...identityProblem, penalty: l1({ weight: 1 }) };

test.each([
  ["accuracy", () => errorCurve(lassoProblem, { acuracy: 0.1 })],
  ["plotPoints", () => summariseCurve(lassoProblem, { plotpoints: 3 })],
  ["tolerance", () => createFloor(lassoProblem.design, lassoProblem.penalty, { tolerence: 0 })],
  ["tolerance", () => createCeiling(lassoProblem.design, [0, 0], lassoProblem.penalty, { tolerence: 0 })],
  ["slack", () => largeRadiusBound(errorCurve(lassoProblem), { radius: 1, slak: 1 })],
  ["alpha", () => almostFixedPointBound(errorCurve(lassoProblem), { radius: 1, alfa: 0.5 })],
  ["far", () => secantBounds(errorCurve(lassoProblem), { near: 1, fra: 2 })],
  ["penalty", () => readCurveProblem({ ...json, penality: {} }, { drawNoise: () => new Float64Array() })],
])("an unknown option is rejected with the nearest valid name, %s", (nearest, call) => {
  expect(call).toThrow(`Did you mean "${nearest}"?`);
});

test("an unknown method is rejected", () => {
  expect(() => errorCurve(lassoProblem, { method: "exact" })).toThrow('method is "exact"');
});

test("results survive structuredClone and JSON.stringify", () => {
  const summary = summariseCurve(lassoProblem);
  expect(structuredClone(summary)).toEqual(summary);
  expect(JSON.parse(JSON.stringify(summary))).toEqual(summary);
  const curve = candidateCurve({ ...identityProblem, candidates: [{ coefficients: [3, 4], cost: 0 }] });
  expect(structuredClone(curve)).toEqual({ best: 0, error: 5, radii: Float64Array.of(5) });
});

test("Symbol.dispose calls dispose on a curve and on a noise bound", () => {
  for (const resource of [errorCurve(lassoProblem), createFloor(lassoProblem.design, lassoProblem.penalty)]) {
    const dispose = vi.spyOn(resource, "dispose");
    resource[Symbol.dispose]();
    expect(dispose).toHaveBeenCalledOnce();
  }
});
