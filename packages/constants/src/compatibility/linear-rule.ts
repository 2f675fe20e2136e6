import { addScaled, dot, gather, range, scale, subtract, sumAbs } from "@tightfit/linalg/internal";
import { l1Ball } from "@tightfit/penalties";
import { Basis } from "../basis.js";
import type { Budget } from "../budget.js";
import type { SymmetricMatrix } from "../gram.js";
import { getRow, type Reduction } from "./reduction.js";

// A linear rule is a correction x = Kg that is feasible for all signs g. These functions return the matrix Q of its
// cost, rounding included, so that g'Qg bounds the cost of every pattern.

/** Each sweep shrinks the projection radius by this fraction of the limit, so that the iteration terminates. */
const INSET_PER_SWEEP = 0.01;
const MAX_INSET = 0.15;
const MAX_SWEEPS = 200;

/**
 * The first sweeps use Dykstra's method, unless this fraction of the budget is spent. It converges more slowly than
 * plain alternating projections, but gives a rule of lower cost.
 */
const DYKSTRA_SWEEPS = 4;
const DYKSTRA_BUDGET_FRACTION = 0.1;

/** The iteration is aborted once the rule adds this multiple of the maximum pattern cost. */
const MAX_COST_RATIO = 10;

/** Computes a rule by cyclic projection of each row of $B + SK$ onto the l1 ball whose radius is the limit. */
export function computeProjectedRule(
  reduction: Reduction,
  maxCost: number,
  budget: Budget,
): SymmetricMatrix | undefined {
  const { gram, support, loadings, limit, acceptedLimit } = reduction;
  /** The columns of B + SK. */
  const corrected = loadings.map((loading) => loading.slice());
  /** The rows of K that are not zero. */
  const weights = new Map<number, Float64Array>();
  /** The trace of K'SK. */
  let addedCost = 0;

  for (let sweep = 1; sweep <= MAX_SWEEPS && addedCost <= MAX_COST_RATIO * maxCost; sweep++) {
    const ball = l1Ball({ radius: limit * (1 - Math.min(MAX_INSET, INSET_PER_SWEEP * sweep)) });
    const useDykstra = sweep <= DYKSTRA_SWEEPS && budget.spentFraction < DYKSTRA_BUDGET_FRACTION;
    let projectionCount = 0;
    for (let j = 0; j < gram.size; j++) {
      budget.spend(10 * support.length);
      const row = getRow(corrected, j);
      const previousStep = useDykstra ? weights.get(j) : undefined;
      if (!previousStep && sumAbs(row) <= acceptedLimit) continue;
      if (projectionCount++ % 64 === 0)
        budget.reportProgress(`compatibility: a rule for all signs, sweep ${sweep}`, j, gram.size);
      const column = reduction.getSchurColumn(j);
      if (!reduction.canCorrect(j, column)) return undefined;

      const change = subtract(ball.prox(previousStep ? addScaled(row, -column[j], previousStep) : row, 1), row);
      const step = scale(change, 1 / column[j]);
      addedCost += dot(step, addScaled(change, 2, subtract(row, getRow(loadings, j))));
      budget.spend(2000 + support.length * gram.size);
      corrected.forEach((correlations, i) => addScaled(correlations, step[i], column, correlations));
      weights.set(j, addScaled(step, 1, weights.get(j) ?? new Float64Array(step.length)));
    }
    if (projectionCount === 0) return computeRuleCostMatrix(reduction, weights, corrected, budget);
  }
  return undefined;
}

/** Independent columns allow a rule that makes every correlation zero, for any $c_0$. Its Q is a block of $G^{-1}$. */
export function computeLeastSquaresRule({ gram, support }: Reduction, budget: Budget): SymmetricMatrix | undefined {
  if (gram.size > gram.rowCount) return undefined;
  return Basis.withEmpty(gram, budget, (basis) => {
    if (basis.extend(range(gram.size))) return undefined;
    const inverse = support.map((j) => basis.computeInverseColumn(j));
    const magnitude = inverse.reduce((total, column) => total + dot(column.map(Math.abs), gram.norms), 0);
    const costs = inverse.map((column) => gather(column, support));
    return addConstantCost(gram.getRoundoff(gram.size) * magnitude ** 2, costs);
  });
}

/** $Q = H + K^T S K$. */
function computeRuleCostMatrix(
  reduction: Reduction,
  weights: Map<number, Float64Array>,
  corrected: Float64Array[],
  budget: Budget,
): SymmetricMatrix {
  const costs = reduction.inverse.map((column) => column.slice());
  for (const [j, row] of weights) {
    budget.spend(2 * costs.length ** 2);
    const shift = subtract(getRow(corrected, j), getRow(reduction.loadings, j));
    // The sum is symmetric, though its terms are not.
    costs.forEach((column, i) => addScaled(addScaled(column, row[i] / 2, shift, column), shift[i] / 2, row, column));
  }
  const largestWeights = { columns: [...weights.keys()], weights: Array.from(weights.values(), sumAbs) };
  return addConstantCost(reduction.boundCostError(largestWeights), costs);
}

/** Adds the same amount to the cost of every pattern. */
function addConstantCost(amount: number, costs: SymmetricMatrix): SymmetricMatrix {
  costs.forEach((column, i) => (column[i] += amount / costs.length));
  return costs;
}
