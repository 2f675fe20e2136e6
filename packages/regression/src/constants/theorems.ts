import type { Bracket } from "@tightfit/core";
import {
  adversarialTarget,
  coneWidth,
  largeLambdaBounds,
  smallLambdaBound,
  strongSignalBound,
  type Compatibility,
  type Hypothesis,
  type Isometry,
  type RestrictedEigenvalue,
  type TheoremStatement,
} from "@tightfit/constants";
import type { Problem } from "../problem/problem.js";
import { toPaperLambda, toRootMeanSquare, toScaledSigma } from "../problem/units.js";
import type { ConstantsOptions } from "../options/constants.js";
import type { Theorems } from "./result.js";

/** The computed constants, keyed by c0 or by sparsity. */
export interface ComputedConstants {
  compatibility: Map<number, Compatibility>;
  restrictedEigenvalue: Map<number, RestrictedEigenvalue>;
  isometry: Map<number, Isometry>;
}

type TheoremOptions = ConstantsOptions & Required<Pick<ConstantsOptions, "sigma" | "lambda" | "gamma" | "seconds">>;

/** Applies each statement of section 4 that the computed constants allow. */
export function evaluateTheorems(problem: Problem, computed: ComputedConstants, options: TheoremOptions): Theorems {
  const { design, columns, intercept } = problem;
  const { lambda, gamma, sparsity, seconds, sharpen = false, size: smallestCoefficient } = options;
  const { rows: rowCount, meanWeight } = problem;
  const parameters = {
    paperLambda: toPaperLambda(lambda, rowCount),
    sigma: toScaledSigma(options.sigma, meanWeight),
    sharpen,
  };
  const statements: TheoremStatement[] = [];

  let target: Theorems["adversarialTarget"] = null;
  const compatibility = computed.compatibility.get(1);
  if (compatibility) {
    const adversarialResult = adversarialTarget(design, { ...parameters, compatibility, noise: parameters, seconds });
    statements.push(adversarialResult);
    if (adversarialResult.target) {
      const { coefficients } = problem.toOriginal(adversarialResult.target);
      target = compatibility.support.map((j) => ({ name: columns[j], value: coefficients[j] }));
    }
  }

  const restrictedEigenvalue = computed.restrictedEigenvalue.get(coneWidth(gamma));
  if (restrictedEigenvalue) {
    const signalParameters = { ...parameters, isometry: computed.isometry.get(sparsity!)!, smallestCoefficient };
    const { upper, lower, slope } = largeLambdaBounds(design, {
      ...signalParameters,
      restrictedEigenvalue,
      gamma,
      intercept,
    });
    statements.push(upper, lower, slope, strongSignalBound(design, signalParameters));
  }

  const orders = computed.isometry.get(Math.max(2, sparsity ?? 2))?.orders ?? [];
  const smallLambda = smallLambdaBound(design, { ...parameters, orders });
  return {
    lambda,
    sigma: options.sigma,
    gamma,
    sharpened: sharpen,
    statements: [...statements, smallLambda].map((statement) => toTableScale(statement, rowCount)),
    packingSize: smallLambda.packingSize,
    adversarialTarget: target,
  };
}

/** Converts the lambdas, errors and radii of a statement from norms to root mean squares. */
function toTableScale(
  { name, quantity, side, hypotheses, conclusion }: TheoremStatement,
  rowCount: number,
): TheoremStatement {
  const convertBracket = ({ lower, upper }: Bracket): Bracket => ({
    lower: toRootMeanSquare(lower, rowCount),
    upper: toRootMeanSquare(upper, rowCount),
  });
  const convertHypothesis = (hypothesis: Hypothesis): Hypothesis => ({
    ...hypothesis,
    actual: convertBracket(hypothesis.actual),
    required: convertBracket(hypothesis.required),
    shortfall: hypothesis.shortfall && toRootMeanSquare(hypothesis.shortfall, rowCount),
  });
  return {
    name,
    quantity,
    side,
    hypotheses: hypotheses.map((hypothesis) =>
      hypothesis.subject === "lambda" ? convertHypothesis(hypothesis) : hypothesis,
    ),
    conclusion: conclusion && {
      ...conclusion,
      bound: toRootMeanSquare(conclusion.bound, rowCount),
      radius: conclusion.radius && toRootMeanSquare(conclusion.radius, rowCount),
    },
  };
}
