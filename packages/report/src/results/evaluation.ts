import type { ErrorMetrics, Evaluation, IntervalCoverage } from "@tightfit/regression";
import {
  blocks,
  facts,
  figurePlaceholder,
  getFileName,
  getShareableNotes,
  heading,
  table,
  type Block,
  type Fact,
  type Report,
} from "../document.js";
import { formatCount, formatInterval, formatNumber, formatPercent, formatPlural } from "../numbers.js";

/** The fields of an evaluation that its report uses. */
export type DescribedEvaluation = Omit<Evaluation, "sample">;

const MAX_TERMINAL_ROWS = 5;
/** A coverage is called too low if it is under its level by this much, and by `MIN_COVERAGE_Z` standard errors. */
const MIN_COVERAGE_SHORTFALL = 0.05;
const MIN_COVERAGE_Z = 3;

/** Creates the report for a result of `evaluate`. */
export function evaluationReport(evaluation: DescribedEvaluation): Report {
  return {
    title: `Predictions of ${evaluation.response} in ${getFileName(evaluation.table)}`,
    verdict: createVerdict(evaluation),
    notes: getShareableNotes(evaluation),
    blocks: blocks(
      createErrorBlocks(evaluation),
      evaluation.coverage && createCoverageBlocks(evaluation.coverage),
      createWorstRowBlocks(evaluation),
    ),
  };
}

function createVerdict(evaluation: DescribedEvaluation): Report["verdict"] {
  const { rows: rowCount, response, rootMeanSquaredError, rSquared, crossValidation, coverage } = evaluation;
  const errorClause = `On ${formatPlural(rowCount, "row")}, the model misses ${response} by about ${formatNumber(rootMeanSquaredError, 3)}`;
  const varianceClause =
    rSquared > 0
      ? `, and explains ${formatPercent(rSquared, 2)} of its variance`
      : ", which is no better than their mean would do";
  const warnings = [
    crossValidation?.isExceeded &&
      "The error is clearly above the cross-validated one: these rows may differ from the training rows, or those " +
        "may be dependent or leak their response.",
    coverage &&
      isCoverageLow(coverage, rowCount) &&
      `The ${formatPercent(coverage.level)} intervals contain only ${formatPercent(coverage.fraction, 2)} of the responses.`,
  ].filter(Boolean);
  return {
    tone: warnings.length > 0 || rSquared <= 0 ? "caution" : "good",
    text: [`${errorClause}${Number.isNaN(rSquared) ? "" : varianceClause}.`, ...warnings].join(" "),
  };
}

function isCoverageLow({ level, fraction }: IntervalCoverage, rowCount: number): boolean {
  const standardError = Math.sqrt((level * (1 - level)) / rowCount);
  return level - fraction > Math.max(MIN_COVERAGE_SHORTFALL, MIN_COVERAGE_Z * standardError);
}

function createErrorBlocks(evaluation: DescribedEvaluation): Block[] {
  const { response, transformed, crossValidation, isWeighted, meanError, rSquared } = evaluation;
  const formatScale = (name: string): string => (transformed ? ` of ${name}` : "");
  const createRmseFact = (name: string, metrics: ErrorMetrics): Fact => ({
    label: `RMSE${formatScale(name)}`,
    value: formatNumber(metrics.rootMeanSquaredError),
    basis: "estimate",
    detail: `95% confidence interval ${formatInterval(metrics.rootMeanSquaredErrorInterval, 3)}`,
  });
  return blocks(
    heading(isWeighted ? "Weighted prediction error" : "Prediction error"),
    facts([
      createRmseFact(response, evaluation),
      {
        label: `Mean absolute error${formatScale(response)}`,
        value: formatNumber(evaluation.meanAbsoluteError),
        basis: "estimate",
      },
      {
        label: `Mean error${formatScale(response)}`,
        value: formatNumber(meanError),
        basis: "estimate",
        detail: "observed − predicted",
      },
      !Number.isNaN(rSquared) && {
        label: `R²${formatScale(response)}`,
        value: formatNumber(rSquared, 3),
        basis: "estimate",
      },
      transformed && createRmseFact(transformed.response, transformed),
      crossValidation && {
        label: `Cross-validated RMSE${formatScale(transformed?.response ?? response)}`,
        value: formatNumber(crossValidation.rootMeanSquaredError),
        basis: "estimate",
        detail: "in training",
      },
      { label: "Rows", value: formatCount(evaluation.rows) },
    ]),
    figurePlaceholder("error"),
  );
}

function createCoverageBlocks({ level, fraction, fractionBelow, fractionAbove, meanWidth }: IntervalCoverage): Block[] {
  return blocks(
    heading(`${formatPercent(level)} prediction intervals`),
    facts([
      {
        label: "Coverage",
        value: formatPercent(fraction),
        basis: "estimate",
        detail: `${formatPercent(fractionBelow, 2)} of the responses are below their interval, and ${formatPercent(fractionAbove, 2)} above`,
      },
      { label: "Mean width", value: formatNumber(meanWidth) },
    ]),
    figurePlaceholder("diagnostics"),
  );
}

function createWorstRowBlocks({ worstRows }: DescribedEvaluation): Block[] {
  const hasIds = worstRows[0].id !== undefined;
  return blocks(
    heading("Worst rows"),
    table({
      columns: [
        { label: "Line" },
        ...(hasIds ? [{ label: "ID", align: "left" as const }] : []),
        { label: "Observed" },
        { label: "Predicted" },
        { label: "Error" },
      ],
      rows: worstRows.map(({ line, id, observed, predicted }) => [
        String(line),
        ...(id === undefined ? [] : [id]),
        ...[observed, predicted, observed - predicted].map((value) => formatNumber(value)),
      ]),
      brief: MAX_TERMINAL_ROWS,
    }),
  );
}
