// What a fit's result says about its error on held-out rows. Every number here is an estimate.
import { isSorted, type DependenceKind } from "../dependence/detect.js";
import type { FitOptions } from "../options/fit.js";
import type { Problem } from "../problem/problem.js";
import type { Validation, ValidationScheme } from "./cross-validation.js";
import { findMinErrorPoint, findOneStandardErrorPoint } from "./curve.js";
import type { L1RatioScore, LambdaSelection, Tuning } from "./select-lambda.js";

/** A root mean squared error in the response's units, and the fraction of the response's variance that is explained. */
export interface Score {
  rootMeanSquaredError: number;
  /** NaN for a constant response. */
  rSquared: number;
}

/** The score of the chosen fit on rows that were held out. It is an estimate. */
export interface OutOfFold extends Score {
  folds: number;
  /** How the rows were split. */
  scheme: ValidationScheme;
  /** Null unless the folds were drawn at random. */
  seed: number | null;
}

/** The cross-validated error at each lambda, for the chosen l1 ratio and gamma. */
export interface CrossValidation extends OutOfFold {
  /** Decreasing. */
  lambdas: number[];
  meanSquaredError: number[];
  standardError: number[];
  lambdaMin: number;
  lambdaOneSe: number;
  select: "min" | "1se";
  /** If `l1Ratio` was a list: the best lambda of each ratio, with its error. */
  l1Ratios?: L1RatioScore[];
  /** With `relax`: the error at each of `lambdas`, for each gamma. */
  gammas?: { gamma: number; meanSquaredError: number[] }[];
}

/** A dependence between rows that the options did not declare, and the fit's score with and without regard to it. */
export interface Dependence {
  kind: DependenceKind;
  /** On random folds, which separate dependent rows. */
  random: OutOfFold;
  /** On contiguous or grouped folds, which keep them together. */
  blocked: OutOfFold;
}

export interface ValidationScores {
  /** Present whenever folds were run. With `dependence`, it is the less favorable of its two scores. */
  outOfFold?: OutOfFold;
  /** Present when folds chose lambda. */
  crossValidation?: CrossValidation;
  dependence?: Dependence;
  /** The chosen ratio, if `l1Ratio` was a list. */
  l1Ratio?: number;
  /** With `relax`: the coefficients are gamma times the penalized ones, plus 1 − gamma times least squares on them. */
  relax?: { gamma: number };
}

export function createScores(selection: LambdaSelection, options: FitOptions): ValidationScores {
  const { problem, validation, tuning, dependence, gamma } = selection;
  return {
    ...(validation && { outOfFold: createOutOfFold(validation, problem) }),
    ...(tuning && { crossValidation: createCrossValidation(selection, tuning, options) }),
    ...(dependence && {
      dependence: {
        kind: dependence.candidate.kind,
        random: createOutOfFold(dependence.random, problem),
        blocked: createOutOfFold(dependence.blocked, problem),
      },
    }),
    ...(tuning?.l1Ratios && { l1Ratio: problem.penaltyPlan.elasticNet!.l1Ratio }),
    ...(options.relax && { relax: { gamma } }),
  };
}

export function computeScore(meanSquaredError: number, { scaling: { responseDeviation } }: Problem): Score {
  const rSquared = responseDeviation > 0 ? 1 - meanSquaredError / responseDeviation ** 2 : NaN;
  return { rootMeanSquaredError: Math.sqrt(meanSquaredError), rSquared };
}

/** Returns a note if the folds were random, although the order of the rows could not be tested in full. */
export function describeRowOrder({ validation, dependence }: LambdaSelection, options: FitOptions): string[] {
  if (validation?.scheme !== "random" || dependence || options.independentRows) return [];
  if (validation.residuals.length < 10 || !isSorted(validation.sample.response)) return [];
  return [
    "The rows are sorted by the response, so they were taken to be independent. " +
      "If their order is also one in time, declare them time-ordered.",
  ];
}

function createOutOfFold({ meanSquaredError, foldCount, scheme }: Validation, problem: Problem): OutOfFold {
  const seed = ["random", "cluster", "grouped"].includes(scheme) ? problem.dataset.seed : null;
  return { ...computeScore(meanSquaredError, problem), folds: foldCount, scheme, seed };
}

function createCrossValidation(
  { problem, gamma }: LambdaSelection,
  { curve, validation, l1Ratios }: Tuning,
  { select = "min", relax }: FitOptions,
): CrossValidation {
  const curves = Map.groupBy(curve, (point) => point.gamma);
  const points = curves.get(gamma)!;
  return {
    lambdas: points.map((point) => point.lambda),
    meanSquaredError: points.map((point) => point.meanSquaredError),
    standardError: points.map((point) => point.standardError),
    lambdaMin: findMinErrorPoint(curve).lambda,
    lambdaOneSe: findOneStandardErrorPoint(curve).lambda,
    select,
    ...(l1Ratios && { l1Ratios }),
    ...(relax && {
      gammas: Array.from(curves, ([value, gammaPoints]) => ({
        gamma: value,
        meanSquaredError: gammaPoints.map((point) => point.meanSquaredError),
      })),
    }),
    ...createOutOfFold(validation, problem),
  };
}
