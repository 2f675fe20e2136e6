import { InputError, type Bracket } from "@tightfit/core";
import { validateKeys, validateNonNegative, validatePositive } from "@tightfit/core/internal";
import type { Isometry } from "../isometry/constant.js";
import type { RestrictedEigenvalue } from "../restricted/constant.js";
import { validateSetting, selectDelta, SETTING_KEYS, type Dimensions, type LassoSetting } from "./lasso.js";
import {
  failIfClosed,
  evaluateHypothesis,
  createStatement,
  type Hypothesis,
  type TheoremStatement,
} from "./statement.js";

export interface SignalOptions {
  /** Of the order s, the number of the target's non-zeros. */
  isometry: Isometry;
  /** The minimum magnitude among the target's non-zeros. Without it, the hypotheses about it are undecided. */
  smallestCoefficient?: number;
}

export interface LargeLambdaOptions extends LassoSetting, SignalOptions {
  /** Of the same sparsity, at `coneWidth(gamma)`. */
  restrictedEigenvalue: RestrictedEigenvalue;
  /** The relative excess of λ over the noise level: 1 by default. */
  gamma?: number;
  /** Whether the design is centred and an unpenalised intercept is fitted with it, whose error counts too. */
  intercept?: boolean;
}

const OPTION_KEYS = [...SETTING_KEYS, "isometry", "smallestCoefficient", "restrictedEigenvalue", "gamma", "intercept"];

export interface LargeLambdaBounds {
  /** Theorem 4.2, (4.4). */
  upper: TheoremStatement;
  /** Theorem 4.2, (4.6). */
  lower: TheoremStatement;
  /** Proposition 4.3: the bound of (4.4) holds for H at every radius. */
  slope: TheoremStatement;
  /** $\underline C$ and $\bar C$, from the ends of the brackets that keep the bounds valid. */
  lowerConstant: number;
  upperConstant: number;
}

/** The width $c_0 = (1 + \gamma + \sqrt{3}) / \gamma$ of the cone in Theorem 4.2. */
export function coneWidth(gamma: number): number {
  validatePositive("gamma", gamma);
  return (1 + gamma + Math.sqrt(3)) / gamma;
}

/**
 * Theorem 4.2 and Proposition 4.3: on a well-conditioned design, with λ above the noise level, the Lasso's error is of
 * the order $\lambda \sqrt{s}$. The paper's constants have a factor σ too many, which is left out here.
 */
export function largeLambdaBounds(
  { rows: rowCount, columns: columnCount }: Dimensions,
  options: LargeLambdaOptions,
): LargeLambdaBounds {
  validateKeys("largeLambdaBounds", options, OPTION_KEYS);
  const { paperLambda: lambda, sigma, gamma = 1, isometry, restrictedEigenvalue: kappa, sharpen } = options;
  const { sparsity } = isometry;
  validateSetting(options);
  validateCone(kappa, sparsity, gamma);

  const delta = selectDelta("stretch", isometry, sharpen);
  const logarithm = Math.log((9 * Math.E * columnCount) / sparsity);
  const noiseThreshold = sigma * (1 + Math.sqrt(2 * logarithm));
  const eta = sharpen ? 1 / (Math.sqrt(logarithm) * (1 + Math.sqrt(2 * logarithm))) : Math.sqrt(3 / logarithm);
  // The noise in the unshrunk directions: the target's columns, and the intercept.
  const unshrunkNoise = sigma * (Math.sqrt(sparsity + (options.intercept ? 1 : 0)) + 2 * Math.sqrt(Math.log(3)));
  const unit = lambda * Math.sqrt(sparsity);
  const computeUpperConstant = (eigenvalue: number): number => unshrunkNoise / unit + (1 + eta) / eigenvalue;
  const upperConstant = computeUpperConstant(kappa.lower);
  const lowerConstant = 1 / (1 + delta.upper);

  const getMinLambda = (end: keyof Bracket): number => (1 + gamma) * (1 + delta[end]) * noiseThreshold;
  const commonHypotheses = [
    evaluateHypothesis("lambda", lambda, ">=", { lower: getMinLambda("lower"), upper: getMinLambda("upper") }),
    failIfClosed(evaluateHypothesis("restricted-eigenvalue", kappa, ">", 0), kappa.status === "exact"),
  ];
  const upperConclusion = { bound: upperConstant * unit, probability: 0.76 };

  const ratio = upperConstant / lowerConstant;
  // κ ≤ 1 + δ, so the ratio is at least 1.
  const minRatio = Math.max(1, computeUpperConstant(kappa.upper) * (1 + delta.lower) || 0);
  const minCoefficient = (Math.max(0, 2 - ratio) * lowerConstant ** 2 * lambda) / Math.sqrt(rowCount);
  const lowerHypotheses = [
    evaluateHypothesis("constant-ratio", { lower: minRatio, upper: ratio }, "<=", 2),
    // The condition on `smallestCoefficient` is defined only for a ratio below 2.
    ...(ratio < 2 ? [evaluateBetaMin(options, minCoefficient)] : []),
  ];
  return {
    upper: createStatement(
      { name: "Theorem 4.2", quantity: "error", side: "upper" },
      commonHypotheses,
      upperConclusion,
    ),
    lower: createStatement(
      { name: "Theorem 4.2", quantity: "error", side: "lower" },
      [...commonHypotheses, ...lowerHypotheses],
      {
        bound: unit * lowerConstant * (1 - Math.sqrt(ratio - 1)),
        probability: 0.26,
      },
    ),
    slope: createStatement(
      { name: "Proposition 4.3", quantity: "H", side: "upper" },
      commonHypotheses,
      upperConclusion,
    ),
    lowerConstant,
    upperConstant,
  };
}

