import { validateAtLeast, validateKeys, withJsonArrays } from "@tightfit/core/internal";
import type { Design } from "@tightfit/linalg";
import { maxAbs, scale } from "@tightfit/linalg/internal";
import { Basis } from "../basis.js";
import { getStatus, type Constant } from "../bracket.js";
import { Budget, SEARCH_OPTION_KEYS, type SearchOptions } from "../budget.js";
import { validateSupport } from "../validation.js";
import { Gram, type SymmetricMatrix } from "../gram.js";
import { runMultistartSearch, Incumbent } from "./local-search.js";
import { computeLeastSquaresRule, computeProjectedRule } from "./linear-rule.js";
import { PatternSolver } from "./pattern.js";
import { QuadraticBound } from "./quadratic-bound.js";
import { Reduction } from "./reduction.js";
import { SignSearch } from "./sign-search.js";

export interface CompatibilityOptions extends SearchOptions {
  /** The columns of T, numbered from 0. */
  support: ArrayLike<number>;
  /** The width of the cone: at least 1, which is the default. */
  c0?: number;
}

/** The witness attains the upper end, and its largest entry is ±1. When the constant is 0 it is a null vector. */
export interface Compatibility extends Constant {
  support: number[];
  c0: number;
}

/** Above this support size the search may time out, so the linear rule's bracket is narrowed in stages. */
const MAX_SINGLE_STAGE_SUPPORT = 20;
const STAGE_FRACTIONS = [0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.15];

const MIN_RULE_OPERATIONS = 1e7;

/**
 * The compatibility constant (Bellec, section 4.1):
 * $$\phi(T, c_0) = \inf \frac{\sqrt{|T|} \, \|Xu\|}{\sqrt{n} \, (\|u_T\|_1 - \|u_{T^c}\|_1 / c_0)}$$
 * over the vectors that make the denominator positive.
 */
export function compatibilityConstant(design: Design, options: CompatibilityOptions): Compatibility {
  validateKeys("compatibilityConstant", options, ["support", "c0", ...SEARCH_OPTION_KEYS]);
  const { c0 = 1 } = options;
  const budget = new Budget(options);
  const gram = new Gram(design, budget);
  const support = validateSupport(options.support, gram.size);
  validateAtLeast("The compatibility constant's c0", c0, 1);

  const incumbent = new Incumbent(gram, support, c0);
  let costCeiling = Infinity;
  budget.runStep(() =>
    withReduction(incumbent, budget, (reduction, solver) => {
      boundCosts(reduction, solver, incumbent, budget, (ceiling) => (costCeiling = Math.min(costCeiling, ceiling)));
    }),
  );

  const { upper, witness } = incumbent;
  const bracket = { lower: Math.min(upper, Math.sqrt(support.length / costCeiling)), upper };
  return withJsonArrays({
    ...bracket,
    witness: scale(witness, 1 / maxAbs(witness)),
    status: getStatus(bracket, incumbent.unit, budget),
    support,
    c0,
  });
}

/** Calls `callback` with the support eliminated. If its columns are dependent, records the null vector instead. */
export function withReduction(
  incumbent: Incumbent,
  budget: Budget,
  callback: (reduction: Reduction, solver: PatternSolver) => void,
): void {
  const { gram, support, c0 } = incumbent;
  const reduction = Basis.withEmpty(gram, budget, (basis) => {
    const dependence = basis.extend(support);
    if (!dependence) return new Reduction(gram, support, c0, basis, budget);
    incumbent.recordVector(gram.scatter(dependence.support, dependence.weights));
    return undefined;
  });
  if (!reduction) return;
  const solver = new PatternSolver(reduction, budget);
  try {
    callback(reduction, solver);
  } finally {
    solver.dispose();
  }
}

/** Calls `onCeiling` with each proved upper bound on the cost of all patterns. */
function boundCosts(
  reduction: Reduction,
  solver: PatternSolver,
  incumbent: Incumbent,
  budget: Budget,
  onCeiling: (cost: number) => void,
): void {
  budget.runStep(() => runMultistartSearch(reduction, solver, incumbent), 0.3);
  if (incumbent.cost === Infinity || incumbent.isZero) return;

  let ruleCost: QuadraticBound | undefined;
  const applyRule = (rule: SymmetricMatrix | undefined): void => {
    if (!rule) return;
    ruleCost = new QuadraticBound(rule, budget);
    onCeiling(ruleCost.rootBound);
  };
  // A feasible rule may not exist, so limit its operations to a fraction of those of the exhaustive search.
  const maxRuleOperations = MIN_RULE_OPERATIONS + (2 ** reduction.support.length * reduction.gram.size) / 8;
  budget.runStep(() => applyRule(computeProjectedRule(reduction, incumbent.cost, budget)), 0.6, maxRuleOperations);
  if (!ruleCost) budget.runStep(() => applyRule(computeLeastSquaresRule(reduction, budget)), 0.2, maxRuleOperations);

  const search = new SignSearch(reduction, solver, incumbent, ruleCost, budget);
  const bracketWidth =
    ruleCost && reduction.support.length > MAX_SINGLE_STAGE_SUPPORT ? ruleCost.rootBound - incumbent.cost : 0;
  const targetBounds =
    bracketWidth > 0 ? STAGE_FRACTIONS.map((fraction) => incumbent.cost + fraction * bracketWidth) : [];
  for (const targetBound of [...targetBounds, 0]) onCeiling(search.run(targetBound) + incumbent.costError);
}
