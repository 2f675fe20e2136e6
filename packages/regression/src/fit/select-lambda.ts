// Chooses lambda, the l1 ratio and gamma by cross-validation, or scores a fixed lambda out of fold.
import { InputError } from "@tightfit/core";
import { checkpoint } from "@tightfit/core/internal";
import type { ScaledData } from "@tightfit/preprocessing/internal";
import type { DependenceCandidate } from "../dependence/detect.js";
import { normalizeValueList, type FitOptions } from "../options/fit.js";
import { createScaledPenalty, withL1Ratio, type PenaltyPlan } from "../penalty/penalty-plan.js";
import { createDefaultGrid } from "../problem/lambda-grid.js";
import { Problem } from "../problem/problem.js";
import { describeUnconvergedGaps, MAX_RELATIVE_GAP } from "./accuracy.js";
import { findBlockedFolds } from "./blocked-folds.js";
import { CrossValidator, type Validation } from "./cross-validation.js";
import { findMinErrorPoint, selectPoint, type CurvePoint } from "./curve.js";
import { describeCurveEnds, solveAccuratePath, type SolvedPath } from "./path.js";

/** The best point of one l1 ratio's curve. */
export interface L1RatioScore {
  l1Ratio: number;
  lambda: number;
  meanSquaredError: number;
}

/** The search that chose lambda. */
export interface Tuning {
  /** The score of the chosen point on the folds of `curve`. */
  validation: Validation;
  curve: CurvePoint[];
  path: SolvedPath;
  l1Ratios: L1RatioScore[] | undefined;
}

/** The scores of one fit to rows whose dependence was not declared. */
export interface DependentScores {
  candidate: DependenceCandidate;
  random: Validation;
  blocked: Validation;
}

export interface LambdaSelection {
  /** With the chosen l1 ratio. */
  problem: Problem;
  lambda: number | null;
  gamma: number;
  allRows: ScaledData;
  /** The least favorable score. */
  validation?: Validation;
  dependence?: DependentScores;
  tuning?: Tuning;
  notes: string[];
  /** Frees what was allocated for `problem` and `allRows`. */
  dispose: () => void;
}

interface Search {
  plan: PenaltyPlan;
  curve: CurvePoint[];
  l1Ratios: L1RatioScore[] | undefined;
}

/** @param known A dependence that was confirmed for other columns of the same rows. */
export async function selectLambda(
  given: Problem,
  options: FitOptions,
  known: DependenceCandidate | undefined,
): Promise<LambdaSelection> {
  validateRowCount(given);
  const folds = new CrossValidator(given, options);
  const { allRows } = folds;
  const firstSearch = await searchPenalties(folds, allRows);
  const firstPoint = selectPoint(firstSearch.curve, options);
  const firstValidation = await folds.validate(firstSearch.plan, firstPoint);
  const firstFit = { plan: firstSearch.plan, point: firstPoint, validation: firstValidation };
  const blocked = await findBlockedFolds(folds, firstFit, known);
  // Random folds reward a fit for memorizing copies, so they choose too small a lambda. Contiguous folds do not choose:
  // a table may merely be sorted, and their few extrapolations would make both the choice and its score unreliable.
  const isRetuned = blocked?.folds.scheme === "grouped";
  const tuningFolds = isRetuned ? blocked.folds : folds;
  const { plan, curve: fullCurve, l1Ratios } = isRetuned ? await searchPenalties(tuningFolds, allRows) : firstSearch;

  await checkpoint(options.signal);
  const problem = plan === given.penaltyPlan ? given : new Problem(given.dataset, plan, given.intercept);
  const { curve, path } = solveAccuratePath(problem, allRows, fullCurve, {
    ...tuningFolds.pathOptions,
    onProgress: options.onProgress,
  });
  const point = selectPoint(curve, options);
  const validation = point === firstPoint ? firstValidation : await tuningFolds.validate(plan, point);
  let dependence: DependentScores | undefined;
  if (blocked) {
    const otherFolds = isRetuned ? folds : blocked.folds;
    const [otherPoint] =
      point === firstPoint ? [blocked.point] : await otherFolds.computeCurve(plan, [point.lambda], [point.gamma]);
    const other = await otherFolds.validate(plan, otherPoint);
    const scores = isRetuned ? { random: other, blocked: validation } : { random: validation, blocked: other };
    dependence = { candidate: blocked.candidate, ...scores };
    blocked.folds.dispose();
  }
  return {
    problem,
    lambda: point.lambda,
    gamma: point.gamma,
    allRows,
    validation: dependence ? getLeastFavorable(dependence) : validation,
    dependence,
    tuning: { validation, curve, path, l1Ratios },
    notes: [
      ...describeUnconvergedGaps(
        "some folds",
        curve.map(({ unconvergedGap }) => unconvergedGap),
      ),
      ...describeCurveEnds(fullCurve, curve, path, options.lambda !== undefined),
    ],
    dispose() {
      folds.dispose();
      if (problem !== given) problem.dispose();
    },
  };
}

