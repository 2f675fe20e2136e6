// One fold of cross-validation, as a task that any thread can run.
import type { Penalty, TermSpec } from "@tightfit/penalties";
import {
  createSplitter,
  unscaleFits,
  type FoldData,
  type LinearFits,
  type ScalingSettings,
  type Split,
} from "@tightfit/preprocessing/internal";
import { solvePath, type PathOptions, type SparseSolution } from "@tightfit/solvers";
import type { Work } from "../parallel/work.js";
import { createScaledPenalty } from "../penalty/penalty-plan.js";
import { toMultiplier } from "../problem/units.js";
import { getUnconvergedGap } from "./accuracy.js";
import { CHECK_INTERVAL, hasPassedMinimum } from "./early-stopping.js";
import { relaxFits } from "./relaxation.js";

export type FoldContext = FoldData & {
  settings: ScalingSettings;
  terms: TermSpec[];
  custom: Penalty | undefined;
  pathOptions: Pick<PathOptions, "tolerance" | "compress">;
};

export interface FoldTask {
  fold: number;
  /** In decreasing order. */
  lambdas: number[];
  gammas: readonly number[];
  /** If present, the fold stops once its error on this many held-out rows has clearly passed its minimum. */
  stopping?: { rowCount: number };
}

export interface FoldResult {
  /** The total weight of the held-out rows. */
  weight: number;
  /** Their mean squared error at each lambda that was solved, and within it at each gamma. */
  errors: Float64Array;
  /** The relative duality gap at each lambda where the solver did not converge, and 0 elsewhere. */
  unconvergedGaps: Float64Array;
  /** The fit behind each error, unless they exceed {@link MAX_STORED_COEFFICIENTS}. */
  fits: LinearFits | undefined;
}

const MAX_STORED_COEFFICIENTS = 1_000_000;

export const foldWork: Work<FoldContext, FoldTask, FoldResult> = {
  name: "folds",
  open(context) {
    const createSplit = createSplitter(context, context.settings);
    return {
      run(task) {
        using split = createSplit(task.fold);
        return runFold(context, split, task);
      },
    };
  },
};

function runFold(context: FoldContext, split: Split, { lambdas, gammas, stopping }: FoldTask): FoldResult {
  const { settings, pathOptions } = context;
  const { response, scaling } = split;
  using design = split.design;
  const multipliers = lambdas.map((lambda) => toMultiplier(lambda, scaling.rowCount));
  const checkedErrors: number[] = [];
  function stopWhen(getSolution: () => SparseSolution, index: number): boolean {
    if (!stopping || index % CHECK_INTERVAL !== 0) return false;
    checkedErrors.push(...split.computeErrors(unscaleFits(getSolution(), 1, scaling, settings.missingIndicators)));
    return hasPassedMinimum(checkedErrors, stopping.rowCount, "fold");
  }
  const path = solvePath(design, response, createScaledPenalty(context, scaling.scales), multipliers, {
    ...pathOptions,
    stopWhen,
  });
  const matrix = path.matrix();
  const unconvergedGaps = Float64Array.from(matrix.statuses, (status, index) =>
    status === "converged" ? 0 : getUnconvergedGap(path.sparseAt(index), response),
  );
  const blends = relaxFits(split, scaling.rowCount, matrix, { fitCount: path.length, gammas });
  const fits = unscaleFits(blends, path.length * gammas.length, scaling, settings.missingIndicators);
  const isStored = fits.coefficients.length <= MAX_STORED_COEFFICIENTS || lambdas.length === 1;
  const errors = split.computeErrors(fits);
  return { weight: split.heldOutWeight, errors, unconvergedGaps, fits: isStored ? fits : undefined };
}
