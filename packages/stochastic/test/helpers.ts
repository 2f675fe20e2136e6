import { denseDesign, identityDesign } from "@tightfit/linalg";
import { penaltyFromSpec } from "@tightfit/penalties";
import { expect } from "vitest";

/** √n times the identity, on which the Lasso is soft thresholding. */
export function createOrthogonalDesign(size) {
  return identityDesign(size).rescaled({ scales: new Float64Array(size).fill(1 / Math.sqrt(size)) });
}

export function createSparseTarget(columns, sparsity, size) {
  return new Float64Array(columns).fill(size, 0, sparsity);
}

/** Converts a generated problem to an experiment, projecting its target onto the penalty's domain. */
export function createExperiment({ rows, spec, target }) {
  const penalty = penaltyFromSpec(spec);
  return { design: denseDesign(rows), penalty, target: penalty.domain().prox(Float64Array.from(target), 1), sigma: 1 };
}

export function getFraction(values, predicate) {
  return Array.from(values).filter(predicate).length / values.length;
}

export function expectWithin(value, { lower, upper }) {
  expect(value).toBeGreaterThanOrEqual(lower);
  expect(value).toBeLessThanOrEqual(upper);
}
