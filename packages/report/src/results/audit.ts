import type { Bracket } from "@tightfit/core";
import type { Audit } from "@tightfit/regression";
import {
  blocks,
  facts,
  figurePlaceholder,
  getFileName,
  getShareableNotes,
  note,
  paragraph,
  type Block,
  type Fact,
  type Report,
} from "../document.js";
import {
  formatCount,
  formatInterval,
  formatList,
  formatLower,
  formatNumber,
  formatPercent,
  formatPlural,
  formatUpper,
} from "../numbers.js";
import { createGuaranteeBlocks } from "./audit-guarantee.js";
import { createBudgetBlocks } from "./budget.js";
import { createFindingBlocks } from "./findings.js";
import { createFitSections } from "./fit.js";

const DIGITS = 3;
/** Below this number of residual degrees of freedom, estimating sigma widens the interval substantially. */
const LOW_RESIDUAL_DEGREES = 10;
/** A lower bound below this fraction of the upper bound is uninformative, and is displayed as 0. */
const MIN_LOWER_BOUND_RATIO = 0.02;

/** Creates the report for a result of `audit`. */
export function auditReport(result: Audit): Report {
  const audit = {
    ...result,
    estimate: zeroNegligibleLowerBound(result.estimate),
    error: zeroNegligibleLowerBound(result.error),
    bySigma: result.bySigma.map(zeroNegligibleLowerBound),
  };
  return {
    title: `Audit of ${audit.response} in ${getFileName(audit.table)}`,
    verdict: createVerdict(audit),
    notes: getShareableNotes(audit),
    blocks: blocks(
      audit.basis === "guarantee" && paragraph(formatGuarantee(audit)),
      facts(createErrorFacts(audit)),
      paragraph(formatErrorDefinition(audit)),
      createWarnings(audit),
      createBudgetBlocks(audit),
      createFindingBlocks(audit),
      figurePlaceholder(),
      createFitSections(audit, { areFindingsShown: true }),
      createGuaranteeBlocks(audit),
    ),
  };
}

function zeroNegligibleLowerBound<Bounds extends Bracket>(bounds: Bounds): Bounds {
  return bounds.lower < MIN_LOWER_BOUND_RATIO * bounds.upper ? { ...bounds, lower: 0 } : bounds;
}

function createVerdict({ response, estimate, level, tooSmall, tooRestricted, outOfFold }: Audit): Report["verdict"] {
  const distance = estimate.value > 0 ? `about ${formatNumber(estimate.value, DIGITS)}` : "an estimated 0";
  const sentences = [
    `The fitted values of ${response} are ${distance} from the best linear predictor, the fit that unlimited rows ` +
      `would give (${formatPercent(level)} confidence interval ${formatInterval(estimate, DIGITS)}).`,
    outOfFold &&
      `A prediction for one new row misses by about ${formatNumber(outOfFold.rootMeanSquaredError, DIGITS)}.`,
    tooSmall && "Lambda is too small.",
  ];
  return { tone: tooSmall || tooRestricted ? "caution" : "neutral", text: sentences.filter(Boolean).join(" ") };
}

function formatGuarantee({ level, error }: Audit): string {
  const upper = formatUpper(error.upper, DIGITS);
  const range = error.lower > 0 ? `between ${formatLower(error.lower, DIGITS)} and ${upper}` : `at most ${upper}`;
  return (
    `With ${formatPercent(level)} probability that error is ${range}, whatever the true coefficients are. This ` +
    "guarantee is exact at any number of rows, under the conditions at the end."
  );
}

function formatErrorDefinition({ response, rows: rowCount, weighted }: Audit): string {
  return (
    `The error is a ${weighted ? "weighted " : ""}root mean square over these ${formatPlural(rowCount, "row")}, in the ` +
    `units of ${response}. More rows or a better lambda reduce it. It does not include the noise, or any pattern that ` +
    "these columns cannot express."
  );
}