export interface StrongSignalOptions extends Omit<LassoSetting, "sigma">, SignalOptions {
  /** By default, the largest that the smallest coefficient allows. */
  radius?: number;
}

/**
 * Proposition 4.4: under any symmetric noise, $H(t) \ge \lambda \sqrt{s} / (1 + \delta_s)$ with probability 1/2,
 * if each of the target's non-zeros is at least $t / ((1 + \delta_s) \sqrt{s n})$.
 */
export function strongSignalBound({ rows: rowCount }: Dimensions, options: StrongSignalOptions): TheoremStatement {
  // The options of largeLambdaBounds are accepted too: both functions apply to one setting.
  validateKeys("strongSignalBound", options, ["radius", ...OPTION_KEYS]);
  const { paperLambda, isometry, smallestCoefficient, radius } = options;
  validateNonNegative("paperLambda", paperLambda);
  if (radius !== undefined) validatePositive("radius", radius);
  const stretch = 1 + selectDelta("stretch", isometry, options.sharpen).upper;
  const radiusPerCoefficient = stretch * Math.sqrt(isometry.sparsity * rowCount);
  const minCoefficient = radius === undefined ? 0 : radius / radiusPerCoefficient;
  return createStatement(
    { name: "Proposition 4.4", quantity: "H", side: "lower" },
    [evaluateBetaMin(options, minCoefficient)],
    {
      bound: (paperLambda * Math.sqrt(isometry.sparsity)) / stretch,
      probability: 0.5,
      radius: radius ?? (smallestCoefficient ?? 0) * radiusPerCoefficient,
    },
  );
}

function evaluateBetaMin({ smallestCoefficient }: SignalOptions, minCoefficient: number): Hypothesis {
  if (smallestCoefficient !== undefined) validatePositive("smallestCoefficient", smallestCoefficient);
  const actual = smallestCoefficient ?? { lower: 0, upper: Infinity };
  return evaluateHypothesis("smallest-coefficient", actual, minCoefficient > 0 ? ">=" : ">", minCoefficient);
}

function validateCone(kappa: RestrictedEigenvalue, sparsity: number, gamma: number): void {
  const c0 = coneWidth(gamma);
  if (kappa.sparsity !== sparsity || kappa.c0 !== c0) {
    throw new InputError(
      `Theorem 4.2 needs the restricted eigenvalue at sparsity ${sparsity} and c0 = coneWidth(${gamma}) = ${c0}, ` +
        `not at sparsity ${kappa.sparsity} and c0 = ${kappa.c0}.`,
    );
  }
}
