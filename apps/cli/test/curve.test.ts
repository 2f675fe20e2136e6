import { expect, test } from "vitest";
import { createSandbox } from "./sandbox.js";

/** Soft thresholding at 1: the fit is (5, 2), and the error √5. */
const problem = {
  design: [
    [1, 0],
    [0, 1],
  ],
  target: [4, 0],
  noise: [2, 3],
  penalty: { kind: "l1", weight: 1 },
};
const createProblemSandbox = (overrides = {}) =>
  createSandbox({ "problem.json": JSON.stringify({ ...problem, ...overrides }) });

test("the summary lists each theorem's bound beside the error", () => {
  const { stdout } = createProblemSandbox().run("curve", "problem.json", "--almost-fixed-point", "3,0.5");
  expect(stdout).toContain("prediction error is 2.2361");
  expect(stdout).toMatch(/Theorem 2\.5\) +≤ 2\.2361 +1\.000/);
  expect(stdout).toMatch(/Theorem 3\.3\) +none/);
  expect(stdout).toContain("below R = 3");
});

test("outside the domain, the JSON has -Infinity below t_c and no H", () => {
  const sandbox = createProblemSandbox({ target: [-2, 0], penalty: { kind: "nonnegative" } });
  expect(sandbox.runJson("curve", "problem.json", "--at", "1,2")).toMatchObject({
    criticalRadius: expect.closeTo(2, 9),
    ceiling: null,
    fixedPoint: null,
    points: [
      { t: 1, M: { lower: "-Infinity", upper: "-Infinity" }, H: null },
      { t: 2, M: { lower: expect.closeTo(4, 6), upper: expect.closeTo(4, 6) }, H: null },
    ],
  });
});

test("noise drawn from sigma depends on the seed, and is reported", () => {
  const sandbox = createProblemSandbox({ noise: undefined, sigma: 2 });
  const drawn = sandbox.runJson("curve", "problem.json", "--seed", 5);
  expect(sandbox.runJson("curve", "problem.json").noise).not.toEqual(drawn.noise);
  expect(createProblemSandbox({ noise: drawn.noise }).runJson("curve", "problem.json").points).toEqual(drawn.points);
});

test("bad input names the file and the field, or the option", () => {
  expect(createProblemSandbox({ target: [1, "x"] }).getInputError("curve", "problem.json")).toContain(
    "problem.json: target[1]",
  );
  expect(createProblemSandbox().getInputError("curve", "problem.json", "--at=1,-2")).toContain("at least 0");
  expect(createSandbox({ "problem.json": '{"design": [' }).getInputError("curve", "problem.json")).toContain(
    "not valid JSON",
  );
});
