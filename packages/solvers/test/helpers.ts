import { l1, ridge, sumOf } from "@tightfit/penalties";
import { maxAbsDifference, subtractVectors, multiply, transpose } from "@tightfit/testing";
import { expect } from "vitest";
import { converged, solve } from "../dist/index.js";

export const expectClose = (a, b, tolerance) => expect(maxAbsDifference(a, b)).toBeLessThan(tolerance);
export const solveCoefficients = (...args: Parameters<typeof solve>) => converged(solve(...args)).coefficients;
export const createGeometricGrid = (maxValue, ratio, count) =>
  Array.from({ length: count }, (_, i) => maxValue * ratio ** i);
export const elasticNet = (weight, ridgeWeight) => sumOf([l1({ weight }), ridge({ weight: ridgeWeight })]);

/** Returns the largest violation of the elastic net's KKT conditions, by naive products with every column. */
export function computeKktViolation(rows, response, b, weight, ridgeWeight = 0) {
  const correlations = multiply(transpose(rows), subtractVectors(response, multiply(rows, b)));
  return Math.max(
    ...correlations.map((correlation, j) =>
      b[j] ? Math.abs(correlation - ridgeWeight * b[j] - weight * Math.sign(b[j])) : Math.abs(correlation) - weight,
    ),
  );
}
