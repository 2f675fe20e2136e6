import type { FitResult } from "@tightfit/regression";
import {
  blocks,
  facts,
  figurePlaceholder,
  getFileName,
  getShareableNotes,
  heading,
  note,
  type Block,
  type Fact,
  type Report,
} from "../document.js";
import { formatCount, formatList, formatNumber, formatPercent, formatUpper, formatPlural } from "../numbers.js";
import { createEffectBlocks, rankEffects } from "./effects.js";
import { createFindingBlocks } from "./findings.js";
import {
  createDependenceNote,
  createScoreFacts,
  createTuningFacts,
  describeHeldOutRows,
  describeLambdaSelection,
  formatRSquared,
} from "./validation.js";

/** The fields of a fit that its report uses. The large fields are omitted. */
export type DescribedFit = Omit<FitResult, "path" | "residualSample" | "model">;

const MISSING_INDICATOR_SUFFIX = /=missing$/;

/** Creates the report for a result of `fit`. */
export function fitReport(fit: DescribedFit): Report {
  return {
    title: `Fit of ${fit.response} in ${getFileName(fit.table)}`,
    verdict: createVerdict(fit),
    notes: getShareableNotes(fit),
    blocks: createFitSections(fit),
  };
}

function createVerdict(fit: DescribedFit): Report["verdict"] {
  const { kept, outOfFold, response, lambda } = fit;
  if (kept.length === 0) {
    const reason = lambda === null ? "" : " At this lambda, no column improves the fit enough to pay its penalty.";
    return {
      tone: "caution",
      text: `The fit keeps no column, so it predicts one value of ${response} for all rows.${reason}`,
    };
  }
  if (!outOfFold) return { tone: "neutral", text: `The fit ${describeLeadingEffects(fit)}` };
  const { rootMeanSquaredError, rSquared } = outOfFold;
  const errorClause = `On ${describeHeldOutRows(outOfFold)}, the fit misses ${response} by about ${formatNumber(rootMeanSquaredError, 3)}`;
  const varianceClause =
    rSquared > 0
      ? `and explains about ${formatPercent(rSquared, 2)} of its variance`
      : "which is no better than its mean would do";
  return {
    tone: rSquared > 0 ? "good" : "caution",
    text: `${errorClause}, ${varianceClause}. It ${describeLeadingEffects(fit)}`,
  };
}

function describeLeadingEffects({ kept, columns, effects }: DescribedFit): string {
  const names = rankEffects(effects).map(({ name }) => name);
  const isPlain = names.length === kept.length && effects.columns.every(({ kind }) => kind === "line");
  const counts = [
    formatPlural(
      new Set(effects.columns.map(({ column }) => column.replace(MISSING_INDICATOR_SUFFIX, ""))).size,
      "column",
    ),
    ...(effects.interactions.length > 0 ? [formatPlural(effects.interactions.length, "interaction")] : []),
  ];
  const subject = isPlain
    ? `${formatCount(kept.length)} of ${formatPlural(columns.length, "column")}`
    : formatList(counts);
  return `keeps ${subject}${names.length > 3 ? ", led by" : ":"} ${formatList(names.slice(0, 3))}.`;
}

/** Creates the sections that follow the verdict: the prediction error, the effects and the diagnostics. */
export function createFitSections(fit: DescribedFit, { areFindingsShown = false } = {}): Block[] {
  const isDependenceShown =
    areFindingsShown && fit.findings?.some(({ kind }) => kind === "serial-correlation" || kind === "copied-rows");
  return blocks(
    createErrorBlocks(fit, isDependenceShown ? undefined : createDependenceNote(fit)),
    createEffectBlocks(fit),
    !areFindingsShown && createFindingBlocks(fit),
    createDiagnosticBlocks(fit),
  );
}

function createErrorBlocks(fit: DescribedFit, dependenceNote: Block | undefined): Block[] {
  const { training, expansion } = fit;
  return blocks(
    heading("Prediction error"),
    facts([
      ...createScoreFacts(fit),
      expansion && !Number.isNaN(expansion.plain.rootMeanSquaredError) && createExpansionFact(expansion),
      {
        label: "RMSE on the fitted rows",
        value: formatNumber(training.rootMeanSquaredError),
        detail: formatRSquared(training.rSquared),
      },
    ]),
    dependenceNote,
    figurePlaceholder("cross-validation"),
  );
}

/** Gives the score of the model that `expand` did not choose. */
function createExpansionFact({ isUsed, plain, expanded }: NonNullable<DescribedFit["expansion"]>): Fact {
  const reduction = 1 - expanded.rootMeanSquaredError / plain.rootMeanSquaredError;
  return {
    label: `${isUsed ? "Without" : "With"} curves and products`,
    value: formatNumber((isUsed ? plain : expanded).rootMeanSquaredError),
    basis: "estimate",
    detail: isUsed
      ? `they lower the error by ${formatPercent(reduction, 2)}, on the same folds`
      : "so the model has none",
  };
}

function createDiagnosticBlocks(fit: DescribedFit): Block[] {
  const { lambda } = fit;
  return blocks(
    heading("Diagnostics"),
    facts([
      { label: "Rows", value: formatCount(fit.rows), detail: formatRowDetails(fit) },
      {
        label: "Penalty",
        value: fit.penalty,
        detail: fit.standardized ? "on standardised columns" : "on unscaled columns",
      },
      lambda !== null && { label: "Lambda", value: formatNumber(lambda), detail: describeLambdaSelection(fit) },
      ...createTuningFacts(fit),
      fit.certified && {
        label: "Duality gap",
        value: formatUpper(fit.dualityGap, 2),
        basis: "certified",
        detail: `how far the ${fit.relax ? "penalised fit's " : ""}objective can be above its minimum`,
      },
    ]),
    !fit.certified &&
      note("The fit is not certified: this penalty gives no duality gap to prove it optimal.", "caution"),
    figurePlaceholder("diagnostics"),
  );
}

/** Describes dropped rows, zero-weight rows, imputation and streaming. Returns undefined if none applies. */
export function formatRowDetails({
  droppedRows,
  weightlessRows,
  imputedCells,
  streamed,
}: DescribedFit): string | undefined {
  const details = [
    droppedRows > 0 && `${formatPlural(droppedRows, "row")} dropped for missing values`,
    weightlessRows > 0 && `${formatPlural(weightlessRows, "row")} of weight 0 left out`,
    imputedCells > 0 && `${formatPlural(imputedCells, "missing cell")} imputed`,
    streamed && "streamed",
  ];
  return details.filter(Boolean).join("; ") || undefined;
}
