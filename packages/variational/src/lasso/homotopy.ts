import { findSupport } from "@tightfit/linalg/internal";
import { Arc, type GainBracket } from "../arc.js";
import type { Probe, CurveContext } from "../probe.js";
import type { LassoProblem } from "./piece.js";
import { type Direction, LassoPathTracker, MAX_ACTIVE_COLUMNS } from "./path-tracker.js";

/** Each piece scans every column. Above this many cells in a sparse design, solving at each radius is faster. */
const MAX_SPARSE_CELLS = 1e6;

/** The Lasso's exact curve: one arc for each piece of its path, computed lazily from the estimator. */
export class Homotopy {
  readonly #problem: LassoProblem;
  readonly #estimate: Float64Array;
  readonly #branches: Partial<Record<Direction, Branch>> = {};

  private constructor(problem: LassoProblem, estimate: Float64Array) {
    this.#problem = problem;
    this.#estimate = estimate;
  }

  /** Returns undefined unless the penalty is a weighted ℓ1 norm and the problem is within the size limits. */
  static create(context: CurveContext, estimate: Float64Array): Homotopy | undefined {
    const { design, penalty } = context;
    if (design.storage !== "dense" && design.rows * design.columns > MAX_SPARSE_CELLS) return undefined;
    const parts = penalty.separable(design.columns);
    if (!parts || findSupport(estimate).length > MAX_ACTIVE_COLUMNS) return undefined;
    const { weight, tilt, ridge, lower, upper } = parts;
    for (let j = 0; j < design.columns; j++) {
      if (tilt[j] !== 0 || ridge[j] !== 0 || lower[j] > -Infinity || upper[j] < Infinity) return undefined;
    }
    return new Homotopy({ context, weights: weight }, estimate);
  }

  /** Returns undefined if the path could not be tracked to radius t. */
  evaluate(t: number): GainBracket | undefined {
    const outwards = this.#getBranch("outwards");
    return t >= outwards.origin ? outwards.evaluate(t) : this.#getBranch("inwards").evaluate(t);
  }

  #getBranch(direction: Direction): Branch {
    return (this.#branches[direction] ??= new Branch(
      new LassoPathTracker(this.#problem, this.#estimate, direction),
      direction,
    ));
  }

  dispose(): void {
    for (const branch of Object.values(this.#branches)) branch.tracker.dispose();
  }
}

/** The arcs on one side of the estimator. Only the furthest probe keeps its vectors. */
class Branch {
  /** The estimator's radius. */
  readonly origin: number;
  readonly #arcs: Arc[] = [];
  #frontier: Probe | undefined;

  constructor(
    readonly tracker: LassoPathTracker,
    readonly direction: Direction,
  ) {
    this.#frontier = tracker.start();
    this.origin = this.#frontier?.radius ?? 0;
  }

  evaluate(t: number): GainBracket | undefined {
    const outwards = this.direction === "outwards";
    const containsRadius = (arc: Arc | undefined): boolean =>
      arc !== undefined && (outwards ? arc.to >= t : arc.from <= t);
    while (this.#frontier && !containsRadius(this.#arcs.at(-1))) {
      const probe = this.tracker.next(t);
      if (probe) this.#arcs.push(outwards ? new Arc(this.#frontier, probe) : new Arc(probe, this.#frontier));
      this.#frontier = probe;
    }
    // An arc's bounds remain valid beyond its outer end, where the curve is constant.
    return (this.#arcs.find(containsRadius) ?? (outwards ? this.#arcs.at(-1) : undefined))?.evaluate(t);
  }
}
