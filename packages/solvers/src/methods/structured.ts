import { maxAbs } from "@tightfit/linalg/internal";
import { type SeparableForm, slope } from "@tightfit/penalties";
import { hasDisparateNorms } from "../duality-gap/rounding.js";
import { BlockDescent } from "./block-descent/block-descent.js";
import { ClusterDescent } from "./cluster-descent/cluster-descent.js";
import { DifferenceLasso } from "./difference-lasso.js";
import type { Method, SolverContext } from "./method.js";
import { ScreenedMethod } from "./screened/screened-method.js";

/** Below these sizes, Newton's method is as fast, and does not depend on the design's condition number. */
const MIN_COLUMNS = 40;
const MIN_ROWS = 3;
/** Full precision takes about 100 sweeps. With fewer rows or columns than this, Newton's factorizations cost less. */
const MIN_EXACT_BLOCK_DESCENT_SIZE = 150;
/** Beyond this ratio of column norms, the small columns are lost in the single-precision error of the large ones. */
const MAX_NORM_RATIO = 1e7;

/** Returns factories of the methods that exploit the penalty's structure, to be tried before Newton's method. */
export function selectStructuredMethods(context: SolverContext, isExact: boolean): (() => Method)[] {
  const { design, penalty } = context;
  if (design.columns < MIN_COLUMNS || design.rows < MIN_ROWS) return [];
  if (hasDisparateNorms(design, MAX_NORM_RATIO)) return [];
  const structure = penalty.getStructure(design.columns);
  switch (structure?.kind) {
    case "groups":
      if (isExact && Math.min(design.rows, design.columns) < MIN_EXACT_BLOCK_DESCENT_SIZE) return [];
      if (structure.separable && !isMinimalAtZero(structure.separable)) return [];
      return [() => new ScreenedMethod(context, new BlockDescent(design, structure))];
    case "sorted-l1":
      return [() => new ScreenedMethod(context, new ClusterDescent(design, penalty, structure.weights))];
    case "maximum-norm": {
      const weights = new Float64Array(design.columns).fill(structure.weight, 0, 1);
      return [() => new ScreenedMethod(context, new ClusterDescent(design, slope({ weights }), weights))];
    }
    case "total-variation":
      return design.storage === "dense" ? [() => new DifferenceLasso(context, structure.weight)] : [];
    default:
      return [];
  }
}

function isMinimalAtZero({ tilt, lower, upper }: SeparableForm): boolean {
  return maxAbs(tilt) === 0 && lower.every((bound, j) => bound <= 0 && upper[j] >= 0);
}
