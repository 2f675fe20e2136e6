// How a fit's error was estimated: the folds, any dependence between rows, and what the folds chose.
import type { FitResult } from "@tightfit/regression";
import { note, type Block, type Fact } from "../document.js";
import { formatNumber, formatPercent } from "../numbers.js";

type ValidatedFit = Pick<FitResult, "outOfFold" | "crossValidation" | "dependence" | "l1Ratio" | "relax">;
type OutOfFold = NonNullable<FitResult["outOfFold"]>;
type Dependence = NonNullable<FitResult["dependence"]>;

const SCHEME_WORDING: Record<OutOfFold["scheme"], { heldOut: string; folds: string }> = {
  random: { heldOut: "rows that it has not seen", folds: "folds" },
  column: { heldOut: "rows that it has not seen", folds: "folds from the table" },
  cluster: { heldOut: "clusters that it has not seen", folds: "folds of whole clusters" },
  forward: { heldOut: "later rows than it has seen", folds: "folds, each predicted from earlier rows" },
  contiguous: { heldOut: "blocks of consecutive rows that it has not seen", folds: "folds of consecutive rows" },
  grouped: { heldOut: "rows that it has seen no replicate of", folds: "folds that keep replicates together" },
};

const DEPENDENCE_WORDING: Record<Dependence["kind"], { cause: string; advice: string }> = {
  neighbors: {
    cause: "Neighbouring rows resemble each other",
    advice: "Say what the order means: time, clusters, or nothing, as in a table that was only sorted.",
  },
  copies: {
    cause: "Many rows are exact copies of others",
    advice: "Remove the copies, or name the column that identifies each sample.",
  },
  "near-copies": {
    cause: "The rows come in groups with the same or almost the same predictors, as replicates do",
    advice: "Name the column that identifies each sample, or declare the rows independent if they are.",
  },
};

/** Returns the rows that a score applies to, such as "clusters that it has not seen". */
export function describeHeldOutRows({ scheme }: OutOfFold): string {
  return SCHEME_WORDING[scheme].heldOut;
}

export function formatRSquared(rSquared: number): string | undefined {
  return Number.isNaN(rSquared) ? undefined : `R² ${formatNumber(rSquared, 3)}`;
}

/** Returns the headline score and, if the rows are dependent, the score on the other folds. */
export function createScoreFacts({ outOfFold, dependence }: ValidatedFit): Fact[] {
  if (!outOfFold) return [];
  const headline = createScoreFact("Cross-validated RMSE", outOfFold);
  if (!dependence) return [headline];
  return outOfFold.scheme === "random"
    ? [headline, createScoreFact(`RMSE on ${dependence.blocked.scheme} folds`, dependence.blocked)]
    : [headline, createScoreFact("RMSE on random folds", dependence.random)];
}

function createScoreFact(label: string, { rootMeanSquaredError, rSquared, folds, scheme, seed }: OutOfFold): Fact {
  const split = `${folds} ${SCHEME_WORDING[scheme].folds}${seed === null ? "" : `, seed ${seed}`}`;
  const detail = [formatRSquared(rSquared), split].filter(Boolean).join("; ");
  return { label, value: formatNumber(rootMeanSquaredError), basis: "estimate", detail };
}

export function createDependenceNote({ dependence }: ValidatedFit): Block | undefined {
  if (!dependence) return undefined;
  const { cause, advice } = DEPENDENCE_WORDING[dependence.kind];
  const remedies = [
    ...(dependence.kind === "neighbors" ? [{ option: "timeOrdered", value: true }] : []),
    { option: "cluster", value: "NAME" },
    ...(dependence.kind === "copies" ? [] : [{ option: "independentRows", value: true }]),
  ];
  const text =
    `${cause}, so random folds can understate the error on new data. ` +
    `The cross-validated RMSE and the prediction intervals come from the less favourable folds. ${advice}`;
  return note(text, "caution", { remedies });
}

export function describeLambdaSelection({ crossValidation, dependence }: ValidatedFit): string {
  if (!crossValidation || crossValidation.lambdas.length === 1) return "as given";
  const { select, lambdas, lambdaMin, scheme } = crossValidation;
  const rule =
    select === "min"
      ? `the least cross-validated error of ${lambdas.length} values`
      : `the largest within one standard error of the best, ${formatNumber(lambdaMin)}`;
  return dependence ? `${rule}, on ${scheme} folds` : rule;
}

/** Returns what the folds chose besides lambda. */
export function createTuningFacts({ crossValidation, l1Ratio, relax }: ValidatedFit): Fact[] {
  const tuningFacts: Fact[] = [];
  if (l1Ratio !== undefined) {
    const ratios = crossValidation?.l1Ratios?.map((score) => score.l1Ratio) ?? [];
    const detail = `the least cross-validated error of ${ratios.toReversed().join(", ")}`;
    tuningFacts.push({ label: "L1 ratio", value: String(l1Ratio), detail });
  }
  if (relax) {
    const detail =
      relax.gamma === 1
        ? "cross-validation kept the penalised fit"
        : `${formatPercent(1 - relax.gamma, 2)} of the way from the penalised fit to least squares on its columns`;
    tuningFacts.push({ label: "Relaxation", value: `gamma ${relax.gamma}`, detail });
  }
  return tuningFacts;
}
