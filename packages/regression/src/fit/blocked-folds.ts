// Confirms a suspected dependence between rows, by scoring the fit on folds that keep the dependent rows together.
import { findDependenceCandidates, type DependenceCandidate } from "../dependence/detect.js";
import type { PenaltyPlan } from "../penalty/penalty-plan.js";
import { MAX_RELATIVE_GAP } from "./accuracy.js";
import { CrossValidator, type Validation } from "./cross-validation.js";
import type { CurvePoint } from "./curve.js";

export interface BlockedFolds {
  candidate: DependenceCandidate;
  folds: CrossValidator;
  /** Their score of the fit that the random folds chose. */
  point: CurvePoint;
}

/**
 * Returns the least favorable folds of a confirmed dependence, which the caller disposes.
 *
 * @param fit A point on the random folds, with its validation there.
 * @param known A dependence that was confirmed for other columns of the same rows.
 */
export async function findBlockedFolds(
  { problem, options, scheme }: CrossValidator,
  { plan, point, validation }: { plan: PenaltyPlan; point: CurvePoint; validation: Validation },
  known: DependenceCandidate | undefined,
): Promise<BlockedFolds | undefined> {
  if (scheme !== "random") return undefined;
  const candidates = known ? [{ ...known, minErrorRatio: 0 }] : findDependenceCandidates(problem, validation, options);
  let worst: BlockedFolds | undefined;
  for (const candidate of candidates) {
    const data = await problem.dataset.trainingData.withFolds(candidate.assignFolds, candidate.foldCount);
    const folds = new CrossValidator(problem, options, candidate.kind === "neighbors" ? "contiguous" : "grouped", data);
    const [blockedPoint] = await folds.computeCurve(plan, [point.lambda], [point.gamma]);
    // Adjacent copies also make neighbors dependent. The copies are the cause, unless contiguous folds are far worse.
    const minError = Math.max(
      candidate.minErrorRatio * point.meanSquaredError,
      2 * (worst?.point.meanSquaredError ?? 0),
    );
    if (blockedPoint.meanSquaredError >= minError && blockedPoint.unconvergedGap <= MAX_RELATIVE_GAP) {
      worst?.folds.dispose();
      worst = { candidate, folds, point: blockedPoint };
    } else {
      folds.dispose();
    }
  }
  return worst;
}
