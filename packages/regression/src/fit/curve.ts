// Cross-validation curves, and the rules that choose a point on one.
import type { LinearFit } from "@tightfit/preprocessing/internal";

/** One fold's result at one point. */
export interface FoldPoint {
  /** The total weight of the held-out rows. */
  weight: number;
  meanSquaredError: number;
  unconvergedGap: number;
  /** Undefined unless it was stored. */
  fit: LinearFit | undefined;
}

/** The cross-validated error at one lambda and gamma. A curve lists them by decreasing lambda, and then gamma. */
export interface CurvePoint {
  lambda: number;
  /** The share of the penalized fit in a relaxed one. It is 1 without relaxation. */
  gamma: number;
  /** The mean of the folds' errors, weighted by their total weights. */
  meanSquaredError: number;
  standardError: number;
  /** The largest relative duality gap of a fold that did not converge, or 0. */
  unconvergedGap: number;
  /** Each fold's fit, if they were stored. */
  fits: LinearFit[] | undefined;
}

/** Errors within this relative difference are tied, and the earlier point is chosen regardless of rounding. */
const TIE_TOLERANCE = 1e-9;

export function createCurvePoint(lambda: number, gamma: number, folds: FoldPoint[]): CurvePoint {
  const totalWeight = folds.reduce((total, { weight }) => total + weight, 0);
  const computeMean = (transform: (error: number) => number): number =>
    folds.reduce((mean, fold) => mean + (fold.weight / totalWeight) * transform(fold.meanSquaredError), 0);
  const meanSquaredError = computeMean((error) => error);
  const variance = computeMean((error) => (error - meanSquaredError) ** 2);
  return {
    lambda,
    gamma,
    meanSquaredError,
    standardError: Math.sqrt(variance / (folds.length - 1)),
    unconvergedGap: folds.reduce((maxGap, { unconvergedGap }) => Math.max(maxGap, unconvergedGap), 0),
    fits: folds.every(({ fit }) => fit) ? folds.map(({ fit }) => fit!) : undefined,
  };
}

/** Returns the first of `points` whose error is least. */
export function findMinErrorPoint<Point extends { meanSquaredError: number }>(points: readonly Point[]): Point {
  const minError = points.reduce((error, point) => Math.min(error, point.meanSquaredError), Infinity);
  return points.find((point) => point.meanSquaredError <= minError * (1 + TIE_TOLERANCE)) ?? points[0];
}

/** Returns the most regularized point whose error is within one standard error of the least. */
export function findOneStandardErrorPoint(curve: readonly CurvePoint[]): CurvePoint {
  const minPoint = findMinErrorPoint(curve);
  return (
    curve.find((point) => point.meanSquaredError <= minPoint.meanSquaredError + minPoint.standardError) ?? minPoint
  );
}

export function selectPoint(curve: readonly CurvePoint[], { select }: { select?: "min" | "1se" }): CurvePoint {
  return select === "1se" ? findOneStandardErrorPoint(curve) : findMinErrorPoint(curve);
}
