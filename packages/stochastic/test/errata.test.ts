// A counterexample to each statement of the paper that is false as printed. See the errata page.
import { isometryConstant, restrictedEigenvalue, sparseEigenvalues } from "@tightfit/constants";
import { denseDesign, identityDesign } from "@tightfit/linalg";
import { scale } from "@tightfit/linalg/internal";
import { l1 } from "@tightfit/penalties";
import { sum } from "@tightfit/testing";
import { candidateCurve, errorCurve } from "@tightfit/variational";
import { expect, test } from "vitest";
import * as stochastic from "../dist/index.js";
import { createOrthogonalDesign, getFraction, createSparseTarget } from "./helpers.js";

const { distancesFromPeak, drawNoise, meanCurve, noiseEvents, peakBound, simulateErrors } = stochastic;

test("Assumption 1: a minimizer need not exist under a closed convex constraint", () => {
  // On {b₁b₂ ≥ 1, b > 0}, with X = (1 0) and y = −1, halving b₁ preserves feasibility and decreases the loss.
  const design = denseDesign([[1, 0]]);
  const computeLoss = (b) => (design.times(b)[0] + 1) ** 2 / 2;
  const losses = Array.from({ length: 40 }, (_, k) => computeLoss([2 ** -k, 2 ** k]));
  losses.slice(1).forEach((value, k) => expect(value).toBeLessThan(losses[k]));
  // The infimum is the loss at b₁ = 0, where no b₂ is feasible.
  expect(losses.at(-1)).toBeCloseTo(computeLoss([0, 1]), 10);
});

test("Proposition 2.4: the proof's convex combination is in the ball only with the corrected sign", () => {
  const [target, point, smallRadius, largeRadius] = [10, 12, 1, 2];
  const mixPoints = (sign) => (smallRadius / largeRadius) * point + sign * (1 - smallRadius / largeRadius) * target;
  expect(Math.abs(mixPoints(-1) - target)).toBeGreaterThan(smallRadius);
  expect(Math.abs(mixPoints(1) - target)).toBe(smallRadius);
});

test("Theorem 2.5: it fails for a penalty that is not convex", () => {
  const candidates = [0, 2].map((value) => ({ coefficients: [value], cost: 0 }));
  const curve = candidateCurve({ design: identityDesign(1), target: [0], noise: [2], candidates });
  expect(curve.M(0.01) / 0.01).toBeLessThanOrEqual(0.01);
  expect(curve.error).toBe(2);
});

test.each([0.1, 100])("Theorem 4.2, Propositions 4.3 and 4.4: the printed constants fail at sigma %d", (sigma) => {
  const [size, sparsity, lambda] = [100, 5, 10 * sigma];
  const unit = lambda * Math.sqrt(sparsity);
  const upper =
    1 +
    (sigma * (Math.sqrt(sparsity) + 2 * Math.sqrt(Math.log(3)))) / unit +
    Math.sqrt(3 / Math.log((9 * Math.E * size) / sparsity));
  const lower = 1 - Math.sqrt(upper - 1);
  const experiment = {
    design: createOrthogonalDesign(size),
    target: createSparseTarget(size, sparsity, 1000 * sigma),
    penalty: l1({ weight: 10 * lambda }),
    sigma,
  };
  const { errors } = simulateErrors({ ...experiment, draws: 300 });
  const getCoverage = (factor) =>
    getFraction(errors, (error) => factor * lower * unit <= error && error <= factor * upper * unit);
  expect(getCoverage(sigma)).toBe(0);
  expect(getCoverage(1)).toBe(1);
  // H violates Proposition 4.3's printed bound at a small sigma, and Proposition 4.4's at a large sigma.
  const hValue = errorCurve({ ...experiment, noise: drawNoise(size, { sigma }) }).H(sigma).lower;
  expect(sigma < 1 ? hValue > sigma * upper * unit : hValue < sigma * unit).toBe(true);
});

