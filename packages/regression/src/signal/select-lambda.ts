// Chooses the lambda of trend filtering on a decreasing grid, by Stein's estimate or by interleaved folds.
import { checkpoint } from "@tightfit/core/internal";
import { sum } from "@tightfit/linalg/internal";
import { ConvergenceError } from "@tightfit/solvers";
import type { DenoiseOptions } from "../options/denoise.js";
import { InterleavedFolds } from "./folds.js";
import type { SeriesNoise } from "./noise.js";
import { estimatePredictionError } from "./risk.js";
import type { Smoother, SmoothedPoints } from "./smoother.js";

/** The estimated error at each lambda that was tried. */
export interface SmoothingCurve {
  method: "stein" | "cross-validation";
  /** Decreasing. */
  lambdas: number[];
  /** The estimated mean squared error of predicting new noisy values at the same positions. */
  meanSquaredError: number[];
  degreesOfFreedom: number[];
}

interface Candidate {
  lambda: number;
  fit: SmoothedPoints;
  error: number;
}

/** Each step divides lambda by this to the power of the order, so the number of knots grows at a similar rate. */
const GRID_RATIO = 1.5;
const MAX_GRID_SIZE = 80;
/** A series with more points is searched at every COARSE_STRIDE-th step first, and then around the best of them. */
const MAX_FULL_SEARCH_POINTS = 5000;
const COARSE_STRIDE = 3;
const FALLBACK_FOLD_COUNTS = { short: 5, long: 2 };
/** A rise of the error is real if it exceeds the noise variance times both this fraction and these degrees per row. */
const MIN_RISE_FRACTION = 0.005;
const MIN_RISE_DEGREES = 30;

export async function selectSmoothing(
  smoother: Smoother,
  noise: SeriesNoise,
  options: DenoiseOptions,
): Promise<{ lambda: number; fit: SmoothedPoints; curve: SmoothingCurve; notes: string[] }> {
  const { points, shape } = smoother;
  const [pointCount, rowCount] = [points.counts.length, sum(points.counts)];
  const isLong = pointCount > MAX_FULL_SEARCH_POINTS;
  // Stein's estimate assumes normal noise. Otherwise it favors a fit that follows the outliers.
  const needsFolds = noise.isHeavyTailed && noise.source === "differences";
  const foldCount = options.folds ?? (needsFolds ? FALLBACK_FOLD_COUNTS[isLong ? "long" : "short"] : undefined);
  using folds = foldCount === undefined ? undefined : new InterleavedFolds(smoother, foldCount);
  const maxLambda = smoother.computeMaxLambda();
  const results: { lambda: number; error: number; degreesOfFreedom: number }[] = [];
  const failures: ConvergenceError[] = [];
  let best = undefined as (Candidate & { step: number }) | undefined;

  const evaluateStep = async (step: number): Promise<void> => {
    await checkpoint(options.signal);
    const lambda = maxLambda / GRID_RATIO ** (shape.order * step);
    const candidate = evaluateLambda(lambda, smoother, folds, noise);
    if (candidate instanceof ConvergenceError) return void failures.push(candidate);
    const { fit, error } = candidate;
    results.push({ lambda, error, degreesOfFreedom: fit.knotIndices.length + shape.order });
    if (!best || error < best.error) best = { ...candidate, step };
  };

  // The error of the true signal. A smaller lambda can gain at most the excess over it, so the search continues until
  // the error has risen by that much: a short seasonal pattern is fitted only after a rise.
  const noiseError = sum(noise.variances) / rowCount;
  const minRise = noiseError * Math.max(MIN_RISE_FRACTION, MIN_RISE_DEGREES / pointCount);
  const isPastMinimum = ({ error, degreesOfFreedom }: (typeof results)[number], minError: number): boolean =>
    error - minError > Math.max(minRise, minError - noiseError) || degreesOfFreedom === pointCount || maxLambda === 0;
  const stride = isLong ? COARSE_STRIDE : 1;
  for (let step = 0; step < MAX_GRID_SIZE && !(best && isPastMinimum(results.at(-1)!, best.error)); step += stride) {
    // The fit interpolates after about this many steps.
    const stepCount = Math.max(step + 1, Math.log(pointCount) / Math.log(GRID_RATIO));
    options.onProgress?.({ stage: "choosing lambda", done: step, total: stepCount });
    await evaluateStep(step);
  }
  if (!best) throw failures[0];
  if (stride > 1) for (const step of [best.step + 1, best.step - 1]) if (step > 0) await evaluateStep(step);

  results.sort((a, b) => b.lambda - a.lambda);
  const curve: SmoothingCurve = {
    method: folds ? "cross-validation" : "stein",
    lambdas: results.map(({ lambda }) => lambda),
    meanSquaredError: results.map(({ error }) => error),
    degreesOfFreedom: results.map(({ degreesOfFreedom }) => degreesOfFreedom),
  };
  const notes = [
    foldCount !== options.folds &&
      `The noise has outliers or a changing variance, so ${foldCount} folds chose lambda in place of Stein's estimate.`,
    failures.length > 0 && `Lambdas left out, because double precision cannot certify their fits: ${failures.length}.`,
  ].filter((note) => note !== false);
  return { lambda: best.lambda, fit: best.fit, curve, notes };
}

/** Returns the error, instead of throwing it, if a fit at `lambda` cannot be certified. */
function evaluateLambda(
  lambda: number,
  smoother: Smoother,
  folds: InterleavedFolds | undefined,
  noise: SeriesNoise,
): Candidate | ConvergenceError {
  try {
    const fit = smoother.fit(lambda);
    const error =
      folds?.computeError(lambda) ?? estimatePredictionError(smoother.points, fit, smoother.shape.order, noise);
    return { lambda, fit, error };
  } catch (error) {
    if (error instanceof ConvergenceError) return error;
    throw error;
  }
}
