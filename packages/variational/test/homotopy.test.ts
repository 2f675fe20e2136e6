import { denseDesign, sparseDesign } from "@tightfit/linalg";
import { l1 } from "@tightfit/penalties";
import { compressColumns, problems, Sampler, samplerArbitrary } from "@tightfit/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { type CurveProblem, errorCurve } from "../dist/index.js";
import { Homotopy } from "../dist/lasso/homotopy.js";
import { CurveContext } from "../dist/probe.js";
import { buildProblem, expectNarrow, expectOverlap } from "./fixtures.js";

/** Calls the homotopy directly, so that a fallback to the envelope cannot hide a failure. */
function expectExact({ design, target, noise, penalty }: CurveProblem) {
  const general = errorCurve({ design, target, noise, penalty }, { method: "envelope" });
  const context = new CurveContext(design, Float64Array.from(target), Float64Array.from(noise), penalty);
  const homotopy = Homotopy.create(context, general.fit.coefficients)!;
  for (const relativeRadius of [0.7, 1.5, 0, 0.1, 30, 0.3, 1, 3]) {
    const { lower, upper } = homotopy.evaluate(relativeRadius * general.scale)!;
    const exact = { lower: lower - general.targetPenalty, upper: upper - general.targetPenalty };
    expectNarrow({ lower, upper }, 1e-9);
    expectNarrow(general.M(relativeRadius * general.scale));
    expectOverlap(exact, general.M(relativeRadius * general.scale));
  }
}

test("the homotopy is exact, and agrees with the general method", async () => {
  await fc.assert(
    fc.property(problems({ families: ["l1", "weighted l1"] }), (problem) => expectExact(buildProblem(problem))),
  );
});

test("the homotopy passes through ties, when every number is a small integer", async () => {
  await fc.assert(
    fc.property(samplerArbitrary(), (random) => {
      const [n, p] = [random.integer(1, 8), random.integer(1, 20)];
      const drawIntegers = (count: number, maxMagnitude: number) =>
        Array.from({ length: count }, () => random.integer(-maxMagnitude, maxMagnitude));
      const design = denseDesign(Array.from({ length: n }, () => drawIntegers(p, 1)));
      expectExact({
        design,
        target: drawIntegers(p, 1),
        noise: drawIntegers(n, 2),
        penalty: l1({ weight: random.integer(0, 3) }),
      });
    }),
  );
});

test("the homotopy is exact on designs wide enough to be screened, dense or sparse", () => {
  const random = new Sampler(7);
  const rows = random.rows(40, 600, 0.5);
  const target = rows[0].map((_, j) => (j % 60 === 0 ? 1 : 0));
  for (const design of [denseDesign(rows), sparseDesign(compressColumns(rows))]) {
    const problem = { design, target, noise: random.normals(40), penalty: l1({ weight: 6 }) };
    expect(errorCurve(problem).method).toBe("homotopy");
    expectExact(problem);
  }
});
