import { SparseDesign } from "@tightfit/linalg/internal";
import type { Method, SolverContext } from "../method.js";
import { SplittingMethod } from "../splitting/splitting-method.js";
import { InteriorPointMethod } from "./interior-point-method.js";

/** The factor of a sparse design's Gram matrix fills in beyond these sizes, and conjugate gradients are faster. */
const MAX_FILLED_COLUMNS = 2000;
const MAX_MEAN_ROW_LENGTH = 4;

/** Returns the methods for a penalty with a conic form and no closed-form proximal map, and otherwise undefined. */
export function selectConicMethods(context: SolverContext): (() => Method)[] | undefined {
  const { design, penalty } = context;
  const form = penalty.splitTerms && penalty.toConicForm(design.columns);
  if (!form) return undefined;
  const createInteriorPoint = (): Method => new InteriorPointMethod(context, form);
  // Splitting needs thousands of proximal maps, so each must have a closed form.
  if (design.storage === "identity" || penalty.hasIterativeProx) return [createInteriorPoint];
  const createSplitting = (): Method => new SplittingMethod(context);
  const fillsIn =
    design instanceof SparseDesign &&
    design.columns > MAX_FILLED_COLUMNS &&
    design.size > MAX_MEAN_ROW_LENGTH * design.rows;
  return fillsIn ? [createSplitting] : [createInteriorPoint, createSplitting];
}
