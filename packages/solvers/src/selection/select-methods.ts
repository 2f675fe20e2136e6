import { maxAbs, SparseDesign } from "@tightfit/linalg/internal";
import { ActiveSet, hasRidge } from "../methods/active-set/active-set.js";
import { selectConicMethods } from "../methods/polyhedral/select.js";
import { ArrowheadNewton } from "../methods/arrowhead/arrowhead-newton.js";
import { findArrowheadStructure } from "../methods/arrowhead/structure.js";
import { ProximalMethod } from "../methods/proximal/proximal-method.js";
import { CoordinateDescent } from "../methods/coordinate-descent/coordinate-descent.js";
import type { Method, SolverContext } from "../methods/method.js";
import { Newton } from "../methods/newton/newton.js";
import { LanczosRidge, computeRidgeScales } from "../methods/lanczos/lanczos-ridge.js";
import { shouldUseWorkingSet, WorkingSetNewton } from "../methods/working-set-newton/working-set-newton.js";
import { selectStructuredMethods } from "../methods/structured.js";
import { SplittingMethod } from "../methods/splitting/splitting-method.js";

/** On a sparse design, a Cholesky factor is faster than coordinate descent up to about this many free columns. */
const MAX_SPARSE_FACTOR_SIZE = 300;
/** The maximum factor size for a sparse or very wide problem: 100 MB. */
const MAX_FACTOR_SIZE = 5000;

/**
 * Only under a ridge can the free set exceed the row count, and Newton's method then needs only a rows × rows matrix.
 * On a path, however, an updated factor is faster while it is no larger than the design.
 */
function computeMaxRidgeFreeCount({
  design: { rows: rowCount, columns: columnCount, storage },
  mode,
}: SolverContext): number {
  const pathFactorSize = mode === "path" && storage === "dense" ? Math.sqrt(rowCount * columnCount) : 0;
  return Math.max(1.5 * rowCount, 32, Math.min(pathFactorSize, MAX_FACTOR_SIZE));
}

/** Returns factories of the methods that apply to the design and the penalty, in fallback order. */
export function selectMethods(context: SolverContext, isExact: boolean): (() => Method)[] {
  const { design, penalty } = context;
  const conicMethods = selectConicMethods(context);
  if (conicMethods) return conicMethods;
  if (design.storage === "identity") return [() => new ProximalMethod(context)];
  if (penalty.splitTerms) return [() => new SplittingMethod(context)];
  const createNewton = (): Method => new Newton(context);
  const form = penalty.separable(design.columns);
  if (!form) {
    const workingSetNewton = shouldUseWorkingSet(context) ? [() => new WorkingSetNewton(context)] : [];
    return [...selectStructuredMethods(context, isExact), ...workingSetNewton, createNewton];
  }
  // On a wide design, Lanczos is faster than building a direct method's matrix, even for one ridge fit.
  const scales =
    (context.mode === "path" || (context.mode && design.columns > 2 * design.rows)) && computeRidgeScales(form);
  if (scales)
    return [() => new LanczosRidge(context, scales), ...selectMethods({ ...context, mode: undefined }, isExact)];

  const maxFreeCount = hasRidge(form) ? computeMaxRidgeFreeCount(context) : Infinity;
  const getActiveSetFactory = (maxCount: number) => (): Method =>
    new ActiveSet(context, form, Math.min(maxCount, maxFreeCount));
  const isDenseRidge = hasRidge(form) && maxAbs(form.weight) === 0 && design.storage === "dense";
  if (isDenseRidge && design.columns > computeMaxRidgeFreeCount({ design, penalty })) return [createNewton];
  if (!(design instanceof SparseDesign) || design.columns <= MAX_SPARSE_FACTOR_SIZE || maxAbs(form.tilt) > 0) {
    return [getActiveSetFactory(Infinity), createNewton];
  }
  const createCoordinateDescent = (): Method => new CoordinateDescent(context, design, form);
  const arrowhead = findArrowheadStructure(design);
  return [
    ...(arrowhead ? [() => new ArrowheadNewton(context, design, form, arrowhead)] : []),
    ...(isExact ? [getActiveSetFactory(MAX_SPARSE_FACTOR_SIZE)] : []),
    createCoordinateDescent,
    getActiveSetFactory(MAX_FACTOR_SIZE),
    createNewton,
  ];
}
