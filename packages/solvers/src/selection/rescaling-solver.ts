import type { Design } from "@tightfit/linalg";
import { scale } from "@tightfit/linalg/internal";
import type { Penalty } from "@tightfit/penalties";
import { createInfeasibleResult, isFeasible } from "../duality-gap/infeasible.js";
import { isZeroMatrix } from "../duality-gap/rounding.js";
import type { SolverContext, SolveResult, Task } from "../methods/method.js";
import { FallbackSolver } from "./fallback-solver.js";

/**
 * Returns 1 if `size` is within about 1e±19, where products of several such values cannot overflow, or else a nearby
 * power of 2.
 */
function selectUnit(size: number): number {
  const exponent = size > 0 ? Math.log2(size) : 0;
  return Math.abs(exponent) > 64 ? 2 ** (8 * Math.trunc(exponent / 8)) : 1;
}

function selectDesignUnit(design: Design): number {
  if (design.storage === "identity") return 1;
  const norms = design.columnNorms;
  let minNorm = Infinity;
  let maxNorm = 0;
  for (let j = 0; j < norms.length; j++) {
    if (norms[j] > maxNorm) maxNorm = norms[j];
    if (norms[j] < minNorm && norms[j] > 0) minNorm = norms[j];
  }
  return maxNorm > 0 ? selectUnit(Math.sqrt(minNorm) * Math.sqrt(maxNorm)) : 1;
}

/**
 * Returns u ↦ h(unit · u) / responseUnit². It uses four stages, because an intermediate weight could overflow or
 * underflow.
 */
function convertPenalty(penalty: Penalty, unit: number, responseUnit: number): Penalty {
  for (let stage = 0; stage < 4; stage++) {
    penalty = penalty.scaleArgument(Math.sqrt(Math.sqrt(unit))).scaled(1 / Math.sqrt(responseUnit));
  }
  return penalty;
}

/**
 * Rescales a problem of extreme magnitude by powers of 2, which is exact. Other problems are passed through unchanged.
 */
export class RescalingSolver {
  readonly #designUnit: number;
  readonly #design: Design;
  readonly #isZeroMatrix: boolean;
  readonly #isFeasible: boolean;
  #current: { responseUnit: number; solver: FallbackSolver } | undefined;

  constructor(
    private readonly context: SolverContext,
    private readonly defaultTolerance: number,
  ) {
    const { design } = context;
    this.#isFeasible = isFeasible(context.penalty, design.columns);
    this.#isZeroMatrix = isZeroMatrix(design);
    const unit = (this.#designUnit = selectDesignUnit(design));
    this.#design = unit === 1 ? design : design.rescaled({ scales: new Float64Array(design.columns).fill(unit) });
  }

  solve(task: Task): SolveResult {
    if (!this.#isFeasible) return createInfeasibleResult(this.context.design);
    // A zero design determines no scale for the coefficients, so they are not rescaled. It also gives no curvature to
    // converge from a distant `start`, so that is replaced by 0.
    if (this.#isZeroMatrix && task.start) task = { ...task, start: new Float64Array(task.start.length) };
    const responseUnit = this.#isZeroMatrix ? 1 : selectUnit(task.responseNorm);
    const unit = responseUnit / this.#designUnit;
    const isUnscaled = responseUnit === 1 && unit === 1;
    if (this.#current?.responseUnit !== responseUnit) {
      this.#current?.solver.dispose();
      const resolved = this.context.penalty.forLength(this.#design.columns);
      const penalty = isUnscaled ? resolved : convertPenalty(resolved, unit, responseUnit);
      const solver = new FallbackSolver({ ...this.context, design: this.#design, penalty }, this.defaultTolerance);
      this.#current = { responseUnit, solver };
    }
    const { solver } = this.#current;
    if (isUnscaled) return solver.solve(task);

    const start = task.start && scale(task.start, 1 / unit);
    const result = solver.solve({
      ...task,
      response: scale(task.response, 1 / responseUnit),
      responseNorm: task.responseNorm / responseUnit,
      start,
    });
    const toSquaredUnits = (value: number): number => value * responseUnit * responseUnit;
    return {
      ...result,
      coefficients: scale(result.coefficients, unit),
      fitted: scale(result.fitted, responseUnit),
      dualPoint: scale(result.dualPoint, responseUnit),
      objective: toSquaredUnits(result.objective),
      dualityGap: toSquaredUnits(result.dualityGap),
      conjugate: toSquaredUnits(result.conjugate),
      dualResidual: result.dualResidual * responseUnit * this.#designUnit,
    };
  }

  dispose(): void {
    this.#current?.solver.dispose();
    if (this.#design !== this.context.design) this.#design.dispose();
  }
}
