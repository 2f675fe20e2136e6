import { type OnProgress } from "@tightfit/core";
import { validateNumber } from "@tightfit/core/internal";

export interface SearchOptions {
  /** The time limit, 10 by default. At 0 the bracket uses only the column norms; `Infinity` disables the limit. */
  seconds?: number;
  /** Extends the deadline, without changing the operation limit of any step. */
  extraSeconds?: number;
  onProgress?: OnProgress;
}

export const SEARCH_OPTION_KEYS = ["seconds", "extraSeconds", "onProgress"];

export const DEFAULT_SECONDS = 10;

/** The nominal throughput of one core, in scalar loop iterations. */
const OPERATIONS_PER_SECOND = 5e8;

/** SIMD multiply-adds per scalar loop iteration, for a single vector and for a block of vectors. */
export const SIMD_SPEEDUP = 6;
export const BLOCK_SPEEDUP = 20;

const OPERATIONS_BETWEEN_CHECKS = 5000;

/** The fixed cost of each `spend` call, in operations. */
const CALL_OVERHEAD = 20;

class BudgetExceededError extends Error {}

/**
 * The time budget of one constant. Loops call `spend`, which interrupts them by an exception that `runStep` catches, so
 * a step must store each result as soon as it is computed.
 *
 * Only the deadline uses the clock. A step's limit is an operation count, so a call that meets its deadline returns the
 * same result on any machine.
 */
export class Budget {
  /** The operations counted so far. */
  operationCount = 0;
  /** Whether a step was stopped by the deadline. */
  hasTimedOut = false;

  readonly #maxOperations: number;
  readonly #deadline: number;
  readonly #onProgress: OnProgress | undefined;
  readonly #interruptedSteps: (() => void)[] = [];
  #stepLimit = Infinity;
  #nextCheck = 0;

  constructor({ seconds = DEFAULT_SECONDS, extraSeconds = 0, onProgress }: SearchOptions) {
    for (const [name, value] of Object.entries({ seconds, extraSeconds })) {
      validateNumber(name, value, "a number of at least 0", (x) => x >= 0);
    }
    this.#maxOperations = seconds * OPERATIONS_PER_SECOND;
    this.#deadline = performance.now() + 1000 * (seconds + extraSeconds);
    this.#onProgress = onProgress;
  }

  /** `operationCount` as a fraction of the total budget. */
  get spentFraction(): number {
    return this.operationCount / this.#maxOperations;
  }

  spend(operations: number): void {
    this.operationCount += operations + CALL_OVERHEAD;
    if (this.operationCount >= this.#nextCheck) this.#checkLimits();
  }

  /** Runs `step` until it returns, the deadline passes, or it exceeds `fraction` of the budget or `operations`. */
  runStep(step: () => void, fraction?: number, operations = Infinity): void {
    const outerLimit = this.#stepLimit;
    const stepOperations = Math.min(operations, fraction === undefined ? Infinity : fraction * this.#maxOperations);
    this.#stepLimit = Math.min(outerLimit, this.operationCount + stepOperations);
    try {
      this.#checkLimits();
      step();
    } catch (error) {
      if (!(error instanceof BudgetExceededError)) throw error;
      this.#interruptedSteps.push(step);
    } finally {
      this.#stepLimit = outerLimit;
    }
  }

  /** Reruns the interrupted steps with no operation limit, until `hasConverged` returns true. */
  retryInterruptedSteps(hasConverged: () => boolean): void {
    for (const step of this.#interruptedSteps.splice(0)) if (!hasConverged()) this.runStep(step);
  }

  reportProgress(stage: string, done: number, total: number): void {
    this.#onProgress?.({ stage, done, total });
  }

  #checkLimits(): void {
    this.hasTimedOut ||= performance.now() >= this.#deadline;
    if (this.hasTimedOut || this.operationCount > this.#stepLimit) throw new BudgetExceededError();
    this.#nextCheck = this.operationCount + OPERATIONS_BETWEEN_CHECKS;
  }
}