test("Section 4.2: kappa can exceed 1 − delta, and the upper constant can be below 1", () => {
  const design = denseDesign([0, 1, 2, 3].map((i) => [0, 1, 2, 3].map((j) => (i === j ? 3 : 0))));
  const kappa = restrictedEigenvalue(design, { sparsity: 1, c0: 4 }).lower;
  expect(kappa).toBeCloseTo(1.5, 6);
  expect(1 - isometryConstant(design, { sparsity: 1 }).lower).toBeCloseTo(0.5, 6);
  // The limit of the upper constant as lambda tends to infinity, for 10⁶ such columns.
  expect((1 + Math.sqrt(3 / Math.log(9e6 * Math.E))) / kappa).toBeLessThan(1);
});

test("Theorem 4.5: the threshold is over 11 times smaller than the universal lambda", () => {
  for (const ratio of [6, 1e3, 1e100]) {
    expect(Math.sqrt(2 * Math.log(ratio)) / (Math.sqrt(Math.log(ratio / 5)) / 8)).toBeGreaterThan(11);
  }
});

test("Theorem 4.5: Sudakov's bound fails with the constant 1/2 for two points", () => {
  // The maximum of two Gaussian variates whose difference has variance 1 has mean 1/√(2π).
  const maxima = drawNoise(200_000, { sigma: 1 }).map((difference) => Math.abs(difference) / 2);
  const constant = sum(maxima) / maxima.length / Math.sqrt(Math.log(2));
  expect(constant).toBeCloseTo(0.479, 2);
});

// One coefficient, far above the weight w: the error is |ε − w|, and the peak is w.
const createBiasedExperiment = (weight) => ({
  design: identityDesign(1),
  target: [10 * weight],
  penalty: l1({ weight }),
  sigma: 1,
});

test("(5.4): without the absolute value, only the upper tail is bounded", () => {
  const { errors, median } = simulateErrors({ ...createBiasedExperiment(100), draws: 2000 });
  const limit = 2 * stochastic.errorTail({ distance: 1, sigma: 1 });
  expect(getFraction(errors, (error) => error - median.value > 1)).toBeCloseTo(limit / 2, 1);
  expect(getFraction(errors, (error) => Math.abs(error - median.value) > 1)).toBeCloseTo(limit, 1);
});

test("(5.9): the printed form fails for every absolute constant, and the corrected form holds", () => {
  const requiredConstants = [1e2, 1e4, 1e6].map((weight) => {
    expect(meanCurve({ ...createBiasedExperiment(weight), draws: 20 }).peak.value / weight).toBeCloseTo(1, 1);
    const z = weight ** 0.75;
    const excess = errorCurve({ ...createBiasedExperiment(weight), noise: [-z] }).error.value ** 2 - weight ** 2;
    const deviation = distancesFromPeak({ peak: weight, sigma: 1 }).median + z;
    expect(excess).toBeLessThan(deviation * (2 * weight + deviation));
    return excess / (weight ** 1.5 + 1 + z ** 2);
  });
  requiredConstants.forEach((constant, i) => expect(constant).toBeGreaterThan(10 ** ((i + 1) / 2)));
});

test("Theorem 5.4: its first condition can hold below the peak", () => {
  const unpenalized = {
    design: identityDesign(100),
    target: new Float64Array(100),
    penalty: l1({ weight: 0 }),
    sigma: 1,
  };
  const { peak, points } = meanCurve({ ...unpenalized, draws: 60, radii: [7, 10] });
  expect(points[0].f.upper).toBeLessThan(7 ** 2);
  expect(peak.lower).toBeGreaterThan(7);
  expect(peakBound({ radius: 7, meanH: points[0].meanH.upper }).holds).toBe(false);
});

test("Lemma B.1: without sigma, the second event is rare at sigma 3", () => {
  const design = createOrthogonalDesign(100);
  const eigenvalues = sparseEigenvalues(design, { sparsity: 12 });
  const evaluateSecondEvents = (sigma) =>
    Array.from({ length: 40 }, (_, draw) => {
      const noise = scale(drawNoise(100, { sigma: 1 }, draw), 3);
      return noiseEvents({ design, noise, sigma, support: [0, 1, 2, 3, 4], eigenvalues }).second.holds;
    });
  expect(getFraction(evaluateSecondEvents(1), (outcome) => outcome === false)).toBeGreaterThan(0.9);
  expect(getFraction(evaluateSecondEvents(3), (outcome) => outcome === true)).toBeGreaterThan(0.875);
});
