import { InputError } from "@tightfit/core";
import { expandDataset, listTerms } from "@tightfit/preprocessing/internal";
import type { FitOptions } from "../options/fit.js";
import { Problem } from "../problem/problem.js";

/** Products are the best of many candidates, so they need more evidence than the other columns. */
const PRODUCT_PENALTY_FACTOR = 1.3;

/** Throws unless the model is a standardized elastic net with an intercept, the only one that terms can be added to. */
export function validateExpandable(problem: Problem, { lambda }: FitOptions): void {
  const obstacle = findExpansionObstacle(problem);
  if (obstacle)
    throw new InputError(`expand ${obstacle}. Name the terms in a formula instead.`, [{ option: "formula" }]);
  if (lambda === 0) throw new InputError("expand needs a lambda above 0, because its terms are linearly dependent.");
}

/** Returns the end of the sentence "expand ..." that says why the problem cannot be expanded, if it cannot. */
export function findExpansionObstacle({
  penaltyPlan: { elasticNet },
  intercept,
  standardize,
}: Problem): string | undefined {
  if (!elasticNet) return "works with the Lasso, ridge and the elastic net, and no other penalty";
  if (elasticNet.nonnegative) return "cannot keep the coefficients non-negative";
  return intercept && standardize ? undefined : "needs an intercept and standardized columns";
}

/** Returns the problem with curves and products added. Its penalty must be an elastic net. */
export function expandProblem(problem: Problem): Problem {
  const elasticNet = problem.penaltyPlan.elasticNet!;
  const { deviations } = problem.scaling;
  const isEligible = Uint8Array.from(elasticNet.factors, (factor, j) => +(factor < Infinity && deviations[j] > 0));
  const dataset = expandDataset(problem.dataset, problem, isEligible);
  const termFactors = listTerms(dataset.expansion).map(({ length }) => (length > 1 ? PRODUCT_PENALTY_FACTOR : 1));
  const factors = [...elasticNet.factors, ...termFactors];
  const penaltyPlan = {
    ...problem.penaltyPlan,
    terms: problem.penaltyPlan.terms.map((term) => ({ ...term, factors })),
    elasticNet: { ...elasticNet, factors: Float64Array.from(factors) },
  };
  return new Problem(dataset, penaltyPlan, problem.intercept);
}
