import type { Design } from "@tightfit/linalg";
import { addScaled, dot, norm } from "@tightfit/linalg/internal";
import type { FreeSet } from "./free-set.js";

/** The relative pivot assigned to a dependent column. It perturbs the Gram matrix by less than its rounding error. */
const SUBSTITUTE_PIVOT = 1e-9;
/** A linear combination of columns is zero if its norm, relative to that of its terms, is at most this. */
const NULL_SPACE_TOLERANCE = 1e-13;

/**
 * Returns the Cholesky pivot for the first candidate of `freeSet`, which failed the independence test, from its
 * refined distance to the free columns' span. If that is zero and no bound blocks the null space direction, the result
 * is "unbounded" if the penalty decreases along it, and otherwise "redundant".
 */
export function computeDependentPivot(
  design: Design,
  freeSet: FreeSet,
  multiplier: number,
): number | "redundant" | "unbounded" {
  const { size, columns, kktResiduals } = freeSet;
  const direction = freeSet.computeCandidateProducts();
  freeSet.factor.solve(direction);
  direction[size] = -1;
  const image = new Float64Array(design.rows);
  const correction = new Float64Array(size);
  design.combine(columns, direction, size + 1, image);
  design.correlate(image, columns, size, correction);
  for (let i = 0; i < size; i++) correction[i] += freeSet.getFactoredRidge(columns[i]) * direction[i];
  addScaled(direction.subarray(0, size), -1, freeSet.factor.solve(correction), direction);
  design.combine(columns, direction, size + 1, image);

  const termSizes = direction.map((entry, i) => Math.abs(entry) * design.columnNorms[columns[i]]);
  const totalSize = norm(termSizes);
  let curvature = dot(image, image);
  let slope = 0;
  let slopeSize = 0;
  let isBlocked = false;
  for (let i = 0; i <= size; i++) {
    const delta = -Math.sign(kktResiduals[size]) * direction[i];
    curvature += freeSet.getFactoredRidge(columns[i]) * delta * delta;
    slope += delta * freeSet.slopes[columns[i]];
    slopeSize += Math.abs(delta * freeSet.slopes[columns[i]]);
    isBlocked ||= termSizes[i] > SUBSTITUTE_PIVOT * totalSize && Number.isFinite(freeSet.getBound(i, delta));
  }
  const pivot = Math.sqrt(curvature);
  if (!isBlocked && pivot <= NULL_SPACE_TOLERANCE * totalSize)
    return multiplier * slope < -1e-9 * multiplier * slopeSize ? "unbounded" : "redundant";
  return isBlocked ? Math.max(pivot, SUBSTITUTE_PIVOT * totalSize) : pivot;
}
