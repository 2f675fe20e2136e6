import { InputError } from "@tightfit/core";
import { validateNumber, withJsonArrays } from "@tightfit/core/internal";
import type { Design } from "@tightfit/linalg";
import { dot, toFiniteVector, norm, subtract } from "@tightfit/linalg/internal";
import { validateRadius } from "./validation.js";

export interface Candidate {
  coefficients: ArrayLike<number>;
  /** h at these coefficients. h is infinite at every point that is not a candidate. */
  cost: number;
}

export interface CandidateProblem {
  design: Design;
  target: ArrayLike<number>;
  noise: ArrayLike<number>;
  candidates: readonly Candidate[];
}

export interface CandidateCurve {
  /** The index of the candidate that minimizes the objective; the first, if several tie. */
  best: number;
  /** Its prediction error, which maximises F. */
  error: number;
  /** Each candidate's prediction error. M can jump only at these. */
  radii: Float64Array;
  /** A step function, which is -Infinity below the nearest candidate. */
  M(t: number): number;
  F(t: number): number;
}

/**
 * Proposition 2.1 needs no convexity: the error maximises F even when the estimator picks from a finite list.
 * M is then exact, but not concave, and the other theorems do not apply.
 */
export function candidateCurve(problem: CandidateProblem): CandidateCurve {
  const { design, candidates } = problem;
  const target = toFiniteVector("target", problem.target, design.columns);
  const noise = toFiniteVector("noise", problem.noise, design.rows);
  if (candidates.length === 0) throw new InputError("candidates is empty, but the estimator needs at least one.");

  const points = candidates.map(({ coefficients, cost }, i) => {
    validateNumber(`candidates[${i}].cost`, cost, "a finite number", Number.isFinite);
    const vector = toFiniteVector(`candidates[${i}].coefficients`, coefficients, design.columns);
    const deviation = design.times(subtract(vector, target));
    return { radius: norm(deviation), value: dot(noise, deviation) - cost };
  });
  const scores = points.map(({ radius, value }) => value - (radius * radius) / 2);
  const best = scores.reduce((bestIndex, score, i) => (score > scores[bestIndex] ? i : bestIndex), 0);

  function M(t: number): number {
    validateRadius("The radius", t);
    return points.reduce(
      (maxValue, { radius, value }) => (radius <= t ? Math.max(maxValue, value) : maxValue),
      -Infinity,
    );
  }
  const radii = Float64Array.from(points, ({ radius }) => radius);
  const curve = { best, error: radii[best], radii, M, F: (t: number) => M(t) - (t * t) / 2 };
  // structuredClone rejects enumerable functions.
  return Object.defineProperties(withJsonArrays(curve), { M: { enumerable: false }, F: { enumerable: false } });
}