function createErrorFacts(audit: Audit): (Fact | false | undefined)[] {
  const { basis, level, error, estimate, independentEstimate, sigma, weighted } = audit;
  const source = {
    given: "as given",
    residuals: "the least-squares residuals: noise, and what the columns cannot express",
    "sparse-fit": "from the cross-validated fit, and too high if that fit misses part of the signal",
  }[sigma.source];
  return [
    {
      label: "Error",
      value: formatNumber(estimate.value, DIGITS),
      basis: "estimate",
      detail: audit.expansion?.isUsed
        ? "often too high, because the curves and products were selected on these rows"
        : undefined,
    },
    {
      label: "Confidence interval",
      value: formatInterval(estimate, DIGITS),
      basis: "probability",
      level,
      detail: `approximate; assumes ${describeAssumptions(audit)}`,
    },
    independentEstimate && {
      label: "If rows were independent",
      value: formatInterval(zeroNegligibleLowerBound(independentEstimate), DIGITS),
      basis: "estimate",
    },
    basis === "guarantee" && { label: "Guarantee", value: formatInterval(error, DIGITS), basis: "probability", level },
    {
      label: "Noise level",
      value: formatNumber(sigma.value, DIGITS),
      basis: sigma.source === "given" ? undefined : "estimate",
      detail: weighted ? `at weight 1, ${source}` : source,
    },
  ];
}

function describeAssumptions({ units, method }: Audit): string {
  const unitNames = units.map(
    ({ kind, column, count }) =>
      ({
        clusters: `groups of ${column}`,
        blocks: `${formatCount(count)} blocks of consecutive rows`,
        copies: `the ${formatCount(count)} distinct rows`,
        replicates: "groups of replicates",
      })[kind],
  );
  const independence = `that ${unitNames.length > 0 ? formatList(unitNames) : "the rows"} are independent`;
  return {
    sandwich: independence,
    pooled: `${independence}, with variances proportional to 1 / weight`,
    "cross-validation": `${independence}, with any noise level up to the cross-validated error`,
    "given-sigma": `${independence}, with the stated noise level`,
  }[method];
}

function createWarnings(audit: Audit): Block[] {
  const { tooSmall, tooRestricted, lambda, sigma, residualDegrees, crossValidation, method } = audit;
  return blocks(
    tooSmall &&
      note(
        `Lambda is too small: the fit follows the noise. Noise alone typically forces an error of ` +
          `${formatNumber(tooSmall.floor, DIGITS)} or more here, for any true coefficients, while at lambda ` +
          `${formatNumber(tooSmall.betterLambda, DIGITS)} the whole error is estimated ` +
          `${tooSmall.estimate > 0 ? `at ${formatNumber(tooSmall.estimate, DIGITS)}` : "to be well below that"}. ` +
          `This verdict rests on that estimate.${crossValidation ? "" : " With no lambda given, cross-validation chooses one."}`,
        "caution",
        { remedies: [{ option: "lambda", value: Number(tooSmall.betterLambda.toPrecision(DIGITS)) }] },
      ),
    tooRestricted &&
      note(
        `The ${lambda ? "penalty holds" : "constraints hold"} the fit back: at the same confidence, plain least squares ` +
          `has an error of at most ${formatUpper(tooRestricted.leastSquares, DIGITS)}.`,
        "caution",
        {
          remedies: lambda
            ? [crossValidation?.select === "1se" ? { option: "select", value: "min" } : { option: "lambda", value: 0 }]
            : [],
        },
      ),
    method === "sandwich" &&
      sigma.source === "residuals" &&
      residualDegrees < LOW_RESIDUAL_DEGREES &&
      note(
        `The table has only ${formatPlural(residualDegrees, "row")} beyond its columns to measure the noise, which ` +
          "widens the interval. If you know the noise level, state it.",
        "neutral",
        { remedies: [{ option: "sigma" }] },
      ),
  );
}
