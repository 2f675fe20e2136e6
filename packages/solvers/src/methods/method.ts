import type { Design } from "@tightfit/linalg";
import type { Penalty } from "@tightfit/penalties";
import type { FullSolution, MethodName } from "../solution.js";

/** The inputs that are constant across a method's solves. */
export interface SolverContext {
  design: Design;
  penalty: Penalty;
  maxIterations?: number;
  /** Set if there is only one response: whether it is solved at one multiplier or at many. */
  mode?: "once" | "path";
}

export interface ValidatedResponse {
  response: Float64Array;
  /** ‖y‖, the scale of the rounding error bounds. */
  responseNorm: number;
}

export interface Task extends ValidatedResponse {
  multiplier: number;
  start: Float64Array | undefined;
  /** The permitted relative duality gap. 0 requests the full accuracy of double precision. */
  tolerance: number;
}

/** A method's result. Its vectors may alias the method's buffers, which the next solve overwrites. */
export interface Iterate extends Omit<FullSolution, "method"> {
  /** If present, the first `size` of these columns include every non-zero coefficient. */
  supportSuperset?: { readonly columns: Int32Array; readonly size: number };
}

/** An iterate and the name of the method that produced it. */
export type SolveResult = Iterate & { method: MethodName };

/**
 * An algorithm that minimizes ½‖y − Xb‖² + multiplier · h(b). Without `start`, it warm starts from its previous
 * solution.
 */
export interface Method {
  readonly name: MethodName;
  solve(task: Task): Iterate;
  dispose(): void;
}
