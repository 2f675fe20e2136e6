import type { Iterate, Method, SolverContext, SolveResult, Task } from "../methods/method.js";
import { selectMethods } from "./select-methods.js";
import { hasDiverged } from "../duality-gap/unbounded.js";

/**
 * Runs warm-started solves on one design and penalty, and falls back to the next method on failure. Inputs must be
 * valid.
 */
export class FallbackSolver {
  readonly #factories: (() => Method)[];
  readonly #methods: Method[] = [];
  #methodIndex = 0;
  #multiplier = Infinity;
  #previousCoefficients: Float64Array | undefined;

  constructor(
    private readonly context: SolverContext,
    defaultTolerance: number,
  ) {
    this.#factories = selectMethods(context, defaultTolerance === 0);
  }

  solve(task: Task): SolveResult {
    const { multiplier } = task;
    // A larger multiplier has a sparser solution, so the first method is retried.
    if (this.#methodIndex > 0 && (task.start || multiplier > this.#multiplier)) {
      task = { ...task, start: task.start ?? this.#previousCoefficients?.slice() };
      this.#methodIndex = 0;
    }
    this.#multiplier = multiplier;
    let result = this.#runMethod(task);
    while (this.#shouldFallBack(result)) {
      const { coefficients, iterations } = result;
      this.#methodIndex++;
      const fallbackResult = this.#runMethod({ ...task, start: coefficients.slice() });
      const isWorse =
        fallbackResult.status !== "converged" &&
        fallbackResult.status !== "unbounded" &&
        result.dualityGap < fallbackResult.dualityGap;
      result = {
        ...(isWorse ? { ...result, status: fallbackResult.status } : fallbackResult),
        iterations: iterations + fallbackResult.iterations,
      };
    }
    this.#previousCoefficients = result.coefficients;
    return result;
  }

  #shouldFallBack({ status }: Iterate): boolean {
    const isStalled =
      status === "stalled" || (status === "iteration-limit" && this.context.maxIterations === undefined);
    return isStalled && this.#methodIndex + 1 < this.#factories.length;
  }

  #runMethod(task: Task): SolveResult {
    const { design, penalty } = this.context;
    const method = (this.#methods[this.#methodIndex] ??= this.#factories[this.#methodIndex]());
    const result = method.solve(task) as SolveResult;
    result.method = method.name;
    const isUnbounded =
      result.status !== "converged" && hasDiverged(design, penalty.scaled(task.multiplier), task, result);
    return isUnbounded ? { ...result, status: "unbounded" } : result;
  }

  dispose(): void {
    this.#methods.forEach((method) => method.dispose());
  }
}
