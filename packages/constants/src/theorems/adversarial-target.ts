import {
  createArgumentError,
  validateKeys,
  validateNonNegative,
  validatePositive,
  withJsonArrays,
} from "@tightfit/core/internal";
import { InputError } from "@tightfit/core";
import type { Design } from "@tightfit/linalg";
import { gather, scale } from "@tightfit/linalg/internal";
import { chisquare } from "jstat";
import { Budget, SEARCH_OPTION_KEYS, type SearchOptions } from "../budget.js";
import { validateSupport } from "../validation.js";
import {
  runLocalSearch,
  computeCompatibilityRatio,
  Incumbent,
  getSigns,
  assembleVector,
} from "../compatibility/local-search.js";
import { withReduction, type Compatibility } from "../compatibility/constant.js";
import { Gram } from "../gram.js";
import { SETTING_KEYS } from "./lasso.js";
import { failIfClosed, evaluateHypothesis, createStatement, type TheoremStatement } from "./statement.js";

export interface AdversaryOptions extends SearchOptions {
  /** The constant of the target's support, at $c_0 = 1$. Its status need not be "exact". */
  compatibility: Compatibility;
  /** The paper's λ: the penalty is $\sqrt{n} \lambda \|\beta\|_1$. */
  paperLambda: number;
  /** Gaussian noise, or any symmetric noise with the given 0.99 quantile of its norm. */
  noise: { sigma: number } | { normQuantile: number };
}

export interface Adversary extends TheoremStatement {
  /** The coefficients that the conclusion applies to. Null if `conclusion` is null. */
  target: Float64Array | null;
}

/** The best pattern's ratio φ, and its vector u. The error that these signs can cause is λ√|T|/φ. */
interface Direction {
  ratio: number;
  vector: Float64Array;
  /** A lower bound on the pattern's exact ratio. */
  minRatio: number;
}

/**
 * Theorem 4.1: a target on the support for which the Lasso's error is at least $0.99 \lambda \sqrt{|T|} / \phi(T, 1)$
 * with probability 0.49.
 *
 * The proof needs only the constant of the target's own signs, which is at least φ. So the hypothesis is about that
 * number, and a bracket on φ that is still open serves as well as an exact one.
 */
export function adversarialTarget(design: Design, options: AdversaryOptions): Adversary {
  validateKeys("adversarialTarget", options, ["compatibility", "noise", ...SETTING_KEYS, ...SEARCH_OPTION_KEYS]);
  const { compatibility, paperLambda, noise } = options;
  const budget = new Budget(options);
  const gram = new Gram(design, budget);
  const support = validateSupport(compatibility.support, gram.size);
  if (compatibility.c0 !== 1) {
    throw new InputError(`Theorem 4.1 needs the compatibility constant at c0 = 1, not ${compatibility.c0}.`);
  }
  validateNonNegative("paperLambda", paperLambda);
  const noiseNorm = getNoiseQuantile(noise, gram.rowCount);

  const direction = findSignConsistentDirection(gram, support, compatibility.witness, budget);
  const actual = direction ? { lower: direction.minRatio, upper: direction.ratio } : { ...compatibility, lower: 0 };
  const isZero = compatibility.status === "exact" && compatibility.lower === 0;
  const isPositive = failIfClosed(evaluateHypothesis("compatibility", actual, ">", 0), isZero);
  const computeError = (ratio: number): number => (paperLambda * Math.sqrt(support.length)) / ratio;
  const error = computeError(actual.upper);
  const result = createStatement({ name: "Theorem 4.1", quantity: "error", side: "lower" }, [isPositive], {
    bound: 0.99 * error,
    probability: 0.49,
  });
  if (!direction || !result.conclusion) return { ...result, target: null };

  // Theorem 3.2 loses (q + error)²/(4 radius), and this radius makes that 1/200 of the error.
  const radius = paperLambda === 0 ? 0 : (50 * (noiseNorm + computeError(actual.lower)) ** 2) / error;
  const length = Math.sqrt(gram.rowCount) * gram.boundImageNorm(direction.vector).upper;
  return withJsonArrays({
    ...result,
    target: gram.scatter(support, scale(gather(direction.vector, support), -radius / length)),
  });
}

function getNoiseQuantile(noise: AdversaryOptions["noise"], rowCount: number): number {
  if (typeof noise !== "object" || noise === null)
    throw createArgumentError("noise", noise, "{ sigma } or { normQuantile }");
  if ("normQuantile" in noise) {
    validatePositive("normQuantile", noise.normQuantile);
    return noise.normQuantile;
  }
  validatePositive("sigma", noise.sigma);
  return noise.sigma * Math.sqrt(chisquare.inv(0.99, rowCount));
}

/** Runs the local search from the witness's signs, until the solution has the signs of its own pattern. */
function findSignConsistentDirection(
  gram: Gram,
  support: number[],
  witness: Float64Array,
  budget: Budget,
): Direction | undefined {
  const incumbent = new Incumbent(gram, support, 1);
  let direction: Direction | undefined;
  budget.runStep(() =>
    withReduction(incumbent, budget, (reduction, solver) => {
      const pattern = runLocalSearch(solver.solve(getSigns(gather(witness, support))), reduction, solver, incumbent);
      if (pattern.cost === Infinity || pattern.inside.some((value, i) => value * pattern.signs[i] < 0)) return;
      const vector = assembleVector(pattern, reduction);
      const ratio = computeCompatibilityRatio(gram, support, 1, vector);
      const minRatio = Math.sqrt(support.length / (pattern.cost + reduction.boundCostError(pattern.outside)));
      if (ratio < Infinity) direction = { ratio, vector, minRatio };
    }),
  );
  return direction;
}