/** Cross-validates each l1 ratio of the options on `folds`, and returns the curve with the least error. */
async function searchPenalties(folds: CrossValidator, { design, response }: ScaledData): Promise<Search> {
  const { problem, options } = folds;
  const lambdas = normalizeValueList(options.lambda);
  const ratios = normalizeValueList(options.l1Ratio) ?? [];
  const plans =
    ratios.length > 1 ? ratios.map((ratio) => withL1Ratio(problem.penaltyPlan, ratio)) : [problem.penaltyPlan];
  const scores: Omit<L1RatioScore, "l1Ratio">[] = [];
  let best: Omit<Search, "l1Ratios"> | undefined;
  for (const plan of plans) {
    const penalty = plan === problem.penaltyPlan ? problem.penalty : createScaledPenalty(plan, problem.scaling.scales);
    const curve = await (lambdas
      ? folds.computeCurve(plan, lambdas)
      : folds.searchGrid(plan, createDefaultGrid(design, response, penalty, problem.rows)));
    const { lambda, meanSquaredError } = findMinErrorPoint(curve);
    scores.push({ lambda, meanSquaredError });
    if (findMinErrorPoint(scores) === scores.at(-1)) best = { plan, curve };
  }
  const l1Ratios = ratios.length > 1 ? scores.map((score, index) => ({ l1Ratio: ratios[index], ...score })) : undefined;
  return { ...best!, l1Ratios };
}

/** Keeps `lambda`. The folds run only to score the fit, if the options request that and there are enough rows. */
export async function scoreFixedLambda(
  problem: Problem,
  lambda: number | null,
  options: FitOptions,
  known: DependenceCandidate | undefined,
): Promise<LambdaSelection> {
  const selection = { problem, lambda, gamma: 1, allRows: problem, notes: [], dispose() {} };
  const hasFoldOption = options.folds !== undefined || options.foldColumn !== undefined;
  if (!(options.outOfFold ?? hasFoldOption) || (!hasFoldOption && problem.rows < 3)) return selection;
  if (hasFoldOption) validateRowCount(problem);
  const plan = problem.penaltyPlan;
  const folds = new CrossValidator(problem, options);
  folds.dispose();
  const [point] = await folds.computeCurve(plan, [lambda ?? 1]);
  if (!(point.unconvergedGap <= MAX_RELATIVE_GAP)) {
    const note =
      "There is no out-of-fold error or prediction interval, because the solver stopped in a fold at a relative " +
      `duality gap of ${point.unconvergedGap.toPrecision(2)}.`;
    return { ...selection, notes: [note] };
  }
  const validation = await folds.validate(plan, point);
  const blocked = await findBlockedFolds(folds, { plan, point, validation }, known);
  blocked?.folds.dispose();
  const dependence = blocked && {
    candidate: blocked.candidate,
    random: validation,
    blocked: await blocked.folds.validate(plan, blocked.point),
  };
  return {
    ...selection,
    validation: dependence ? getLeastFavorable(dependence) : validation,
    dependence,
    notes: describeUnconvergedGaps("some folds", [point.unconvergedGap]),
  };
}

function getLeastFavorable({ random, blocked }: DependentScores): Validation {
  return blocked.meanSquaredError >= random.meanSquaredError ? blocked : random;
}

function validateRowCount({ dataset: { name, rows: rowCount, dealtFolds: foldCount } }: Problem): void {
  if (foldCount === null || rowCount >= foldCount) return;
  const foldRemedies = rowCount >= 2 ? [{ option: "folds", value: rowCount }] : [];
  const problem = `${name} has only ${rowCount} usable ${rowCount === 1 ? "row" : "rows"}, too few for ${foldCount} folds.`;
  throw new InputError(problem, [...foldRemedies, { option: "lambda", value: "VALUE" }]);
}
