import { denseDesign } from "@tightfit/linalg";
import { penaltyFromSpec } from "@tightfit/penalties";
import { multiply, problems } from "@tightfit/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { converged, ConvergenceError, solve } from "../dist/index.js";
import { solveCoefficients } from "./helpers.js";

test("a derivative's problem is unbounded exactly when the target does not minimize the penalty for its fit", async () => {
  await fc.assert(
    fc.property(problems(), ({ rows, target, noise, spec }) => {
      const [design, penalty] = [denseDesign(rows), penaltyFromSpec(spec)];
      // A minimizer has the least penalty among points with its fit, so it has a subgradient in the design's row space.
      const minimizer = solveCoefficients(design, multiply(rows, target), penalty);
      expect(solve(design, noise, penalty.derivative(minimizer)).status).toBe("converged");
    }),
  );
  const duplicateColumns = denseDesign([[1, 1]]);
  const specs = [
    { kind: "l1", weight: 1 },
    { kind: "slope", weights: [2, 1] },
    { kind: "total-variation", weight: 1 },
    { kind: "group", weight: 1, groups: [[0, 1]] },
  ];
  for (const spec of [...specs, [specs[1], specs[2]]]) {
    const solution = solve(duplicateColumns, [1], penaltyFromSpec(spec).derivative([2, -1]));
    expect(solution.status).toBe("unbounded");
    expect(() => converged(solution)).toThrow(ConvergenceError);
  }
});

test("an unbounded problem is never reported as stalled", async () => {
  await fc.assert(
    fc.property(problems({ maxRows: 6 }), ({ rows, target, noise, spec }) => {
      const penalty = penaltyFromSpec(spec);
      const { status } = solve(denseDesign(rows), noise, penalty.derivative(penalty.prox(target, 0)));
      expect(["converged", "unbounded"]).toContain(status);
    }),
    { numRuns: 300 },
  );
});
